// The canonical spelling of a clue: lower case, single spaces, every cell named.
#include "language/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstddef>
#include <iomanip>
#include <sstream>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/program.hpp"
#include "language/look_words.hpp"
#include "language/slips.hpp"
#include "language/values.hpp"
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
  std::string plain = write_value(puzzle, clue, index);
  if (const auto* choice = std::get_if<Domain>(&argument); choice != nullptr && is_own && choice->fixed())
    return plain + ".." + plain;  // still a list
  if (!std::holds_alternative<std::string>(argument)) return plain;
  if (is_own) return in_quotes(plain);
  return clue.rule->parameters[index].kind == Parameter::Kind::numeral || is_word(plain) ? plain : in_quotes(plain);
}

std::vector<std::string> spell_groups(const Meaning& puzzle, const Clue& clue) {
  std::vector<std::string> groups;
  for (const Cells& group : clue.groups) {
    const bool is_ray =
        clue.step != Step() && !group.empty() && group == puzzle.geometry.sight(group.front(), clue.step);
    groups.push_back(is_ray ? fmt::format("{} {}", to_string(group.front()), direction_name(clue.step))
                            : fmt::to_string(fmt::join(puzzle.names_in(clue, groups.size()), " ")));
  }
  return groups;
}

// All but the name of the rule, in the order of the grammar.
std::string operands_from(const Clue& clue, std::vector<std::string> words, const std::vector<std::string>& groups) {
  words.push_back(boost::join(groups, " / "));
  if (clue.rule->assigns) words = {words.back() + '=' + words.front()};
  if (clue.layer) words.push_back("on " + clue.layer->name);
  std::erase(words, "");
  return boost::join(words, " ");
}

std::string spaced(const std::string& a, const std::string& b) { return a.empty() || b.empty() ? a + b : a + ' ' + b; }

}  // namespace

std::string in_quotes(const std::string& text) { return (std::ostringstream() << std::quoted(text)).str(); }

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
  const auto spell = [&](const Clue& one) {
    return spell_groups(puzzle, one).front() + "=" + spell_argument(puzzle, one, 0);
  };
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
  std::vector<std::string> values;
  for (std::size_t i = 0; i < clue.arguments.size(); ++i) values.push_back(spell_argument(puzzle, clue, i));
  line = spaced(line, operands_from(clue, values, spell_groups(puzzle, clue)));
  if (rule.is_built_in() ? slip_in(clue, puzzle).has_value() : clue.is_as_written)
    line += fmt::format(" {}", as_written_mark);
  return clue.style ? line + spelt_style(*clue.style) : line;
}

std::string quote_operands(const Puzzle& puzzle, const Clue& clue) {
  const auto parts = each(clue.parts, [&](const Clue& part) { return quote(puzzle, part); });
  std::vector<std::string> groups = spell_groups(puzzle, clue);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (is_whole_table(puzzle, clue.groups[i])) groups[i] = puzzle.unknown(clue.groups[i].front().sheet).name;
  }
  const auto values = each(clue.arguments, [&](const Argument& value) { return puzzle.spell(value); });
  return spaced(operands_from(clue, values, groups), parts.empty() ? "" : '(' + boost::join(parts, ", ") + ')');
}

std::string quote(const Puzzle& puzzle, const Clue& clue) {
  if (clue.rule->kind == Rule::Kind::requirement) return puzzle.shown.rules.empty() ? clue.text : "see the rules";
  return spaced(clue.rule->name, quote_operands(puzzle, clue));
}

}  // namespace satoku
