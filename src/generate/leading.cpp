// Sets as people do: solve as far as the clues go, then add the one that leads furthest from there. The clues choose
// the grid, so any will do that leaves a solution. A quick forecast picks a few, and the path itself judges those.

#include <algorithm>
#include <compare>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "generate/progress.hpp"
#include "generate/stages.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::size_t places_a_round = 60;
constexpr std::size_t places_a_demanding_round = 15;  // it does not look for the strongest
constexpr int gambles_a_round = 12;                   // clues that the solution breaks, and so need a search
constexpr int trials_a_round = 6;                     // by the path
constexpr int giveaways_a_round = 12;                 // clues that finish the puzzle too easily
constexpr int rounds_before_a_given = 2;
constexpr std::uint64_t conflicts_for_a_gamble = 500;
constexpr double least_gain = 0.5;  // in bits
constexpr int preference_for_holes = 10;
constexpr std::ptrdiff_t few_givens = 2;

class Leader {
 public:
  Leader(const Stock& stock, steps::Difficulty level, Dice& dice, Job& job)
      : stock_(stock),
        level_(level),
        dice_(dice),
        job_(job),
        puzzle_(with_offers(stock.fixed, stock.marks)),
        draft_{.orbits = paired_up(stock.marks, Symmetry::none, stock.fixed.geometry), .solution = stock.start},
        progress_(progress_in(puzzle_, level, job)) {}

  Draft run() {
    while (!progress_.is_solved) {
      std::optional<Move> move;
      for (int round = 0; round < rounds_before_a_given && !move; ++round)
        move = best_move(blanks_of_clues(), least_gain);
      if (!move) move = best_move(blanks_of_givens(), 0);
      if (!move) throw why_stuck();
      puzzle_ = with_offers(std::move(puzzle_), move->orbit);
      draft_.orbits.push_back(std::move(move->orbit));
      draft_.solution = std::move(move->solution);
      progress_ = std::move(move->progress);
      job_.record_progress(progress_.digits, progress_.marks.size());
    }
    prune();
    return draft_;
  }

  // Strong clues often make a puzzle too easy. This takes one back, and from now on weighs weak ones too, and prefers
  // those that lead further at its level than at the one below.
  Draft rework(const Draft& from) {
    draft_ = from;
    is_demanding_ = true;
    may_gamble_ = false;
    draft_.orbits.erase(draft_.orbits.begin() + roll(dice_, 0, static_cast<int>(draft_.orbits.size()) - 1));
    puzzle_ = with_offers(stock_.fixed, offers_of(draft_.orbits));
    progress_ = progress_in(puzzle_, level_, job_);
    return run();
  }

 private:
  struct Prospect {
    Offer offer;
    const Orbit* blanks = nullptr;
    bool holds = false;  // in the solution
    double promise = 0;
  };

  struct Move {
    Orbit orbit;
    Assignment solution;
    Progress progress;
  };

  InputError why_stuck() {
    if (progress_.digits == progress_.marks.size()) {
      return {"every digit can be found, but none of these clues leads on to the puzzle's unknowns",
              "add a rule about them to --rules, or ask for a harder --difficulty"};
    }
    if (blanks_of_givens().empty())
      return {"the fog hides every cell that is still open", "light more cells with `fog:` or `reveal:`"};
    return {"neither these clues nor a given digit lead on from where a person is stuck",
            "ask for a harder --difficulty"};
  }

  // The setter's own clues are always among them.
  std::vector<Orbit> blanks_of_clues() {
    std::vector<Orbit> blanks = stock_.holes;
    std::erase_if(blanks, [&](const Orbit& holes) { return has_hole(draft_, holes); });
    const auto is_seen = test_of_sight(puzzle_, progress_);
    const auto suits = [&](const Clue& blank) { return is_seen(blank) && is_vacant(blank, puzzle_, stock_); };
    const std::size_t places = is_demanding_ ? places_a_demanding_round : places_a_round;
    for (const Offer& blank : random_blanks(stock_.kinds, puzzle_.geometry, places, suits, dice_, job_)) {
      Orbit orbit = orbit_of(blank.clue, stock_.symmetry, puzzle_.geometry, dice_);
      if (!orbit.empty() && is_vacant(orbit.back().clue, puzzle_, stock_)) blanks.push_back(std::move(orbit));
    }
    return blanks;
  }

