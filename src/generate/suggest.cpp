// A sieve. Every placement is read off a few solutions by the evaluator, which is cheap; the most promising clues meet
// more solutions; and only the best of those get a count or a path of their own. Solutions that are too many to count
// are sampled.
#include "generate/suggest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/poll.hpp"
#include "generate/progress.hpp"
#include "generate/stages.hpp"
#include "language/write.hpp"
#include "puzzle/adjacency.hpp"
#include "queries/random_solution.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

constexpr std::uint64_t most_counted = 1'000;  // solutions
constexpr std::size_t first_witnesses = 32;
constexpr int random_witnesses = 6;
constexpr std::size_t most_places = 30'000;
constexpr std::size_t most_places_with_values = 2'400;  // each is tried with a hundred
constexpr std::size_t offers_a_batch = 1'000;
constexpr std::size_t offers_after_first_sieve = 1'000;
constexpr std::size_t trials_a_suggestion = 3;  // where the sieve can only guess

// Work is in the sampler's units, so each billion takes about a second.
constexpr std::size_t polled_solutions = 10'000;
constexpr std::size_t polled_for_the_sieve = 3'000;
constexpr std::size_t polled_for_one_clue = 1'000;  // that too few of the puzzle's own sample obey
constexpr std::uint64_t work_of_the_poll = 1'000'000'000;
constexpr std::uint64_t work_for_one_clue = 300'000'000;
constexpr std::uint64_t work_for_all_clues = 2'500'000'000;
constexpr double widest_range_from_a_share = 0.3;  // as a logarithm: a factor of 2 from end to end

struct Prospect {
  Offer offer;
  double rank = 0;  // the lower the better

  auto key() const { return std::tuple(rank, cells_named(offer.clue).size()); }
};

void keep_best(std::vector<Prospect>& prospects, std::size_t most) {
  std::ranges::stable_sort(prospects, {}, &Prospect::key);
  prospects.resize(std::min(prospects.size(), most));
}

class Adviser {
 public:
  Adviser(const Puzzle& puzzle, const Wishes& wishes, Job& job, Suggestions& result)
      : puzzle_(puzzle),
        wishes_(wishes),
        job_(job),
        result_(result),
        dice_(wishes.seed),
        kinds_(kinds_named(wishes.rules, wishes.lengths, puzzle)) {
    for (const ClueKind& kind : kinds_) {
      if (kind.rule->shape == Shape::none)
        throw InputError(fmt::format("{} has no cells to choose", kind.rule->name),
                         "try it with `satoku count --with`");
    }
  }

  void run() {
    find_witnesses();
    if (witnesses_.empty()) return;
    sample_ = sample_grids(puzzle_, dice_, job_);
    for (const ClueKind& kind : kinds_) require_placeable(kind, puzzle_, sample_, dice_, job_);
    if (wishes_.for_path) {
      progress_ = progress_in(puzzle_, *wishes_.for_path, job_);
      std::tie(result_.digits, result_.solves) = std::pair(progress_->digits, progress_->is_solved);
    }
    if (result_.needs_none()) return;
    if (!result_.solutions.complete) take_poll();
    std::vector<Prospect> prospects = first_sieve(Places::free);
    if (prospects.empty()) prospects = first_sieve(Places::any);
    if (!progress_) second_sieve(prospects);
    keep_best(prospects, prospects.size());
    prospects =
        first_unlike(prospects, wishes_.most * (progress_ || !result_.solutions.complete ? trials_a_suggestion : 1));
    const std::vector<Rounds> shares =
        poll_ ? poll_->obeying(offers_in(prospects), polled_solutions, job_) : std::vector<Rounds>(prospects.size());
    for (std::size_t i = 0; i < prospects.size(); ++i) {
      job_.record_progress(i, prospects.size());
      judge(prospects[i].offer, shares[i]);
    }
  }

 private:
  enum class Places { free, any };  // a free one keeps clear of the puzzle's clues

