// x + k = y, x + k <= y, and the greatest of several numbers.
#include <algorithm>
#include <climits>
#include <tuple>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

struct Comparison {
  Literal holds;
  Number x;
  std::int64_t k;
  Number y;
};

// Requires that low + gap <= high cannot hold.
void blame_order(Number low, std::int64_t gap, Number high, Reason& reason) {
  const std::int64_t ceiling = low.slot == reason.supposed() ? low.min(reason) + gap - 1 : high.max(reason);
  reason.blame_outside(low, ceiling - gap + 1, INT_MAX);
  reason.blame_outside(high, INT_MIN, ceiling);
}

class Equal final : public Propagator, Comparison {
 public:
  explicit Equal(const Comparison& comparison) : Comparison(comparison) {}

  State run(Store& store) override {
    const std::int64_t distance = x.base + k - y.base;
    const Word common = shifted(store[x.slot], distance) & store[y.slot];
    if (common == 0) {
      store.make(!holds);
      return State::entailed;
    }
    if (store.is_true(holds)) {
      store.keep(y.slot, common);
      store.keep(x.slot, shifted(common, -distance));
      return State::stable;
    }
    if (x.fixed(store) && y.fixed(store)) {
      store.make(holds);
    } else if (store.is_false(holds) && x.fixed(store)) {
      store.keep(y.slot, ~common);
    } else if (store.is_false(holds) && y.fixed(store)) {
      store.keep(x.slot, ~shifted(common, -distance));
    } else {
      return State::open;
    }
    return State::entailed;
  }

  bool explain(Reason& reason) const override {
    const std::int64_t distance = x.base + k - y.base;
    const Word xs = reason[x.slot];
    const Word ys = reason[y.slot];
    const bool may_meet = (shifted(xs, distance) & ys) != 0;
    if (may_meet) {
      if (!holds.is_false(reason) || !at_most_one_bit(xs) || !at_most_one_bit(ys)) return false;
      reason.blame(x.slot);
      reason.blame(y.slot);
    } else if (!holds.is_true(reason)) {
      return false;
    } else if (std::popcount(xs) > std::popcount(ys)) {
      reason.blame(y.slot, shifted(reason.blame(x.slot, shifted(ys, -distance)), distance));
    } else {
      reason.blame(x.slot, shifted(reason.blame(y.slot, shifted(xs, distance)), -distance));
    }
    reason.blame(may_meet ? !holds : holds);
    return true;
  }
};

// The same for numbers that are not both dense, run by run of the values that they have in common.
class EqualLists final : public Propagator, Comparison {
 public:
  EqualLists(const Comparison& comparison, const Store& store) : Comparison(comparison) {
    const Domain ys = y.values(store);
    for (const int value : x.values(store)) {
      if (!ys.contains(static_cast<int>(value + k))) continue;
      const Literal from = x.is(value);
      const Literal to = y.is(static_cast<int>(value + k));
      const Run run{from.slot, to.slot, lowest_bit(to.mask) - lowest_bit(from.mask), 0};
      if (runs_.empty() || std::tie(runs_.back().from, runs_.back().to, runs_.back().distance) !=
                               std::tie(run.from, run.to, run.distance))
        runs_.push_back(run);
      runs_.back().values |= from.mask;
    }
  }

  State run(Store& store) override {
    store.spend(20 + 8 * runs_.size());
    Few<Word, 4> xs(x.words());
    Few<Word, 4> ys(y.words());
    Word any = 0;
    for (const auto& [from, to, distance, values] : runs_) {
      const Word common = shifted(store[from] & values, distance) & store[to];
      xs[from - x.slot] |= shifted(common, -distance);
      ys[to - y.slot] |= common;
      any |= common;
    }
    const auto keep = [&](Number number, const Few<Word, 4>& words, Word flip) {
      for (Slot word = 0; word < number.words(); ++word)
        store.keep(number.slot + word, (words[word] ^ flip) | (number.is_dense() ? 0 : Number::elsewhere));
    };
    if (any == 0) {
      store.make(!holds);
      return State::entailed;
    }
    if (store.is_true(holds)) {
      keep(x, xs, 0);
      keep(y, ys, 0);
    } else if (x.fixed(store) && y.fixed(store)) {
      store.make(holds);
    } else if (store.is_false(holds)) {
      if (x.fixed(store))
        keep(y, ys, all_bits);
      else if (y.fixed(store))
        keep(x, xs, all_bits);
    }
    return State::stable;
  }

  bool explain(Reason& reason) const override {
    const bool may_meet = std::ranges::any_of(runs_, [&](const Run& run) {
      return (shifted(reason.word_of(x, run.from) & run.values, run.distance) & reason.word_of(y, run.to)) != 0;
    });
    if (may_meet ? !holds.is_false(reason) || reason.count(x) != 1 || reason.count(y) != 1 : !holds.is_true(reason))
      return false;
    reason.blame(may_meet ? !holds : holds);
    if (may_meet) {
      reason.blame_all(x);
      reason.blame_all(y);
      return true;
    }
    // The wider answers for the values of the narrower, and the narrower for the rest.
    const bool x_first = reason.count(x) > reason.count(y);
    for (const auto& [from, to, distance, values] : runs_) {
      const Word images = shifted(values, distance);
      if (x_first) {
        const Word left = reason.blame(x, from, shifted(reason.word_of(y, to) & images, -distance));
        reason.blame(y, to, shifted(left & values, distance));
      } else {
        const Word left = reason.blame(y, to, shifted(reason.word_of(x, from) & values, distance));
        reason.blame(x, from, shifted(left & images, -distance));
      }
    }
    return true;
  }

