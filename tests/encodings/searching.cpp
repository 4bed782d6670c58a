#include "searching.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <random>

#include "encodings/model/expressions.hpp"
#include "encodings/presolve/presolve.hpp"
#include "encodings/propagation/analysis.hpp"
#include "encodings/propagation/branching.hpp"
#include "encodings/propagation/compiler.hpp"

namespace satoku {
namespace {

using propagation::Kind;
using propagation::Kinds;
using propagation::Literal;
using propagation::Slot;
using propagation::Store;

constexpr std::uint64_t endless_work = 1'000'000'000'000;

int any_value(const Domain& values, std::mt19937& random) { return values[random() % values.size()]; }

bool meets(const Assignment& point, const Assumption& assumption) {
  return (point[assumption.variable] == assumption.value) == assumption.holds;
}

// Between questions it keeps its nogoods, and those must hold whatever was assumed.
std::string compare_questions(Branching& branching, const Model& model, const std::set<Assignment>& solutions) {
  std::mt19937 random(solutions.size());
  for (int question = 0; question < 6; ++question) {
    std::vector<Assumption> assumed(1 + random() % 4);
    for (Assumption& one : assumed) {
      one.variable = random() % model.variables().size();
      one.value = any_value(model.variables()[one.variable].term.node().domain, random);
      one.holds = random() % 2 == 0;
    }
    if (branching.solve(assumed, endless_work) == Branching::Result::solution) {
      const Assignment& found = branching.solution();
      const bool is_right = std::ranges::all_of(assumed, [&](const Assumption& one) { return meets(found, one); });
      if (!is_right || !solutions.contains(found)) return fmt::format("it answers a question with {}", found);
      continue;
    }
    for (const Assignment& point : solutions) {
      if (std::ranges::all_of(branching.failed_assumptions(),
                              [&](std::size_t at) { return meets(point, assumed[at]); }))
        return fmt::format("it refutes assumptions that {} meets", point);
    }
  }
  return "";
}

std::string compare_answers(Presolved& presolved, const std::set<Assignment>& solutions) {
  if (presolved.refuted()) return solutions.empty() ? "" : "presolve refutes it";
  const Model& model = presolved.model();
  Branching branching(presolved.fixpoint());
  if (std::string fault = compare_questions(branching, model, solutions); !fault.empty()) return fault;

  const auto answer_of = [&](Assignment point) {
    for (std::size_t at = 0; at < point.size(); ++at) point[at] *= model.variables()[at].role == Role::answer ? 1 : 0;
    return point;
  };
  std::set<Assignment> unseen;
  for (const Assignment& solution : solutions) unseen.insert(answer_of(solution));
  while (branching.solve({}, endless_work) == Branching::Result::solution) {
    const Assignment& found = branching.solution();
    if (!solutions.contains(found) || unseen.erase(answer_of(found)) == 0) return fmt::format("it finds {}", found);
    std::vector<Assumption> differences;
    for (std::size_t at = 0; at < found.size(); ++at) {
      if (model.variables()[at].role == Role::answer) differences.push_back({at, found[at], false});
    }
    branching.require_any(differences);
  }
  return unseen.empty() ? "" : fmt::format("it loses {}", *unseen.begin());
}

// A small problem meets few conflicts, so this asks for the reason of every change in some random dives. No solution
// may have all the losses that are blamed, and yet a value that the change took.
std::string compare_reasons(const Model& model, propagation::Compiler& compiler,
                            const std::set<Assignment>& solutions) {
  Store& store = compiler.store();
  const auto numbers = each(model.variables(), [&](const Variable& one) { return compiler.number(one.term.node()); });
  std::vector<std::vector<Word>> endings;
  for (const Assignment& solution : solutions) {
    store.mark();
    for (std::size_t at = 0; at < solution.size(); ++at) store.make(numbers[at].is(solution[at]), {});
    if (!store.propagate()) return fmt::format("propagation refutes {}", solution);
    endings.emplace_back();
    for (Slot slot = 0; slot < store.size(); ++slot) endings.back().push_back(store[slot]);
    store.undo();
  }

  std::mt19937 random(solutions.size());
  for (int dive = 0; dive < 8; ++dive) {
    store.mark();
    for (int step = 0; step < 12 && store.propagate(); ++step) {
      const Slot slot = store.domains()[random() % store.domains().size()];
      const Literal value{slot, one_bit(any_value(Domain::of_window(0, store[slot]), random))};
      if (!at_most_one_bit(store[slot])) store.make(random() % 3 == 0 ? value : !value, {});
    }
    for (propagation::Time time = 0; time <= store.now(); ++time) {
      std::vector<Literal> blamed;
      Literal taken = Store::truth;
      if (time < store.now()) {
        const Store::Change change = store.change(time);
        const bool is_domain = std::ranges::binary_search(store.domains(), change.slot);
        if (!is_domain || change.cause.kind() == propagation::Cause::Kind::decision) continue;
        taken = {change.slot, random() % 2 == 0 ? change.flipped : one_bit(lowest_bit(change.flipped))};
        explain_change(store, time, taken.mask, blamed);
      } else if (store.failed()) {
        explain_failure(store, blamed);
      } else {
        break;
      }
      for (const Literal loss : blamed) {
        if ((store.word_before(loss.slot, time) & loss.mask) != 0) return "a reason blames a loss that came later";
      }
      for (const std::vector<Word>& ending : endings) {
        const bool applies = std::ranges::all_of(blamed, [&](Literal loss) { return loss.is_false(ending); });
        if (applies && taken.is_true(ending)) return "a reason rules out a solution";
      }
    }
    store.propagate();
    store.undo();
  }
  return "";
}

// Those that could be at work in the model.
Kinds kinds_in(const Model& model) {
  static const std::multimap<Op, Kind> by_op = {
      {Op::conjunction, Kind::conjunction}, {Op::first_true, Kind::first_true}, {Op::equal, Kind::comparison},
      {Op::less_equal, Kind::comparison},   {Op::maximum, Kind::maximum},       {Op::table, Kind::table},
      {Op::distinct, Kind::distinct},       {Op::distinct, Kind::subsets},      {Op::linear, Kind::linear},
      {Op::linear, Kind::sumset},           {Op::linear, Kind::cage},           {Op::element, Kind::element},
      {Op::automaton, Kind::automaton},     {Op::cycle_order, Kind::cycles},    {Op::cycle_order, Kind::cycle_type},
      {Op::components, Kind::connectivity}, {Op::joined, Kind::sizes},          {Op::acyclic, Kind::acyclic}};
  Kinds kinds;
  for (const auto& [op, kind] : by_op) {
    if (std::ranges::count(model.nodes(), op, &Node::op) > 0) kinds.set(static_cast<std::size_t>(kind));
  }
  return kinds;
}

}  // namespace

std::string search_disagreement(Model& model, const std::set<Assignment>& solutions) {
  const Kinds used = kinds_in(model);
  for (const bool is_strengthened : {false, true}) {
    Presolved presolved(model);
    if (is_strengthened) presolved.strengthen();
    std::string fault = presolved.refuted() ? "" : compare_reasons(model, presolved.fixpoint().compiler(), solutions);
    if (fault.empty()) fault = compare_answers(presolved, solutions);
    if (!fault.empty()) return fmt::format("{} (the search, strengthened {})", fault, is_strengthened);
  }
  for (std::size_t kind = 0; kind < used.size(); ++kind) {
    if (!used.test(kind)) continue;
    Presolved presolved(model, {.left_out = Kinds().set(kind)});
    const std::string fault = compare_answers(presolved, solutions);
    if (!fault.empty()) return fmt::format("{} (the search, without the propagator of kind {})", fault, kind);
  }
  return "";
}

}  // namespace satoku
