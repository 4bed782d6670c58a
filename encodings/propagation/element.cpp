// The item that an index names.
#include <algorithm>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

// Sets of values are words that line up with the result's, or else, far more slowly, whole domains.
struct AsWords {
  static Word of(const auto& store, Number number, Number result) {
    return shifted(store[number.slot], std::int64_t{number.base} - result.base);
  }
  static void keep(Store& store, Number number, Number result, Word values) {
    store.keep(number.slot, shifted(values, std::int64_t{result.base} - number.base));
  }
  static constexpr std::size_t work = 3;
};

struct AsDomains {
  static Domain of(const Store& store, Number number, Number /*result*/) { return number.values(store); }
  static void keep(Store& store, Number number, Number /*result*/, const Domain& values) { number.keep(store, values); }
  static constexpr std::size_t work = 200;
};

template <class Sets>
class Element final : public Propagator {
 public:
  Element(Number result, Number index, Numbers items) : result_(result), index_(index), items_(std::move(items)) {}

  State run(Store& store) override {
    const auto wanted = Sets::of(store, result_, result_);
    const decltype(wanted) none{};
    auto offered = none;
    Word indices = 0;
    for (const int bit : SetBits(store[index_.slot])) {
      const auto common = Sets::of(store, items_[bit], result_) & wanted;
      offered = offered | common;
      indices |= common != none ? one_bit(bit) : 0;
    }
    store.spend(Sets::work * std::popcount(store[index_.slot]));
    store.keep(index_.slot, indices);
    Sets::keep(store, result_, result_, offered);
    if (std::has_single_bit(indices)) Sets::keep(store, items_[lowest_bit(indices)], result_, offered);
    return State::open;
  }

  bool explain(Reason& reason) const override {
    if constexpr (std::is_same_v<Sets, AsDomains>) return false;
    Word offered = 0;
    for (const int bit : SetBits(reason[index_.slot])) offered |= AsWords::of(reason, items_[bit], result_);
    Word wanted = reason[result_.slot];
    if ((offered & wanted) != 0) return false;
    // The smaller of the two sets is named, so that the other side may be anything else.
    wanted = reason.blame(result_.slot, std::popcount(wanted) < std::popcount(offered) ? all_bits : offered);
    for (const int bit : SetBits(reason.blame(index_.slot))) {
      reason.blame(items_[bit].slot, shifted(wanted, std::int64_t{result_.base} - items_[bit].base));
    }
    return true;
  }

 private:
  Number result_;
  Number index_;
  Numbers items_;  // by bit of the index
};

}  // namespace

void compile_element(const Node& node, Compiler& compiler) {
  Store& store = compiler.store();
  const Number index = compiler.number(*node.args[0]);
  if (!index.is_one_word()) return compile_by_trial(node, compiler);
  const Number zero{Store::truth.slot};
  Numbers items(highest_bit(store[index.slot]) + 1, zero);
  for (const int bit : SetBits(store[index.slot])) {
    if (const Node* item = indexed_arg(node, index.value_at(bit))) items[bit] = compiler.number(*item);
  }
  const Number result = compiler.result(node);
  if (result.is_dense() && std::ranges::all_of(items, &Number::is_dense)) {
    compiler.post(std::make_unique<Element<AsWords>>(result, index, items), Tier::quick, result, index, items);
  } else {
    compiler.post(std::make_unique<Element<AsDomains>>(result, index, items), Tier::slow, result, index, items);
  }
}

}  // namespace satoku::propagation