  std::vector<Orbit> blanks_of_givens() {
    std::vector<Orbit> blanks;
    const auto is_seen = test_of_sight(puzzle_, progress_);
    for (const auto& [cell, digits] : progress_.marks) {
      const Clue blank{.rule = given_rule(), .arguments = {Open()}, .groups = {{cell}}};
      if (digits.fixed() || !is_seen(blank)) continue;
      Orbit& orbit = blanks.emplace_back(orbit_of(blank, stock_.symmetry, puzzle_.geometry, dice_));
      if (!is_vacant(orbit.back().clue, puzzle_, stock_) && orbit.size() > 1) orbit.pop_back();
    }
    return blanks;
  }

  // The fillings of each orbit's first blank, by their forecast. Chance breaks near ties.
  std::vector<Prospect> prospects_of(const std::vector<Orbit>& blanks) {
    std::vector<Prospect> prospects;
    for (const Orbit& orbit : blanks) {
      for (Offer& offer : any_fillings(puzzle_, orbit.front(), {&draft_.solution, 1}, dice_, job_))
        prospects.push_back({std::move(offer), &orbit});
    }
    const auto offers = [&] { return each(prospects, [](const Prospect& one) { return one.offer; }); };
    const std::vector<int> holds = census(puzzle_, offers(), {draft_.solution}, job_);
    for (std::size_t i = 0; i < holds.size(); ++i) prospects[i].holds = holds[i] > 0;
    std::erase_if(prospects, [&](const Prospect& one) { return !one.holds && !may_gamble_; });
    const std::vector<double> reaches = reach_of(offers(), puzzle_, progress_, job_);
    for (std::size_t i = 0; i < reaches.size(); ++i) {
      const double reach = is_demanding_ ? std::min(reaches[i], least_gain) : reaches[i];
      prospects[i].promise =
          (reach + 0.01) * roll(dice_, 10, 20) * (prospects[i].offer.hole ? preference_for_holes : 1);
    }
    std::erase_if(prospects, [](const Prospect& one) { return one.promise < 0; });
    std::ranges::stable_sort(prospects, std::greater(), &Prospect::promise);
    return prospects;
  }

  std::optional<Move> best_move(const std::vector<Orbit>& blanks, double gain_to_beat) {
    std::optional<Move> best;
    int gambles = gambles_a_round;
    int trials = trials_a_round;
    int giveaways = giveaways_a_round;
    double best_worth = 0;
    for (const Prospect& prospect : prospects_of(blanks)) {
      std::optional<Move> move = prospect.holds || gambles-- > 0 ? tried(prospect) : std::nullopt;
      if (!move) continue;
      const double gain = move->progress.gain_over(progress_);
      const bool helps = move->progress.is_solved || gain > gain_to_beat;
      const Progress easier = helps && is_demanding_ ? progress_below(*move) : Progress();
      if (move->progress.is_solved && !easier.is_solved) return move;
      const double worth = !is_demanding_     ? gain
                           : easier.is_solved ? -1
                                              : std::max(0.0, easier.doubt - move->progress.doubt);
      if (helps && (!best || worth > best_worth)) std::tie(best, best_worth) = std::pair(std::move(move), worth);
      if (--(easier.is_solved ? giveaways : trials) == 0) break;
    }
    if (gambles <= 0 && may_gamble_)
      may_gamble_ = quick_solution(puzzle_, conflicts_for_a_gamble, job_, &draft_.solution).has_value();
    return best;
  }

  Progress progress_below(const Move& move) {
    return progress_in(with_offers(puzzle_, move.orbit), static_cast<steps::Difficulty>(static_cast<int>(level_) - 1),
                       job_);
  }

  // Its image says whatever is true there.
  std::optional<Move> tried(const Prospect& prospect) {
    const Orbit& blanks = *prospect.blanks;
    Move move{.orbit = {prospect.offer}};
    std::optional<Assignment> solution =
        prospect.holds ? draft_.solution
                       : quick_solution(with_offers(puzzle_, move.orbit), conflicts_for_a_gamble, job_);
    if (!solution) return std::nullopt;
    move.solution = std::move(*solution);
    if (blanks.size() > 1) {
      const Offers images = separating(puzzle_, any_fillings(puzzle_, blanks.back(), {&move.solution, 1}, dice_, job_),
                                       move.solution, nullptr, job_);
      if (images.empty()) return std::nullopt;
      move.orbit.push_back(one_of(images, dice_));
    }
    move.progress = progress_in(with_offers(puzzle_, move.orbit), level_, job_, progress_.marks);
    return move;
  }

