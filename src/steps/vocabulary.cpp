#include "steps/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/domains.hpp"
#include "language/expression/functions.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "steps/phrases.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_values_in_mind = 30;  // nobody pencils in more

// Of a cell that is marked or not: "shaded", "a doubler".
std::array<std::string, 2> states_named(const std::string& name, const std::string& article) {
  const std::string word = spaced(name);
  return article.empty() ? std::array{"not " + word, word} : std::array{"no " + word, article + ' ' + word};
}

// As "order" does, if no other layer of the puzzle could be meant.
bool goes_by_noun(const Layer& layer, const Meaning& puzzle) {
  return !layer.symbol.empty() && std::ranges::none_of(puzzle.clues, [&](const Clue& clue) {
    return clue.layer && clue.layer.get() != &layer && clue.layer->noun == layer.noun;
  });
}

// A test or a function of one variable says nothing that the variable does not.
bool reads_several_variables(const Node& root) {
  std::set<const Node*> seen{&root};
  int variables = 0;
  for (std::vector<const Node*> open{&root}; !open.empty() && variables < 2;) {
    const Node* node = open.back();
    open.pop_back();
    variables += node->op == Op::variable ? 1 : 0;
    for (const Node* arg : node->args) {
      if (seen.insert(arg).second) open.push_back(arg);
    }
  }
  return variables > 1;
}

class Collector {
 public:
  Collector(Board& board, const Clue* goal) : board_(board), puzzle_(board.puzzle()), goal_(goal) {}

  Vocabulary collect() {
    if (puzzle_.geometry.values().size() > mask_bits) {
      throw InputError(fmt::format("a solving path can keep track of at most {} digits", mask_bits),
                       "use fewer digits, or ask only for the solution");
    }
    for (const Cell cell : puzzle_.geometry.cells())
      add({Subject::Kind::digit, to_string(cell), {cell}, {}, true, to_string(cell)}, board_.digit(cell));
    for (int sheet = 1; sheet <= std::ssize(puzzle_.unknowns); ++sheet) {
      if (puzzle_.unknown(sheet).is_drawn()) add_drawing(sheet);
      add_entries(sheet);
    }
    const auto is_given = [](const Clue& clue) { return clue.rule->assigns && !clue.layer; };
    if (goal_ != nullptr || !std::ranges::all_of(puzzle_.clues, is_given)) add_layers();
    add_shared_sums();
    return std::move(found_);
  }

 private:
  void add(Subject subject, Term term) {
    if (subject.kind != Subject::Kind::digit && (term.is_constant() || found_.leaf(term.node()))) return;
    if (!term.is_constant() && term.node().op == Op::negation && found_.leaf(*term.node().args[0])) return;
    if (subject.values.empty()) subject.values = term.domain();
    if (subject.values != Domain{0, 1}) subject.states = {};
    if (!subject.states[0].empty()) subject.aspect.clear();
    if (subject.cells.size() == 1 && (subject.kind == Subject::Kind::value || subject.kind == Subject::Kind::order))
      subject.mark = subject.states[0].empty() ? Subject::Mark::number : Subject::Mark::shading;
    if (!term.is_constant()) {
      const Node& node = term.node();
      found_.leaves[&node] = {found_.subjects.size()};
      if (node.op == Op::negation) found_.leaves[node.args[0]] = {found_.subjects.size(), true};
    }
    found_.subjects.push_back(std::move(subject));
    found_.terms.push_back(term);
  }

  void add_entries(int sheet) {
    const Unknown& unknown = puzzle_.unknown(sheet);
    for (const Cell entry : puzzle_.entries(sheet)) {
      const Term term = board_.digit(entry);
      if (term.is_constant() || found_.leaf(term.node())) continue;
      const std::string name = unknown.is_drawn() ? "" : puzzle_.name_of(entry);
      if (name.empty() || unknown.domain.size() > mask_bits) {
        if (!unknown.helper) found_.unspoken.push_back({board_.index_of(entry), name});
        continue;
      }
      Subject subject{Subject::Kind::value, name, {}, {}, !unknown.helper, name};
      if (unknown.form == Unknown::Form::per_cell) {
        subject.cells = {entry.on(0)};
        subject.noun = to_string(subject.cells[0]);
        subject.aspect = spaced(unknown.name);
        subject.states = states_named(unknown.name, unknown.article);
        subject.function = unknown.name;
      } else if (unknown.form == Unknown::Form::per_edge) {
        subject.cells = {puzzle_.edge_of(entry).first, puzzle_.edge_of(entry).second};
        if (unknown.domain == Domain{0, 1})
          subject.mark = unknown.look.form == Form::wall ? Subject::Mark::wall : Subject::Mark::link;
      }
      add(std::move(subject), term);
    }
  }

