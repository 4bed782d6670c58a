#include "encodings/presolve/tallies.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/make_node.hpp"
#include "encodings/model/model.hpp"

namespace satoku {
namespace {

using Letter = Tallies::Letter;
using Kind = Tallies::Kind;
using Reading = Tallies::Reading;
using Weights = std::vector<int>;

constexpr std::size_t max_letters = 1024;
constexpr std::size_t max_kinds = 40;    // a value of up to 20, with or without a sign
constexpr std::size_t max_tallies = 16;  // one for each digit
constexpr int max_weight = 1000;
constexpr std::size_t max_tally_moves = 300'000;  // looked at, in guessing and in each pass of the check

int after_letter(const Automaton& machine, int state, Letter letter, int width) {
  state = machine.next(state, letter.first);
  return width == 1 ? state : machine.next(state, letter.second);
}

// The solutions of a homogeneous linear system that grows, as integer vectors.
class NullSpace {
 public:
  explicit NullSpace(std::size_t unknowns) : basis_(unknowns, Weights(unknowns)) {
    for (std::size_t i = 0; i < unknowns; ++i) basis_[i][i] = 1;
  }

  const std::vector<Weights>& basis() const { return basis_; }

  void require_zero(const Weights& row) {
    const auto value_of = [&](const Weights& x) { return std::inner_product(x.begin(), x.end(), row.begin(), 0LL); };
    const auto found = std::ranges::find_if(basis_, [&](const Weights& x) { return value_of(x) != 0; });
    if (found == basis_.end()) return;
    const Weights pivot = std::move(*found);
    basis_.erase(found);
    for (Weights& x : basis_) {
      const long long own = value_of(x);
      if (own == 0) continue;
      const long long pivots = value_of(pivot);
      std::vector<long long> mixed;
      for (std::size_t i = 0; i < x.size(); ++i) mixed.push_back(x[i] * pivots - pivot[i] * own);
      const long long largest = std::ranges::max(mixed, {}, [](long long v) { return std::abs(v); });
      const long long divisor = std::reduce(mixed.begin(), mixed.end(), 0LL, std::gcd<long long, long long>);
      if (std::abs(largest) / divisor > max_weight) return basis_.clear();
      x = each(mixed, [&](long long v) { return static_cast<int>(v / (largest < 0 ? -divisor : divisor)); });
    }
  }

 private:
  std::vector<Weights> basis_;
};

std::vector<Letter> alphabet_of(const Node& node, int width) {
  Domain firsts;
  Domain seconds = width == 1 ? Domain{0} : Domain();
  for (std::size_t i = 0; i < node.args.size(); ++i) {
    Domain& symbols = i % width == 0 ? firsts : seconds;
    if (!symbols.includes(node.args[i]->domain)) symbols = symbols | node.args[i]->domain;
  }
  std::vector<Letter> letters;
  if (std::uint64_t{firsts.size()} * seconds.size() > max_letters) return letters;
  for (const int first : firsts) {
    for (const int second : seconds) letters.emplace_back(first, second);
  }
  return letters;
}

// The letters, by what they do to each state that can stand between two of them. `states` is breadth first.
std::map<std::vector<int>, Kind> kinds_of(const Node& node, int width, std::vector<int>& states) {
  const Automaton& machine = *node.automaton;
  const std::vector<Letter> letters = alphabet_of(node, width);
  if (machine.states().size() * letters.size() > max_tally_moves) return {};
  std::vector<std::vector<int>> effects(letters.size());
  std::vector<bool> seen(machine.states().size());
  states = {*machine.sole_start()};
  seen[states.front()] = true;
  for (std::size_t at = 0; at < states.size(); ++at) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const int target = effects[i].emplace_back(after_letter(machine, states[at], letters[i], width));
      if (target == Automaton::dead || seen[target]) continue;
      seen[target] = true;
      states.push_back(target);
    }
  }
  std::map<std::vector<int>, Kind> kinds;
  for (std::size_t i = 0; i < letters.size(); ++i) kinds[std::move(effects[i])].letters.push_back(letters[i]);
  kinds.erase(std::vector(states.size(), Automaton::dead));
  return kinds;
}

