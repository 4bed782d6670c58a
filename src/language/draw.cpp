// A later statement refines an earlier one, and the setter's come after a library's.
#include "language/draw.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/mentions.hpp"
#include "puzzle/suggest.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

template <class Meaning>
using Vocabulary = std::vector<std::pair<std::string, Meaning>>;

template <class Meaning>
Meaning read_one_of(Scanner& scanner, const char* what, const Vocabulary<Meaning>& vocabulary, const char* more = "") {
  for (const auto& [word, meaning] : vocabulary) {
    if (scanner.keyword(word)) return meaning;
  }
  const auto words = each(vocabulary, [](const auto& entry) { return entry.first; });
  const std::string list = fmt::format("write one of {}{}", fmt::join(words, ", "), more);
  throw scanner.expected(what, suggest(Scanner(scanner).name().value_or(""), words, list));
}

Form read_form(Scanner& scanner) {
  return read_one_of<Form>(scanner, "a form",
                           {{"line", Form::line},
                            {"cage", Form::cage},
                            {"cell", Form::cell},
                            {"edge", Form::edge},
                            {"corner", Form::corner},
                            {"outside", Form::outside},
                            {"wall", Form::wall},
                            {"shading", Form::shading},
                            {"words", Form::words},
                            {"hidden", Form::hidden}});
}

Mark read_mark(Scanner& scanner) {
  return read_one_of<Mark>(scanner, "a shape",
                           {{"circle", Mark::circle},
                            {"square", Mark::square},
                            {"diamond", Mark::diamond},
                            {"arrow", Mark::arrow},
                            {"none", Mark::none}});
}

// Writers put a colour into their output as it is, so it is checked here.
std::string read_colour(Scanner& scanner) {
  const Scanner start = scanner;
  const auto code = scanner.quoted();
  if (!code) {
    return read_one_of<const char*>(scanner, "a colour",
                                    {{"black", "#111111"},
                                     {"grey", "#888888"},
                                     {"gray", "#888888"},
                                     {"white", "#ffffff"},
                                     {"red", "#d32f2f"},
                                     {"orange", "#ef7c00"},
                                     {"yellow", "#e0b400"},
                                     {"green", "#2e9e44"},
                                     {"teal", "#00897b"},
                                     {"blue", "#1e74d6"},
                                     {"purple", "#7b3fc4"},
                                     {"pink", "#e0408c"},
                                     {"brown", "#8d5a34"}},
                                    ", or a code in quotes such as \"#aa00ff\"");
  }
  if ((code->size() != 4 && code->size() != 7) || code->front() != '#' ||
      code->find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    throw start.expected("a colour", "write a name such as green, without quotes, or a code such as \"#aa00ff\"");
  }
  const std::string plain = clue_name(*code);
  return plain.size() == 7 ? plain : fmt::format("#{0}{0}{1}{1}{2}{2}", plain[1], plain[2], plain[3]);
}

std::string read_quotation(Scanner& scanner) {
  if (auto text = scanner.quoted()) return std::move(*text);
  throw scanner.expected("a text", "put it in double quotes");
}

void read_look_options(Scanner scanner, Look& look) {
  using Option = void (*)(Scanner&, Look&);
  static const Vocabulary<Option> options{
      {"color", [](Scanner& words, Look& it) { it.colour = read_colour(words); }},
      {"colour", [](Scanner& words, Look& it) { it.colour = read_colour(words); }},
      {"shape", [](Scanner& words, Look& it) { it.mark = read_mark(words); }},
      {"filled", [](Scanner&, Look& it) { it.filled = true; }},
      {"hollow", [](Scanner&, Look& it) { it.filled = false; }},
      {"start", [](Scanner& words, Look& it) { it.start = read_mark(words); }},
      {"end", [](Scanner& words, Look& it) { it.end = read_mark(words); }},
      {"directed", [](Scanner&, Look& it) { it.directed = true; }},
      {"undirected", [](Scanner&, Look& it) { it.directed = false; }},
      {"label", [](Scanner& words, Look& it) { it.label = read_quotation(words); }},
      {"says", [](Scanner& words, Look& it) { it.wording = read_quotation(words); }},
  };
  for (scanner.skip_commas(); !scanner.at_end(); scanner.skip_commas())
    read_one_of(scanner, "an option of draw", options)(scanner, look);
}

void give_rule(std::vector<Clue>& clues, const std::shared_ptr<const Rule>& rule) {
  for (Clue& clue : clues) {
    give_rule(clue.parts, rule);
    if (clue.rule->is(rule->name)) clue.rule = rule;
  }
}

// As in an expression, a name is the setter's before it is ours.
std::vector<Look*> looks_named(Scanner& scanner, OwnRules& own_rules, Puzzle& puzzle) {
  const std::size_t begin = scanner.mark();
  const std::string name = scanner.name().value_or("");
  std::vector<Look*> looks =
      each(own_rules.program()->named(name), [&](const Definition* one) { return &own_rules.look_of(*one); });
  for (Unknown& unknown : puzzle.unknowns) {
    if (clue_name(unknown.name) == name) looks.push_back(&unknown.look);
  }
  if (!looks.empty()) return looks;

  if (const auto built_in = find_rule(puzzle, name)) {
    const auto redrawn = std::make_shared<Rule>(*built_in);
    puzzle.own_rules.push_back(redrawn);
    give_rule(puzzle.clues, redrawn);
    return {&redrawn->look};
  }
  std::vector<std::string> names = each(puzzle.unknowns, [](const Unknown& one) { return clue_name(one.name); });
  for (const auto* rules : {&std::as_const(puzzle).own_rules, &all_rules()}) {
    for (const auto& rule : *rules) names.push_back(rule->name);
  }
  throw InputError(scanner.place_from(begin), fmt::format("there is no '{}' to draw", scanner.written_from(begin)),
                   suggest_rule(name, names, "name a rule, a definition or an unknown"));
}

// What the look says of the rule's meaning stays.
void change_form(Look& look, Form form) {
  look.form = form;
  look.colour.clear();
  look.mark.reset();
  look.label.reset();
  look.filled = false;
  look.start = look.end = Mark::none;
}

void read_draw_statement(const Statement& statement, OwnRules& own_rules, Puzzle& puzzle) {
  Scanner scanner = statement.start;
  scanner.keyword("draw");
  const std::vector<Look*> looks = looks_named(scanner, own_rules, puzzle);
  scanner.keyword("as");
  const Form form = read_form(scanner);
  for (Look* look : looks) {
    if (look->form != form) change_form(*look, form);
    read_look_options(scanner, *look);
    for (const Line& line : statement.continuation) read_look_options(Scanner(line), *look);
  }
}

}  // namespace

void read_draw_statements(std::span<const Sources::Entry> entries, OwnRules& own_rules, Puzzle& puzzle) {
  for (const bool from_library : {true, false}) {
    for (const Sources::Entry& entry : entries) {
      if (entry.from_library != from_library) continue;
      read_draw_statement(entry.statement, own_rules, puzzle);
      if (!from_library) puzzle.draw_statements.push_back(text_of(entry.statement));
    }
  }
  // Cells that the setter has typed are clues. A computed list is more often a means to state a rule.
  for (const Definition& definition : own_rules.program()->definitions()) {
    const Look& look = own_rules.look_of(definition);
    if (definition.parameters.empty() && (look.form || spells_out_cells(definition)))
      puzzle.figures.push_back(figure_of({own_rules.program(), &definition}, look));
  }
}

}  // namespace satoku
