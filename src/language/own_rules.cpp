// Clues and layers that the interpreter builds. Their closures keep the Program alive.
#include "language/own_rules.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <utility>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/notation.hpp"
#include "language/expression/operators.hpp"
#include "language/mentions.hpp"
#include "language/nouns.hpp"
#include "language/slips.hpp"
#include "puzzle/call.hpp"
#include "puzzle/counted.hpp"

namespace satoku {
namespace {

Value own_layer_value(Board& board, const Definition& definition, Cell cell) {
  Interpreter interpreter(board, nullptr);
  try {
    return interpreter.expansion().number(interpreter.apply(definition, {cell_value(cell)}));
  } catch (const InputError& error) {
    throw error.at(definition.body.place)
        .via({}, fmt::format("in the layer {}, at {}", clue_name(definition.name), board.puzzle().name_of(cell)));
  }
}

Layer layer_of(const std::shared_ptr<const Program>& program, const Definition& definition) {
  const std::shared_ptr<const Definition> shared(program, &definition);
  return {.name = clue_name(definition.name),
          .noun = "value",
          .value =
              [shared](Board& board, Cell cell) {
                const Value value = own_layer_value(board, *shared, cell);
                return value.defined.is_true() ? value.term : if_then_else(value.defined, value.term, 0);
              },
          .defined = [shared](Board& board, Cell cell) { return own_layer_value(board, *shared, cell).defined; },
          .article = article_before(definition.name)};
}

Layer layer_of(const Unknown& unknown, int sheet) {
  return {.name = clue_name(unknown.name), .noun = "value", .value = [sheet](Board& board, Cell cell) {
            if (cell.sheet == 0) return board.digit(cell.on(sheet));
            throw InputError(board.puzzle().name_of(cell) + " is on no layer, since it is an unknown",
                             "name a cell of the grid, or leave out the layer");
          }};
}

Value value_of_number(Expansion& expansion, const Argument& number) {
  if (const auto* plain = std::get_if<int>(&number)) return number_value(*plain);
  if (const auto* numeral = std::get_if<Numeral>(&number)) return numeral_value(expansion.keep(numeral->digits));
  if (const auto* text = std::get_if<std::string>(&number)) return text_value(expansion.keep(*text));
  if (const auto* unknown = std::get_if<Cell>(&number)) return cell_value(*unknown);
  return expansion.list(each(std::get<Domain>(number), [](int choice) { return number_value(choice); }));
}

Values values_of_shares(Expansion& expansion, const std::vector<Allotment>& shares) {
  return each(shares, [&](const Allotment& share) {
    Values items = each(share.numbers, [&](const Argument& number) { return value_of_number(expansion, number); });
    for (const GroupItem& item : share.cells) {
      if (const auto* drawing = std::get_if<NamedDrawing>(&item)) {
        items.push_back(unknown_value(expansion, drawing->sheet));
        continue;
      }
      const Cell cell = std::get<Cell>(item);
      // Only the grid's cells stand for their values by themselves.
      const bool converted = cell.sheet != 0 && expansion.layer() != nullptr;
      items.push_back(converted ? expansion.on_layer(*expansion.layer(), cell) : cell_value(cell));
    }
    if (items.size() != 1) return expansion.list(std::move(items));
    return share.may_be_list && !items.front().list ? expansion.also_list(items.front(), items) : items.front();
  });
}

// The slip is often in the clue, and not in the definition where it shows.
std::string bindings(const Definition& definition, const std::vector<Allotment>& shares) {
  std::string text;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const auto& [numbers, cells, may_be_list] = shares[i];
    const char* const noun = numbers.empty() ? "cell" : std::holds_alternative<Domain>(numbers[0]) ? "list" : "value";
    const std::size_t items = numbers.size() + cells.size();
    text += fmt::format("{} {} is {}", i == 0 ? ", where" : " and", definition.parameters[i], counted(items, noun));
  }
  return text;
}

// Any number but 0 counts as true, so a clue that is a sum or a layer's value would hold of every grid.
Expr condition_of(Expansion& expansion, const Value& value, const Place& place) {
  const Value number = expansion.number(value);
  if (number.term.is_constant() || number.term.domain().contains(0)) return expansion.truth(value);
  throw InputError(place, "this is a number that is never 0, so as a clue it would always hold",
                   "compare it with something; a layer goes after `on`");
}

// A requirement is a definition without parameters, used once.
Rule rule_of(const std::shared_ptr<const Definition>& definition, Rule::Kind kind) {
  const auto build = [definition, kind](const Call& call) {
    const std::vector<Allotment> shares = share_out(*definition, *call.clue());
    const Place& place = definition->body.place;
    Interpreter interpreter(call.board(), call.layer());
    try {
      Frame frame = values_of_shares(interpreter.expansion(), shares);
      const Value result = kind == Rule::Kind::requirement ? interpreter.value(definition->body, frame)
                                                           : interpreter.apply(*definition, frame);
      return condition_of(interpreter.expansion(), result, place);
    } catch (const InputError& error) {
      if (kind == Rule::Kind::requirement) throw error.at(place);
      throw error.at(place).via(call.clue()->place, "in this clue" + bindings(*definition, shares));
    }
  };
  const auto finding = [definition](const Call& call, const Evaluator& solution) {
    Interpreter interpreter(call.board(), call.layer());
    const Values arguments = values_of_shares(interpreter.expansion(), share_out(*definition, *call.clue()));
    return why_false(interpreter, definition->body, arguments, solution);
  };
  Rule rule{.name = clue_name(definition->name),
            .noun = noun_in(clue_name(definition->name)),
            .shape = Shape::none,
            .build = build,
            .finding = finding,
            .mentions = [definition](const Meaning& puzzle) { return mentions_in(definition->body, puzzle); },
            .spelt_cells = cells_spelt_in(definition->body),
            .kind = kind};
  if (kind == Rule::Kind::requirement)
    rule.demands = [definition](Board& board, std::optional<std::size_t> item) {
      return demands_of(definition->body, board, item);
    };
  if (is_about_each_cell(*definition)) rule.numbers_before_each_cell = definition->parameters.size() - 1;
  return rule;
}

Clue requirement_of(Syntax expression, std::string text, const Meaning& puzzle, Origin origin) {
  struct Resolved {
    std::shared_ptr<const Program> program;
    Definition definition;
  };
  const auto program =
      puzzle.program ? puzzle.program : std::make_shared<const Program>(std::vector<Definition>(), puzzle);
  const auto owner = std::make_shared<Resolved>(Resolved{program, {"require", {}, std::move(expression)}});
  program->resolve(owner->definition.body, puzzle, origin == Origin::library);
  if (origin != Origin::library) refuse_slips(owner->definition.body);
  Rule rule = rule_of({owner, &owner->definition}, Rule::Kind::requirement);
  rule.expression = std::move(text);
  return {.rule = std::make_shared<const Rule>(std::move(rule)), .origin = origin};
}

}  // namespace

