// A binary tree of cuts, "this variable is at most v" or not, so the leaves are a partition whatever the estimates say.
// Random dives weigh the sides (Knuth, "Estimating the efficiency of backtrack programs", 1975).
#include "queries/split.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <random>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "queries/formula.hpp"
#include "solver/propagator.hpp"

namespace satoku {
namespace {

constexpr std::size_t fewest_dives = 200;         // for a cut
constexpr std::size_t most_dives = 8'000;         // for a level of the tree
constexpr std::size_t dive_budget = 200'000'000;  // dives times literals
constexpr std::size_t fewest_hits = 10;           // below this, the dives say nothing about the solutions

class Splitter {
 public:
  Splitter(const Board& board, const Cnf& cnf, int parts, std::stop_token stop)
      : propagator_(cnf, stop),
        stop_(std::move(stop)),
        dives_per_part_(static_cast<double>(std::min(most_dives, dive_budget / (cnf.literals() + 1))) / parts) {
    const Numbering numbering(board.model());
    for (const Cell cell : board.puzzle().entries()) {
      const std::size_t index = board.index_of(cell);
      const Variable& variable = board.model().variables()[index];
      if (variable.role != Role::answer) continue;
      const Domain& values = variable.term.node().domain;
      axes_.push_back({cell, values, each(values, [&](int value) { return numbering.literal(index, value); })});
    }
  }

  // Adds `parts` shares that partition the box.
  using Box =
      std::map<std::size_t, std::pair<std::size_t, std::size_t>>;  // by axis: its first rank, and one past its last
  void divide(const Box& box, int parts, std::vector<Share>& shares) {
    const std::optional<Cut> cut = parts > 1 ? cut_of(box, parts) : std::nullopt;
    if (!cut) {
      shares.push_back(share_of(box));
      shares.insert(shares.end(), static_cast<std::size_t>(parts - 1), Share{.is_empty = true});
      return;
    }
    Box low = box;
    low.try_emplace(cut->axis, std::size_t{0}, axes_[cut->axis].lits.size());
    Box high = low;
    low[cut->axis].second = high[cut->axis].first = cut->rank;
    divide(low, cut->parts_below, shares);
    divide(high, parts - cut->parts_below, shares);
  }

 private:
  struct Axis {  // an answer variable
    Cell cell;
    Domain values;
    Lits lits;
  };
  struct Cut {
    std::size_t axis;
    std::size_t rank;  // the first on the high side
    int parts_below;
  };
  using Weights = std::vector<std::vector<double>>;  // by axis and rank

  Share share_of(const Box& box) const {
    Share share;
    for (const auto& [index, ranks] : box) {
      const Axis& axis = axes_[index];
      share.restrictions.push_back({axis.cell, axis.values[ranks.first], axis.values[ranks.second - 1]});
    }
    return share;
  }

  bool assume(Lit lit) {
    ++depth_;
    return propagator_.assume(lit);
  }
  void back_to(std::size_t depth) {
    for (; depth_ > depth; --depth_) propagator_.undo();
  }

  std::optional<Cut> cut_of(const Box& box, int parts) {
    back_to(0);
    if (!assume(always)) return std::nullopt;
    for (const auto& [index, ranks] : box) {
      const Lits& lits = axes_[index].lits;
      for (std::size_t rank = 0; rank < lits.size(); ++rank) {
        if ((rank < ranks.first || rank >= ranks.second) && !assume(~lits[rank])) return std::nullopt;
      }
    }
    const std::optional<Weights> solutions = weigh_solutions(parts);
    const std::optional<Cut> cut = solutions ? fairest_cut(*solutions, parts) : std::nullopt;
    return cut ? cut : fairest_cut(weigh_search(), parts);
  }

  Weights no_weights() const {
    return each(axes_, [](const Axis& axis) { return std::vector<double>(axis.lits.size()); });
  }

  // In proportion to the solutions that have each value.
  std::optional<Weights> weigh_solutions(int parts) {
    const std::size_t dives = std::max(fewest_dives, static_cast<std::size_t>(dives_per_part_ * parts));
    const std::size_t root = depth_;
    Weights weights = no_weights();
    for (std::size_t done = 0, hits = 0; done < dives;) {
      throw_if_stopped(stop_);
      const double weight = dive();
      hits += weight > 0 ? 1 : 0;
      for (std::size_t i = 0; weight > 0 && i < axes_.size(); ++i) {
        for (std::size_t rank = 0; rank < axes_[i].lits.size(); ++rank) {
          if (!propagator_.is_false(axes_[i].lits[rank])) weights[i][rank] += weight;
        }
      }
      back_to(root);
      if (++done == fewest_dives && hits < fewest_hits) return std::nullopt;
    }
    return weights;
  }

