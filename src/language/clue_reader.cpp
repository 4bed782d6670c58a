// The grammar of a clue.
#include "language/clue_reader.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/program.hpp"
#include "language/own_rules.hpp"
#include "language/sizes.hpp"
#include "language/unknowns.hpp"
#include "language/values.hpp"
#include "language/write.hpp"
#include "puzzle/direction.hpp"
#include "puzzle/suggest.hpp"
#include "puzzle/validate.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::size_t mentions_a_given = 2;  // each cell of a run becomes a clue of its own

template <class Named>
std::vector<std::string> names_of(const std::vector<std::shared_ptr<const Named>>& all) {
  return each(all, [](const auto& item) { return item->name; });
}

std::shared_ptr<const Rule> read_rule_name(Scanner& scanner, const Program& program) {
  const std::string see_list = "`satoku rules` lists the rules; prose goes after `title:`, `rules:` or #";
  if (Scanner(scanner).cell()) throw scanner.expected("the name of a rule", "a given digit is written `given r1c1=5`");
  const std::size_t begin = scanner.mark();
  const std::string words = Scanner(scanner).phrase();
  if (auto rule = find_rule(scanner.required(scanner.name(), "the name of a rule", see_list))) return rule;

  std::vector<std::string> names = names_of(all_rules());
  for (const Definition& definition : program.definitions()) names.push_back(clue_name(definition.name));
  names.insert(names.end(), {"define", "draw", "require", "include", "unknown", "helper"});
  throw InputError(scanner.place_from(begin), fmt::format("there is no rule '{}'", scanner.written_from(begin)),
                   suggest_rule(words, names, see_list));
}

class ClueReader {
 public:
  ClueReader(Scanner& scanner, Reading& reading, const Rule& rule)
      : scanner_(scanner), reading_(reading), puzzle_(reading.puzzle), rule_(rule) {}

  // This and the next take a clue that has only its rule. `start` is where the name of that starts.
  Clue single_clue(Clue clue, std::size_t start) {
    for (const Parameter& parameter : rule_.parameters) clue.arguments.push_back(argument(parameter));
    if (rule_.shape == Shape::diagonal || rule_.shape == Shape::line) {
      scanner_.skip_commas();
      const std::size_t begin = scanner_.mark();
      if (!Scanner(scanner_).cell()) throw expected("a cell of the grid, such as r1c1");
      const Cell first = required_cell();
      cell_places_.push_back(scanner_.place_from(begin));
      clue.step = direction();
      clue.groups = {puzzle_.geometry.sight(first, clue.step)};
    } else if (rule_.shape != Shape::none) {
      add_group(clue);
      while (rule_.shape == Shape::groups && scanner_.symbol("/")) add_group(clue);
    }
    finish(clue, start);
    validate(clue, puzzle_, cell_places_);
    return clue;
  }

  std::vector<Clue> assignments(const Clue& blank) {
    std::vector<Clue> clues;
    scanner_.skip_commas();
    if (!at_cell()) throw expected_cell();
    while (at_cell()) {
      const std::size_t begin = scanner_.mark();
      if (const std::optional<int> sheet = read_drawing(scanner_, puzzle_))
        throw lacks_values(puzzle_.unknown(*sheet), rule_).at(scanner_.place_from(begin));
      const Cells targets = run().cells;
      if (!scanner_.symbol("=")) throw expected("'=' and a value");
      const Argument value = argument(rule_.parameters.front());
      const auto* choice = std::get_if<Domain>(&value);
      reading_.mention(std::uint64_t{targets.size()} * ((choice == nullptr ? 1 : choice->size()) + mentions_a_given),
                       scanner_);
      for (const Cell cell : targets) {
        clues.push_back(
            {.rule = blank.rule, .arguments = {value}, .groups = {{cell}}, .place = scanner_.place_from(begin)});
      }
      scanner_.skip_commas();
    }
    const auto layer = ending();
    for (Clue& clue : clues) {
      clue.layer = layer;
      clue.is_as_written = as_written_;
      clue.text = write_clue(puzzle_, clue);
    }
    return clues;
  }

  Argument argument(const Parameter& parameter) {
    scanner_.skip_commas();
    const std::size_t begin = scanner_.mark();
    Argument value = argument_of_kind(parameter.kind);
    if (const auto* total = std::get_if<Domain>(&value)) reading_.mention(total->size(), scanner_);
    if (std::holds_alternative<std::monostate>(value)) {
      if (auto open = parameter.kind == Parameter::Kind::text ? std::nullopt : read_open_value(scanner_))
        return std::move(*open);
      if (!parameter.optional) throw expected(fmt::format("the {} of {}", parameter.name, rule_.name));
    } else if (parameter.validate) {
      placed(scanner_.place_from(begin), [&] { parameter.validate(std::get<std::string>(value)); });
    }
    return value;
  }

