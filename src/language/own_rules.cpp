// Clues and layers that the interpreter builds. Their closures keep the Program alive.
#include "language/own_rules.hpp"

#include <fmt/core.h>

#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/diagnosis.hpp"
#include "language/expression/interpreter.hpp"
#include "language/expression/parser.hpp"
#include "language/own_arguments.hpp"
#include "puzzle/call.hpp"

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

Layer layer_of(const SharedProgram& program, const Definition& definition) {
  const std::shared_ptr<const Definition> shared(program, &definition);
  return {.name = clue_name(definition.name),
          .plural = "values",
          .value =
              [shared](Board& board, Cell cell) {
                const Value value = own_layer_value(board, *shared, cell);
                return value.defined.is_true() ? value.term : if_then_else(value.defined, value.term, 0);
              },
          .defined = [shared](Board& board, Cell cell) { return own_layer_value(board, *shared, cell).defined; }};
}

Layer layer_of(const Unknown& unknown, int sheet) {
  return {.name = clue_name(unknown.name), .plural = "values", .value = [sheet](Board& board, Cell cell) {
            if (cell.sheet == 0) return board.digit({cell.row, cell.column, sheet});
            throw InputError(board.puzzle().name_of(cell) + " is on no layer, since it is an unknown",
                             "name a cell of the grid, or leave out the layer");
          }};
}

Value argument_value(Expansion& expansion, const OwnArgument& argument) {
  Values items;
  for (const OwnArgument::Item& item : argument.items) {
    if (item.kind == OwnArgument::Item::Kind::cell) {
      // Only the grid's cells stand for their values by themselves.
      const bool converted = item.cell.sheet != 0 && expansion.layer() != nullptr;
      items.push_back(converted ? expansion.on_layer(*expansion.layer(), item.cell) : cell_value(item.cell));
    } else if (item.kind == OwnArgument::Item::Kind::unknown) {
      items.push_back(cell_value(item.cell));
    } else if (item.kind == OwnArgument::Item::Kind::choice) {
      items.push_back(expansion.list(each(item.choice, [](int number) { return number_value(number); })));
    } else {
      items.push_back(item.kind == OwnArgument::Item::Kind::text ? text_value(item.text) : numeral_value(item.text));
    }
  }
  if (items.size() != 1) return expansion.list(std::move(items));
  return argument.may_be_list && !items.front().list ? expansion.also_list(items.front(), items) : items.front();
}

// Any number but 0 counts as true, so a clue that is a sum or a layer's value would hold of every grid.
Expr condition_of(Expansion& expansion, const Value& value, const Place& place) {
  const Value number = expansion.number(value);
  if (number.term.is_constant() || number.term.domain().contains(0)) return expansion.truth(value);
  throw InputError(place, "this is a number that is never 0, so as a clue it would always hold",
                   "compare it with something; a layer goes after `on`");
}

struct OwnUse {
  SharedProgram program;
  OwnArguments read;
  Place place;

  Values arguments(Interpreter& interpreter) const {
    return each(read.arguments,
                [&](const OwnArgument& argument) { return argument_value(interpreter.expansion(), argument); });
  }

  Expr build(const Call& call) const {
    const Definition& definition = *read.definition;
    Interpreter interpreter(call.board(), call.layer());
    try {
      const Value result = interpreter.apply(definition, arguments(interpreter));
      return condition_of(interpreter.expansion(), result, definition.body.place);
    } catch (const InputError& error) {
      throw error.at(definition.body.place).via(place, "in this clue" + bindings());
    }
  }

  // The slip is often in the clue, and not in the definition where it shows.
  std::string bindings() const {
    std::string text;
    for (std::size_t i = 0; i < read.arguments.size(); ++i) {
      const auto& items = read.arguments[i].items;
      const OwnArgument::Item::Kind kind = items.front().kind;
      const char* const noun = kind == OwnArgument::Item::Kind::cell     ? "cell"
                               : kind == OwnArgument::Item::Kind::choice ? "list"
                                                                         : "value";
      text += fmt::format("{} {} is {} {}{}", i == 0 ? ", where" : " and", read.definition->parameters[i], items.size(),
                          noun, items.size() == 1 ? "" : "s");
    }
    return text;
  }

  std::string finding(const Call& call, const Evaluator& solution) const {
    Interpreter interpreter(call.board(), call.layer());
    return why_false(interpreter, read.definition->body, arguments(interpreter), solution);
  }
};

struct OwnRequirement {
  SharedProgram program;
  Syntax expression;

  Expr build(const Call& call) const {
    Frame frame;
    Interpreter interpreter(call.board(), nullptr);
    try {
      return condition_of(interpreter.expansion(), interpreter.value(expression, frame), expression.place);
    } catch (const InputError& error) {
      throw error.at(expression.place);
    }
  }

  std::string finding(const Call& call, const Evaluator& solution) const {
    Interpreter interpreter(call.board(), nullptr);
    return why_false(interpreter, expression, {}, solution);
  }
};

template <class Meaning>
std::shared_ptr<const Rule> rule_meaning(Meaning meaning, const std::string& name, Shape shape,
                                         const std::string& spelling) {
  const auto shared = std::make_shared<const Meaning>(std::move(meaning));
  return std::make_shared<const Rule>(Rule{
      .name = name,
      .shape = shape,
      .build = [shared](const Call& call) { return shared->build(call); },
      .finding = [shared](const Call& call, const Evaluator& solution) { return shared->finding(call, solution); },
      .kind = name == "require" ? Rule::Kind::requirement : Rule::Kind::definition,
      .spelling = spelling,
  });
}

}  // namespace

void add_own_layers(const SharedProgram& program, Puzzle& puzzle) {
  for (int i = 0; i < std::ssize(puzzle.unknowns); ++i) {
    if (puzzle.unknowns[i].form != Unknown::Form::per_cell) continue;
    puzzle.layers.push_back(std::make_shared<const Layer>(layer_of(puzzle.unknowns[i], i + 1)));
  }
  for (const bool from_library : {true, false}) {  // a later layer shadows an earlier one
    for (const Definition& definition : program->definitions()) {
      if (definition.parameters.size() != 1 || definition.from_library != from_library) continue;
      puzzle.layers.push_back(std::make_shared<const Layer>(layer_of(program, definition)));
    }
  }
}

Clue read_requirement(const Statement& statement, const SharedProgram& program, const Puzzle& puzzle,
                      bool from_library) {
  Syntax expression = parse_requirement(statement);
  program->resolve(expression, puzzle, from_library);
  Scanner scanner = statement.start;
  scanner.rest();
  const std::string text = text_of(statement);
  return {.rule = rule_meaning(OwnRequirement{program, std::move(expression)}, "require", Shape::none, text),
          .place = scanner.place_from(statement.start.mark()),
          .text = text,
          .origin = from_library ? Origin::library : Origin::puzzle};
}

Clue read_own_clue(Scanner scanner, const SharedProgram& program, Reading& reading) {
  const std::size_t begin = scanner.mark();
  OwnArguments read = read_own_arguments(scanner, *program, reading);
  Clue clue{.groups = read.groups,
            .step = read.step,
            .layer = read.layer,
            .place = scanner.place_from(begin),
            .text = scanner.written_from(begin)};
  const std::string name = clue_name(read.definition->name);
  clue.rule = rule_meaning(OwnUse{program, std::move(read), clue.place}, name,
                           clue.groups.empty() ? Shape::none : Shape::groups, clue.text);
  return clue;
}

}  // namespace satoku