  // The inverse of the chance of reaching this leaf, or 0 at a dead end.
  double dive() {
    constexpr double heaviest = 1e290;  // sums must stay finite
    const auto is_open = [&](Lit lit) { return !propagator_.is_false(lit); };
    for (double weight = 1;;) {
      const Axis* narrowest = nullptr;
      std::size_t width = 0;
      for (std::size_t i = 0; i < axes_.size() && width != 2; ++i) {
        const auto open = static_cast<std::size_t>(std::ranges::count_if(axes_[i].lits, is_open));
        if (open < 2 || (width != 0 && open >= width)) continue;
        narrowest = &axes_[i];
        width = open;
      }
      if (narrowest == nullptr) return weight;
      std::size_t skip = random_() % width;
      if (!assume(*std::ranges::find_if(narrowest->lits, [&](Lit lit) { return is_open(lit) && skip-- == 0; })))
        return 0;
      weight = std::min(heaviest, weight * static_cast<double>(width));
    }
  }

  // Where solutions are rare, the work is in refuting. Only one variable gets weight, the same for each live value:
  // the one whose values rule out the most, as in a look-ahead solver.
  Weights weigh_search() {
    const std::size_t root = depth_;
    Weights weights = no_weights();
    std::size_t best = 0;
    double best_gain = 0;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      throw_if_stopped(stop_);
      const std::size_t before = open_values();
      double live = 0;
      double ruled_out = 0;
      for (std::size_t rank = 0; rank < axes_[i].lits.size(); ++rank) {
        if (assume(axes_[i].lits[rank])) {
          live += weights[i][rank] = 1;
          ruled_out += static_cast<double>(before - open_values());
        }
        back_to(root);
      }
      const double gain = live < 2 ? 0 : ruled_out / (live * live);
      if (gain <= best_gain) continue;
      best_gain = gain;
      best = i;
    }
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (i != best) weights[i].clear();
    }
    return weights;
  }

  std::size_t open_values() const {
    std::size_t open = 0;
    for (const Axis& axis : axes_) {
      for (const Lit lit : axis.lits) open += propagator_.is_false(lit) ? 0 : 1;
    }
    return open;
  }

  // The cut whose heavier parts exceed the mean the least. A thin side is poorly estimated, so it costs a little more.
  static std::optional<Cut> fairest_cut(const Weights& weights, int parts) {
    constexpr double cost_of_thinness = 0.02;
    std::optional<Cut> best;
    double best_cost = 0;
    for (std::size_t axis = 0; axis < weights.size(); ++axis) {
      const double total = std::accumulate(weights[axis].begin(), weights[axis].end(), 0.0);
      double below = 0;
      for (std::size_t rank = 1; rank < weights[axis].size(); ++rank) {
        below += weights[axis][rank - 1];
        if (below <= 0 || below >= total) continue;
        const double fraction = below / total;
        const int low = std::clamp(static_cast<int>(std::lround(fraction * parts)), 1, parts - 1);
        const double cost = parts * std::max(fraction / low, (1 - fraction) / (parts - low)) +
                            cost_of_thinness / std::min(fraction, 1 - fraction);
        if (best && cost >= best_cost) continue;
        best = Cut{axis, rank, low};
        best_cost = cost;
      }
    }
    return best;
  }

  Propagator propagator_;
  std::stop_token stop_;
  double dives_per_part_;
  std::vector<Axis> axes_;
  std::size_t depth_ = 0;
  std::mt19937 random_;  // the default seed: a split is repeatable
};

}  // namespace

std::vector<Share> split_solutions(const Meaning& puzzle, int parts, Job& job) {
  Board board(puzzle, job.stop());
  const Cnf cnf = encode_clues(board, job);
  job.enter(Stage::solving);
  std::vector<Share> shares;
  Splitter(board, cnf, parts, job.stop()).divide({}, parts, shares);
  return shares;
}

}  // namespace satoku
