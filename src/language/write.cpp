// The canonical spelling of a clue: lower case, single spaces, every cell named.
#include "language/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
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
  std::vector<std::string> lines;
  if (prose.empty()) return lines;
  std::u32string line;
  char32_t previous = 0;
  for (const char32_t c : decode_text(prose, "")) {
    if (std::u32string_view(U"\n\r\u0085\u2028\u2029").find(c) == std::u32string_view::npos) {
      line += c;
    } else if (c != U'\n' || previous != U'\r') {
      lines.push_back(to_utf8(line));
      line.clear();
    }
    previous = c;
  }
  if (!line.empty()) lines.push_back(to_utf8(line));
  return lines;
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
  const auto argument = [&](std::size_t i) { return spell_argument(puzzle, clue, i); };
  if (rule.assigns) {
    append(spell_cells(puzzle, clue) + "=" + argument(0));
  } else {
    for (std::size_t i = 0; i < clue.arguments.size(); ++i) append(argument(i));
    append(spell_cells(puzzle, clue));
  }
  if (clue.layer) append("on " + clue.layer->name);
  if (rule.is_built_in() ? looks_like_slip(clue, puzzle)
                         : boost::algorithm::icontains(clue.text, as_written_mark, std::locale::classic()))
    append(std::string(as_written_mark));
  return clue.style ? line + spelt_style(*clue.style) : line;
}

}  // namespace satoku
