// Sets as people do: solve as far as the clues go, then add one that leads on from there. The clues choose the grid, so
// any will do that leaves a solution. A quick forecast picks a few, and the path itself judges those.
//
// A few strong clues make an easy puzzle. Many weak ones, once those are gone that the level can do without, mostly
// need its steps. Where they do not, a clue is exchanged for others, again and again.

#include <fmt/core.h>

#include <algorithm>
#include <compare>
#include <limits>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "generate/progress.hpp"
#include "generate/stages.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::size_t places_a_round = 60;
constexpr std::size_t places_at_a_glance = 15;  // where the strongest is not wanted
constexpr int gambles_a_round = 12;             // clues that the solution breaks, and so need a search
constexpr int trials_a_round = 6;               // by the path
constexpr int rounds_before_a_given = 2;
constexpr std::uint64_t conflicts_of_a_quick_search = 500;

// In bits. A clue that is forecast to reach further than is enough is no better for that.
constexpr double least_gain = 0.5;
constexpr double ample_reach = 5;
constexpr double any_reach = std::numeric_limits<double>::infinity();

constexpr int preference_for_holes = 10;
constexpr std::ptrdiff_t few_givens = 2;

class Leader {
 public:
  Leader(const Stock& stock, std::optional<steps::Difficulty> level, int attempt, Dice& dice, Job& job)
      : stock_(stock),
        attempt_(attempt),
        level_(level.value_or(steps::Difficulty::hard)),
        enough_reach_(level > steps::Difficulty::easy ? ample_reach : any_reach),
        dice_(dice),
        job_(job),
        puzzle_(with_offers(stock.fixed, stock.marks)),
        draft_{.orbits = paired_up(stock.marks, Symmetry::none, stock.fixed.geometry), .solution = stock.start},
        progress_(progress_in(puzzle_, level_, job)) {}

  Draft run() {
    while (!progress_.is_solved) {
      job_.describe(fmt::format("attempt {}, clue {}, {} of {} digits found", attempt_, draft_.orbits.size() + 1,
                                progress_.digits, progress_.marks.size()));
      std::optional<Move> move;
      if (!wants_strongest()) move = best_move(blanks_of_clues(places_at_a_glance), least_gain);
      for (int round = 0; round < rounds_before_a_given && !move; ++round)
        move = best_move(blanks_of_clues(places_a_round), least_gain);
      if (!move) move = best_move(blanks_of_givens(), 0);
      if (!move) throw why_stuck();
      puzzle_ = with_offers(std::move(puzzle_), move->orbit);
      draft_.orbits.push_back(std::move(move->orbit));
      draft_.solution = std::move(move->solution);
      progress_ = std::move(move->progress);
    }
    prune();
    return draft_;
  }

