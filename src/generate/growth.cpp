// Clues read off a random grid are weak, and a puzzle of weak clues is slow to prove. So the clues choose the grid: a
// strong one is kept if it leaves any solution at all. Once few solutions are left, hardly any does, and the rest are
// read off one solution so as to rule out another.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

constexpr std::uint64_t conflicts_for_solution = 2'000;  // a clue that needs more is passed over
constexpr std::uint64_t conflicts_for_rival = 10'000;    // a puzzle that needs more gets another clue
constexpr int gambles_a_clue = 12;
constexpr int places_a_gamble = 5;
constexpr int places_a_reading = 8;
constexpr int tries_a_cell = 3;  // a rule that offers nothing in this many placements has run out
constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

class Grower {
 public:
  Grower(const Stock& stock, Dice& dice, Job& job)
      : stock_(stock),
        dice_(dice),
        job_(job),
        puzzle_(with_offers(stock.fixed, stock.marks)),
        draft_{.orbits = paired_up(stock.marks, Symmetry::none, stock.fixed.geometry), .solution = stock.start},
        may_gamble_(!stock.keeps_start) {}

  std::optional<Draft> run(bool with_givens) {
    while (!is_unique(conflicts_for_rival)) {
      may_gamble_ = may_gamble_ && gamble();
      if (may_gamble_ || read_off()) continue;
      if (!rival_ && is_unique(no_conflict_limit)) break;
      if (read_off() || read_off_rival()) continue;
      if (!with_givens && !is_reversible()) return std::nullopt;
      add_given();
    }
    return draft_;
  }

 private:
  enum class Aim { gamble, reading };

  struct Pick {
    Orbit orbit;
    std::int64_t cost = 0;
  };

