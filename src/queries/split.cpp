// A binary tree of cuts, "this variable is at most v" or not, so the leaves are a partition whatever the estimates say.
// The sampler weighs the sides.
#include "queries/split.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>

#include "encodings/model/expressions.hpp"
#include "queries/sampler.hpp"

namespace satoku {
namespace {

// For a level of the tree, whichever is less.
constexpr double most_rounds = 200;
constexpr double most_work = 5e8;

constexpr int fewest_rounds = 2;         // for a cut
constexpr std::size_t fewest_hits = 10;  // below this, the rounds say nothing about the solutions

class Splitter {
 public:
  Splitter(const Meaning& puzzle, int parts, Job& job) : sampler_(puzzle, job, 0), parts_(parts) {
    const Board& board = sampler_.board();
    for (const Cell cell : puzzle.entries()) {
      const std::size_t index = board.index_of(cell);
      const Variable& variable = board.model().variables()[index];
      if (variable.role == Role::answer) axes_.push_back({cell, index, variable.term.node().domain});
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
    low.try_emplace(cut->axis, std::size_t{0}, axes_[cut->axis].values.size());
    Box high = low;
    low[cut->axis].second = high[cut->axis].first = cut->rank;
    divide(low, cut->parts_below, shares);
    divide(high, parts - cut->parts_below, shares);
  }

 private:
  struct Axis {  // an answer variable
    Cell cell;
    std::size_t variable;
    Domain values;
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

  std::optional<Cut> cut_of(const Box& box, int parts) {
    std::vector<Assumption> outside;
    for (const auto& [index, ranks] : box) {
      const Axis& axis = axes_[index];
      for (std::size_t rank = 0; rank < axis.values.size(); ++rank) {
        if (rank < ranks.first || rank >= ranks.second) outside.push_back({axis.variable, axis.values[rank], false});
      }
    }
    sampler_.confine(outside);
    if (!sampler_.first_fork()) return std::nullopt;
    const std::optional<Weights> solutions = weigh_solutions(parts);
    const std::optional<Cut> cut = solutions ? fairest_cut(*solutions, parts) : std::nullopt;
    return cut ? cut : fairest_cut(weigh_search(), parts);
  }

  Weights no_weights() const {
    return each(axes_, [](const Axis& axis) { return std::vector<double>(axis.values.size()); });
  }

  // In proportion to the solutions that have each value.
  std::optional<Weights> weigh_solutions(int parts) {
    constexpr double log_of_heaviest = 290;  // sums must stay finite
    const double share = static_cast<double>(parts) / parts_;
    const std::uint64_t last_work = sampler_.work() + static_cast<std::uint64_t>(share * most_work);
    Weights weights = no_weights();
    std::size_t hits = 0;
    double log_of_first = 0;
    for (int done = 0; done < fewest_rounds || (done < share * most_rounds && sampler_.work() < last_work); ++done) {
      sampler_.round([&](const Assignment& solution, double log_weight) {
        if (hits++ == 0) log_of_first = log_weight;
        const double weight = std::pow(10, std::min(log_weight - log_of_first, log_of_heaviest));
        for (std::size_t i = 0; i < axes_.size(); ++i)
          weights[i][axes_[i].values.rank(solution[axes_[i].variable])] += weight;
      });
    }
    return hits < fewest_hits ? std::nullopt : std::optional(weights);
  }

  // Where solutions are rare, the work is in refuting. Only the variable that a search would try first gets weight, the
  // same for each value that it has left.
  Weights weigh_search() const {
    Weights weights = no_weights();
    const std::optional<Sampler::Fork> fork = sampler_.first_fork();
    for (std::size_t i = 0; fork && i < axes_.size(); ++i) {
      if (axes_[i].variable != fork->variable) continue;
      for (const int value : fork->values) weights[i][axes_[i].values.rank(value)] = 1;
    }
    return weights;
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

  Sampler sampler_;  // with a fixed seed: a split is repeatable
  int parts_;
  std::vector<Axis> axes_;
};

}  // namespace

std::vector<Share> split_solutions(const Meaning& puzzle, int parts, Job& job) {
  std::vector<Share> shares;
  Splitter(puzzle, parts, job).divide({}, parts, shares);
  return shares;
}

}  // namespace satoku