  void find_witnesses() {
    result_.solutions.complete = for_each_solution(puzzle_, job_, [&](const Assignment& solution) {
      if (witnesses_.size() == most_counted) return false;
      witnesses_.push_back(solution);
      return true;
    });
    result_.solutions.solutions = witnesses_.size();
    throw_if_stopped(job_.stop());
    result_.verdict = witnesses_.empty() ? Verdict::none : witnesses_.size() == 1 ? Verdict::unique : Verdict::multiple;
    witnesses_ = shuffled(std::move(witnesses_), dice_);
  }

  // Solutions that are found in a row are much alike, so some by chance come first among the witnesses.
  void take_poll() {
    result_.about =
        poll_.emplace(puzzle_, polled_solutions, work_of_the_poll, wishes_.seed, job_).whole().range(most_counted);
    const std::vector<Assignment> sampled = poll_->unlike_solutions(first_witnesses);
    witnesses_.insert(witnesses_.begin(), sampled.begin(), sampled.end());
    if (result_.about) return;
    poll_.reset();
    Search search(puzzle_, job_);
    for (int i = 0; i < random_witnesses; ++i)
      witnesses_.insert(witnesses_.begin(), random_solution(search, dice_).value_or(witnesses_[0]));
  }

  std::vector<Prospect> blanks(const std::vector<ClueKind>& kinds, std::size_t shares, Places allowed) {
    const auto is_seen = progress_ ? test_of_sight(puzzle_, *progress_) : nullptr;
    const auto suits = [&](const Clue& blank) {
      const auto is_near = [&](Cell cell) {
        return std::ranges::any_of(wishes_.near, [&](Cell other) { return kings_moves(cell, other) <= 1; });
      };
      return (wishes_.near.empty() || std::ranges::any_of(board_cells(blank), is_near)) && (!is_seen || is_seen(blank));
    };
    std::vector<Prospect> all;
    for (const ClueKind& kind : kinds) {
      const bool has_values = std::ranges::any_of(place(kind, puzzle_.geometry, dice_).arguments, is_to_fill);
      const std::size_t most = (has_values || progress_ ? most_places_with_values : most_places) / shares + 1;
      for (Offer& blank : random_blanks({kind}, puzzle_.geometry, most, suits, dice_, job_)) {
        const auto is_in_the_way = [&](const Clue& other) { return clashes(blank.clue, other); };
        if (allowed == Places::any || std::ranges::none_of(puzzle_.clues, is_in_the_way))
          all.push_back({std::move(blank)});
      }
    }
    keep_best(all, all.size());
    return all;
  }

  // The kinds with one length each, by that length.
  std::map<int, std::vector<ClueKind>> kinds_by_length() const {
    const Geometry& board = puzzle_.geometry;
    std::map<int, std::vector<ClueKind>> tiers;
    for (const ClueKind& kind : kinds_) {
      const std::optional<Lengths> usual = usual_lengths(*kind.rule);
      auto [fewest, most] = usual ? kind.lengths.value_or(*usual) : Lengths(1, 1);
      if (kind.rule->shape == Shape::diagonal) most = std::min(most, std::min(board.height, board.width));
      if (kind.rule->max_cells > 0)
        std::tie(fewest, most) = Lengths(std::min(fewest, kind.rule->max_cells), std::min(most, kind.rule->max_cells));
      if (usual)
        std::tie(fewest, most) = Lengths(std::max(fewest, kind.rule->min_cells), std::max(most, kind.rule->min_cells));
      for (int length = fewest; length <= most; ++length)
        tiers[length].push_back({kind.rule, kind.layer, Lengths(length, length)});
    }
    return tiers;
  }