  // If not, there is a rival, unless the conflicts ran out.
  bool is_unique(std::uint64_t conflicts) {
    if (rival_ && obeys(puzzle_, *rival_, job_)) return false;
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
      const Orbit orbit = strongest(Aim::gamble);
      if (orbit.empty()) return false;
      const Puzzle tried = with_offers(puzzle_, orbit);
      if (obeys(tried, draft_.solution, job_)) continue;
      std::optional<Assignment> solution = quick_solution(tried, conflicts_for_solution, job_);
      if (!solution) continue;
      draft_.solution = std::move(*solution);
      rival_.reset();
      add(orbit);
      return true;
    }
    return false;
  }

  // Adds a clue that the solution obeys and the rival breaks.
  bool read_off() {
    const Orbit orbit = strongest(Aim::reading);
    if (!orbit.empty()) add(orbit);
    return !orbit.empty();
  }

  bool read_off_rival() {
    if (stock_.keeps_start || !rival_) return false;
    std::swap(draft_.solution, *rival_);
    return read_off();
  }

  // Clues such as renbans cannot tell a grid from the one with high and low swapped, so a new start would not help.
  bool is_reversible() const {
    const Domain& digits = puzzle_.geometry.digits;
    Assignment reversed = draft_.solution;
    for (int& digit : std::span(reversed).first(puzzle_.geometry.cells().size()))
      digit = digits.contains(digit) ? digits[digits.size() - 1 - digits.rank(digit)] : empty_value;
    return obeys(puzzle_, reversed, job_);
  }

  void add_given() {
    const Cells cells = puzzle_.entries();
    std::vector<std::size_t> differences;
    for (std::size_t i = 0; rival_ && i < cells.size(); ++i) {
      const bool is_helper = cells[i].sheet > 0 && puzzle_.unknowns[cells[i].sheet - 1].helper;
      if (!is_helper && draft_.solution[i] != (*rival_)[i]) differences.push_back(i);
    }
    if (differences.empty()) throw SelfCheckFailed("two solutions do not differ");
    Orbit orbit = givens_at(cells[one_of(differences, dice_)], draft_.solution, stock_.symmetry, puzzle_, dice_);
    if (orbit.size() > 1 && !is_vacant(orbit.back())) orbit.pop_back();
    add(orbit);
  }

  void add(const Orbit& orbit) {
    puzzle_ = with_offers(std::move(puzzle_), orbit);
    draft_.orbits.push_back(orbit);
    job_.describe(fmt::format("clue {}", draft_.orbits.size()));
  }

  // The best pick in the first few places that have one. Empty if none has.
  Orbit strongest(Aim aim) {
    const int places_of_a_kind = aim == Aim::gamble ? places_a_gamble : places_a_reading;
    int places = places_of_a_kind;
    std::optional<Pick> best;
    const auto consider = [&](const Orbit& blanks) {
      std::optional<Pick> pick = filled(blanks, aim);
      if (pick) --places;
      if (pick && (!best || pick->cost < best->cost)) best = std::move(pick);
    };
    for (const Orbit& holes : shuffled(stock_.holes, dice_)) {
      if (places > 0 && !has_hole(draft_, holes)) consider(shuffled(holes, dice_));
    }
    // The setter's own clues come first. Now and then one kind has the field, or the strongest would crowd out the
    // rest.
    if (best) return best->orbit;
    const bool kinds_compete = roll(dice_, 1, 3) > 1;
    const Geometry& geometry = puzzle_.geometry;
    for (const ClueKind& kind : shuffled(stock_.kinds, dice_)) {
      if (best && !kinds_compete) break;
      places = places_of_a_kind;
      for (auto tries = tries_a_cell * std::ssize(geometry.cells()); tries > 0 && places > 0; --tries) {
        throw_if_stopped(job_.stop());
        const Orbit blanks = orbit_of(place(kind, geometry, dice_), stock_.symmetry, geometry, dice_);
        if (!blanks.empty() && std::ranges::all_of(blanks, [&](const Offer& one) { return is_vacant(one); }))
          consider(blanks);
      }
    }
    return best ? best->orbit : Orbit();
  }

  // Few grids should obey a clue, though some must for a gamble; and it should have few cells, or the solver learns
  // little from it. Chance breaks near ties. Of a reading, the first clue rules out the rival.
  std::optional<Pick> filled(const Orbit& blanks, Aim aim) {
    Pick pick;
    for (const Offer& blank : blanks) {
      const Offers offers = offers_for(blank, aim, pick.orbit.empty() && rival_ ? &*rival_ : nullptr);
      if (offers.empty()) return std::nullopt;
      const std::vector<int> seen = census(puzzle_, offers, stock_.sample, job_);
      const std::int64_t size = std::max<std::int64_t>(std::ssize(cells_named(blank.clue)), 1);
      const auto costs = each(seen, [&](int grids) {
        return grids == 0 && aim == Aim::gamble ? never : (grids + 2) * size * size * roll(dice_, 10, 20);
      });
      const auto cheapest = std::ranges::min_element(costs);
      if (*cheapest == never) return std::nullopt;
      pick.orbit.push_back(offers[cheapest - costs.begin()]);
      pick.cost += *cheapest / std::ssize(blanks);
    }
    return pick;
  }

  Offers offers_for(const Offer& blank, Aim aim, const Assignment* rival) {
    if (aim == Aim::gamble) return any_fillings(puzzle_, blank, stock_.sample, dice_, job_);
    return separating(puzzle_, any_fillings(puzzle_, blank, {&draft_.solution, 1}, dice_, job_), draft_.solution, rival,
                      job_);
  }

  bool is_vacant(const Offer& blank) const { return satoku::is_vacant(blank.clue, puzzle_, stock_); }

  const Stock& stock_;
  Dice& dice_;
  Job& job_;
  Puzzle puzzle_;  // the fixed clues and the draft's
  Draft draft_;
  std::optional<Assignment> rival_;  // another solution, at least until the last clue came
  bool may_gamble_;
};

}  // namespace

bool has_hole(const Draft& draft, const Orbit& holes) {
  return std::ranges::any_of(draft.orbits, [&](const Orbit& orbit) {
    return std::ranges::count(orbit, holes.front().hole, &Offer::hole) > 0;
  });
}

bool is_vacant(const Clue& blank, const Puzzle& puzzle, const Stock& stock) {
  const auto in_the_way = [&](const Clue& other) { return clashes(blank, other); };
  return std::ranges::none_of(puzzle.clues, in_the_way) && std::ranges::none_of(stock.holes, [&](const Orbit& holes) {
           return std::ranges::any_of(holes, in_the_way, &Offer::clue);
         });
}

std::optional<Draft> grow(const Stock& stock, bool with_givens, Dice& dice, Job& job) {
  return Grower(stock, dice, job).run(with_givens);
}

}  // namespace satoku