  // Leads on from the draft without one of its orbits.
  Draft rework(const Draft& from, int dropped, bool is_too_easy) {
    draft_ = from;
    may_gamble_ = false;
    enough_reach_ = is_too_easy ? least_gain : any_reach;
    draft_.orbits.erase(draft_.orbits.begin() + dropped);
    puzzle_ = with_offers(stock_.fixed, offers_of(draft_.orbits));
    progress_ = sketch_progress(puzzle_, level_, job_);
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

  bool wants_strongest() const { return enough_reach_ == any_reach; }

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
  std::vector<Orbit> blanks_of_clues(std::size_t places) {
    std::vector<Orbit> blanks = stock_.holes;
    std::erase_if(blanks, [&](const Orbit& holes) { return has_hole(draft_, holes); });
    const auto is_seen = test_of_sight(puzzle_, progress_);
    const auto suits = [&](const Clue& blank) { return is_seen(blank) && is_vacant(blank, puzzle_, stock_); };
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
      const double reach = std::min(reaches[i], enough_reach_);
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
    for (const Prospect& prospect : prospects_of(blanks)) {
      std::optional<Move> move = prospect.holds || gambles-- > 0 ? tried(prospect) : std::nullopt;
      if (!move) continue;
      if (move->progress.is_solved) return move;
      const double gain = move->progress.gain_over(progress_);
      if (gain > gain_to_beat) std::tie(best, gain_to_beat) = std::pair(std::move(move), gain);
      if (--trials == 0 || (best && (!wants_strongest() || best->progress.has_given_up))) break;
    }
    if (gambles <= 0 && may_gamble_)
      may_gamble_ = quick_solution(puzzle_, conflicts_of_a_quick_search, job_, &draft_.solution).has_value();
    return best;
  }

  // Its image says whatever is true there.
  std::optional<Move> tried(const Prospect& prospect) {
    const Orbit& blanks = *prospect.blanks;
    Move move{.orbit = {prospect.offer}};
    std::optional<Assignment> solution =
        prospect.holds ? draft_.solution
                       : quick_solution(with_offers(puzzle_, move.orbit), conflicts_of_a_quick_search, job_);
    if (!solution) return std::nullopt;
    move.solution = std::move(*solution);
    if (blanks.size() > 1) {
      const Offers images = separating(puzzle_, any_fillings(puzzle_, blanks.back(), {&move.solution, 1}, dice_, job_),
                                       move.solution, nullptr, job_);
      if (images.empty()) return std::nullopt;
      move.orbit.push_back(one_of(images, dice_));
    }
    move.progress = sketch_progress(with_offers(puzzle_, move.orbit), level_, job_, progress_.marks);
    return move;
  }

  // Givens are tried first, so that other clues stand in for them where they can, and then the oldest. A second
  // solution is far quicker to find than the end of a path that gets stuck.
  void prune() {
    std::vector<Orbit>& orbits = draft_.orbits;
    std::ranges::reverse(orbits);
    std::stable_partition(orbits.begin(), orbits.end(), [](const Orbit& orbit) { return !is_added_given(orbit[0]); });
    for (std::ptrdiff_t i = std::ssize(orbits) - 1; i >= 0; --i) {
      std::vector<Orbit> others = orbits;
      others.erase(others.begin() + i);
      const Puzzle without = with_offers(stock_.fixed, offers_of(others));
      if (obeys(without, draft_.solution, job_) &&
          !quick_solution(without, conflicts_of_a_quick_search, job_, &draft_.solution) &&
          progress_in(without, level_, job_).is_solved)
        orbits = std::move(others);
    }
  }

  const Stock& stock_;
  int attempt_;
  steps::Difficulty level_;
  double enough_reach_;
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
  std::ptrdiff_t givens = 0;

  auto operator<=>(const Shortfall&) const = default;
};

Shortfall shortfall_of(const Draft& draft, const Stock& stock, std::optional<steps::Difficulty> level, Job& job) {
  const Offers offers = offers_of(draft.orbits);
  const std::ptrdiff_t givens = std::ranges::count_if(offers, is_added_given);
  Shortfall faults{.excess_givens = std::max<std::ptrdiff_t>(givens - few_givens, 0), .givens = givens};
  const steps::Difficulty reached = steps::difficulty_of(with_offers(stock.fixed, offers), job);
  faults.is_too_hard = reached > level.value_or(steps::Difficulty::hard);
  if (level && !faults.is_too_hard) faults.levels_short = static_cast<int>(*level) - static_cast<int>(reached);
  return faults;
}

using Judge = std::function<Shortfall(const Draft&)>;

// A draft that is too easy wanders, as long as it gets no easier. One that has its level tries to lose its givens,
// which `prune` has put last.
void improve(Draft draft, Shortfall faults, Leader& leader, const Judge& judge, Dice& dice) {
  int tries_for_level = 20;
  int tries_for_givens = 3;
  while (!draft.orbits.empty()) {
    const bool is_too_easy = faults.levels_short > 0;
    if (is_too_easy ? tries_for_level-- == 0 : faults.givens == 0 || tries_for_givens-- == 0) return;
    const auto is_given = [](const Orbit& orbit) { return is_added_given(orbit[0]); };
    const auto first = is_too_easy ? 0 : std::ranges::find_if(draft.orbits, is_given) - draft.orbits.begin();
    const int last = static_cast<int>(draft.orbits.size()) - 1;
    Draft other = leader.rework(draft, roll(dice, std::min(static_cast<int>(first), last), last), is_too_easy);
    const Shortfall its = judge(other);
    Shortfall bearable = faults;
    if (is_too_easy) bearable.givens = std::max(faults.givens, few_givens);
    if (its <= bearable) std::tie(draft, faults) = std::pair(std::move(other), its);
  }
}

}  // namespace

void lead(const Stock& stock, std::optional<steps::Difficulty> level, const std::function<void()>& start_anew,
          const std::function<void(const Draft&)>& keep, Dice& dice, Job& job) {
  constexpr int most_attempts = 10;
  constexpr std::ptrdiff_t many_givens = 6;
  Shortfall least{.is_too_hard = true};
  const Judge judge = [&](const Draft& draft) {
    const Shortfall faults = shortfall_of(draft, stock, level, job);
    if (!faults.is_too_hard && faults < least) {
      keep(draft);
      least = faults;
    }
    return faults;
  };
  for (int attempt = 1; attempt <= most_attempts; ++attempt) {
    Leader leader(stock, level, attempt, dice, job);
    try {
      const Draft draft = leader.run();
      if (draft.orbits.empty()) return keep(draft);  // the fixed clues are enough
      const Shortfall faults = judge(draft);
      if (stock.marks.empty()) improve(draft, faults, leader, judge, dice);
    } catch (const InputError&) {  // as in a dead end of the fog
      if (least.is_too_hard) throw;
    }
    const bool needs_givens = stock.kinds.empty() || (attempt > 1 && least.givens > many_givens);
    if (!least.is_too_hard && least.levels_short == 0 && (least.excess_givens == 0 || needs_givens)) return;
    start_anew();
  }
  if (least.is_too_hard)
    throw InputError("no puzzle of these clues came out easy enough", "ask for a harder --difficulty");
}

}  // namespace satoku