  void add_group(Clue& clue) {
    Cells& list = clue.groups.emplace_back();
    std::size_t drawings = 0;
    std::vector<WrittenRun> runs;
    for (scanner_.skip_commas(); at_cell(); scanner_.skip_commas()) {
      if (const std::optional<int> sheet = read_drawing(scanner_, puzzle_)) {
        reading_.mention(1, scanner_);
        clue.drawings.push_back({*sheet, clue.groups.size() - 1, list.size() + drawings++});
        continue;
      }
      const Cells& path = runs.emplace_back(run()).cells;
      list.insert(list.end(), path.begin(), path.end());
    }
    if (list.size() + drawings > 0) reading_.lists.push_back(std::move(runs));
  }

  void finish(Clue& clue, std::size_t start) {
    clue.layer = ending();
    clue.is_as_written = as_written_;
    clue.place = scanner_.place_from(start);
    clue.text = scanner_.written_from(start);
  }

 private:
  Argument argument_of_kind(Parameter::Kind kind) {
    const auto if_any = [](auto value) { return value ? Argument(std::move(*value)) : Argument(); };
    switch (kind) {
      case Parameter::Kind::number:
        return if_any(scanner_.number());
      case Parameter::Kind::total:
        if (auto open = read_open_total(scanner_)) return std::move(*open);
        return if_any(read_total(scanner_));
      case Parameter::Kind::numbers:
        return numbers();
      case Parameter::Kind::numeral:
        return if_any(scanner_.numeral());
      case Parameter::Kind::text:
        return if_any(text());
    }
    return {};
  }

  Argument numbers() {
    const std::vector<int> list = plain_numbers();
    if (const auto open = read_open_value(scanner_)) return Open{open->place, list, plain_numbers()};
    return list.empty() ? Argument() : Argument(list);
  }

  std::vector<int> plain_numbers() {
    std::vector<int> list;
    for (scanner_.skip_commas(); const auto number = scanner_.number(); scanner_.skip_commas()) list.push_back(*number);
    return list;
  }

  std::optional<std::string> text() {
    if (auto quotation = scanner_.quoted()) return quotation;
    if (Scanner(scanner_).keyword("on")) return std::nullopt;
    return scanner_.name();
  }

  bool at_cell() const {
    Scanner ahead = scanner_;
    return read_drawing(ahead, puzzle_) || read_named_cells(ahead, puzzle_);
  }

  Cell required_cell() {
    const std::optional<Cell> cell = read_one_cell(scanner_, puzzle_);
    return cell ? *cell : throw expected_cell();
  }

  // A cell, a whole array, or straight stretches from cell to cell: r1c1-r1c4-r3c6. Requires `at_cell`.
  WrittenRun run() {
    const std::size_t begin = scanner_.mark();
    Cells path = read_named_cells(scanner_, puzzle_).value_or(Cells());
    reading_.mention(path.size(), scanner_);
    const bool starts_at_one = path.size() == 1;
    bool is_stretch = false;
    for (; starts_at_one && !Scanner(scanner_).symbol("->") && scanner_.symbol("-"); is_stretch = true) {
      const Cell to = required_cell();
      const std::optional<Cells> stretch = straight_run(path.back(), to);
      if (!stretch) {
        throw InputError(scanner_.place_from(begin),
                         fmt::format("{} and {} share no row, column or diagonal", puzzle_.name_of(path.back()),
                                     puzzle_.name_of(to)),
                         "name the corner too, as in r1c1-r1c4-r3c4, or list the cells");
      }
      reading_.mention(stretch->size(), scanner_);
      for (const Cell cell : *stretch) placed(scanner_.place_from(begin), [&] { validate_cell(cell, puzzle_); });
      path.insert(path.end(), stretch->begin(), stretch->end());
    }
    if (Scanner(scanner_).symbol(".."))
      throw scanner_.expected("'-' or a space", "a run of cells is written r1c1-r1c3");
    cell_places_.insert(cell_places_.end(), path.size(), scanner_.place_from(begin));
    return {std::move(path), is_stretch, scanner_.place_from(begin)};
  }

  Step direction() {
    scanner_.skip_commas();
    Scanner ahead = scanner_;
    const std::string word = ahead.name().value_or("");
    std::vector<std::string> names;
    for (const auto& [name, step] : directions) {
      if (is_diagonal(step) != (rule_.shape == Shape::diagonal)) continue;
      if (scanner_.keyword(name)) return step;
      names.emplace_back(name);
    }
    const std::string list = fmt::format("write one of {}", fmt::join(names, ", "));
    throw scanner_.expected("a direction", word.find('-') == std::string::npos ? list : suggest(word, names, list));
  }

  bool at_clue_end() {
    scanner_.skip_commas();
    as_written_ = scanner_.symbol(as_written_mark);
    scanner_.skip_commas();
    if (!rule_.assigns && Scanner(scanner_).keyword("as")) return true;  // its style follows
    if (as_written_) scanner_.require_end(fmt::format("{} comes last", as_written_mark));
    return scanner_.at_end();
  }

