// Weighted sums. Terms that are known to differ are first gathered into cages, whose totals stand in for them.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <map>

#include "encodings/limits.hpp"
#include "encodings/propagation/cage.hpp"

namespace satoku::propagation {
namespace {

struct Addend {
  Number number;
  std::int64_t weight;

  std::int64_t least(const auto& store) const { return weight * (weight > 0 ? number.min(store) : number.max(store)); }
  std::int64_t most(const auto& store) const { return weight * (weight > 0 ? number.max(store) : number.min(store)); }
};

// Adds its weight, which is positive, if it holds.
struct Counted {
  Literal literal;
  std::int64_t weight;
};

struct Equation {  // NOLINT(bugprone-exception-escape): a small vector moves without allocating
  Number total;
  std::int64_t offset;
  Few<Addend, 4> addends;
  std::vector<Counted> counted;

  bool explain_by_bounds(Reason& reason) const { return overshoots(reason, 1) || overshoots(reason, -1); }

 private:
  // With `sign` -1, everything is negated. What the sum has to spare excuses some of the addends.
  bool overshoots(Reason& reason, int sign) const {
    const auto least_of = [&](const auto& words, Number number, std::int64_t weight) {
      return Addend{number, sign * weight}.least(words);
    };
    const auto is_at_most = [&](Literal literal) {
      return sign > 0 ? literal.is_true(reason) : literal.is_false(reason);
    };
    std::int64_t spare = sign * offset + least_of(reason, total, -1) - 1;
    for (const auto& [number, weight] : addends) spare += least_of(reason, number, weight);
    for (const auto& [literal, weight] : counted) spare += (is_at_most(literal) ? weight : 0) - (sign > 0 ? 0 : weight);
    if (spare < 0) return false;

    const Roots roots{reason};
    const auto blame = [&](Number number, std::int64_t weight) {
      if (number.slot == reason.supposed() && number.is_one_word()) return;
      const std::int64_t least = least_of(reason, number, weight);
      const std::int64_t gained = least - least_of(roots, number, weight);
      if (gained <= spare) {
        spare -= gained;
        return;
      }
      const std::int64_t steps = spare / std::abs(weight);
      spare -= steps * std::abs(weight);
      sign* weight > 0 ? reason.blame_outside(number, number.min(reason) - steps, INT_MAX)
                       : reason.blame_outside(number, INT_MIN, number.max(reason) + steps);
    };
    for (const auto& [literal, weight] : counted) {
      if (!is_at_most(literal) || literal.slot == reason.supposed() || !literal.is_open(roots)) continue;
      if (weight <= spare) {
        spare -= weight;
      } else {
        reason.blame(sign > 0 ? literal : !literal);
      }
    }
    for (const auto& [number, weight] : addends) blame(number, weight);
    blame(total, -1);
    return true;
  }
};

class Bounds final : public Propagator, Equation {
 public:
  explicit Bounds(Equation equation) : Equation(std::move(equation)) {}

  State run(Store& store) override {
    store.spend(6 * addends.size() + 2 * counted.size());
    std::int64_t low = offset;
    std::int64_t high = offset;
    std::int64_t widest = 0;
    for (const Addend& addend : addends) {
      const std::int64_t least = addend.least(store);
      const std::int64_t most = addend.most(store);
      low += least;
      high += most;
      widest = std::max(widest, most - least);
    }
    for (const auto& [literal, weight] : counted) {
      const std::int64_t least = store.is_true(literal) ? weight : 0;
      const std::int64_t most = store.is_false(literal) ? 0 : weight;
      low += least;
      high += most;
      widest = std::max(widest, most - least);
    }
    total.keep_between(store, low, high);
    if (low == high || store.failed()) return State::entailed;
    const std::int64_t may_add = total.max(store) - low;
    const std::int64_t may_drop = high - total.min(store);
    if (widest <= std::min(may_add, may_drop)) return State::stable;

    for (const auto& [number, weight] : addends) {
      const std::int64_t rise = (weight > 0 ? may_add : may_drop) / std::abs(weight);
      const std::int64_t fall = (weight > 0 ? may_drop : may_add) / std::abs(weight);
      number.keep_between(store, number.max(store) - fall, number.min(store) + rise);
    }
    // One change can decide another literal on the same word, so each is tested as the sums found it.
    Few<Literal, 16> forced;
    for (const auto& [literal, weight] : counted) {
      if (store.is_true(literal) || store.is_false(literal)) continue;
      if (weight > may_add) forced.push_back(!literal);
      if (weight > may_drop) forced.push_back(literal);
    }
    for (const Literal literal : forced) store.make(literal);
    return State::open;
  }

  bool explain(Reason& reason) const override { return explain_by_bounds(reason); }
};

// The partial sums that can be reached, as a word for each addend, forwards and then backwards (Trick, 2003).
class Sumset final : public Propagator {
 public:
  static constexpr std::size_t most_addends = 12;

  // Requires dense numbers, and totals within 63 of the least sum.
  Sumset(const Equation& equation, std::int64_t least, const Store& store)
      : equation_(equation), total_(equation.total.slot), distance_(equation.total.base - least) {
    for (const Addend& addend : equation.addends) {
      steps_.push_back({addend.number.slot, addend.weight, addend.weight * addend.number.base - addend.least(store)});
    }
  }