  void add_drawing(int sheet) {
    const Unknown& unknown = puzzle_.unknown(sheet);
    const std::string title = "the " + spaced(unknown.name);
    const std::array<std::string, 2> on{"off " + title, "on " + title};
    const bool is_one_line = !unknown.several && (unknown.form == Unknown::Form::loop || (unknown.from && unknown.to));
    // In the form, {0} is the unknown, and {1} and {2} are the cells.
    const auto add_test = [&](const char* form, const Cells& cells, const char* sign,
                              const std::array<std::string, 2>& states, Expr holds, Subject::Mark mark) {
      const auto names = each(cells, [](Cell cell) { return to_string(cell); });
      add({Subject::Kind::test,
           fmt::format(fmt::runtime(form), unknown.name, names[0], names.back()),
           cells,
           {},
           !unknown.helper,
           fmt::to_string(fmt::join(names, sign)),
           "",
           states,
           mark,
           is_one_line},
          holds.term());
    };
    if (unknown.moves == Unknown::Moves::borders) {
      const Network network = network_of(board_, sheet);
      for (const Cells& pair : puzzle_.geometry.edges())
        add_test("separates({0}, {1}, {2})", pair, "|", on, network.separates(pair[0], pair[1]), Subject::Mark::wall);
      for (const Cell cell : unknown.form == Unknown::Form::loop ? puzzle_.geometry.cells() : Cells())
        add_test("inside({0}, {1})", {cell}, "", {"outside " + title, "inside " + title}, network.encloses(cell),
                 Subject::Mark::shading);
      return;
    }
    for (const auto& [feature, holds] : features_of(board_, sheet)) {
      if (feature.kind == Feature::Kind::visit) {
        add_test("visits({0}, {1})", feature.cells, "", on, holds, Subject::Mark::shading);
      } else if (feature.kind == Feature::Kind::step) {
        add_test("any(same_cell(a, {1}) and same_cell(b, {2}) for a, b in links({0}))", feature.cells, "→", on, holds,
                 Subject::Mark::none);
      } else if (unknown.form == Unknown::Form::regions) {
        add_test("same_region({0}, {1}, {2})", feature.cells, "–", {"split by a border", "within one region"}, holds,
                 Subject::Mark::opening);
      } else {
        add_test("linked({0}, {1}, {2})", feature.cells, "–", on, holds, Subject::Mark::link);
      }
    }
  }

  // Equal expressions share a node, so the rules read a value just when building it again adds nothing. That is tried
  // on a spare board, to keep unread layers out of the formula.
  void add_layers() {
    Board spare(puzzle_, board_.model().stop());
    spare.statements();
    if (goal_ != nullptr) spare.statement(*goal_);
    const std::size_t nodes_of_rules = spare.model().nodes().size();
    std::set<std::string> names;
    for (auto layer = puzzle_.layers.rbegin(); layer != puzzle_.layers.rend(); ++layer) {  // a later one shadows
      if (!names.insert((*layer)->name).second) continue;
      try {
        add_layer(**layer, spare, nodes_of_rules);
      } catch (const InputError&) {  // a definition of one parameter need be no layer, and a grid need not have ours
      } catch (const TooLarge&) {
      }
    }
  }

