// The nodes between some statements and their nearest subjects, evaluated on sets of values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "encodings/model/labels.hpp"
#include "steps/vocabulary.hpp"

namespace satoku::steps {

// Its functions take the candidates of the scope. They are exact once each subject has one.
class Circuit {
 public:
  Circuit(const Vocabulary& vocabulary, const std::vector<const Node*>& statements);
  Circuit(const Vocabulary& vocabulary, std::size_t subject);  // it has the value of its own node

  const Ids& scope() const { return scope_; }
  std::size_t wires() const { return wires_; }  // the work of one call of `allows`, roughly
  std::size_t work() const { return work_; }    // and of `shave`

  // By place: the sets of values that it cannot tell apart, such as the odd ones. Each other value is one to itself.
  const std::vector<Masks>& classes() const { return classes_; }

  bool allows(std::span<const Mask> left);

  // Removes each value that makes a statement false by itself. False if none can hold.
  bool shave(std::span<Mask> left);

  // The subjects can change places without changing the nodes.
  bool is_symmetric() const;

 private:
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
    std::size_t place = nothing;  // in the scope
    bool is_opposite = false;
    int base = 0;
    bool is_narrow = false;
    Span span;
    Mask set = 0;  // of a `member`, in its argument's bits; of a subject whose values are in succession, its lowest
    std::uint64_t changed_in = 0;
  };
  struct Components {
    ComponentLabels certain;
    ComponentLabels possible;
  };

  std::size_t gate_of(const Node& root, bool is_defined = false);
  void find_cones();
  void find_classes();
  void evaluate(Gate& gate, std::span<const Mask> left);
  void evaluate_cone(std::size_t place, std::span<const Mask> left);
  void evaluate_statement(Gate& gate);
  void evaluate_number(Gate& gate);
  void evaluate_sum(Gate& gate);
  void evaluate_graph(Gate& gate);
  bool may_be(const Gate& gate, bool wanted);
  bool may_accept(const Gate& gate) const;
  bool holds(std::span<const Mask> left) const;
  Mask hash(const Ids& names) const;

  static bool has(const Gate& gate, int value);
  static void include(Gate& gate, int value);
  static void include(Gate& gate, const Gate& other, int floor);
  template <class Visit>
  static void for_each_value(const Gate& gate, Visit visit);

  const Vocabulary& vocabulary_;
  Ids scope_;
  std::vector<Gate> gates_;  // arguments first
  std::unordered_map<const Node*, std::size_t> gate_at_;
  Ids roots_;
  bool defines_ = false;                      // the first subject, by the one root
  std::vector<Ids> cones_;                    // by place: the gates that depend on it. None if that is too much work.
  std::map<std::size_t, Components> graphs_;  // by the id of the node
  std::vector<Masks> classes_;
  std::size_t wires_ = 0;
  std::size_t work_ = 0;
  std::uint64_t trial_ = 0;
  std::vector<int> values_;
};

}  // namespace satoku::steps
