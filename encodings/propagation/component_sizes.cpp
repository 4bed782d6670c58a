// The sizes of components, without a literal for each pair. A size is at least what is certainly joined, and a size
// of k needs room: k vertices within reach that may all have that size.
#include <algorithm>
#include <climits>
#include <deque>
#include <map>

#include "encodings/model/graphs.hpp"
#include "encodings/propagation/ways.hpp"

namespace satoku::propagation {
namespace {

// In the first word of a size, bit i stands for i vertices, and the top bit for that many or more.
constexpr int many = word_bits - 1;
constexpr int largest_looked_for = 20;  // room for a size above this is sought without regard to the other sizes

Word at_least(int size) { return bits_between(std::min(size, many), many); }
Word at_most(int size) { return bits_between(0, size); }

class Sizes final : public Propagator {
 public:
  Sizes(const Node& graph, Compiler& compiler)
      : ways(graph, compiler), sizes(ways.vertices()), vertices_(ways.vertices()), seen_(ways.vertices()) {}

  struct Size {
    Number number;
    int offset;  // the size is the number and this
  };
  Ways ways;
  std::vector<std::optional<Size>> sizes;
  std::vector<int> measured;
  std::deque<Domain> lists;

  State run(Store& store) override {
    store.spend(20 * ways.parts().size());
    for (int vertex = 0; vertex < ways.vertices(); ++vertex)
      vertices_[vertex] = {.sizes = word_of(store, vertex) & ~Word{1}};
    for (const int vertex : measured) {
      if (vertices_[vertex].piece < 0 && store.is_true(ways.present(vertex))) share_sizes(store, vertex);
    }
    if (store.failed()) return State::open;
    for (int vertex = 0; vertex < ways.vertices(); ++vertex) {
      if (vertices_[vertex].piece < 0 && store.is_true(ways.present(vertex))) share_sizes(store, vertex);
    }
    for (const int vertex : measured) {
      if (vertices_[vertex].piece == vertex) look_out(store, vertex);
    }
    make_room(store);
    return State::open;
  }

  bool explain(Reason& reason) const override {
    reason.spend(10 * ways.parts().size());
    const auto supposed =
        std::ranges::find(measured, reason.supposed(), [&](int vertex) { return sizes[vertex]->number.slot; });
    if (supposed != measured.end()) return is_overfull(reason, *supposed) || is_cramped(reason, *supposed);
    // The vertex with the least room says the most.
    std::vector<int> order = measured;
    std::ranges::stable_sort(order, {}, [&](int vertex) { return highest_bit(word_of(reason, vertex)); });
    std::vector<bool> is_done(ways.vertices());
    for (const int vertex : order) {
      if (is_done[vertex]) continue;
      if (is_overfull(reason, vertex)) return true;
      for (const Step& step : found_) is_done[step.vertex] = true;
    }
    return std::ranges::any_of(order, [&](int vertex) { return is_cramped(reason, vertex); });
  }

 private:
  struct Step {
    int vertex;
    int from;  // its place among those found
    Literal edge;
  };
  struct Vertex {
    Word sizes;               // that it may have if it is present, as far as its piece tells
    Word roomy = 0;           // those that are known to have room
    int piece = -1;           // the first of all that are certainly joined to it
    int count = 1;            // of those
    bool is_bounded = false;  // by all that it may be joined to
  };

  Word word_of(const auto& words, int vertex) const {
    return sizes[vertex] ? words[sizes[vertex]->number.slot] : all_bits;
  }

