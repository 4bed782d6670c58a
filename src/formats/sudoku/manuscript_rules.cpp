// Changes to the setter's rules, and to how rules look.
#include <fmt/format.h>

#include <algorithm>

#include "formats/sudoku/manuscript.hpp"
#include "language/expression/program.hpp"
#include "language/look_words.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

std::string on_one_line(const std::string& text) { return fmt::to_string(fmt::join(prose_lines(text), " ")); }

// The last one counts.
std::optional<Place> value_after(const std::vector<std::string>& keywords, const Statement& statement) {
  std::vector<Scanner> lines{statement.start};
  lines.front().name();
  lines.front().name();  // the rule may be called as an option is
  for (const Line& line : statement.continuation) lines.emplace_back(line);
  std::optional<Place> place;
  for (Scanner& scanner : lines) {
    while (!scanner.at_end()) {
      const std::optional<std::string> word = scanner.name();
      if (!word) scanner.skip_piece();
      if (!word || std::ranges::count(keywords, *word) == 0) continue;
      const std::size_t begin = scanner.mark();
      if (scanner.quoted() || scanner.name()) place = scanner.place_from(begin);
    }
  }
  return place;
}

}  // namespace

int Manuscript::define(const std::string& name, const std::vector<std::string>& parameters,
                       const std::string& condition, const Look& look) {
  if (name.empty()) throw InputError("the rule has no name", "give it one, such as Ladder");
  if (name.front() >= '0' && name.front() <= '9')
    throw InputError("the name starts with a digit", "start it with a letter");
  if (find_rule(puzzle_, clue_name(name)))
    throw InputError(fmt::format("there is a rule called {} already", clue_name(name)), "choose another name");
  const std::string sentence = on_one_line(look.wording);
  const int line = last_line() + 2;
  Revision revision(document_);
  revision.insert_after(
      last_line(), fmt::format("\ndefine {0}({1}) = {2}\ndraw {0}{3}{4}", on_one_line(name),
                               fmt::join(parameters, ", "), fmt::join(prose_lines(condition), "\n  "), spelt_look(look),
                               sentence.empty() ? "" : "\n  says " + in_quotes(sentence)));
  adopt(revised(revision), line);
  return line;
}

int Manuscript::set_look_option(const std::string& rule, Form form, const std::vector<std::string>& keywords,
                                const std::string& value) {
  const auto is_its_draw = [&](const Document::Node& node) {
    Scanner scanner = node.statement.start;
    return node.kind == Document::Kind::draw && scanner.name() && scanner.name() == rule;
  };
  const auto draw = std::find_if(document_.nodes().rbegin(), document_.nodes().rend(), is_its_draw);
  const std::string option = keywords.front() + ' ' + value;
  Revision revision(document_);
  int line = last_line() + 1;
  if (draw == document_.nodes().rend()) {
    revision.insert_after(last_line(), fmt::format("draw {}{} {}", rule, spelt_style({form}), option));
  } else if (const std::optional<Place> place = value_after(keywords, draw->statement)) {
    revision.overwrite(*place, value);
    line = place->line;
  } else {
    const auto indent = static_cast<std::size_t>(draw->statement.start.mark());
    revision.insert_after(draw->last_line(), std::string(indent + 2, ' ') + option);
    line = draw->last_line() + 1;
  }
  adopt(revised(revision), line);
  return line;
}

int Manuscript::set_colour(const std::string& rule, Form form, const std::string& colour) {
  return set_look_option(rule, form, {"color", "colour"}, in_quotes(on_one_line(colour)));
}

int Manuscript::set_sentence(const std::string& rule, Form form, const std::string& sentence) {
  return set_look_option(rule, form, {"says"}, in_quotes(on_one_line(sentence)));
}

}  // namespace satoku
