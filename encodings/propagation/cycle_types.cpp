// A permutation's orders fit one cycle type, such as 4 + 3 + 2. The type is a word too, so nogoods can speak of it.
//
// There is one rule: no more points are confined to a set of orders than the type has points of those orders.
#include <algorithm>
#include <array>
#include <mutex>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

constexpr int most_points = 11;  // whose 56 types fit a word

class Types {
 public:
  static const Types& of(int points) {
    static std::array<std::once_flag, most_points + 1> made;
    static std::array<Types, most_points + 1> all;
    std::call_once(made[points], [&] { all[points].list(points); });
    return all[points];
  }

  // Those with at least so many points whose orders are in the set.
  Word with(int points, Word orders) const { return with_[orders >> 1U][points]; }

 private:
  void list(int points) {
    with_.resize(one_bit(points));
    std::vector<int> room(with_.size());
    std::array<int, most_points + 1> of_order{};
    Word type = 1;
    const auto divide = [&](const auto& again, int left, int longest) -> void {
      for (int order = std::min(left, longest); order > 0; --order) {
        of_order[order] += order;
        again(again, left - order, order);
        of_order[order] -= order;
      }
      if (left > 0) return;
      for (Word set = 1; set < room.size(); ++set) room[set] = room[set & (set - 1)] + of_order[lowest_bit(set) + 1];
      for (Word set = 0; set < room.size(); ++set) with_[set][room[set]] |= type;
      type <<= 1U;
    };
    divide(divide, points, points);
    for (auto& by_points : with_) {
      for (int at = points; at-- > 0;) by_points[at] |= by_points[at + 1];
    }
  }

  std::vector<std::array<Word, most_points + 2>> with_;
};

class CycleType final : public Propagator {
 public:
  CycleType(Slots orders, Slot type, const Types& types) : orders_(std::move(orders)), type_(type), types_(types) {}

  State run(Store& store) override {
    const Tests tests = tests_in(store);
    store.spend(12 * tests.size());
    Word types = store[type_];
    for (const auto [set, confined] : tests) types &= types_.with(std::popcount(confined), set);
    store.keep(type_, types);
    for (const auto [set, confined] : tests) {
      if (types == 0 || (types & types_.with(std::popcount(confined) + 1, set)) != 0) continue;
      for (const int point : SetBits(bits_between(0, std::ssize(orders_) - 1) & ~confined))
        store.keep(orders_[point], ~set);
    }
    return State::open;
  }

  // Greedily, the test that rules out the most types for each point that it names.
  bool explain(Reason& reason) const override {
    const Tests tests = tests_in(reason);
    reason.spend(20 * tests.size());
    Word left = reason[type_];
    Word spared = reason.root(type_);
    while (left != 0) {
      Test best{};
      double best_yield = 0;
      for (const Test& test : tests) {
        const int size = std::popcount(test.confined);
        const double yield = std::popcount(left & ~types_.with(size, test.set)) / (size + 1.0);
        if (yield <= best_yield) continue;
        best = test;
        best_yield = yield;
      }
      if (best_yield == 0) return false;
      const auto spared_by = [&](Word confined) { return types_.with(std::popcount(confined), best.set); };
      left &= spared_by(best.confined);
      while (best.confined != 0 &&
             (reason[type_] & spared_by(best.confined & (best.confined - 1)) & ~spared_by(best.confined)) == 0)
        best.confined &= best.confined - 1;
      spared &= spared_by(best.confined);
      for (const int point : SetBits(best.confined)) reason.blame(orders_[point], ~best.set);
    }
    reason.blame(type_, spared);
    return true;
  }

 private:
  struct Test {
    Word set;
    Word confined;  // points
  };
  using Tests = Few<Test, 3 * most_points>;

  // Of each order, of all but each, and of what each point has left.
  Tests tests_in(const auto& words) const {
    const auto points = static_cast<int>(orders_.size());
    const Word all = bits_between(1, points);
    std::array<Word, most_points> orders{};
    std::array<Word, most_points + 1> may{};
    Word fixed = 0;
    for (int point = 0; point < points; ++point) {
      orders[point] = words[orders_[point]];
      fixed |= at_most_one_bit(orders[point]) ? one_bit(point) : 0;
      for (const int order : SetBits(orders[point])) may[order] |= one_bit(point);
    }
    Tests tests;
    for (int order = 1; order <= points; ++order) {
      tests.push_back({one_bit(order), may[order] & fixed});
      tests.push_back({all & ~one_bit(order), (all >> 1U) & ~may[order]});
    }
    for (const int point : SetBits((all >> 1U) & ~fixed)) {
      Word confined = all >> 1U;
      for (const int order : SetBits(all & ~orders[point])) confined &= ~may[order];
      tests.push_back({orders[point], confined});
    }
    return tests;
  }

  Slots orders_;
  Slot type_;
  const Types& types_;
};

}  // namespace

void post_cycle_type(const Slots& orders, Compiler& compiler) {
  if (orders.size() > most_points) return;
  const Types& types = Types::of(static_cast<int>(orders.size()));
  const Slot type = compiler.store().add(types.with(0, 0));
  compiler.post(std::make_unique<CycleType>(orders, type, types), Tier::middling, orders, type);
}

}  // namespace satoku::propagation
