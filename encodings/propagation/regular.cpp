// An automaton, unrolled once over the word's values (Pesant, 2004). An arc that lies on no accepting path is swapped
// past the end of its layer, so a run costs only what is left.
#include <algorithm>

#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/blame.hpp"
#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

// A letter of the word, which is a number of one word or a literal.
struct Letter {
  Number number;
  std::optional<Literal> literal;

  Word bits_for(int symbol) const {
    if (!literal) return number.bit_of(symbol);
    return symbol == 1 ? literal->mask : symbol == 0 ? ~literal->mask : 0;
  }
};

class Regular final : public Propagator {
 public:
  Regular(Literal holds, const Automaton& automaton, std::span<const Letter> word, Store& store,
          const std::stop_token& stop)
      : holds_(holds) {
    const std::vector<Automaton::State>& states = automaton.states();
    std::vector<std::uint32_t> state_of{0};  // by vertex; 0 stands for none
    for (std::uint32_t state = 0; state < states.size(); ++state) {
      if (states[state].initial) state_of.push_back(state);
    }
    std::vector<std::uint32_t> vertex_of(states.size());  // the latest
    std::vector<std::size_t> arc_into(states.size());     // likewise
    std::size_t first = 1;
    for (const Letter& letter : word) {
      throw_if_stopped(stop);
      const Slot slot = letter.number.slot;
      const std::size_t first_arc = arcs_.size();
      const std::size_t end = state_of.size();
      for (auto from = static_cast<std::uint32_t>(first); from < end; ++from) {
        for (const auto [symbol, target] : states[state_of[from]].transitions) {
          const Word bits = letter.bits_for(symbol) & store[slot];
          if (bits == 0) continue;
          if (vertex_of[target] < end) {
            vertex_of[target] = static_cast<std::uint32_t>(state_of.size());
            state_of.push_back(target);
          } else if (arcs_[arc_into[target]].from == from) {
            arcs_[arc_into[target]].symbols |= bits;
            continue;
          }
          arc_into[target] = arcs_.size();
          arcs_.push_back({bits, from, vertex_of[target]});
        }
        if (arcs_.size() > max_automaton_moves) {
          throw TooLarge("an automaton has more than " + std::to_string(max_automaton_moves) + " moves");
        }
      }
      layers_.push_back(
          {slot, store.add_state(arcs_.size() - first_arc), store.add_state(0), first_arc, letter.literal});
      first = end;
    }
    for (std::size_t vertex = first; vertex < state_of.size(); ++vertex) {
      if (states[state_of[vertex]].accepting) ends_.push_back(static_cast<std::uint32_t>(vertex));
    }
    visit_.resize(state_of.size());
    store.spend(5 * arcs_.size());
  }

  State run(Store& store) override {
    // Layers before the first change keep their arcs on the way forward, and so do those after a quiet one past the
    // last.
    std::size_t first = layers_.size();
    std::size_t last = 0;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      if ((store[layers_[i].read] & ~store[layers_[i].slot]) == 0 && store[layers_[i].read] != 0) continue;
      first = std::min(first, i);
      last = i;
    }
    store.spend(3 * layers_.size());
    if (first < layers_.size() && !prune(store, first, last)) {
      store.make(!holds_);
      return State::entailed;
    }

