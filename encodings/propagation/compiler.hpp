// Turns the nodes of a model into words and propagators, each once and only when something reads it.
//
// A negation or a set test costs nothing: it is a literal on its argument's word.
#pragma once

#include <any>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "encodings/presolve/distinctness.hpp"
#include "encodings/propagation/kinds.hpp"
#include "encodings/propagation/reason.hpp"

namespace satoku::propagation {

class Compiler {
 public:
  Compiler(const Model& model, Kinds left_out) : model_(model), store_(model.stop()), left_out_(left_out) {}

  const Model& model() const { return model_; }
  Store& store() { return store_; }
  bool uses(Kind kind) const { return !left_out_.test(static_cast<std::size_t>(kind)); }

  // Requires a store without a mark. False if it fails.
  bool require(const Exprs& statements);
  Domain values(const Node& node) const;
  const Nodes& known() const { return known_; }  // all whose values may be narrower than declared

  Number number(const Node& node);
  Literal literal(const Node& statement);
  Numbers numbers(std::span<const Node* const> nodes);
  std::vector<Literal> literals(std::span<const Node* const> statements);
  // A word in which bit i stands for `base` + i. Requires that all the node's values fit there.
  Slot slot_at(const Node& node, int base);
  static bool is_literal(const Node& node) { return node.op == Op::negation || node.op == Op::member; }

  // Of a node that is being compiled.
  Number result(const Node& node);
  Literal truth(const Node& statement);
  void adopt(const Node& node, Number number);  // as its result

  const Distinctness& distinctness();

  // Makes a propagator that runs whenever one of `watched` changes: slots, numbers, literals, or lists of those.
  template <class Made, class... Watched>
  Store::Ticket post(std::unique_ptr<Made> propagator, Tier tier, const Watched&... watched) {
    const Store::Ticket ticket = store_.post(std::move(propagator), tier);
    (watch(ticket, watched), ...);
    return ticket;
  }
  void watch(Store::Ticket ticket, Slot slot) { store_.watch(ticket, slot); }
  void watch(Store::Ticket ticket, Number number) {
    for (Slot word = 0; word < number.words(); ++word) store_.watch(ticket, number.slot + word);
  }
  void watch(Store::Ticket ticket, Literal literal) { store_.watch(ticket, literal); }
  template <std::ranges::range List>
  void watch(Store::Ticket ticket, const List& list) {
    for (const auto& item : list) watch(ticket, item);
  }

  // What the nodes of one kind have in common, such as the propagator of a row's cycles.
  template <class Shared>
  Shared& shared(Op op) {
    std::any& held = shared_[op];
    return held.has_value() ? std::any_cast<Shared&>(held) : held.emplace<Shared>();
  }

 private:
  struct Entry {
    std::optional<Domain> imposed;  // until it has a number or a literal
    std::optional<Number> number;
    std::optional<Literal> literal;
    bool is_known = false;
    bool is_compiled = false;
  };

  Entry& entry(const Node& node);
  void impose(const Node& node, const Domain& values, Nodes& to_compile);
  void compile(const Node& node);

  const Model& model_;
  Store store_;
  Kinds left_out_;
  std::vector<Entry> entries_;  // by node id
  Nodes known_;
  std::deque<Domain> lists_;  // of the numbers that are not dense
  Nodes certainly_distinct_;
  std::optional<Distinctness> distinctness_;
  std::map<Op, std::any> shared_;
};

// One for each kind of node, in the file of that name. Each is sound, and none need be complete.
void compile_conjunction(const Node& node, Compiler& compiler);  // logic.cpp
void compile_first_true(const Node& node, Compiler& compiler);
void post_equivalence(Literal a, Literal b, Compiler& compiler);
void compile_comparison(const Node& node, Compiler& compiler);  // comparisons.cpp
void compile_maximum(const Node& node, Compiler& compiler);
void post_equality(Number a, Number b, Compiler& compiler);
void compile_table(const Node& node, Compiler& compiler);  // tables.cpp
void compile_by_trial(const Node& node, Compiler& compiler);
void compile_distinct(const Node& node, Compiler& compiler);     // distinct.cpp
void compile_linear(const Node& node, Compiler& compiler);       // linear.cpp
void compile_element(const Node& node, Compiler& compiler);      // element.cpp
void compile_automaton(const Node& node, Compiler& compiler);    // regular.cpp
void compile_cycle_order(const Node& node, Compiler& compiler);  // cycles.cpp
void post_cycle_type(const Slots& orders, Compiler& compiler);   // cycle_types.cpp
void compile_components(const Node& node, Compiler& compiler);   // connectivity.cpp
void compile_joined(const Node& node, Compiler& compiler);
void compile_acyclic(const Node& node, Compiler& compiler);
bool compile_size(const Node& sum, Compiler& compiler);  // component_sizes.cpp; false unless the sum is a size

}  // namespace satoku::propagation
