// The subjects are divided into cliques of one weight. Each clique can make some totals, and those must add up.
#include "steps/relations/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <numeric>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "steps/relations/digit_sets.hpp"

namespace satoku::steps {
namespace {

constexpr int widest_sum = 320;
constexpr int most_listed_terms = 4;

// The least total, and how far above it the greatest lies.
std::pair<std::int64_t, std::int64_t> extent_of(const Weights& weights, const Subjects& subjects) {
  std::int64_t least = 0;
  std::int64_t width = 0;
  for (const auto& [subject, weight] : weights) {
    const Domain& values = subjects[subject].values;
    least += std::int64_t{weight} * (weight > 0 ? values.min() : values.max());
    width += std::abs(std::int64_t{weight}) * (values.max() - values.min());
  }
  return {least, width};
}

std::string totals_text(const Domain& totals) {
  const auto is_alike = [&](int total) { return (total - totals.min()) % 2 == 0; };
  if (totals.size() < 4 || !std::ranges::all_of(totals, is_alike)) return values_text(totals);
  return fmt::format("an {} number from {} to {}", totals.min() % 2 == 0 ? "even" : "odd", totals.min(), totals.max());
}

template <std::size_t Width>
class SumRelation : public Relation {
  using Totals = std::bitset<Width>;

 public:
  SumRelation(const Sum& sum, const Rulebook& book, std::size_t source) : Relation(book) {
    Ids members;
    std::map<int, Ids> places;
    for (const auto& [subject, weight] : sum.weights) {
      places[weight].push_back(members.size());
      members.push_back(subject);
    }
    for (const auto& [weight, alike] : places) {
      for (const Ids& clique : cliques_among(book, members, alike, source)) {
        const Ids ids = each(clique, [&](std::size_t place) { return members[place]; });
        const Domain& values = subjects_[ids[0]].values;
        const int least = weight * static_cast<int>(ids.size()) * (weight > 0 ? values.min() : values.max());
        cliques_.push_back({scope.size(), ids.size(), weight, least});
        scope.insert(scope.end(), ids.begin(), ids.end());
        for (const std::size_t ground : book.grounds_to_differ(ids, source)) cite(grounds, ground);
      }
    }
    const auto [least, width] = extent_of(sum.weights, subjects_);
    for (const int total : sum.totals) {
      if (total >= least && total - least <= width) allowed_.set(static_cast<std::size_t>(total - least));
    }
    is_exact = cliques_.size() == 1;
    if (sum.totals.fixed()) total_ = sum.totals.min();
    if (total_) gloss = Comparison{sum.weights, sum.totals.min()}.text(subjects_);
  }

  std::optional<Account> account(const Masks& left, const Claims& wanted, const std::string& name) override {
    const auto open = std::ranges::count_if(left, [](Mask values) { return !is_single(values); });
    if (open < 2 && heaviest(left) == nullptr) return std::nullopt;
    if (!subjects_[scope[0]].states[0].empty()) return std::nullopt;
    Masks narrowed = left;
    const bool holds = filter(narrowed);
    if (cliques_.size() == 1 && holds) {
      if (cliques_[0].kept.size() > most_combinations) return std::nullopt;
      const std::string sets = sets_text(subjects_[scope[0]], cliques_[0].kept);
      return Account{Method::combinations, fmt::format("{} can only be {}{}", name.empty() ? "it" : name, sets,
                                                       misplaced_text(left, wanted))};
    }
    if (holds && !wanted.empty() && heaviest(left) != nullptr && open <= most_listed_terms) {
      const auto rows = fillings_of(*this, left, Masks(left.size()), most_combinations);
      if (rows && rows->size() <= most_combinations) {
        const std::string list = fillings_text(subjects_, scope, left, *rows);
        return Account{Method::combinations, name.empty() ? list : fmt::format("by {}, {}", name, list)};
      }
      narrowed = left;
      filter(narrowed);
    }
    if (holds && (scope.size() == 2 || wanted.empty() || (cliques_.size() == scope.size() && wanted.size() > 1)))
      return std::nullopt;
    if (std::ranges::any_of(cliques_, [](const Clique& one) { return one.reached.empty(); })) return std::nullopt;
    const std::string text = holds ? balance_text(left, wanted) : shortfall_text(left);
    if (text.empty()) return std::nullopt;
    if (name.empty()) return Account{Method::sum, text};
    return Account{Method::sum,
                   fmt::format(fmt::runtime(holds ? "in {0}, {1}" : "{1}, which {0} does not allow"), name, text)};
  }

