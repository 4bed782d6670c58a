// The canonical spelling of a clue: lower case, single spaces, every cell named.
#include "language/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/program.hpp"
#include "language/look_words.hpp"
#include "language/slips.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

bool is_word(const std::string& text) {
  return !text.empty() && text != "on" && text.front() != '-' && text.back() != '-' &&
         text.find("--") == std::string::npos &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
}

std::string spell_argument(const Meaning& puzzle, const Clue& clue, std::size_t index) {
  const Argument& argument = clue.arguments[index];
  const bool is_own = !clue.rule->is_built_in();
  std::string plain = puzzle.spell(argument);
  if (const auto* choice = std::get_if<Domain>(&argument); choice != nullptr && is_own && choice->fixed())
    return plain + ".." + plain;  // still a list
  if (!std::holds_alternative<std::string>(argument)) return plain;
  if (is_own) return in_quotes(plain);
  return clue.rule->parameters[index].kind == Parameter::Kind::numeral || is_word(plain) ? plain : in_quotes(plain);
}

std::string spell_cells(const Meaning& puzzle, const Clue& clue) {
  std::vector<std::string> groups;
  for (const Cells& group : clue.groups) {
    const bool is_ray =
        clue.step != Step() && !group.empty() && group == puzzle.geometry.sight(group.front(), clue.step);
    groups.push_back(is_ray ? fmt::format("{} {}", to_string(group.front()), direction_name(clue.step))
                            : fmt::to_string(fmt::join(puzzle.names_in(clue, groups.size()), " ")));
  }
  return fmt::to_string(fmt::join(groups, " / "));
}

}  // namespace

std::string in_quotes(const std::string& text) {
  std::string quotation = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quotation += '\\';
    quotation += c;
  }
  return quotation + '"';
}

std::vector<std::string> prose_lines(std::string prose) {
  std::ranges::replace_if(
      prose, [](char c) { return c >= '\0' && c < ' ' && c != '\n' && c != '\r'; }, ' ');
  const std::u32string text = from_utf8(prose);
  const std::vector<std::size_t> starts = line_starts(text);
  return each(std::span(starts).first(starts.size() - 1), [&](std::size_t start) {
    return to_utf8(text.substr(start, text.find_first_of(line_breaks, start) - start));
  });
}

std::string write_assignments(const Meaning& puzzle, std::span<const Clue> clues) {
  const auto spell = [&](const Clue& one) { return spell_cells(puzzle, one) + "=" + spell_argument(puzzle, one, 0); };
  return fmt::to_string(fmt::join(each(clues, spell), " "));
}

std::string write_givens(const Meaning& puzzle, std::span<const Clue> clues) {
  const Clue& first = clues.front();
  return first.rule->name + ' ' + write_assignments(puzzle, clues) + (first.layer ? " on " + first.layer->name : "");
}

std::vector<Declaration> write_stub(const std::string& name, const std::vector<std::string>& parameters,
                                    const Look& look) {
  return {{.kind = Declaration::Kind::define,
           .name = clue_name(name),
           .text = fmt::format("define {}({}) = true", name, fmt::join(parameters, ", ")),
           .has_parameters = true},
          {Declaration::Kind::draw, clue_name(name), "draw " + name + spelt_look(look)}};
}

std::string write_clue(const Meaning& puzzle, const Clue& clue) {
  const Rule& rule = *clue.rule;
  if (rule.kind == Rule::Kind::requirement) return clue.text;
  std::string line = rule.name;
  if (rule.shape == Shape::prefix) return line + " " + write_clue(puzzle, clue.parts.front());
  if (rule.shape == Shape::block) {
    for (const Clue& part : clue.parts)
      line += boost::algorithm::replace_all_copy("\n" + write_clue(puzzle, part), "\n", "\n  ");
    return line + "\nend";
  }
  const auto append = [&](const std::string& part) { line += part.empty() ? "" : " " + part; };
  if (rule.assigns) {
    append(write_assignments(puzzle, {&clue, 1}));
  } else {
    for (std::size_t i = 0; i < clue.arguments.size(); ++i) append(spell_argument(puzzle, clue, i));
    append(spell_cells(puzzle, clue));
  }
  if (clue.layer) append("on " + clue.layer->name);
  if (rule.is_built_in() ? slip_in(clue, puzzle).has_value() : clue.is_as_written) append(std::string(as_written_mark));
  return clue.style ? line + spelt_style(*clue.style) : line;
}

}  // namespace satoku
