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
constexpr std::size_t max_leftovers = 4;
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

std::vector<std::vector<std::size_t>> unions_of(std::size_t houses) {
  std::vector<std::vector<std::size_t>> unions;
  if (houses <= max_houses_for_all_unions) {
    for (unsigned set = 1; set >> houses == 0; ++set) {
      auto& chosen = unions.emplace_back();
      for (unsigned rest = set; rest != 0; rest &= rest - 1) chosen.push_back(std::countr_zero(rest));
    }
    return unions;
  }
  for (std::size_t first = 0; first < houses; ++first) {
    for (std::size_t length = 1; first + length <= houses; ++length) {
      auto& run = unions.emplace_back(length);
      std::iota(run.begin(), run.end(), first);
    }
  }
  return unions;
}

class Leftovers {
 public:
  Leftovers(const Family& cages, std::size_t nodes) : cages_(cages.sums), cage_of_(nodes, no_cage), inside_(nodes) {
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      for (const Node* node : cages_[cage].open) cage_of_[node->id] = cage;
    }
  }

  void derive(const KnownSum& region, bool is_one_house, Exprs& implied) {
    std::vector<std::size_t> overlap(cages_.size());
    std::size_t innie_count = region.open.size();
    std::size_t outie_count = 0;
    bool tiled = true;
    for (const Node* node : region.open) {
      if (cage_of_[node->id] == no_cage) {
        tiled = false;
      } else {
        ++overlap[cage_of_[node->id]];
      }
    }
    const auto within = [&](std::size_t cage) { return cage != no_cage && overlap[cage] == cages_[cage].open.size(); };
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      if (within(cage)) innie_count -= overlap[cage];
      if (overlap[cage] > 0) outie_count += cages_[cage].open.size() - overlap[cage];
    }

    // What a house's cages leave is itself a cage, and so is cheap at any size.
    if (innie_count < region.open.size() && (is_one_house || innie_count <= max_leftovers)) {
      Terms innies;
      for (const Node* node : region.open) {
        if (!within(cage_of_[node->id])) innies.emplace_back(*node);
      }
      std::int64_t total = region.total;
      for (std::size_t cage = 0; cage < cages_.size(); ++cage) total -= within(cage) ? cages_[cage].total : 0;
      implied.push_back(sum(innies) == checked_value(total));
    }
    if (tiled && outie_count <= max_leftovers) implied.push_back(outies_total(region, overlap));
  }

 private:
  static constexpr std::size_t no_cage = SIZE_MAX;

  Expr outies_total(const KnownSum& region, const std::vector<std::size_t>& overlap) {
    for (const Node* node : region.open) inside_[node->id] = true;
    Terms outies;
    std::int64_t total = -region.total;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      if (overlap[cage] == 0) continue;
      total += cages_[cage].total;
      for (const Node* node : cages_[cage].open) {
        if (!inside_[node->id]) outies.emplace_back(*node);
      }
    }
    for (const Node* node : region.open) inside_[node->id] = false;
    return sum(outies) == checked_value(total);
  }

  const std::vector<KnownSum>& cages_;
  std::vector<std::size_t> cage_of_;  // by node id
  std::vector<bool> inside_;          // by node id; all false between calls
};

}  // namespace

Exprs bounds_of_cages(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness) {
  Exprs implied;
  for (const Node* node : nodes) {
    if (!is_plain_sum(*node) || domains[*node].fixed() || !distinctness.all_differ(node->args)) continue;
    Domain values;
    for (const Node* arg : node->args) values = values | domains[*arg];
    const auto size = std::min(std::ssize(node->args), std::ssize(values));
    const auto least = std::accumulate(values.begin(), values.begin() + size, std::int64_t{0});
    const auto most = std::accumulate(values.end() - size, values.end(), std::int64_t{0});
    if (least > domains[*node].min() || most < domains[*node].max())
      implied.push_back(member(Term(*node), node->domain.where([&](int v) { return least <= v && v <= most; })));
  }
  return implied;
}

Exprs implied_sums(const Nodes& nodes, const Domains& domains, const Distinctness& distinctness) {
  const Family cages = disjoint_cages(nodes, domains, distinctness);
  if (cages.sums.empty()) return {};

  Exprs implied;
  Leftovers leftovers(cages, nodes.back()->id + 1);
  for (const Family& family : house_families(domains, distinctness)) {
    for (const std::vector<std::size_t>& chosen : unions_of(family.sums.size())) {
      throw_if_stopped(nodes.back()->model->stop());
      KnownSum region;
      for (const std::size_t house : chosen) {
        region.open.insert(region.open.end(), family.sums[house].open.begin(), family.sums[house].open.end());
        region.total += family.sums[house].total;
      }
      leftovers.derive(region, chosen.size() == 1, implied);
    }
  }
  std::erase_if(implied, [](Expr statement) { return statement.is_true(); });
  return implied;
}

}  // namespace satoku