 private:
  struct Clique {
    std::size_t first;  // of its places
    std::size_t size;
    int weight;
    int least;
    DigitSets sets;
    std::span<const Mask> reached;
    Ids excesses;  // of those, above the least
    Masks kept;
    Totals before;  // that the earlier cliques can make, above their least
  };

  int plain_total(const Clique& clique, Mask set) const {
    const Domain& values = subjects_[scope[clique.first]].values;
    int total = 0;
    for (const std::size_t rank : Ranks{set}) total += values[rank];
    return total;
  }

  std::size_t excess(const Clique& clique, Mask set) const {
    return static_cast<std::size_t>(clique.weight * plain_total(clique, set) - clique.least);
  }

  bool filter(std::span<Mask> left) override {
    Totals so_far(1);
    for (Clique& clique : cliques_) {
      clique.reached = clique.sets.reach(left.subspan(clique.first, clique.size));
      book_.work += 8 + 6 * clique.reached.size() * clique.size;
      clique.before = std::exchange(so_far, {});
      Totals own;
      clique.excesses.clear();
      for (const Mask set : clique.reached) {
        const std::size_t total = clique.excesses.emplace_back(excess(clique, set));
        if (!own[total]) so_far |= clique.before << total;
        own.set(total);
      }
    }
    Totals wanted = so_far & allowed_;
    if (wanted.none()) return false;
    may_hold = 0;
    for (auto clique = cliques_.rbegin(); clique != cliques_.rend(); ++clique) {
      Totals tried;
      Totals fitting;
      Totals earlier;
      clique->kept.clear();
      Mask held = ~Mask{0};
      for (std::size_t i = 0; i < clique->reached.size(); ++i) {
        const std::size_t total = clique->excesses[i];
        if (!tried[total]) {
          const Totals rest = wanted >> total & clique->before;
          tried.set(total);
          fitting[total] = rest.any();
          earlier |= rest;
        }
        if (fitting[total]) held &= clique->kept.emplace_back(clique->reached[i]);
      }
      may_hold |= held;
      if (clique->kept.size() < clique->reached.size() || clique->size > 1)
        clique->sets.support(clique->kept, left.subspan(clique->first, clique->size));
      wanted = earlier;
    }
    return true;
  }

  Domain totals_of(const Clique& clique, std::span<const Mask> sets) const {
    return Domain(each(sets, [&](Mask set) { return plain_total(clique, set); }));
  }

  // Some cliques of one weight, added up.
  struct Side {
    Words cells;
    Domain totals{0};

    std::string name() const { return fmt::to_string(fmt::join(cells, "+")); }
  };

  void add_to(Side& side, const Clique& clique) const {
    for (std::size_t i = 0; i < clique.size; ++i) side.cells.push_back(token_of(subjects_[scope[clique.first + i]]));
    side.totals = side.totals.plus(totals_of(clique, clique.reached));
  }

  // Of the values that go, though a set which is kept has them: what they would leave for the other subjects.
  std::string misplaced_text(const Masks& left, const Claims& wanted) {
    Clique& clique = cliques_[0];
    const Mask held = union_of(clique.kept);
    Words cases;
    for (const auto& [place, values] : total_&& clique.weight == 1 ? wanted : Claims()) {
      for (const std::size_t rank : Ranks{left[place] & ~values & held}) {
        const int value = subjects_[scope[place]].values[rank];
        Masks tried = left;
        tried[place] = bit(rank);
        const Domain rest = totals_of(clique, clique.sets.reach(tried)).affine(1, -value);
        const std::string start = fmt::format("{} in {}", with_article(value), token_of(subjects_[scope[place]]));
        if (scope.size() == 2) {
          cases.push_back(fmt::format("{} would need {} in {}", start, with_article(*total_ - value),
                                      token_of(subjects_[scope[1 - place]])));
        } else if (!rest.empty()) {
          cases.push_back(fmt::format("beside {} the rest make {}, not {}", start, totals_text(rest), *total_ - value));
        }
      }
    }
    return cases.empty() || cases.size() > 2 ? "" : fmt::format(" ({})", fmt::join(cases, "; "));
  }

  // An open subject that counts several times.
  const Clique* heaviest(const Masks& left) const {
    const Clique& most =
        *std::ranges::max_element(cliques_, {}, [](const Clique& one) { return std::abs(one.weight); });
    return std::abs(most.weight) > 1 && most.size == 1 && !is_single(left[most.first]) && total_ ? &most : nullptr;
  }