  // Breadth first into `found_`, by the ways that pass the test, until `enough` holds of a new vertex. True if it did.
  bool spread(int first, const auto& passes, const auto& enough) const {
    found_.assign(1, {first, -1, Store::truth});
    seen_[first] = ++visit_;
    if (enough(first)) return true;
    for (int next = 0; next < std::ssize(found_); ++next) {
      for (const auto& [to, edge] : ways.from(found_[next].vertex)) {
        if (seen_[to] == visit_ || !passes(to, edge)) continue;
        seen_[to] = visit_;
        found_.push_back({to, next, edge});
        if (enough(to)) return true;
      }
    }
    return false;
  }
  static bool never_enough(int /*vertex*/) { return false; }
  int found() const { return static_cast<int>(found_.size()); }
  auto certain_in(const auto& words) const {
    return [&](int to, Literal edge) { return edge.is_true(words) && ways.present(to).is_true(words); };
  }
  auto possible_in(const auto& words) const {
    return [&](int to, Literal edge) { return !edge.is_false(words) && !ways.present(to).is_false(words); };
  }

  void share_sizes(Store& store, int first) {
    spread(first, certain_in(store), never_enough);
    Word shared = at_least(found());
    for (const Step& step : found_) shared &= word_of(store, step.vertex);
    for (const Step& step : found_) {
      vertices_[step.vertex] = {.sizes = shared, .piece = first, .count = found()};
      const std::optional<Size>& size = sizes[step.vertex];
      if (!size) continue;
      store.keep(size->number.slot, shared);
      if (found() > many) size->number.keep_between(store, found() - size->offset, INT_MAX);
    }
  }

  // Shuts the ways out of a piece that no size allows, and opens the last if it must grow.
  void look_out(Store& store, int first) {
    const Vertex& piece = vertices_[first];
    spread(
        first, [&](int to, Literal /*edge*/) { return vertices_[to].piece == first; }, never_enough);
    const Ways::Way* exit = nullptr;
    int exits = 0;
    for (const Step& step : found_) {
      for (const Ways::Way& way : ways.from(step.vertex)) {
        const Vertex& other = vertices_[way.to];
        if (other.piece == first || !possible_in(store)(way.to, way.edge)) continue;
        if ((piece.sizes & other.sizes & at_least(piece.count + other.count)) == 0) {
          if (store.is_true(ways.present(way.to))) store.make(!way.edge);
          if (store.is_true(way.edge)) store.make(!ways.present(way.to));
        }
        exit = &way;
        ++exits;
      }
    }
    if (exits != 1 || (piece.sizes & at_most(piece.count)) != 0) return;
    store.make(exit->edge);
    store.make(ways.present(exit->to));
  }

  void make_room(Store& store) {
    Word wanted = 0;
    for (const int first : measured) {
      if (highest_bit(word_of(store, first)) <= largest_looked_for) wanted |= word_of(store, first);
      if (vertices_[first].is_bounded || store.is_false(ways.present(first))) continue;
      spread(first, possible_in(store), never_enough);
      for (const Step& step : found_) {
        vertices_[step.vertex].is_bounded = true;
        const std::optional<Size>& size = sizes[step.vertex];
        if (size && found() < many) store.keep(size->number.slot, at_most(found()));
        if (size && found() >= many) size->number.keep_between(store, INT_MIN, found() - size->offset);
      }
    }
    for (const int first : measured) {
      const Vertex& vertex = vertices_[first];
      for (const int size : SetBits(wanted & word_of(store, first) & at_least(vertex.count + 1) & ~vertex.roomy)) {
        const auto may_join = [&](int to, Literal edge) {
          return (word_of(store, to) & one_bit(size)) != 0 && possible_in(store)(to, edge);
        };
        const bool has_room = spread(
            first, may_join, [&](int last) { return found() >= size || (vertices_[last].roomy & one_bit(size)) != 0; });
        store.spend(15 * found_.size());
        for (const Step& step : found_) {
          vertices_[step.vertex].roomy |= one_bit(size);
          if (!has_room && sizes[step.vertex]) store.keep(sizes[step.vertex]->number.slot, ~one_bit(size));
        }
      }
    }
  }

