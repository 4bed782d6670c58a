#include "steps/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/functions.hpp"
#include "puzzle/drawn_unknowns.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_values_in_mind = 30;  // nobody pencils in more

const std::map<std::string, std::pair<const char*, const char*>> wording_of_tests{
    {"visits", {"{0} visits {1}", "{0} avoids {1}"}},
    {"linked", {"{0} joins {1} and {2}", "{0} does not join {1} and {2}"}},
    {"same_region", {"{1} and {2} share a region", "a border parts {1} from {2}"}},
    {"separates", {"{0} runs between {1} and {2}", "{0} does not run between {1} and {2}"}},
    {"inside", {"{1} is inside {0}", "{1} is outside {0}"}},
};

// "r1c8's order", if no other layer of the puzzle could be meant.
std::string words_on_layer(const Layer& layer, Cell cell, const Puzzle& puzzle) {
  const bool has_namesake = std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
    return clue.layer && clue.layer.get() != &layer && clue.layer->plural == layer.plural;
  });
  const bool is_vague = has_namesake || layer.help.empty();
  return fmt::format("{}'s {}", to_string(cell),
                     is_vague ? layer.name + " value" : layer.plural.substr(0, layer.plural.size() - 1));
}

class Collector {
 public:
  explicit Collector(Board& board) : board_(board), puzzle_(board.puzzle()) {}

  Vocabulary collect() {
    for (const Cell cell : puzzle_.geometry.cells())
      add({Subject::Kind::digit, to_string(cell), {cell}, {}, true}, board_.digit(cell));
    for (int sheet = 1; sheet <= std::ssize(puzzle_.unknowns); ++sheet) {
      if (puzzle_.unknowns[sheet - 1].is_drawn()) {
        add_drawing(sheet);
      } else {
        add_entries(sheet);
      }
    }
    if (!std::ranges::all_of(puzzle_.clues, [](const Clue& clue) { return clue.rule->assigns && !clue.layer; }))
      add_layers();
    for (const Clue& clue : puzzle_.clues) add_held_digits(clue);
    return std::move(found_);
  }

 private:
  void add(Subject subject, Term term) {
    if (subject.kind != Subject::Kind::digit && (term.is_constant() || !keys_.insert(term.key()).second)) return;
    subject.values = term.domain();
    if (subject.words.empty()) subject.words = subject.name;
    if (!subject.is_answer && subject.values.size() > most_values_in_mind) return;
    found_.subjects.push_back(std::move(subject));
    found_.terms.push_back(term);
  }

  void add_entries(int sheet) {
    const Unknown& unknown = puzzle_.unknowns[sheet - 1];
    for (const Cell entry : puzzle_.entries(sheet)) {
      Cells cells;
      if (unknown.form == Unknown::Form::per_cell) cells = {{entry.row, entry.column}};
      if (unknown.form == Unknown::Form::per_edge)
        cells = {unknown.edges[entry.column - 1].first, unknown.edges[entry.column - 1].second};
      add({Subject::Kind::value, puzzle_.name_of(entry), cells, {}, !unknown.helper}, board_.digit(entry));
    }
  }

  void add_drawing(int sheet) {
    const Unknown& unknown = puzzle_.unknowns[sheet - 1];
    const Network network = network_of(board_, sheet);
    const auto add_test = [&](const char* function, const Cells& cells, Expr holds) {
      const auto names = each(cells, [](Cell cell) { return to_string(cell); });
      const std::string name = fmt::format("{}({}, {})", function, unknown.name, fmt::join(names, ", "));
      const auto& [yes, no] = wording_of_tests.at(function);
      const auto said = [&](const char* form) {
        return fmt::format(fmt::runtime(form), unknown.name, names[0], names.back());
      };
      add({Subject::Kind::test, name, cells, {}, !unknown.helper, said(yes), said(no)}, holds.term());
    };
    if (unknown.moves == Unknown::Moves::borders) {
      for (const Cells& pair : puzzle_.geometry.edges()) {
        const Step along = pair[0].row == pair[1].row ? Step{1, 0} : Step{0, 1};
        add_test("separates", pair, network.linked(pair[1], pair[1] + along));
      }
      for (const Cell cell : unknown.form == Unknown::Form::loop ? puzzle_.geometry.cells() : Cells())
        add_test("inside", {cell}, network.encloses(cell));
      return;
    }
    for (const Cell cell : network.cells()) add_test("visits", {cell}, network.visits(cell));
    const char* const function = unknown.form == Unknown::Form::regions ? "same_region" : "linked";
    for (const auto& [a, b] : unknown.edges) {
      if (a < b) add_test(function, {a, b}, network.linked(a, b));
    }
  }

  // Equal expressions share a node, so the rules read a value just when building it again adds nothing. That is tried
  // on a spare board, to keep unread layers out of the formula.
  void add_layers() {
    Board spare(puzzle_, board_.model().stop());
    spare.statements();
    const std::size_t nodes_of_rules = spare.model().nodes().size();
    std::set<std::string> names;
    for (auto layer = puzzle_.layers.rbegin(); layer != puzzle_.layers.rend(); ++layer) {  // a later one shadows
      if (!names.insert((*layer)->name).second) continue;
      try {
        for (const Cell cell : puzzle_.geometry.cells()) {
          const Term term = (*layer)->value(spare, cell);
          if (term.is_constant() || term.node().op == Op::variable || term.node().id >= nodes_of_rules) continue;
          if ((*layer)->defined && !(*layer)->defined(spare, cell).is_true()) continue;
          const std::string name = fmt::format("{}({})", function_name((*layer)->name), to_string(cell));
          add({Subject::Kind::value, name, {cell}, {}, false, words_on_layer(**layer, cell, puzzle_)},
              (*layer)->value(board_, cell));
        }
      } catch (const InputError&) {  // a definition of one parameter need be no layer, and a grid need not have ours
      } catch (const TooLarge&) {
      }
    }
  }

  // "The cage must hold a 9" is the usual way to say what a set of cells has in common.
  void add_held_digits(const Clue& clue) {
    const ListTraits& traits = clue.rule->traits;
    if (!traits.any_order || traits.window || clue.layer || clue.groups.size() != 1) return;
    const Cells& cells = clue.groups.front();
    if (cells.size() < 2 || cells.size() >= puzzle_.geometry.digits.size() || std::ranges::any_of(cells, &Cell::sheet))
      return;
    const auto names = each(cells, [](Cell cell) { return to_string(cell); });
    for (const int digit : puzzle_.geometry.digits) {
      const auto said = [&](const char* verb) { return fmt::format("{} {} {}", fmt::join(names, " "), verb, digit); };
      const std::string name = fmt::format("{} in [{}]", digit, fmt::join(names, ", "));
      add({Subject::Kind::test, name, cells, {}, false, said("include"), said("have no")},
          contains(board_.digits(cells), digit).term());
    }
  }

  Board& board_;
  const Puzzle& puzzle_;
  Vocabulary found_;
  std::set<std::int64_t> keys_;
};

}  // namespace

Vocabulary vocabulary_of(Board& board) { return Collector(board).collect(); }

std::string expression_of(const Fact& fact, const Subject& subject) {
  if (subject.kind != Subject::Kind::test)
    return fmt::format("{} {} {}", subject.name, fact.holds ? "==" : "!=", fact.value);
  return (fact.value != 0) == fact.holds ? subject.name : "not " + subject.name;
}

}  // namespace satoku::steps