  std::string shortfall_text(const Masks& left) const {
    const Clique* const heavy = heaviest(left);
    std::map<int, Side> sides;
    for (const Clique& clique : cliques_) {
      if (&clique != heavy) add_to(sides[clique.weight], clique);
    }
    Words parts;
    Domain rest{total_.value_or(0)};
    for (const auto& [weight, side] : sides) {
      rest = rest.plus(side.totals.affine(-weight, 0));
      if (side.cells.size() > 1 || heavy == nullptr)
        parts.push_back(side.name() + (side.totals.fixed() ? " is " : " can only be ") + totals_text(side.totals));
    }
    if (heavy != nullptr) {
      parts.push_back(fmt::format("{}×{} would be {}", std::abs(heavy->weight),
                                  token_of(subjects_[scope[heavy->first]]),
                                  totals_text(rest.affine(heavy->weight > 0 ? 1 : -1, 0))));
    }
    return series(parts);
  }

  // What the other cells make, as far as it matters, and what that leaves for the cliques that lose a candidate.
  std::string balance_text(const Masks& left, const Claims& wanted) const {
    std::set<const Clique*> narrowed;
    for (const Clique& clique : cliques_) {
      const auto is_in_it = [&](const Claim& claim) { return claim.subject - clique.first < clique.size; };
      if (std::ranges::any_of(wanted, is_in_it)) narrowed.insert(&clique);
    }
    bool is_capped = false;  // the whole sum is, as against held up
    bool is_floored = false;
    Words leaves;
    for (const Clique* clique : narrowed) {
      const Domain own = totals_of(*clique, clique->reached);
      const Domain kept = totals_of(*clique, clique->kept);
      const bool has_gaps = !kept.includes(own & Domain::range(kept.min(), kept.max()));
      (clique->weight > 0 ? is_capped : is_floored) |= has_gaps || kept.max() < own.max();
      (clique->weight > 0 ? is_floored : is_capped) |= has_gaps || kept.min() > own.min();
      Side side;
      add_to(side, *clique);
      const bool is_listed = clique->kept.size() <= 4;
      if (clique->size > 1) {
        leaves.push_back(
            fmt::format("{} must be {}{}", side.name(), totals_text(kept),
                        is_listed ? " (" + sets_text(subjects_[scope[clique->first]], clique->kept) + ")" : ""));
      }
    }
    std::map<std::pair<int, std::size_t>, Side> sides;
    for (const Clique& clique : cliques_) {
      const bool is_fixed = clique.size == 1 && is_single(left[clique.first]) && narrowed.size() > 1;
      if (is_fixed || (narrowed.contains(&clique) && narrowed.size() == 1)) continue;
      add_to(sides[{clique.weight, narrowed.contains(&clique) ? clique.first : nothing}], clique);
    }
    Words bounds;
    for (const auto& [key, side] : sides) {
      const bool is_least = is_capped == (key.first > 0);
      if (side.cells.size() == 1 && (is_capped == is_floored || side.totals.fixed())) continue;  // the notes have it
      bounds.push_back(side.name() + " is " +
                       (is_capped == is_floored || side.totals.fixed() ? totals_text(side.totals)
                        : is_least                                     ? fmt::format("at least {}", side.totals.min())
                                                                       : fmt::format("at most {}", side.totals.max())));
    }
    if (bounds.empty()) return series(leaves);
    return series(bounds) + (leaves.empty() || leaves.size() > 2 ? "" : ", hence " + series(leaves));
  }