// A state that no letter leaves has stopped counting, so the ways into it say nothing.
std::vector<Weights> weights_kept(const std::map<std::vector<int>, Kind>& kinds, const std::vector<int>& states) {
  std::set<int> sinks;
  for (std::size_t at = 0; at < states.size(); ++at) {
    if (std::ranges::all_of(kinds, [&](const auto& kind) { return kind.first[at] == states[at]; }))
      sinks.insert(states[at]);
  }
  NullSpace weights(kinds.size());
  std::map<int, Weights> first_way{{states.front(), Weights(kinds.size())}};  // how many letters of each kind
  bool counts_letters = true;
  for (std::size_t at = 0; at < states.size() && !weights.basis().empty(); ++at) {
    std::size_t kind = 0;
    for (auto entry = kinds.begin(); entry != kinds.end() && first_way.contains(states[at]); ++entry, ++kind) {
      const int target = entry->first[at];
      if (target == Automaton::dead || sinks.contains(target)) continue;
      Weights way = first_way.at(states[at]);
      ++way[kind];
      std::ranges::transform(way, first_way.try_emplace(target, way).first->second, way.begin(), std::minus());
      counts_letters = counts_letters && std::reduce(way.begin(), way.end()) == 0;
      weights.require_zero(way);
    }
  }
  if (counts_letters) {  // a tally too, but the same in every word
    Weights first_kind(kinds.size());
    first_kind.front() = 1;
    weights.require_zero(first_kind);
  }
  return weights.basis();
}

Reading guess_from_states(const Node& node, int width) {
  Reading reading{.width = width};
  if (node.args.size() % width != 0) return reading;
  std::vector<int> states;
  const std::map<std::vector<int>, Kind> kinds = kinds_of(node, width, states);
  if (kinds.empty() || kinds.size() > max_kinds) return reading;
  const std::vector<Weights> tallies = weights_kept(kinds, states);
  if (tallies.empty() || tallies.size() > max_tallies) return reading;
  reading.totals.resize(tallies.size());
  for (std::size_t i = 0; i < node.args.size(); i += width) {
    std::vector<Kind>& here = reading.places.emplace_back();
    std::size_t number = 0;
    for (const auto& entry : kinds) {
      Kind kind{entry.second.letters, each(tallies, [&](const Weights& tally) { return tally[number]; })};
      ++number;
      std::erase_if(kind.letters, [&](Letter letter) {
        return !node.args[i]->domain.contains(letter.first) ||
               (width == 2 && !node.args[i + 1]->domain.contains(letter.second));
      });
      if (!kind.letters.empty()) here.push_back(std::move(kind));
    }
  }
  return reading;
}

// A constant in the word separates two cages, whose totals are compared.
Reading guess_difference(const Node& node) {
  Reading reading;
  if (std::ranges::count(node.args, Op::constant, &Node::op) != 1) return reading;
  reading.totals.resize(3);
  bool is_first = true;
  for (const Node* arg : node.args) {
    is_first = is_first && arg->op != Op::constant;
    reading.places.push_back(each(arg->domain, [&](int value) {
      const int first = is_first ? value : 0;
      const int second = is_first || arg->op == Op::constant ? 0 : value;
      return Kind{{{value, 0}}, {first, second, first - second}};
    }));
  }
  return reading;
}

// The state and the tallies after each word, as far as `keeps(place, state, tallies)` follows it.
using Ends = std::set<std::pair<int, Weights>>;
template <class Keeps>
std::optional<Ends> ends_of(const Automaton& machine, const Reading& reading, Keeps keeps) {
  Ends ends{{*machine.sole_start(), Weights(reading.totals.size())}};
  std::uint64_t moves = 0;
  for (std::size_t place = 0; place < reading.places.size(); ++place) {
    moves += std::uint64_t{ends.size()} * reading.places[place].size();
    if (moves > max_tally_moves) return std::nullopt;
    Ends next;
    for (const auto& [state, tallies] : ends) {
      for (const Kind& kind : reading.places[place]) {
        const int target = after_letter(machine, state, kind.letters.front(), reading.width);
        Weights added = tallies;
        std::ranges::transform(added, kind.weights, added.begin(), std::plus());
        if (keeps(place, target, added)) next.emplace(target, std::move(added));
      }
    }
    ends = std::move(next);
  }
  return ends;
}