  void add_layer(const Layer& layer, Board& spare, std::size_t nodes_of_rules) {
    const Cells& cells = puzzle_.geometry.cells();
    const bool has_noun = goes_by_noun(layer, puzzle_);
    const Terms terms = spare.values(layer, cells);
    std::set<std::vector<const Node*>> permutations;  // one order of a house tells of its others
    for (const Term term : terms) {
      if (!term.is_constant() && term.node().id < nodes_of_rules && term.node().op == Op::cycle_order)
        permutations.insert(term.node().args);
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (terms[i].is_constant() || terms[i].node().domain.size() > most_values_in_mind) continue;
      const Node& node = terms[i].node();
      const bool is_cycle = node.op == Op::cycle_order && permutations.contains(node.args);
      if ((node.id >= nodes_of_rules && !is_cycle) || !reads_several_variables(node)) continue;
      if (layer.defined && !layer.defined(spare, cells[i]).is_true()) continue;
      Subject subject{.kind = Subject::Kind::value,
                      .name = fmt::format("{}({})", function_name(layer.name), to_string(cells[i])),
                      .cells = {cells[i]},
                      .noun = to_string(cells[i]),
                      .aspect = has_noun ? layer.noun : spaced(layer.name) + " value",
                      .states = states_named(layer.name, layer.article),
                      .function = has_noun ? layer.symbol : function_name(layer.name)};
      if (is_cycle && is_permutation(node, spare)) {
        subject.kind = Subject::Kind::order;
        subject.values = node.domain - Domain{0};
      }
      add(std::move(subject), layer.value(board_, cells[i]));
    }
  }

  // A total that several tests or functions read is worth a name, as a cage's is in a rule about touching cages.
  void add_shared_sums() {
    Exprs statements = board_.statements();
    if (goal_ != nullptr) statements.push_back(board_.statement(*goal_));
    std::map<std::size_t, std::vector<const Node*>> readers;  // by id
    for (const Node* node : nodes_under(board_.model(), statements)) {
      for (const Node* arg : node->args) {
        if (is_plain_sum(*arg) && arg->domain.size() <= mask_bits) readers[arg->id].push_back(node);
      }
    }
    for (const auto& [id, some] : readers) {
      const Node& node = board_.model().nodes()[id];
      const std::optional<Ids> terms = found_.subjects_of(node.args);
      const auto is_number = [&](std::size_t term) {
        return found_.subjects[term].cells.size() == 1 && found_.terms[term].domain().size() > 2;
      };
      if (some.size() < 2 || std::ranges::all_of(some, &Node::is_statement) || !terms ||
          !std::ranges::all_of(*terms, is_number))
        continue;
      Subject total{.kind = Subject::Kind::total};
      for (const std::size_t index : *terms) {
        const Subject& term = found_.subjects[index];
        total.name += (total.name.empty() ? "" : " + ") + term.name;
        total.noun += (total.noun.empty() ? "" : "+") + token_of(term);
        total.cells.push_back(term.cells[0]);
      }
      add(std::move(total), Term(node));
    }
  }

  static bool is_permutation(const Node& order, const Board& board) {
    const auto is_its_house = [&](const House& house) {
      return std::ranges::equal(board.digits(house.cells), order.args,
                                [](Term digit, const Node* image) { return digit.key() == Term(*image).key(); });
    };
    return board.geometry().digits == order.domain - Domain{0} &&
           std::ranges::any_of(board.certain_houses(), is_its_house);
  }

  Board& board_;
  const Meaning& puzzle_;
  const Clue* goal_;
  Vocabulary found_;
};

}  // namespace

Domain Subject::among(Mask mask) const {
  return values.where([&](int value) { return (mask & bit(values.rank(value))) != 0; });
}

std::optional<Vocabulary::Leaf> Vocabulary::leaf(const Node& node) const {
  const auto found = leaves.find(&node);
  return found == leaves.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Vocabulary::subject_of(const Node& node) const {
  const std::optional<Leaf> found = leaf(node);
  return found && !found->is_opposite ? std::optional(found->subject) : std::nullopt;
}

std::optional<Ids> Vocabulary::subjects_of(const std::vector<const Node*>& nodes) const {
  if (!std::ranges::all_of(nodes, [&](const Node* node) { return subject_of(*node).has_value(); })) return std::nullopt;
  return each(nodes, [&](const Node* node) { return *subject_of(*node); });
}

Vocabulary vocabulary_of(Board& board, const Clue* goal) { return Collector(board, goal).collect(); }

}  // namespace satoku::steps
