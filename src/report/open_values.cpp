#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

constexpr std::size_t longest_list_of_tried = 30;  // characters

std::vector<Argument> named(const std::vector<int>& values, const std::vector<Argument>* names) {
  return each(values, [&](int value) { return names != nullptr ? names->at(value) : Argument(value); });
}

std::string spell_value(const Argument& value) {
  static const Meaning no_unknowns;
  return no_unknowns.spell(value);
}

// Three or more numbers in succession are a range.
std::string in_runs(const std::vector<Argument>& values, std::string_view separator = ", ") {
  const auto follows = [&](std::size_t at) {
    const int* number = std::get_if<int>(&values[at]);
    return number != nullptr && values[at - 1] == Argument(*number - 1);
  };
  std::vector<std::string> runs;
  for (std::size_t first = 0; first < values.size(); ++first) {
    std::size_t last = first;
    while (last + 1 < values.size() && follows(last + 1)) ++last;
    runs.push_back(spell_value(values[first]));
    if (last < first + 2) continue;
    runs.back() += ".." + spell_value(values[last]);
    first = last;
  }
  return fmt::to_string(fmt::join(runs, separator));
}

std::string tried_text(const Gap& gap) {
  const std::vector<Argument> tried = named(gap.tried.values(), &gap.values);
  if (tried.empty()) return "Stopped before any value was tried.";
  std::string some = in_runs(tried);
  if (const auto* longest = std::get_if<std::vector<int>>(&tried.back())) {
    some = fmt::format("lists of up to {} values from {} to {}", longest->size(), spell_value(tried.front()),
                       longest->back());
  } else if (std::holds_alternative<std::string>(tried.back())) {
    some = fmt::format("{} to {}", spell_value(tried.front()), spell_value(tried.back()));
  } else if (some.size() > longest_list_of_tried && std::holds_alternative<int>(tried.back())) {
    const auto is_number = [](const Argument& value) { return std::holds_alternative<int>(value); };
    some = fmt::format("{} values from {} to {}", tried.size(), spell_value(*std::ranges::find_if(tried, is_number)),
                       spell_value(tried.back()));
  }
  return fmt::format("Only {} were tried, and others may fit too.", some);
}

Json value_json(const Argument& value) {
  if (const auto* number = std::get_if<int>(&value)) return *number;
  if (const auto* list = std::get_if<std::vector<int>>(&value)) return *list;
  return spell_value(value);
}

}  // namespace

std::string values_text(const CellCandidates& found, bool counted, const Palette& palette,
                        const std::vector<Argument>* names) {
  const auto with_count = [&](const Candidate& one) {
    const std::string count = fmt::format("{}:{}{}", spell_value(named({one.value}, names).front()),
                                          one.tally.solutions, one.tally.complete ? "" : "+");
    return one.makes_unique() ? palette.paint(Tone::good, count + '*') : count;
  };
  std::string text = counted ? fmt::to_string(fmt::join(each(found.possible, with_count), "  "))
                             : in_runs(named(found.values(), names));
  if (!found.undecided.empty())
    text += fmt::format("{}({})", text.empty() ? "" : " ", in_runs(named(found.undecided, names)));
  return text.empty() ? "none" : text;
}

std::string open_text(const Candidates& candidates, const Puzzle& puzzle, const Palette& palette) {
  std::string text;
  for (const OpenCandidates& open : candidates.open) {
    text += quoted_place(puzzle, open.gap.place, true) +
            palette.paint(Tone::strong, harmless(puzzle.clues[open.clue].text)) + '\n';
    if (!open.gap.tried.empty())
      text += "  " + values_text(open.found, candidates.counted, palette, &open.gap.values) + '\n';
    if (!open.is_exhaustive()) text += "  " + palette.paint(Tone::notable, tried_text(open.gap)) + '\n';
  }
  return text + (candidates.rests_on_tried ? "All of this supposes that each ? has one of the values tried.\n" : "");
}

std::string open_in_line(const Candidates& candidates) {
  std::string line;
  for (const OpenCandidates& open : candidates.open) {
    const auto listed = [&](const std::vector<int>& values) {
      std::string text = in_runs(named(values, &open.gap.values), ",");
      std::ranges::replace(text, ' ', '+');
      return text;
    };
    line += " ?=" + listed(open.found.values());
    if (!open.found.undecided.empty()) line += '(' + listed(open.found.undecided) + ')';
    if (!open.is_exhaustive() || candidates.rests_on_tried) line += ",...";
  }
  return line;
}

Json open_json(const Candidates& candidates, const Puzzle& puzzle) {
  return each(candidates.open, [&](const OpenCandidates& open) {
    const auto listed = [&](const std::vector<int>& values) {
      return each(named(values, &open.gap.values), value_json);
    };
    Json json = clues_json(puzzle, {open.clue}).front();
    json["line"] = open.gap.place.line;
    json["column"] = open.gap.place.column;
    json["values"] = listed(open.found.values());
    json["complete"] = open.is_exhaustive() && open.found.undecided.empty() && !candidates.rests_on_tried;
    if (!open.is_exhaustive()) json["tried"] = listed(open.gap.tried.values());
    if (candidates.verdict == Verdict::unknown) json["undecided"] = listed(open.found.undecided);
    if (!candidates.counted) return json;
    json["counts"] = each(open.found.possible, [&](const Candidate& one) -> Json {
      return {{"value", value_json(open.gap.values[one.value])},
              {"count", one.tally.solutions},
              {"complete", one.tally.complete}};
    });
    return json;
  });
}

}  // namespace satoku