  // Short clues come first, so that the long ones are spared once enough make the puzzle unique.
  std::vector<Prospect> first_sieve(Places allowed) {
    const std::vector<Assignment> grids(
        witnesses_.begin(), witnesses_.begin() + std::min(std::ssize(witnesses_), std::ptrdiff_t{first_witnesses}));
    const auto tiers = kinds_by_length();
    std::vector<Prospect> kept;
    for (const auto& [length, kinds] : tiers) {
      const std::vector<Prospect> places = blanks(kinds, tiers.size() * kinds.size(), allowed);
      std::vector<Prospect> batch;
      for (const Prospect& place : places) {
        for (Offer& offer : any_fillings(puzzle_, place.offer, grids, dice_, job_)) batch.push_back({std::move(offer)});
        if (batch.size() < offers_a_batch && &place != &places.back()) continue;
        job_.record_progress(static_cast<std::size_t>(&place - places.data()), places.size());
        rank_by_witnesses(batch, grids);
        if (progress_) rank_by_reach(batch);
        std::ranges::move(std::exchange(batch, {}), std::back_inserter(kept));
        keep_best(kept, offers_after_first_sieve);
      }
      const bool has_all_solutions = result_.solutions.complete && grids.size() == witnesses_.size();
      if (progress_ || !has_all_solutions) continue;
      const std::vector<Prospect> best = first_unlike(kept, wishes_.most);
      if (!best.empty() && best.size() == wishes_.most && best.back().rank == 1) break;
    }
    return kept;
  }

  // A clue that all the solutions obey is no news. With neither them all nor a poll, how few other grids obey it says
  // more.
  void second_sieve(std::vector<Prospect>& prospects) const {
    rank_by_witnesses(prospects, witnesses_);
    std::erase_if(prospects, [&](const Prospect& one) { return one.rank == static_cast<double>(witnesses_.size()); });
    if (result_.solutions.complete) return;
    if (poll_) {
      const std::vector<Rounds> shares = poll_->obeying(offers_in(prospects), polled_for_the_sieve, job_);
      for (std::size_t i = 0; i < shares.size(); ++i) prospects[i].rank = shares[i].log_mean();
      return;
    }
    const std::vector<int> others = census(puzzle_, offers_in(prospects), sample_, job_);
    for (std::size_t i = 0; i < others.size(); ++i) prospects[i].rank *= others[i] + 1;
  }

  // Such as a line and its reverse, if the rule has no direction. Only grids can tell that of a setter's rule.
  bool say_the_same(const Clue& a, const Clue& b) const {
    if (a.rule != b.rule || a.layer != b.layer || a.arguments != b.arguments ||
        !std::ranges::is_permutation(cells_named(a), cells_named(b)))
      return false;
    Board board(puzzle_, job_.stop());
    const Expr first = board.statement(a);
    const Expr second = board.statement(b);
    const auto agree = [&](const Assignment& grid) {
      const Evaluator evaluator(board.model(), grid);
      return evaluator.holds(first) == evaluator.holds(second);
    };
    return std::ranges::all_of(witnesses_, agree) && std::ranges::all_of(sample_, agree);
  }

  std::vector<Prospect> first_unlike(const std::vector<Prospect>& prospects, std::size_t most) const {
    std::vector<Prospect> kept;
    for (const Prospect& one : prospects) {
      const auto is_like = [&](const Prospect& other) { return say_the_same(one.offer.clue, other.offer.clue); };
      if (kept.size() < most && std::ranges::none_of(kept, is_like)) kept.push_back(one);
    }
    return kept;
  }

  static Offers offers_in(const std::vector<Prospect>& prospects) {
    return each(prospects, [](const Prospect& one) { return one.offer; });
  }

  void rank_by_witnesses(std::vector<Prospect>& prospects, const std::vector<Assignment>& grids) const {
    const std::vector<int> counts = census(puzzle_, offers_in(prospects), grids, job_);
    for (std::size_t i = 0; i < counts.size(); ++i) prospects[i].rank = counts[i];
    std::erase_if(prospects, [](const Prospect& one) { return one.rank == 0; });
  }

  void rank_by_reach(std::vector<Prospect>& prospects) const {
    const std::vector<double> reaches = reach_of(offers_in(prospects), puzzle_, *progress_, job_);
    for (std::size_t i = 0; i < reaches.size(); ++i) prospects[i].rank = -reaches[i];
  }