  State run(Store& store) override {
    std::array<Word, most_addends + 1> reached;  // NOLINT(cppcoreguidelines-pro-type-member-init): from the first on
    reached[0] = 1;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      Word next = 0;
      for (const int bit : SetBits(store[steps_[i].slot])) next |= shifted(reached[i], steps_[i].at(bit));
      reached[i + 1] = next;
      store.spend(4 * static_cast<std::size_t>(std::popcount(store[steps_[i].slot])));
    }
    Word useful = reached[steps_.size()] & shifted(store[total_], distance_);
    store.keep(total_, shifted(useful, -distance_));
    for (std::size_t i = steps_.size(); useful != 0 && i-- > 0;) {
      Word before = 0;
      Word kept = 0;
      for (const int bit : SetBits(store[steps_[i].slot])) {
        const Word sources = shifted(useful, -steps_[i].at(bit)) & reached[i];
        before |= sources;
        kept |= sources != 0 ? one_bit(bit) : 0;
      }
      store.keep(steps_[i].slot, kept);
      useful = before;
    }
    return State::stable;
  }

  bool explain(Reason& reason) const override {
    if (equation_.explain_by_bounds(reason)) return true;
    std::array<Word, most_addends + 1> useful{};
    useful[steps_.size()] = shifted(reason[total_], distance_);
    for (std::size_t i = steps_.size(); i-- > 0;) {
      for (const int bit : SetBits(reason[steps_[i].slot])) useful[i] |= shifted(useful[i + 1], -steps_[i].at(bit));
    }
    Word reached = 1;
    if ((useful[0] & reached) != 0) return false;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      Word bridges = 0;
      Word next = 0;
      for (const int bit : SetBits(reason.root(steps_[i].slot))) {
        const Word sums = shifted(reached, steps_[i].at(bit));
        bridges |= (sums & useful[i + 1]) != 0 ? one_bit(bit) : 0;
      }
      for (const int bit : SetBits(reason.blame(steps_[i].slot, bridges))) next |= shifted(reached, steps_[i].at(bit));
      reached = next;
    }
    // A sum past the end of the word is no total either.
    reason.blame(total_, shifted(reached, -distance_));
    return true;
  }

 private:
  struct Step {
    Slot slot;
    std::int64_t weight;
    std::int64_t at_first_bit;

    std::int64_t at(int bit) const { return at_first_bit + weight * bit; }
  };

  Equation equation_;
  Slot total_;
  std::int64_t distance_;
  Few<Step, 4> steps_;
};

void post_equation(const Equation& equation, Compiler& compiler) {
  const Store& store = compiler.store();
  bool fits = compiler.uses(Kind::sumset) && equation.counted.empty() && equation.total.is_dense() &&
              equation.addends.size() <= Sumset::most_addends;
  std::int64_t least = equation.offset;
  for (const Addend& addend : equation.addends) {
    least += addend.least(store);
    fits = fits && addend.number.is_dense();
  }
  fits = fits && equation.total.max(store) - least < word_bits;
  const Tier tier = equation.addends.size() <= 2 ? Tier::quick : Tier::middling;
  const Store::Ticket ticket = fits ? compiler.post(std::make_unique<Sumset>(equation, least, store), tier)
                                    : compiler.post(std::make_unique<Bounds>(equation), tier);
  compiler.watch(ticket, equation.total);
  for (const Addend& addend : equation.addends) compiler.watch(ticket, addend.number);
  for (const Counted& one : equation.counted) compiler.watch(ticket, one.literal);
}

// Sums that share a group share its total.
Number total_of(const Nodes& group, Compiler& compiler) {
  const auto [known, is_new] = compiler.shared<std::map<Nodes, Number>>(Op::linear).try_emplace(group);
  if (is_new) {
    const Domain totals = totals_of_cage(group, compiler);
    known->second = Number::declare(compiler.store(), totals, totals.min());
    post_cage(group, known->second, compiler);
  }
  return known->second;
}

}  // namespace

void compile_linear(const Node& node, Compiler& compiler) {
  Store& store = compiler.store();
  Equation equation{compiler.result(node), node.data.back()};
  std::map<int, Nodes> by_weight;
  for (std::size_t i = 0; i < node.args.size(); ++i) {
    const Node& arg = *node.args[i];
    const std::int64_t weight = node.data[i];
    if (arg.is_statement()) {
      const Literal literal = compiler.literal(arg);
      equation.offset += std::min<std::int64_t>(weight, 0);
      equation.counted.push_back({weight > 0 ? literal : !literal, std::abs(weight)});
    } else if (const Number number = compiler.number(arg); number.fixed(store)) {
      equation.offset += weight * number.min(store);
    } else {
      by_weight[node.data[i]].push_back(&arg);
    }
  }

  for (const auto& [weight, nodes] : by_weight) {
    for (const Nodes& group : nodes.size() == 1 ? std::vector<Nodes>{nodes} : compiler.distinctness().groups(nodes)) {
      if (group.size() == 1 || !compiler.uses(Kind::cage) || !fits_cage(group, compiler)) {
        for (const Node* member : group) equation.addends.push_back({compiler.number(*member), weight});
      } else if (weight == 1 && by_weight.size() == 1 && group.size() == nodes.size() && equation.counted.empty() &&
                 equation.total.is_dense() && std::abs(equation.total.base - equation.offset) <= max_magnitude) {
        return post_cage(group, {equation.total.slot, static_cast<int>(equation.total.base - equation.offset)},
                         compiler);
      } else {
        equation.addends.push_back({total_of(group, compiler), weight});
      }
    }
  }
  post_equation(equation, compiler);
}

}  // namespace satoku::propagation