  std::vector<Clique> cliques_;
  Totals allowed_;            // above the least
  std::optional<int> total_;  // if only one is
};

// Adds `factor` times the node, unless it is more than a sum of subjects.
bool add_terms(const Node& node, int factor, const Vocabulary& vocabulary, Sum& sum, int& offset) {
  if (const auto subject = vocabulary.subject_of(node)) {
    if ((sum.weights[*subject] += factor) == 0) sum.weights.erase(*subject);
    return true;
  }
  if (node.op != Op::linear) return false;
  offset += factor * node.data.back();
  for (std::size_t i = 0; i < node.args.size(); ++i) {
    if (!add_terms(*node.args[i], factor * node.data[i], vocabulary, sum, offset)) return false;
  }
  return true;
}

// A table of two subjects that is true just where they have one total.
std::optional<Sum> sum_in_table(const Node& table, const Vocabulary& vocabulary) {
  const auto a = vocabulary.subject_of(*table.args.front());
  const auto b = vocabulary.subject_of(*table.args.back());
  if (!a || !b || a == b) return std::nullopt;
  std::array<std::vector<int>, 2> totals;  // where it is false, and where true
  auto entry = table.data.begin();
  for (const int x : table.args[0]->domain) {
    for (const int y : table.args[1]->domain) totals.at(*entry++ != 0 ? 1 : 0).push_back(x + y);
  }
  const Sum sum{{{*a, 1}, {*b, 1}}, Domain(totals[1])};
  const bool is_sum = sum.totals.fixed() && !Domain(totals[0]).intersects(sum.totals);
  return is_sum && extent_of(sum.weights, vocabulary.subjects).second < widest_sum ? std::optional(sum) : std::nullopt;
}

std::string spelt_in_sides(const Comparison& sum, const Subjects& subjects, bool is_expression) {
  std::array<Words, 2> sides;
  for (const auto& [subject, weight] : sum.weights) {
    const std::string name = is_expression ? subjects[subject].name : token_of(subjects[subject]);
    sides.at(weight > 0 ? 0 : 1)
        .push_back(std::abs(weight) == 1 ? name
                                         : fmt::format("{}{}{}", std::abs(weight), is_expression ? " * " : "×", name));
  }
  if (sides[0].empty() && !sides[1].empty()) return spelt_in_sides(sum.times(-1), subjects, is_expression);
  if (sum.total != 0) sides.at(sum.total < 0 ? 0 : 1).push_back(std::to_string(std::abs(sum.total)));
  for (Words& side : sides) {
    if (side.empty()) side.emplace_back("0");
  }
  const auto signs = is_expression ? std::array{" <= ", " == ", " >= "} : std::array{"≤", "=", "≥"};
  const char* const plus = is_expression ? " + " : "+";
  return fmt::format("{}{}{}", fmt::join(sides[0], plus), signs.at(static_cast<int>(sum.sign) + 1),
                     fmt::join(sides[1], plus));
}

}  // namespace

std::optional<Sum> sum_in(const Node& statement, const Vocabulary& vocabulary) {
  if (statement.op == Op::table && !vocabulary.leaf(statement)) return sum_in_table(statement, vocabulary);
  const bool is_denied = statement.op == Op::negation;
  const Node& test = is_denied ? *statement.args[0] : statement;
  if (vocabulary.leaf(test) || (test.op != Op::member && test.op != Op::equal && test.op != Op::less_equal))
    return std::nullopt;
  Sum sum;
  int offset = test.op == Op::member ? 0 : test.data[0];
  if (!add_terms(*test.args[0], 1, vocabulary, sum, offset)) return std::nullopt;
  if (test.op != Op::member && !add_terms(*test.args[1], -1, vocabulary, sum, offset)) return std::nullopt;
  const auto [least, width] = extent_of(sum.weights, vocabulary.subjects);
  if (sum.weights.size() < 2 || width >= widest_sum) return std::nullopt;
  sum.totals = Domain::range(static_cast<int>(least), static_cast<int>(least + width)).where([&](int total) {
    const int value = total + offset;
    return is_denied != (test.op == Op::member  ? std::ranges::binary_search(test.data, value)
                         : test.op == Op::equal ? value == 0
                                                : value <= 0);
  });
  return sum;
}

Comparison Comparison::times(int factor) const {
  Comparison multiple{weights, total * factor, static_cast<Sign>(static_cast<int>(sign) * (factor < 0 ? -1 : 1))};
  for (auto& [subject, weight] : multiple.weights) weight *= factor;
  return multiple;
}

Comparison Comparison::in_lowest_terms() const {
  int divisor = sign == Sign::equal ? total : 0;
  for (const auto& [subject, weight] : weights) divisor = std::gcd(divisor, weight);
  if (weights.empty()) return *this;
  Comparison lowest{weights, total / divisor, sign};
  if ((total % divisor) * static_cast<int>(sign) > 0) lowest.total += static_cast<int>(sign);
  for (auto& [subject, weight] : lowest.weights) weight /= divisor;
  return lowest;
}

Sum Comparison::as_sum(const Subjects& subjects) const {
  const auto [least, width] = extent_of(weights, subjects);
  return {weights, Domain::range(sign == Sign::at_most ? std::min(total, static_cast<int>(least)) : total,
                                 sign == Sign::at_least ? std::max(total, static_cast<int>(least + width)) : total)};
}

std::string Comparison::text(const Subjects& subjects) const { return spelt_in_sides(*this, subjects, false); }

std::string Comparison::expression(const Subjects& subjects) const { return spelt_in_sides(*this, subjects, true); }

SharedRelation relation_of(const Sum& sum, const Rulebook& book, std::size_t source) {
  const std::int64_t width = extent_of(sum.weights, book.subjects).second;
  if (width < static_cast<std::int64_t>(mask_bits)) return std::make_shared<SumRelation<mask_bits>>(sum, book, source);
  return width < widest_sum ? std::make_shared<SumRelation<widest_sum>>(sum, book, source) : nullptr;
}

}  // namespace satoku::steps