  // What is certainly joined to the vertex has no size in common, or is too much for any.
  bool is_overfull(Reason& reason, int first) const {
    found_.clear();
    if (!ways.present(first).is_true(reason)) return false;
    Word left = all_bits;
    const auto clashes = [&](int last) { return ((left &= word_of(reason, last)) & at_least(found())) == 0; };
    if (!spread(first, certain_in(reason), clashes)) return false;

    const int counted = left == 0 ? 1 : highest_bit(left) + 1;
    std::vector<bool> is_needed(found_.size());
    left = at_least(counted);
    for (int at = 0; at < found(); ++at) {
      const int vertex = found_[at].vertex;
      const Word lacked = left & ~word_of(reason, vertex);
      if (lacked != 0) reason.blame(sizes[vertex]->number.slot, lacked);
      is_needed[at] = at < counted || lacked != 0;
      left &= ~lacked;
    }
    for (int at = found(); at-- > 0;) {
      if (!is_needed[at]) continue;
      reason.blame(ways.present(found_[at].vertex));
      reason.blame(found_[at].edge);
      if (at > 0) is_needed[found_[at].from] = true;
    }
    return true;
  }

  // The vertex has no room for any of its sizes.
  bool is_cramped(Reason& reason, int first) const {
    const Word own = word_of(reason, first);
    const auto may_join = [&](int to, Literal edge) {
      return (word_of(reason, to) & own) != 0 && possible_in(reason)(to, edge);
    };
    const bool has_room = spread(first, may_join, [&](int /*last*/) { return found() >= lowest_bit(own); });
    reason.spend(30 * found_.size());
    if (has_room) return false;

    Word needed = at_most(found());
    for (const Step& step : found_) {
      for (const auto& [to, edge] : ways.from(step.vertex)) {
        if (seen_[to] == visit_) continue;
        if (ways.present(to).is_false(reason)) {
          reason.blame(!ways.present(to));
        } else if (edge.is_false(reason)) {
          reason.blame(!edge);
        } else {
          needed |= reason.blame(sizes[to]->number.slot, own);
        }
      }
    }
    reason.blame(sizes[first]->number.slot, needed);
    return true;
  }

  std::vector<Vertex> vertices_;
  mutable std::vector<Step> found_;
  mutable std::vector<std::uint64_t> seen_;  // by vertex: the last visit that found it
  mutable std::uint64_t visit_ = 0;
};

struct SizesInGraph {
  explicit SizesInGraph(const Node& components) : graph(components) {}

  Graph graph;
  Sizes* propagator = nullptr;
  Store::Ticket ticket = 0;
};

}  // namespace

bool compile_size(const Node& sum, Compiler& compiler) {
  const auto pair = std::ranges::find(sum.args, Op::joined, &Node::op);
  if (pair == sum.args.end() || !is_plain_sum(sum)) return false;
  const Node& components = *(*pair)->args[0];
  SizesInGraph& posted = compiler.shared<std::map<const Node*, SizesInGraph>>(Op::joined)
                             .try_emplace(&components, components)
                             .first->second;
  const auto vertex = std::ranges::find_if((*pair)->data, [&](int end) { return posted.graph.is_open_size(sum, end); });
  if (vertex == (*pair)->data.end()) return false;

  if (posted.propagator == nullptr) {
    auto made = std::make_unique<Sizes>(components, compiler);
    posted.propagator = made.get();
    posted.ticket = compiler.post(std::move(made), Tier::slow, posted.propagator->ways.parts());
  }
  Sizes& sizes = *posted.propagator;
  const int offset = posted.graph.least_size(*vertex);
  const int most = compiler.values(sum).max();
  const Number number =
      Number::declare(compiler.store(), sizes.lists.emplace_back(Domain::range(-offset, most)), -offset);
  compiler.adopt(sum, number);
  sizes.sizes[*vertex] = {number, offset};
  sizes.measured.push_back(*vertex);
  compiler.watch(posted.ticket, number);
  compiler.store().schedule(posted.ticket);
  post_equivalence(sizes.ways.present(*vertex), {number.slot, ~Word{1}}, compiler);
  return true;
}

}  // namespace satoku::propagation