    bool is_spelt = true;
    for (const Layer& layer : layers_) {
      if (store.is_true(holds_)) store.keep(layer.slot, store[layer.read]);
      is_spelt = is_spelt && (layer.literal ? store.is_true(*layer.literal) || store.is_false(*layer.literal)
                                            : at_most_one_bit(store[layer.slot]));
    }
    // A term that is read twice may just have lost what its other layer still reads.
    const auto is_current = [&](const Layer& layer) { return (store[layer.read] & ~store[layer.slot]) == 0; };
    if (!std::ranges::all_of(layers_, is_current)) return State::open;
    if (!is_spelt) return State::stable;
    store.make(holds_);
    return State::entailed;
  }

  // Backwards, the vertices from which an end can be reached. Forwards, the lost values that would lead to those.
  bool explain(Reason& reason) const override {
    if (!holds_.is_true(reason)) return false;
    const std::uint64_t useful = ++stamp_;
    const std::uint64_t reached = ++stamp_;
    for (const std::uint32_t end : ends_) visit_[end] = useful;
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
      const Word values = reason[layer->slot];
      reason.spend(5 * reason.root(layer->size));
      for (const Arc& arc : arcs_at_root(*layer, reason)) {
        if ((arc.symbols & values) != 0 && visit_[arc.to] == useful) visit_[arc.from] = useful;
      }
    }
    for (const Arc& arc : arcs_at_root(layers_.front(), reason)) {
      if (std::exchange(visit_[arc.from], reached) == useful) return false;
    }
    for (const Layer& layer : layers_) {
      Word bridges = 0;
      for (const Arc& arc : arcs_at_root(layer, reason)) {
        bridges |= visit_[arc.from] == reached && visit_[arc.to] == useful ? arc.symbols : 0;
      }
      const Word values = reason.blame(layer.slot, bridges);
      for (const Arc& arc : arcs_at_root(layer, reason)) {
        if (visit_[arc.from] == reached && (arc.symbols & values) != 0) visit_[arc.to] = reached;
      }
    }
    reason.blame(holds_);
    return true;
  }

 private:
  struct Arc {
    Word symbols;
    std::uint32_t from;
    std::uint32_t to;
  };
  struct Layer {
    Slot slot;
    Slot size;  // how many arcs are left
    Slot read;  // the symbols on those; 0 before the first run
    std::size_t first_arc;
    std::optional<Literal> literal;
  };

  std::span<const Arc> arcs_at_root(const Layer& layer, const Reason& reason) const {
    return std::span(arcs_).subspan(layer.first_arc, reason.root(layer.size));
  }

  // Keeps the arcs that pass the test, and marks one end of each. True if it dropped any.
  template <class Test>
  bool sift(Store& store, const Layer& layer, std::uint32_t Arc::*marked, std::uint64_t stamp, Test passes) {
    Arc* const arcs = arcs_.data() + layer.first_arc;
    const Word values = store[layer.slot];
    const std::size_t before = store[layer.size];
    std::size_t size = before;
    Word read = 0;
    for (std::size_t at = before; at-- > 0;) {
      if ((arcs[at].symbols & values) != 0 && passes(arcs[at])) {
        read |= arcs[at].symbols;
        visit_[arcs[at].*marked] = stamp;
      } else {
        std::swap(arcs[at], arcs[--size]);
      }
    }
    store.spend(10 + 3 * before);
    if (size != before) store.write(layer.size, size);
    if ((read & values) != store[layer.read]) store.write(layer.read, read & values);
    return size != before;
  }

  // False if no path is left.
  bool prune(Store& store, std::size_t first, std::size_t last) {
    const bool is_fresh = store[layers_.back().read] == 0;
    const std::uint64_t reached = ++stamp_;
    const std::uint64_t useful = ++stamp_;
    std::size_t at = first;
    for (;; ++at) {
      const bool dropped = at == first ? sift(store, layers_[at], &Arc::to, reached, [](const Arc&) { return true; })
                                       : sift(store, layers_[at], &Arc::to, reached,
                                              [&](const Arc& arc) { return visit_[arc.from] == reached; });
      if (store[layers_[at].size] == 0) return false;
      if (at + 1 == layers_.size() || (at >= last && !dropped)) break;
    }
    for (const std::uint32_t end : is_fresh ? std::span(ends_) : std::span<std::uint32_t>()) visit_[end] = useful;
    for (const std::size_t top = at;; --at) {
      const bool dropped = sift(store, layers_[at], &Arc::from, useful,
                                [&](const Arc& arc) { return (at == top && !is_fresh) || visit_[arc.to] == useful; });
      if (store[layers_[at].size] == 0) return false;
      if (at == 0 || (at < first && !dropped)) return true;
    }
  }

  Literal holds_;
  std::vector<Arc> arcs_;
  std::vector<Layer> layers_;
  std::vector<std::uint32_t> ends_;
  mutable std::vector<std::uint64_t> visit_;  // by vertex: the stamp of the last pass that marked it
  mutable std::uint64_t stamp_ = 0;
};

}  // namespace

void compile_automaton(const Node& node, Compiler& compiler) try {
  Few<Letter, 12> word;
  for (const Node* arg : node.args) {
    if (Compiler::is_literal(*arg)) {
      const Literal literal = compiler.literal(*arg);
      word.push_back({{literal.slot}, literal});
    } else {
      word.push_back({compiler.number(*arg)});
      if (!word.back().number.is_one_word()) return compile_by_trial(node, compiler);
    }
  }
  const Literal holds = compiler.truth(node);
  auto regular = std::make_unique<Regular>(holds, *node.automaton, std::span(word.data(), word.size()),
                                           compiler.store(), node.model->stop());
  const Store::Ticket ticket = compiler.post(std::move(regular), Tier::slow, holds);
  for (const Letter& letter : word) {
    letter.literal ? compiler.watch(ticket, *letter.literal) : compiler.watch(ticket, letter.number);
  }
} catch (const NodeTooLarge&) {
  throw;
} catch (const TooLarge& error) {
  throw NodeTooLarge(error, {node.id});
}

}  // namespace satoku::propagation
