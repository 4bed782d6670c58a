#include "generate/poll.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"

namespace satoku {
namespace {

constexpr std::size_t most_rounds_of_a_poll = 2'000;

// Weights outgrow a double, so those of a round are added as multiples of its heaviest.
Rounds::Round round_of(double multiples, double log_unit) { return {std::log10(multiples) + log_unit}; }

double log_unit_of(const auto& round) {
  double heaviest = 0;
  for (const auto& sample : round) heaviest = std::max(heaviest, sample.log_weight);
  return heaviest;
}

}  // namespace

Poll::Poll(const Puzzle& puzzle, std::size_t enough, std::uint64_t most_work, std::uint64_t seed, Job& job)
    : puzzle_(puzzle) {
  try {
    Sampler sampler(puzzle, job, seed);
    std::size_t solutions = 0;
    while (work_ < most_work && rounds_.size() < most_rounds_of_a_poll && (solutions < enough || !whole_.range())) {
      std::vector<Sample> round;
      sampler.round([&](const Assignment& solution, double log_weight) { round.push_back({solution, log_weight}); });
      const double unit = log_unit_of(round);
      double sum = 0;
      for (const Sample& sample : round) sum += std::pow(10, sample.log_weight - unit);
      whole_.add(round_of(sum, unit));
      solutions += round.size();
      rounds_.push_back(std::move(round));
      work_ = sampler.work();
    }
  } catch (const TooLarge&) {
    work_ = most_work;  // and there is no estimate
  }
}

std::vector<Assignment> Poll::unlike_solutions(std::size_t most) const {
  std::vector<Assignment> solutions;
  for (const std::vector<Sample>& round : rounds_) {
    if (!round.empty() && solutions.size() < most) solutions.push_back(round.front().solution);
  }
  return solutions;
}

std::vector<Rounds> Poll::obeying(const Offers& offers, std::size_t enough, const Job& job) const {
  Board board(puzzle_, job.stop());
  const Exprs statements = statements_of(offers, board);
  std::vector<Rounds> results(offers.size());
  std::size_t seen = 0;
  for (const std::vector<Sample>& round : rounds_) {
    const double unit = log_unit_of(round);
    std::vector<double> sums(offers.size());
    for (const auto& [solution, log_weight] : round) {
      throw_if_stopped(job.stop());
      const Evaluator evaluator(board.model(), solution);
      const double weight = std::pow(10, log_weight - unit);
      for (std::size_t i = 0; i < offers.size(); ++i) sums[i] += evaluator.holds(statements[i]) ? weight : 0;
    }
    for (std::size_t i = 0; i < offers.size(); ++i) results[i].add(round_of(sums[i], unit));
    if ((seen += round.size()) >= enough) break;
  }
  return results;
}

}  // namespace satoku