  // A clue that a negative rule reads may bring new solutions.
  bool only_narrows(const Offer& offer) const { return possible_marks(puzzle_, {{offer}}, {}, job_).empty(); }

  // From its share of the poll, or if that is too small to go by, from a poll of its own.
  std::optional<LogRange> estimate_with(const Offer& offer, const Puzzle& with_it, const Rounds& share) {
    const std::optional<LogRange> rough = only_narrows(offer) ? share.range(most_counted) : std::nullopt;
    if ((rough && rough->high - rough->low < widest_range_from_a_share) || work_on_clues_ >= work_for_all_clues)
      return rough;
    const Poll own(with_it, polled_for_one_clue, work_for_one_clue, wishes_.seed, job_);
    work_on_clues_ += own.work();
    const std::optional<LogRange> range = own.whole().range(most_counted);
    return range ? range : rough;
  }

  Tally solutions_with(const Offer& offer, const Puzzle& with_it) const {
    if (!result_.solutions.complete || !only_narrows(offer)) return count_solutions(with_it, job_, most_counted);
    return {static_cast<std::uint64_t>(census(puzzle_, {offer}, witnesses_, job_).front()), true};
  }

  void judge(const Offer& offer, const Rounds& share) {
    const Puzzle with_it = with_offers(puzzle_, {offer});
    Suggestion one{offer.clue, solutions_with(offer, with_it)};
    throw_if_stopped(job_.stop());
    if (one.left.solutions == 0) return;
    one.clue.text = write_clue(puzzle_, one.clue);
    double gain = 0;
    if (wishes_.for_path) {
      const Progress progress = progress_in(with_it, *wishes_.for_path, job_);
      std::tie(one.digits, one.solves, gain) =
          std::tuple(progress.digits, progress.is_solved, progress.gain_over(*progress_));
      if (gain <= 0 && !one.solves) return;
    }
    if (poll_ && !one.left.complete) one.about = estimate_with(offer, with_it, share);
    const Standing standing{.is_unsolved = !one.solves,
                            .minus_digits = -static_cast<double>(one.digits),
                            .minus_gain = -gain,
                            .is_uncounted = !one.left.complete,
                            .solutions = one.left.solutions,
                            .estimate = one.about ? one.about->estimate : HUGE_VAL};
    const auto at = std::ranges::upper_bound(standings_, standing) - standings_.begin();
    if (at == static_cast<std::ptrdiff_t>(wishes_.most)) return;
    standings_.insert(standings_.begin() + at, standing);
    result_.best.insert(result_.best.begin() + at, std::move(one));
    standings_.resize(std::min(standings_.size(), wishes_.most));
    result_.best.resize(standings_.size());
    if (wishes_.on_progress) wishes_.on_progress(result_);
  }

  // The least is the best.
  struct Standing {
    bool is_unsolved;
    double minus_digits;
    double minus_gain;
    bool is_uncounted;
    std::uint64_t solutions;
    double estimate;

    auto operator<=>(const Standing&) const = default;
  };

  const Puzzle& puzzle_;
  const Wishes& wishes_;
  Job& job_;
  Suggestions& result_;
  Dice dice_;
  std::vector<ClueKind> kinds_;
  std::vector<Assignment> witnesses_;
  std::vector<Assignment> sample_;
  std::optional<Poll> poll_;  // only if it gave an estimate
  std::uint64_t work_on_clues_ = 0;
  std::optional<Progress> progress_;
  std::vector<Standing> standings_;  // of the best so far
};

}  // namespace

Suggestions suggest_clues(const Puzzle& puzzle, const Wishes& wishes, Job& job) {
  Suggestions result{.level = wishes.for_path};
  try {
    Adviser(puzzle, wishes, job, result).run();
  } catch (const Interrupted&) {
    result.is_stopped = true;
  }
  return result;
}

}  // namespace satoku
