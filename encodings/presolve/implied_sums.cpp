#include "encodings/presolve/implied_sums.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <set>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// On hard killers, sums of up to 8 cells cost six times what they save.
constexpr int max_leftovers = 4;
// A family this small tries every union of its houses; a larger one tries consecutive runs.
constexpr std::size_t max_houses_for_all_unions = 9;

// Nodes that are not fixed, and their total.
struct KnownSum {
  Nodes open;
  std::int64_t total = 0;
};

KnownSum known_sum(const Nodes& members, std::int64_t total, const Domains& domains) {
  KnownSum known{.total = total};
  for (const Node* member : members) {
    if (domains[*member].fixed()) {
      known.total -= domains[*member].min();
    } else {
      known.open.push_back(member);
    }
  }
  return known;
}

// Sums that share no node.
struct Family {
  std::vector<KnownSum> sums;
  std::set<const Node*> covered;

  bool try_add(const KnownSum& known) {
    if (std::ranges::any_of(known.open, [&](const Node* node) { return covered.contains(node); })) return false;
    covered.insert(known.open.begin(), known.open.end());
    sums.push_back(known);
    return true;
  }
};

// Sums of distinct nodes have the first pick, since killer cages tile a grid and diagonals cut across them.
Family disjoint_cages(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness) {
  std::vector<KnownSum> sums;
  for (const Node* node : nodes) {
    if (!is_plain_sum(*node) || !domains[*node].fixed()) continue;
    KnownSum known = known_sum(node->args, domains[*node].min(), domains);
    if (!known.open.empty()) sums.push_back(std::move(known));
  }
  std::stable_partition(sums.begin(), sums.end(),
                        [&](const KnownSum& known) { return distinctness.all_differ(known.open); });
  Family cages;
  for (const KnownSum& known : sums) cages.try_add(known);
  return cages;
}

// In a sudoku these come out as the rows, the columns and the boxes.
std::vector<Family> house_families(const Domains& domains, const Distinctness& distinctness) {
  std::vector<Family> families;
  for (const auto& [members, values] : distinctness.houses()) {
    const KnownSum house = known_sum(members, std::accumulate(values.begin(), values.end(), std::int64_t{0}), domains);
    if (house.open.empty()) continue;
    if (!std::ranges::any_of(families, [&](Family& family) { return family.try_add(house); })) {
      families.emplace_back().try_add(house);
    }
  }
  return families;
}