 private:
  struct Run {
    Slot from;
    Slot to;
    int distance;
    Word values;
  };
  std::vector<Run> runs_;
};

class LessEqual final : public Propagator, Comparison {
 public:
  explicit LessEqual(const Comparison& comparison) : Comparison(comparison) {}

  State run(Store& store) override {
    if (store.is_true(holds)) {
      x.keep_between(store, INT_MIN, y.max(store) - k);
      y.keep_between(store, x.min(store) + k, INT_MAX);
    } else if (store.is_false(holds)) {
      x.keep_between(store, y.min(store) - k + 1, INT_MAX);
      y.keep_between(store, INT_MIN, x.max(store) + k - 1);
    }
    const bool surely = x.max(store) + k <= y.min(store);
    if (!surely && x.min(store) + k <= y.max(store)) return State::stable;
    store.make(surely ? holds : !holds);
    return State::entailed;
  }

  bool explain(Reason& reason) const override {
    if (holds.is_open(reason)) return false;
    const bool is_true = holds.is_true(reason);
    const Number low = is_true ? x : y;
    const Number high = is_true ? y : x;
    const std::int64_t gap = is_true ? k : 1 - k;  // low + gap <= high
    if (low.min(reason) + gap <= high.max(reason)) return false;
    blame_order(low, gap, high, reason);
    reason.blame(is_true ? holds : !holds);
    return true;
  }
};

class Maximum final : public Propagator {
 public:
  Maximum(Number result, Numbers args) : result_(result), args_(std::move(args)) {}

  State run(Store& store) override {
    store.spend(15 * args_.size());
    const Domain wanted = result_.values(store);
    Domain offered;
    int floor = INT_MIN;
    const Number* giver = nullptr;
    int givers = 0;
    for (const Number& arg : args_) {
      arg.keep_between(store, INT_MIN, wanted.max());
      floor = std::max(floor, arg.min(store));
      const Domain values = arg.values(store) & wanted;
      if (values.empty()) continue;
      offered = offered | values;
      giver = &arg;
      ++givers;
    }
    result_.keep(store, offered);
    result_.keep_between(store, floor, INT_MAX);
    if (givers == 1) giver->keep(store, wanted);
    return State::open;
  }

  bool explain(Reason& reason) const override {
    if (!result_.is_dense() || !std::ranges::all_of(args_, &Number::is_dense)) return false;
    for (const Number arg : args_) {
      if (arg.min(reason) <= result_.max(reason)) continue;
      blame_order(arg, 0, result_, reason);
      return true;
    }
    const auto wanted_of = [&](Number arg) {
      return shifted(reason[result_.slot], std::int64_t{result_.base} - arg.base);
    };
    if (std::ranges::any_of(args_, [&](Number arg) { return (reason[arg.slot] & wanted_of(arg)) != 0; })) return false;
    for (const Number arg : args_) reason.blame(arg.slot, wanted_of(arg));
    reason.blame(result_.slot);
    return true;
  }

 private:
  Number result_;
  Numbers args_;
};

void post_equal(const Comparison& made, Compiler& compiler) {
  const auto& [holds, x, k, y] = made;
  if (x.is_dense() && y.is_dense()) {
    compiler.post(std::make_unique<Equal>(made), Tier::quick, holds, x, y);
  } else {
    const Tier tier = x.words() + y.words() <= 4 ? Tier::quick : Tier::slow;
    compiler.post(std::make_unique<EqualLists>(made, compiler.store()), tier, holds, x, y);
  }
}

}  // namespace

void post_equality(Number a, Number b, Compiler& compiler) { post_equal({Store::truth, a, 0, b}, compiler); }

void compile_comparison(const Node& node, Compiler& compiler) {
  const Comparison made{compiler.truth(node), compiler.number(*node.args[0]), node.data[0],
                        compiler.number(*node.args[1])};
  const auto& [holds, x, k, y] = made;
  const bool dense = x.is_dense() && y.is_dense();
  if (node.op == Op::less_equal) {
    compiler.post(std::make_unique<LessEqual>(made), Tier::quick, holds, x, y);
  } else if (dense && x.base + k == y.base && compiler.store().is_false(holds)) {
    compiler.store().keep_apart(x.slot, y.slot);
  } else {
    post_equal(made, compiler);
  }
}

void compile_maximum(const Node& node, Compiler& compiler) {
  const Numbers args = compiler.numbers(node.args);
  const Number result = compiler.result(node);
  compiler.post(std::make_unique<Maximum>(result, args), Tier::middling, result, args);
}

}  // namespace satoku::propagation