  // Givens are tried first, so that other clues stand in for them where they can.
  void prune() {
    std::vector<Orbit>& orbits = draft_.orbits;
    std::stable_partition(orbits.begin(), orbits.end(), [](const Orbit& orbit) { return !is_added_given(orbit[0]); });
    for (std::ptrdiff_t i = std::ssize(orbits) - 1; i >= 0; --i) {
      std::vector<Orbit> others = orbits;
      others.erase(others.begin() + i);
      const Puzzle without = with_offers(stock_.fixed, offers_of(others));
      if (obeys(without, draft_.solution, job_) && progress_in(without, level_, job_).is_solved)
        orbits = std::move(others);
    }
  }

  const Stock& stock_;
  steps::Difficulty level_;
  bool is_demanding_ = false;
  Dice& dice_;
  Job& job_;
  Puzzle puzzle_;  // the fixed clues and the draft's
  Draft draft_;
  Progress progress_;
  bool may_gamble_ = !stock_.keeps_start && stock_.marks.empty();  // until a quick search finds no other solution
};

// How a draft falls short, the worst first.
struct Shortfall {
  bool is_too_hard = false;  // a path from the start may miss a step that was found on the way
  int levels_short = 0;
  std::ptrdiff_t excess_givens = 0;
  bool strays = false;  // `steps` takes a harder step than it need, so the setter would see another level
  std::ptrdiff_t givens = 0;

  auto operator<=>(const Shortfall&) const = default;
};

Shortfall shortfall_of(const Draft& draft, const Stock& stock, std::optional<steps::Difficulty> level, Job& job) {
  const Offers offers = offers_of(draft.orbits);
  const std::ptrdiff_t givens = std::ranges::count_if(offers, is_added_given);
  Shortfall faults{.excess_givens = std::max<std::ptrdiff_t>(givens - few_givens, 0), .givens = givens};
  const Puzzle puzzle = with_offers(stock.fixed, offers);
  const steps::Difficulty reached = steps::difficulty_of(puzzle, job);
  faults.is_too_hard = reached > level.value_or(steps::Difficulty::hard);
  if (!level || faults.is_too_hard) return faults;
  faults.levels_short = static_cast<int>(*level) - static_cast<int>(reached);
  faults.strays =
      faults.levels_short == 0 && steps::hardest(steps::find_path(puzzle, {}, job)) > steps::limits_of(*level).max_size;
  return faults;
}

}  // namespace

// A path that needs every clue mostly needs the steps of its level too, but not always, so this takes some attempts.
// The more have been made, the more faults will do.
Draft lead(const Stock& stock, std::optional<steps::Difficulty> level, const std::function<void()>& start_anew,
           Dice& dice, Job& job) {
  constexpr int most_attempts = 8;
  constexpr int most_reworks = 40;
  constexpr std::ptrdiff_t many_givens = 6;
  Draft best;
  Shortfall least;
  for (int attempt = 1; attempt <= most_attempts; ++attempt) {
    Leader leader(stock, level.value_or(steps::Difficulty::hard), dice, job);
    Draft draft = leader.run();
    if (draft.orbits.empty()) return draft;  // the fixed clues are enough
    Shortfall faults = shortfall_of(draft, stock, level, job);
    for (int left = stock.marks.empty() ? most_reworks : 0;
         left > 0 && faults.levels_short > 0 && !draft.orbits.empty(); --left) {
      Draft other = leader.rework(draft);
      const Shortfall its = shortfall_of(other, stock, level, job);
      if (its.is_too_hard || its.levels_short > faults.levels_short || its.excess_givens > faults.excess_givens)
        continue;
      std::tie(draft, faults) = std::pair(std::move(other), its);
    }
    if (attempt == 1 || faults < least) std::tie(best, least) = std::pair(std::move(draft), faults);
    const bool needs_givens = stock.kinds.empty() || (attempt > 1 && least.givens > many_givens);
    const bool has_few_givens = least.givens <= std::min<std::ptrdiff_t>(attempt - 1, few_givens) || needs_givens;
    const bool hits = !least.is_too_hard && least.levels_short == 0;
    if (hits && has_few_givens && !least.strays) break;
    start_anew();
  }
  if (least.is_too_hard)
    throw InputError("no puzzle of these clues came out easy enough", "ask for a harder --difficulty");
  return best;
}

}  // namespace satoku
