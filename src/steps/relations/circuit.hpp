// The nodes between some statements and their nearest subjects, evaluated on sets of values.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "encodings/model/labels.hpp"
#include "steps/rulebook.hpp"

namespace satoku::steps {

// Its functions take the candidates of the scope. They are exact once each subject has one.
class Circuit {
 public:
  // The values that a node may have. Where they all fit a word, `bits` says which; its bit 0 is the gate's `base`.
  struct Span {
    int low = 0;
    int high = 0;
    Mask bits = 0;

    friend bool operator==(const Span&, const Span&) = default;
  };
  struct Gate {
    const Node* node;
    Ids args;
    Ids readers;
    std::size_t place = nothing;  // in the scope
    bool is_opposite = false;
    bool is_ruled_out = false;  // it says that two subjects which differ are equal
    int base = 0;
    bool is_narrow = false;
    Span span;
    Mask set = 0;  // of a `member`, in its argument's bits; of a subject whose values are in succession, its lowest

    bool is_fixed() const { return span.low == span.high; }
    bool has(int value) const {
      if (value < span.low || value > span.high) return false;
      return is_narrow ? (span.bits >> (value - base) & 1) != 0 : node->domain.contains(value);
    }
    template <class Visit>
    void for_each_value(Visit visit) const {
      for (const std::size_t offset : Ranks{span.bits}) visit(base + static_cast<int>(offset));
      const Domain& all = node->domain;
      for (auto rank = is_narrow ? all.size() : all.rank(span.low); rank < all.size() && all[rank] <= span.high; ++rank)
        visit(all[rank]);
    }
    template <class Test>
    bool any_value(Test test) const {
      bool found = false;
      for_each_value([&](int value) { found = found || test(value); });
      return found;
    }
  };
  struct Components {
    ComponentLabels certain;
    ComponentLabels possible;
    int inhabited = 0;  // of those, the ones that have a certain vertex
  };

  Circuit(const Rulebook& book, const std::vector<const Node*>& statements);
  Circuit(const Rulebook& book, std::size_t subject);  // it has the value of its own node

  const Ids& scope() const { return scope_; }
  const Ids& grounds() const { return grounds_; }  // the sources by which it takes subjects to differ
  bool defines() const { return defines_; }
  std::size_t wires() const { return wires_; }  // the work of evaluating every gate
  std::size_t work() const { return work_; }    // and of `shave`, roughly

  // By place: the sets of values that it cannot tell apart, such as the odd ones. Each other value is one to itself.
  const std::vector<Masks>& classes() const { return classes_; }

  bool allows(std::span<const Mask> left);

  // As `allows` has left them. Arguments come first.
  const std::vector<Gate>& gates() const { return gates_; }
  const Ids& roots() const { return roots_; }
  const Components& graph(const Gate& components) const { return graphs_.at(components.node->id); }

  // Removes each value that makes a statement false by itself. False if none can hold.
  bool shave(std::span<Mask> left);

  // Much quicker, and mostly weaker: each gate tells its arguments what it needs of them. See needs.cpp.
  bool pass_needs_down(std::span<Mask> left);

  // The subjects can change places without changing the nodes.
  bool is_symmetric() const;

 private:
  std::size_t gate_of(const Node& root, bool is_defined = false);
  void connect();
  void rule_out_repeats();
  void find_classes();
  void wake(std::size_t gate) { due_[gate / mask_bits] |= bit(gate % mask_bits); }
  void evaluate(Gate& gate);
  void evaluate_statement(Gate& gate);
  void evaluate_number(Gate& gate);
  void evaluate_sum(Gate& gate);
  void evaluate_graph(Gate& gate);
  bool may_be(const Gate& gate, bool wanted);
  bool may_accept(const Gate& gate) const;
  Mask hash(const Ids& names) const;

  static void include(Gate& gate, int value);
  static void include(Gate& gate, const Gate& other, int floor);

  template <class Keep>
  void need(std::size_t at, Keep keep);
  void need_truth(std::size_t at, bool truth);
  void need_of_statement(const Gate& gate, bool truth);
  void need_of_number(const Gate& gate);
  void need_of_sum(const Gate& gate);
  void need_connection(const Gate& graph, const Ids& terminals, bool has_no_others);
  void need_apart(const Gate& graph, int a, int b);
  void need_no_cycle(const Gate& gate);

  const Rulebook& book_;
  Ids scope_;
  std::vector<Gate> gates_;
  std::unordered_map<const Node*, std::size_t> gate_at_;
  Ids roots_;
  Ids grounds_;
  bool defines_ = false;                      // the first subject, by the one root
  std::vector<Ids> leaves_;                   // by place
  Masks left_;                                // that the gates were evaluated on
  Masks due_;                                 // a bit for each gate
  std::map<std::size_t, Components> graphs_;  // by the id of the node
  std::vector<Masks> classes_;
  std::size_t wires_ = 0;
  std::size_t work_ = 0;
  std::vector<int> values_;
  std::vector<std::pair<std::size_t, Span>> narrowed_;  // by needs, with the spans to restore
  bool is_unmet_ = false;
};

}  // namespace satoku::steps
