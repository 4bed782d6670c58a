// The canonical spelling of a clue: lower case, single spaces, every cell named.
#include "language/write.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/direction.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

std::string spell_text(const std::string& text) {
  const bool is_word = !text.empty() && text != "on" && text.front() != '-' && text.back() != '-' &&
                       text.find("--") == std::string::npos &&
                       text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
  if (is_word) return text;
  std::string quotation = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quotation += '\\';
    quotation += c;
  }
  return quotation + '"';
}

std::string spell_argument(const Argument& argument, Parameter::Kind kind) {
  if (const auto* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* total = std::get_if<Domain>(&argument)) return spell_total(*total);
  if (const auto* numbers = std::get_if<std::vector<int>>(&argument)) return fmt::to_string(fmt::join(*numbers, " "));
  if (const auto* text = std::get_if<std::string>(&argument)) {
    return kind == Parameter::Kind::numeral ? *text : spell_text(*text);
  }
  return "";
}

std::string spell_cells(const Puzzle& puzzle, const Clue& clue) {
  if (clue.rule->shape == Shape::diagonal || clue.rule->shape == Shape::line) {
    return fmt::format("{} {}", puzzle.name_of(clue.groups.front().front()), direction_name(clue.step));
  }
  const auto groups = each(clue.groups, [&](const Cells& group) {
    return fmt::to_string(fmt::join(each(group, [&](Cell cell) { return puzzle.name_of(cell); }), " "));
  });
  return fmt::to_string(fmt::join(groups, " / "));
}

}  // namespace

std::string write_clue(const Puzzle& puzzle, const Clue& clue) {
  const Rule& rule = *clue.rule;
  if (!rule.is_built_in()) return rule.spelling;
  std::string line = rule.name;
  if (rule.shape == Shape::prefix) return line + " " + write_clue(puzzle, clue.parts.front());
  if (rule.shape == Shape::block) {
    for (const Clue& part : clue.parts)
      line += boost::algorithm::replace_all_copy("\n" + write_clue(puzzle, part), "\n", "\n  ");
    return line + "\nend";
  }
  const auto append = [&](const std::string& part) { line += part.empty() ? "" : " " + part; };
  const auto argument = [&](std::size_t i) { return spell_argument(clue.arguments[i], rule.parameters[i].kind); };
  if (rule.assigns) {
    append(spell_cells(puzzle, clue) + "=" + argument(0));
  } else {
    for (std::size_t i = 0; i < clue.arguments.size(); ++i) append(argument(i));
    append(spell_cells(puzzle, clue));
  }
  if (clue.layer) append("on " + clue.layer->name);
  return line;
}

}  // namespace satoku