// Fills in the totals of the accepted words. True if no other word has such totals.
bool check_guess(const Automaton& machine, Reading& reading) {
  const std::size_t tallies = reading.totals.size();
  if (tallies == 0 || std::ranges::any_of(reading.places, &std::vector<Kind>::empty)) return false;
  const auto accepted = ends_of(machine, reading, [](auto, int state, auto&) { return state != Automaton::dead; });
  if (!accepted) return false;
  for (std::size_t i = 0; i < tallies; ++i) {
    std::vector<int> totals;
    for (const auto& [state, end] : *accepted) {
      if (machine.is_accepting(state)) totals.push_back(end[i]);
    }
    if (totals.empty()) return false;
    reading.totals[i] = Domain(totals);
  }

  // What the letters after each place can still add.
  std::vector<Weights> least(reading.places.size(), Weights(tallies));
  std::vector<Weights> most = least;
  for (std::size_t place = reading.places.size() - 1; place > 0; --place) {
    for (std::size_t i = 0; i < tallies; ++i) {
      const Domain weights(each(reading.places[place], [&](const Kind& kind) { return kind.weights[i]; }));
      least[place - 1][i] = least[place][i] + weights.min();
      most[place - 1][i] = most[place][i] + weights.max();
    }
  }
  const auto may_fit = [&](std::size_t place, int /*state*/, const Weights& so_far) {
    for (std::size_t i = 0; i < tallies; ++i) {
      const Domain& totals = reading.totals[i];
      if (totals.rank(so_far[i] + least[place][i]) == totals.rank(so_far[i] + most[place][i] + 1)) return false;
    }
    return true;
  };
  const auto fitting = ends_of(machine, reading, may_fit);
  return fitting && std::ranges::all_of(*fitting, [&](const auto& end) { return machine.is_accepting(end.first); });
}

std::optional<Reading> reading_of(const Node& node) {
  const auto is_wide = [](const Node* arg) {
    return arg->op != Op::constant && std::max(-arg->domain.min(), arg->domain.max()) > max_weight;
  };
  if (!node.automaton->sole_start() || std::ranges::any_of(node.args, is_wide)) return std::nullopt;
  for (const int width : {0, 1, 2}) {
    throw_if_stopped(node.model->stop());
    Reading reading = width == 0 ? guess_difference(node) : guess_from_states(node, width);
    if (check_guess(*node.automaton, reading)) return reading;
  }
  return std::nullopt;
}

// In the plainest form, so that it is the node that other clues have too. A letter of no kind may weigh anything.
Term weight_of(Term first, Term second, const std::map<Letter, int>& weights) {
  const auto weight = [&](int a, int b) { return weights.contains({a, b}) ? weights.at({a, b}) : 0; };
  if (!second.is_constant() || weights.size() < 2) return tabulate(first, second, weight);
  const auto [low, at_low] = *weights.begin();
  const auto [high, at_high] = *weights.rbegin();
  const int slope = (at_high - at_low) / (high.first - low.first);
  const int offset = at_low - slope * low.first;
  if (std::ranges::all_of(weights,
                          [&](const auto& entry) { return entry.second == slope * entry.first.first + offset; }))
    return first * slope + offset;
  const Domain counted = first.domain().where([&](int a) { return weight(a, second.constant()) == 1; });
  const bool is_count = std::ranges::all_of(weights, [](const auto& entry) { return entry.second >> 1 == 0; });
  return is_count ? member(first, counted).term() : tabulate(first, second, weight);
}

}  // namespace

std::optional<Expr> Tallies::restate(const Node& node) {
  if (node.op != Op::automaton) return std::nullopt;
  const std::optional<Reading>& reading = readings_.of(node, {}, [&] { return reading_of(node); });
  if (!reading) return std::nullopt;

  Exprs parts;
  for (std::size_t tally = 0; tally < reading->totals.size(); ++tally) {
    Terms gains;
    Terms losses;
    for (std::size_t place = 0; place < reading->places.size(); ++place) {
      const Term first(*node.args[place * reading->width]);
      const Term second = reading->width == 1 ? Term(0) : Term(*node.args[2 * place + 1]);
      std::map<Letter, int> weights;
      for (const Kind& kind : reading->places[place]) {
        for (const Letter& letter : kind.letters) weights[letter] = kind.weights[tally];
      }
      if (tally == 0) parts.push_back(relation(first, second, [&](int a, int b) { return weights.contains({a, b}); }));
      const Term weight = weight_of(first, second, weights);
      weight.domain().max() > 0 ? gains.push_back(weight) : losses.push_back(-weight);
    }
    // As a comparison where it is one, so that each side has its own total.
    const Term gain = sum(gains);
    const Term loss = sum(losses);
    const Domain& totals = reading->totals[tally];
    const Domain others = (gain - loss).domain() - totals;
    parts.push_back(totals.fixed()   ? gain == loss + totals.min()
                    : others.fixed() ? gain != loss + others.min()
                                     : member(gain - loss, totals));
  }
  return all_of(parts);
}

}  // namespace satoku
