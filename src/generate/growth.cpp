// Clues read off a random grid are weak, and a puzzle of weak clues is slow to prove. So the clues choose the grid: a
// strong one is kept if it leaves any solution at all. Once few solutions are left, hardly any does, and the rest are
// read off one solution so as to rule out another.
#include "generate/growth.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "encodings/limits.hpp"
#include "generate/census.hpp"
#include "puzzle/check.hpp"
#include "queries/formula.hpp"
#include "queries/search.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::uint64_t conflicts_for_solution = 2'000;  // a clue that needs more is passed over
constexpr std::uint64_t conflicts_for_rival = 10'000;    // a puzzle that needs more gets another clue
constexpr int gambles_a_clue = 12;
constexpr int slots_a_gamble = 5;
constexpr int slots_a_reading = 8;
constexpr int draws_a_cell = 3;  // a rule that offers nothing in this many draws has run out

class Grower {
 public:
  Grower(const Stock& stock, Dice& dice, Job& job)
      : stock_(stock),
        dice_(dice),
        job_(job),
        puzzle_(with_offers(stock.fixed, stock.marks)),
        draft_{.offers = stock.marks, .solution = stock.start},
        may_gamble_(!stock.keeps_start) {}

  std::optional<Draft> run(bool with_givens) {
    while (!is_unique(conflicts_for_rival)) {
      may_gamble_ = may_gamble_ && gamble();
      if (may_gamble_ || read_off()) continue;
      if (!rival_ && is_unique(no_conflict_limit)) break;
      if (read_off() || read_off_rival()) continue;
      if (!with_givens) return std::nullopt;
      add_given();
    }
    return draft_;
  }

 private:
  // If not, there is a rival, unless the conflicts ran out.
  bool is_unique(std::uint64_t conflicts) {
    if (rival_ && check(puzzle_, *rival_).empty()) return false;
    rival_.reset();
    Search search(puzzle_, job_);
    search.limit_conflicts(conflicts);
    search.exclude(draft_.solution);
    try {
      rival_ = search.find();
      return !rival_;
    } catch (const OutOfConflicts&) {
      return false;
    }
  }

  // Adds a strong clue that the solution breaks, and moves to a solution that obeys it.
  bool gamble() {
    for (int round = 0; round < gambles_a_clue; ++round) {
      const std::optional<Offer> offer = strongest(slots_a_gamble, 1, [](Slot slot) { return slot; });
      if (!offer) return false;
      const Puzzle tried = with_offers(puzzle_, {*offer});
      if (check(tried, draft_.solution).empty()) continue;
      std::optional<Assignment> solution = quick_solution(tried);
      if (!solution) continue;
      draft_.solution = std::move(*solution);
      rival_.reset();
      add(*offer);
      return true;
    }
    return false;
  }

  std::optional<Assignment> quick_solution(const Puzzle& puzzle) {
    Search search(puzzle, job_);
    search.limit_conflicts(conflicts_for_solution);
    try {
      return search.find();
    } catch (const OutOfConflicts&) {
      return std::nullopt;
    }
  }

  // Adds a clue that the solution obeys and the rival breaks.
  bool read_off() {
    const std::optional<Offer> offer = strongest(slots_a_reading, 0, [&](const Slot& slot) {
      return separating(puzzle_, slot, draft_.solution, rival_ ? &*rival_ : nullptr);
    });
    if (offer) add(*offer);
    return offer.has_value();
  }

  bool read_off_rival() {
    if (stock_.keeps_start || !rival_) return false;
    std::swap(draft_.solution, *rival_);
    return read_off();
  }

  void add_given() {
    const Cells cells = variable_cells(puzzle_);
    std::vector<std::size_t> differences;
    for (std::size_t i = 0; rival_ && i < cells.size(); ++i) {
      const bool is_helper = cells[i].sheet > 0 && puzzle_.unknowns[cells[i].sheet - 1].helper;
      if (!is_helper && draft_.solution[i] != (*rival_)[i]) differences.push_back(i);
    }
    if (differences.empty()) throw SelfCheckFailed("two solutions do not differ");
    const std::size_t at = one_of(differences, dice_);
    add({{.rule = given_rule(), .arguments = {Domain{draft_.solution[at]}}, .groups = {{cells[at]}}}});
  }

  void add(const Offer& offer) {
    puzzle_.clues.push_back(offer.clue);
    draft_.offers.push_back(offer);
  }

  // The best offer that `narrow` lets through in the first few slots that have one. Few grids should obey it, but at
  // least `least_seen`; and it should have few cells, or the solver learns little from it. Chance breaks near ties.
  template <class Narrow>
  std::optional<Offer> strongest(int slots_of_a_kind, int least_seen, Narrow narrow) {
    int slots = slots_of_a_kind;
    std::optional<Offer> best;
    std::int64_t best_cost = 0;
    const auto consider = [&](const Slot& whole) {
      throw_if_stopped(job_.stop());
      const Slot slot = whole.empty() ? whole : narrow(whole);
      if (slot.empty()) return;
      --slots;
      const std::vector<int> seen = census(puzzle_, slot, stock_.sample);
      const std::int64_t size = std::max<std::int64_t>(std::ssize(cells_named(slot.front().clue)), 1);
      for (std::size_t i = 0; i < slot.size(); ++i) {
        if (seen[i] < least_seen) continue;
        const std::int64_t cost = (seen[i] + 2) * size * size * roll(dice_, 10, 20);
        if (best && cost >= best_cost) continue;
        best = slot[i];
        best_cost = cost;
      }
    };
    for (const std::size_t hole : shuffled(open_holes(), dice_)) {
      if (slots > 0) consider(stock_.holes[hole]);
    }
    // The setter's own clues come first. Now and then one kind has the field, or the strongest would crowd out the
    // rest.
    if (best) return best;
    const bool kinds_compete = roll(dice_, 1, 3) > 1;
    const int draws = draws_a_cell * puzzle_.geometry.height * puzzle_.geometry.width;
    std::vector<const Drawer*> drawers;
    for (const Drawer& drawer : stock_.drawers) drawers.push_back(&drawer);
    for (const Drawer* drawer : shuffled(drawers, dice_)) {
      if (best && !kinds_compete) break;
      slots = slots_of_a_kind;
      for (int draw = 0; draw < draws && slots > 0; ++draw) consider(drawer->draw(occupied(), dice_));
    }
    return best;
  }

  std::vector<std::size_t> open_holes() const {
    std::vector<std::size_t> open;
    for (std::size_t hole = 0; hole < stock_.holes.size(); ++hole) {
      if (std::ranges::none_of(draft_.offers, [&](const Offer& offer) { return offer.hole == hole; }))
        open.push_back(hole);
    }
    return open;
  }

  // A drawn clue keeps clear of the skeleton's clues, filled or not.
  Puzzle occupied() const {
    Puzzle all = puzzle_;
    for (const std::size_t hole : open_holes()) all.clues.push_back(stock_.holes[hole].front().clue);
    return all;
  }

  const Stock& stock_;
  Dice& dice_;
  Job& job_;
  Puzzle puzzle_;  // the fixed clues and the draft's
  Draft draft_;
  std::optional<Assignment> rival_;  // another solution, at least until the last clue came
  bool may_gamble_;
};

}  // namespace

std::optional<Draft> grow(const Stock& stock, bool with_givens, Dice& dice, Job& job) {
  return Grower(stock, dice, job).run(with_givens);
}

}  // namespace satoku