Clue read_requirement(const Statement& statement, const Meaning& puzzle, Origin origin) {
  Statement rest = statement;
  rest.start.name();
  Syntax expression = parse_expression(rest);
  Clue clue = requirement_of(std::move(expression), text_of(rest), puzzle, origin);
  rest.start.rest();
  clue.place = rest.start.place_from(statement.start.mark());
  clue.text = text_of(statement);
  return clue;
}

Clue read_condition(std::string_view text, const std::string& name, const Meaning& puzzle) {
  const Lines lines = split_lines(decode_text(text, name) + U' ', name);
  const Statement statement{Scanner(lines.front()), std::span(lines).subspan(1)};
  Syntax expression = parse_expression(statement);
  Clue clue = requirement_of(std::move(expression), text_of(statement), puzzle, Origin::puzzle);
  clue.place = lines.front().place(0, lines.front().plain().size());
  clue.text = "require " + clue.rule->expression;
  return clue;
}

Clue make_requirement(const Syntax& expression, const Meaning& puzzle) {
  Clue clue = requirement_of(expression, print(expression), puzzle, Origin::puzzle);
  clue.text = "require " + clue.rule->expression;
  return clue;
}

OwnRules::OwnRules(std::vector<Definition> definitions, Puzzle& puzzle)
    : program_(std::make_shared<const Program>(std::move(definitions), puzzle)) {
  puzzle.program = program_;
  for (int i = 0; i < std::ssize(puzzle.unknowns); ++i) {
    if (puzzle.unknowns[i].form != Unknown::Form::per_cell) continue;
    puzzle.layers.push_back(std::make_shared<const Layer>(layer_of(puzzle.unknowns[i], i + 1)));
  }
  for (const bool from_library : {true, false}) {  // a later one shadows an earlier one
    for (const Definition& definition : program_->definitions()) {
      if (definition.from_library != from_library) continue;
      if (!from_library) refuse_slips(definition.body);
      rules_[&definition] = std::make_shared<Rule>(rule_of({program_, &definition}, Rule::Kind::definition));
      puzzle.own_rules.push_back(rules_[&definition]);
      if (definition.parameters.size() == 1)
        puzzle.layers.push_back(std::make_shared<const Layer>(layer_of(program_, definition)));
    }
  }
}

Clue OwnRules::read_clue(Scanner& scanner, Reading& reading) {
  Clue clue;
  const Definition& definition = read_own_arguments(scanner, *program_, reading, clue);
  clue.rule = rules_.at(&definition);
  refuse_slips(clue, definition, reading);
  first_clues_.try_emplace(&definition, clue);
  return clue;
}

}  // namespace satoku
