// `draw NAME as FORM ...`, which gives a look to a rule, a defined list of cells or an unknown. It changes no solution.
#include <fmt/format.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/look_words.hpp"
#include "language/mentions.hpp"
#include "language/readers.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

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

void note_sentence_of(const std::string& library, Puzzle& puzzle) {
  for (Declaration& one : puzzle.shown.declarations) {
    if (one.kind == Declaration::Kind::include && one.name == library) one.goes_without_saying = true;
  }
}

}  // namespace

void read_draw_statement(const Statement& statement, const std::string& library, OwnRules& own_rules, Puzzle& puzzle) {
  Scanner scanner = statement.start;
  scanner.keyword("draw");
  const std::string name = Scanner(scanner).name().value_or("");
  const std::vector<Look*> looks = looks_named(scanner, own_rules, puzzle);
  scanner.keyword("as");
  const Form form = read_form(scanner);
  for (Look* look : looks) {
    const std::string wording = look->wording;
    look->change_form(form);
    read_look_options(scanner, *look);
    for (const Line& line : statement.continuation) read_look_options(Scanner(line), *look);
    if (look->wording != wording) note_sentence_of(library, puzzle);
  }
  if (library.empty()) puzzle.shown.declarations.push_back({Declaration::Kind::draw, name, text_of(statement)});
}

void add_figures(OwnRules& own_rules, Puzzle& puzzle) {
  // Cells that the setter has typed are clues. A computed list is more often a means to state a rule.
  for (const Definition& definition : own_rules.program()->definitions()) {
    const Look& look = own_rules.look_of(definition);
    if (definition.parameters.empty() && (look.form || spells_out_cells(definition)))
      puzzle.shown.figures.push_back(figure_of({own_rules.program(), &definition}, look));
  }
}

}  // namespace satoku