  // `on LAYER`, if it is there, and the end of the line.
  std::shared_ptr<const Layer> ending() {
    if (at_clue_end()) return nullptr;
    if (!scanner_.keyword("on")) {
      const bool takes_more = rule_.shape == Shape::set || rule_.shape == Shape::list || rule_.shape == Shape::groups;
      throw takes_more || rule_.assigns ? expected_cell() : expected("`on LAYER` or the end of the line");
    }
    auto layer = read_layer(scanner_, puzzle_);
    if (!at_clue_end()) scanner_.require_end("`on LAYER` comes last, and a line holds one clue");
    return layer;
  }

  InputError expected(const std::string& what) const {
    if (rule_.example.empty())
      return scanner_.expected(what, "write the numbers, then the cells, then `on LAYER` if any");
    return scanner_.expected(what, fmt::format("write `{}`, as in `{}`", usage(rule_), rule_.example));
  }

  InputError expected_cell() const {
    const auto name = Scanner(scanner_).identifier();
    if (!name || puzzle_.unknowns.empty() || at_cell()) return expected("a cell such as r1c1");
    const auto names = each(puzzle_.unknowns, [](const Unknown& unknown) { return unknown.name; });
    return scanner_.expected("a cell or an unknown",
                             suggest(*name, names, fmt::format("the unknowns are {}", fmt::join(names, ", "))));
  }

  Scanner& scanner_;
  Reading& reading_;
  const Puzzle& puzzle_;
  const Rule& rule_;
  std::vector<Place> cell_places_;
  bool as_written_ = false;
};

}  // namespace

void Reading::mention(std::uint64_t count, const Scanner& scanner) {
  mentions += count;
  if (mentions <= max_mentions) return;
  throw InputError(scanner.place_from(scanner.position()),
                   fmt::format("the clues name over {} cells and values between them", max_mentions),
                   "use fewer clues, or narrower ranges");
}

std::vector<Clue> read_clues(Scanner& scanner, Reading& reading, const Program& program) {
  reading.lists.clear();
  const std::size_t start = scanner.mark();
  const Clue blank{.rule = read_rule_name(scanner, program)};
  ClueReader reader(scanner, reading, *blank.rule);
  std::vector<Clue> clues =
      blank.rule->assigns ? reader.assignments(blank) : std::vector{reader.single_clue(blank, start)};
  for (const Clue& clue : clues) refuse_slips(clue, reading);
  return clues;
}

std::shared_ptr<const Layer> read_layer(Scanner& scanner, const Meaning& puzzle) {
  const std::size_t begin = scanner.mark();
  const auto name = scanner.name();
  for (auto layer = puzzle.layers.rbegin(); layer != puzzle.layers.rend(); ++layer) {  // a later one shadows
    if ((*layer)->name == name) return *layer == all_layers().front() ? nullptr : *layer;
  }
  const std::vector<std::string> names = names_of(puzzle.layers);
  const std::string list = fmt::format("the layers are {}", fmt::join(names, ", "));
  if (!name) throw scanner.expected("a layer", list);
  throw InputError(scanner.place_from(begin), fmt::format("there is no layer '{}'", scanner.written_from(begin)),
                   suggest(*name, names, list));
}

std::vector<Argument> read_values(const std::vector<std::string>& typed, const Rule& rule, const Meaning& puzzle) {
  Puzzle no_cells{{.geometry = {}}};
  Reading reading{no_cells};
  std::vector<Argument> values;
  for (std::size_t i = 0; i < (rule.is_built_in() ? rule.parameters.size() : typed.size()); ++i) {
    const Line line("", 0, from_utf8(fmt::to_string(fmt::join(prose_lines(i < typed.size() ? typed[i] : ""), " "))));
    Scanner scanner(line);
    if (!rule.is_built_in()) {
      while (auto number = read_own_number(scanner, puzzle)) values.push_back(std::move(*number));
    } else if (rule.parameters[i].kind == Parameter::Kind::text && !line.plain().empty() &&
               !Scanner(line).symbol("\"")) {
      values.emplace_back(scanner.rest());
    } else {
      values.push_back(ClueReader(scanner, reading, rule).argument(rule.parameters[i]));
    }
    scanner.skip_commas();
    scanner.require_end("type only the value", "nothing more");
  }
  return values;
}

void read_group(Scanner& scanner, Reading& reading, const Rule& rule, Clue& clue) {
  ClueReader(scanner, reading, rule).add_group(clue);
}

void finish_clue(Scanner& scanner, Reading& reading, const Rule& rule, Clue& clue, std::size_t start) {
  ClueReader(scanner, reading, rule).finish(clue, start);
}

}  // namespace satoku