// A union of houses, and how the cages lie across it.
class Region {
 public:
  Region(const Family& cages, std::size_t nodes)
      : cages_(cages.sums), cage_of_(nodes, no_cage), is_inside_(nodes), inside_(cages_.size()) {
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      for (const Node* node : cages_[cage].open) cage_of_[node->id] = cage;
    }
  }

  void toggle(const KnownSum& house) {
    const bool enters = is_inside_[house.open.front()->id] == 0;
    const int step = enters ? 1 : -1;
    houses_ += step;
    total_ += step * house.total;
    for (const Node* node : house.open) {
      is_inside_[node->id] = enters ? 1 : 0;
      const std::size_t cage = cage_of_[node->id];
      if (cage == no_cage) {
        enters ? uncaged_.push_back(node) : static_cast<void>(std::erase(uncaged_, node));
        continue;
      }
      tally(cage, -1);
      inside_[cage] += step;
      tally(cage, 1);
    }
  }

  void derive(ImpliedSums& implied) const {
    const int uncaged = static_cast<int>(uncaged_.size());
    // What a house's cages leave is itself a cage, and so is cheap at any size.
    const bool has_innies = whole_cages_ > 0 && (houses_ == 1 || innies_ + uncaged <= max_leftovers);
    const bool has_outies = uncaged == 0 && outies_ <= max_leftovers;
    if (has_innies) implied.small.push_back(equation([](int, int) { return false; }));
    if (has_outies) implied.small.push_back(equation([](int, int) { return true; }));
    if (fewest_ + uncaged <= max_leftovers && !(has_innies && fewest_ == innies_) &&
        !(has_outies && fewest_ == outies_)) {
      implied.large.push_back(equation([](int inside, int outside) { return outside < inside; }));
    }
  }

 private:
  static constexpr std::size_t no_cage = SIZE_MAX;

  int outside(std::size_t cage) const { return static_cast<int>(cages_[cage].open.size()) - inside_[cage]; }

  void tally(std::size_t cage, int sign) {
    if (inside_[cage] == 0) return;
    if (outside(cage) == 0) {
      whole_cages_ += sign;
      return;
    }
    innies_ += sign * inside_[cage];
    outies_ += sign * outside(cage);
    fewest_ += sign * std::min(inside_[cage], outside(cage));
  }

  // A cage on the border counts with its cells inside, or else as its total less those outside.
  Expr equation(bool (*counts_outies)(int inside, int outside)) const {
    Terms innies(uncaged_.size(), 0);
    std::ranges::transform(uncaged_, innies.begin(), [](const Node* node) { return Term(*node); });
    Terms outies;
    std::int64_t total = total_;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      if (inside_[cage] == 0) continue;
      const bool by_outies = outside(cage) == 0 || counts_outies(inside_[cage], outside(cage));
      total -= by_outies ? cages_[cage].total : 0;
      for (const Node* node : cages_[cage].open) {
        if ((is_inside_[node->id] == 0) == by_outies) (by_outies ? outies : innies).emplace_back(*node);
      }
    }
    const Term outer = sum(outies);
    return innies.empty() ? outer == checked_value(-total) : sum(innies) - outer == checked_value(total);
  }

  const std::vector<KnownSum>& cages_;
  std::vector<std::size_t> cage_of_;  // this and the next: by node id
  std::vector<char> is_inside_;
  std::vector<int> inside_;  // by cage: how many of its cells are
  Nodes uncaged_;
  std::int64_t total_ = 0;
  int houses_ = 0;
  int whole_cages_ = 0;
  int innies_ = 0;  // these three count cells of the cages on the border
  int outies_ = 0;
  int fewest_ = 0;
};

// Requires an empty region, and leaves it so.
void derive_from_unions(const std::vector<KnownSum>& houses, Region& region, ImpliedSums& implied,
                        const std::stop_token& stop) {
  if (houses.size() <= max_houses_for_all_unions) {
    // In a Gray code, which ends with the last house alone.
    for (unsigned step = 1; step >> houses.size() == 0; ++step) {
      region.toggle(houses[std::countr_zero(step)]);
      region.derive(implied);
    }
    return region.toggle(houses.back());
  }
  for (std::size_t first = 0; first < houses.size(); ++first) {
    throw_if_stopped(stop);
    for (const KnownSum& house : std::span(houses).subspan(first)) {
      region.toggle(house);
      region.derive(implied);
    }
    for (const KnownSum& house : std::span(houses).subspan(first)) region.toggle(house);
  }
}

}  // namespace

Exprs bounds_of_cages(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness) {
  Exprs implied;
  for (const Node* node : nodes) {
    if (!is_plain_sum(*node) || domains[*node].fixed() || !distinctness.all_differ(node->args)) continue;
    Domain among;
    for (const Node* arg : node->args) among = among | domains[*arg];
    const std::vector<int> values = among.values();
    const auto size = std::min(std::ssize(node->args), std::ssize(values));
    const auto least = std::accumulate(values.begin(), values.begin() + size, std::int64_t{0});
    const auto most = std::accumulate(values.end() - size, values.end(), std::int64_t{0});
    if (least > domains[*node].min() || most < domains[*node].max())
      implied.push_back(member(Term(*node), node->domain.where([&](int v) { return least <= v && v <= most; })));
  }
  return implied;
}

ImpliedSums implied_sums(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness) {
  const Family cages = disjoint_cages(nodes, domains, distinctness);
  if (cages.sums.empty()) return {};

  ImpliedSums implied;
  Region region(cages, nodes.back()->id + 1);
  for (const Family& family : house_families(domains, distinctness)) {
    derive_from_unions(family.sums, region, implied, nodes.back()->model->stop());
  }
  std::erase_if(implied.small, [](Expr statement) { return statement.is_true(); });
  return implied;
}

}  // namespace satoku
