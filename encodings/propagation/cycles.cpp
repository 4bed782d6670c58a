// The orders of a permutation's points. Placed images link the points into chains. A chain has one order, which is
// that of some way to go on: closing it, or joining it to another.
#include <algorithm>
#include <map>
#include <optional>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

using ByPoint = Few<Word, 12>;  // from 1

// Follows the images from one point, and notes why it cannot come back.
class Walk {
 public:
  Walk(const ByPoint& images, const ByPoint& orders)
      : blamed_images(images.size()), blamed_orders(images.size()), images_(&images), orders_(&orders) {}

  // It tries each image of at most `forks` points in turn.
  bool is_dead_from(int start, int forks) { return is_dead_at(start, 0, all_bits, forks); }

  ByPoint blamed_images;
  ByPoint blamed_orders;
  int cost = 0;

 private:
  bool is_dead_at(int point, Word visited, Word orders, int forks) {
    path_.push_back(point);
    const bool is_dead = ends_badly(visited | one_bit(point), orders & (*orders_)[point], forks);
    path_.pop_back();
    return is_dead;
  }

  bool ends_badly(Word visited, Word orders, int forks) {
    const auto length = static_cast<int>(path_.size());
    const Word start = one_bit(path_.front());
    const Word images = (*images_)[path_.back()];
    if (orders >> length == 0) return blame_orders(all_bits << length);
    ++cost;
    if ((images & start) == 0 && orders >> length == 1) {
      blamed_images[path_.back()] |= start;
      return blame_orders(all_bits << length << 1U);
    }
    const Word open = ~visited | start;  // the others are images already
    if (!at_most_one_bit(images & open) && forks-- == 0) return false;
    blamed_images[path_.back()] |= open;
    if ((images & start) != 0 && ((orders & one_bit(length)) != 0 || !blame_orders(one_bit(length)))) return false;
    for (const int next : SetBits(images & ~visited)) {
      if (!is_dead_at(next, visited, orders, forks)) return false;
    }
    return true;
  }

  // Requires that the path's points have none of `lengths` in common. One point is blamed if that will do.
  bool blame_orders(Word lengths) {
    lengths &= bits_between(1, std::ssize(*orders_) - 1);
    auto point = std::find_if(path_.rbegin(), path_.rend(), [&](int one) { return ((*orders_)[one] & lengths) == 0; });
    for (point = point == path_.rend() ? path_.rbegin() : point; lengths != 0; ++point) {
      const Word lost = lengths & ~(*orders_)[*point];
      blamed_orders[*point] |= lost;
      cost += lost != 0 ? 1 : 0;
      lengths &= ~lost;
    }
    return true;
  }

  const ByPoint* images_;
  const ByPoint* orders_;
  Few<int, 12> path_;
};

class Cycles final : public Propagator {
 public:
  // Both are by point, from 1, and in both a value is its own bit.
  Cycles(Slots images, Slots orders) : images_(std::move(images)), orders_(std::move(orders)) {}

  State run(Store& store) override {
    Word heads = bits_between(1, points());
    Word unseen = heads;
    for (int point = 1; point <= points(); ++point) {
      const Word image = store[images_[point]];
      if (!at_most_one_bit(image)) continue;
      if ((heads & image) == 0) return State::open;  // the house fails
      heads &= ~image;
    }
    Few<Chain, 12> chains;
    for (const int head : SetBits(heads)) unseen &= ~chains.emplace_back(follow(store, head)).points;
    while (unseen != 0) {
      const Chain cycle = follow(store, lowest_bit(unseen));
      keep_orders(store, cycle, one_bit(std::popcount(cycle.points)));
      unseen &= ~cycle.points;
    }

    store.spend(15 * images_.size() + 4 * chains.size() * chains.size());
    for (const Chain& chain : chains) {
      Word images = 0;
      Word offered = 0;
      for (const Chain& next : chains) {
        const int length = std::popcount(chain.points | next.points);
        const Word lengths = &next == &chain ? one_bit(length) : all_bits << length;
        const Word orders =
            (store[images_[chain.tail]] >> next.head & 1) != 0 ? chain.orders & next.orders & lengths : 0;
        images |= orders != 0 ? one_bit(next.head) : 0;
        offered |= orders;
      }
      store.keep(images_[chain.tail], images);
      keep_orders(store, chain, offered);
    }
    return chains.empty() ? State::entailed : State::open;
  }

  bool explain(Reason& reason) const override {
    ByPoint images(images_.size());
    ByPoint orders(images_.size());
    for (int point = 1; point <= points(); ++point) {
      images[point] = reason[images_[point]];
      orders[point] = reason[orders_[point]];
    }
    std::optional<Walk> best;
    for (int forks = 0; forks <= 1 && !best; ++forks) {
      for (int start = 1; start <= points(); ++start) {
        Walk walk(images, orders);
        if (walk.is_dead_from(start, forks) && (!best || walk.cost < best->cost)) best = walk;
      }
    }
    reason.spend(60 * images_.size());
    for (int point = 1; best && point <= points(); ++point) {
      reason.blame(images_[point], best->blamed_images[point]);
      reason.blame(orders_[point], best->blamed_orders[point]);
    }
    return best.has_value();
  }

 private:
  struct Chain {
    int head;
    int tail;  // the one whose image is open
    Word points;
    Word orders;
  };

  int points() const { return static_cast<int>(images_.size()) - 1; }

  Chain follow(const Store& store, int head) const {
    Chain chain{.head = head, .tail = head, .points = 0, .orders = all_bits};
    for (int point = head; (chain.points & one_bit(point)) == 0; point = lowest_bit(store[images_[point]])) {
      chain.tail = point;
      chain.points |= one_bit(point);
      chain.orders &= store[orders_[point]];
      if (!at_most_one_bit(store[images_[point]])) break;
    }
    return chain;
  }

  void keep_orders(Store& store, const Chain& chain, Word orders) const {
    for (const int point : SetBits(chain.points)) store.keep(orders_[point], orders);
  }

  Slots images_;
  Slots orders_;
};

}  // namespace

void compile_cycle_order(const Node& node, Compiler& compiler) {
  const auto points = static_cast<int>(node.args.size());
  const auto is_point = [&](const Node* image) { return Domain::range(1, points).includes(compiler.values(*image)); };
  if (points >= word_bits || !std::ranges::all_of(node.args, is_point) ||
      !compiler.distinctness().all_differ(node.args)) {
    return compile_by_trial(node, compiler);
  }

  Slots images{Store::truth.slot};
  for (const Node* image : node.args) images.push_back(compiler.slot_at(*image, 0));
  Slots& orders = compiler.shared<std::map<Nodes, Slots>>(Op::cycle_order)[node.args];
  if (orders.empty()) {
    for (int point = 1; point <= points; ++point) orders.push_back(compiler.store().add(bits_between(1, points)));
    if (compiler.uses(Kind::cycle_type)) post_cycle_type(orders, compiler);
    orders.insert(orders.begin(), Store::truth.slot);
    compiler.post(std::make_unique<Cycles>(images, orders), Tier::middling, images, orders);
  }
  compiler.adopt(node, {orders[node.data[0]]});
}

}  // namespace satoku::propagation
