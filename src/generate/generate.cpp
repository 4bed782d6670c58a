// Grow, prune, write, and prove what was written.
#include "generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"
#include "language/expression/program.hpp"
#include "puzzle/check.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int attempts_without_givens = 5;

Offer whole_grid_clue(const ClueKind& kind) {
  const std::shared_ptr<const Rule>& rule = kind.rule;
  if (!std::ranges::all_of(rule->parameters, &Parameter::optional)) {
    throw InputError(fmt::format("{} needs a value", rule->name),
                     "write it in a skeleton, and leave it out of --rules");
  }
  return {{.rule = rule,
           .arguments = std::vector<Argument>(rule->parameters.size()),
           .layer = kind.layer,
           .text = rule->name}};
}

// A `?` clue with the values that are true of the grid.
Offers true_fillings(const Puzzle& fixed, const Offer& hole, const Assignment& grid, Dice& dice, const Job& job) {
  return separating(fixed, fillings(fixed, hole, {&grid, 1}, dice, job), grid, nullptr, job);
}

void require_fit(const Stock& stock, Dice& dice, const Job& job) {
  const std::vector<BrokenClue> broken = check(with_offers(stock.fixed, stock.marks), stock.start, job.stop());
  if (!broken.empty()) {
    throw InputError(broken.front().place,
                     fmt::format("the intended grid breaks '{}' ({})", broken.front().text, broken.front().finding),
                     "change the grid or the clue");
  }
  for (const Offer& hole : offers_of(stock.holes)) {
    if (!true_fillings(stock.fixed, hole, stock.start, dice, job).empty()) continue;
    throw InputError({.file = hole.clue.place.file, .line = hole.clue.place.line},
                     "no value that was tried makes this clue true of the intended grid",
                     "change the grid or the clue");
  }
}

// Givens are tried first, so that other clues stand in for them where they can. A negative rule says more once a mark
// is gone, so this goes round until nothing changes; a rival that still stands spares the solver.
void prune(Draft& draft, const Puzzle& fixed, Job& job) {
  std::vector<Orbit>& orbits = draft.orbits;
  std::stable_partition(orbits.begin(), orbits.end(), [](const Orbit& orbit) { return !is_added_given(orbit[0]); });
  std::vector<std::optional<Assignment>> rivals(orbits.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::ptrdiff_t i = std::ssize(orbits) - 1; i >= 0; --i) {
      job.describe(fmt::format("unique with {} clues, of which some may be spare", orbits.size()));
      std::vector<Orbit> others = orbits;
      others.erase(others.begin() + i);
      const Puzzle without = with_offers(fixed, offers_of(others));
      std::optional<Assignment>& rival = rivals[i];
      if (!obeys(without, draft.solution, job) || (rival && obeys(without, *rival, job))) continue;
      Search search(without, job);
      search.exclude(draft.solution);
      rival = search.find();
      if (rival) continue;
      orbits = std::move(others);
      rivals.erase(rivals.begin() + i);
      changed = true;
    }
  }
}

// `keep` gets ever better ones, and none if the fixed clues have no solution.
void make_drafts(Stock& stock, const Recipe& recipe, const std::function<void(const Draft&)>& keep, Dice& dice,
                 Job& job) {
  const std::optional<Assignment>& grid = recipe.grid;
  const auto holes =
      each(offers_of(stock.holes), [&](const Offer& hole) { return fillings(stock.fixed, hole, {}, dice, job); });
  const Offers marks = possible_marks(stock.fixed, holes, stock.kinds, job);
  if (!marks.empty() && stock.symmetry != Symmetry::none) {
    throw InputError("the marks of a negative rule follow the digits, so they cannot be made symmetric",
                     "leave out --symmetry, or that rule");
  }
  const auto choose_start = [&] {
    const std::optional<Assignment> start = grid ? grid : markable_grid(stock.fixed, marks, dice, job);
    if (!start) return false;
    stock.start = *start;
    stock.marks = earned_marks(stock.fixed, marks, *start, dice, job);
    return true;
  };
  if (!choose_start()) return;
  if (grid) require_fit(stock, dice, job);
  stock.sample = sample_grids(stock.fixed, dice, job);
  for (const ClueKind& kind : stock.kinds) require_placeable(kind, stock.fixed, stock.sample, dice, job);
  for (const Offer& hole : offers_of(stock.holes)) {
    if (grid || !fillings(stock.fixed, hole, stock.sample, dice, job).empty()) continue;
    throw InputError(hole.clue.place, "no value that was tried suits this clue",
                     "write its value, or change its cells");
  }

  // Under fog, a player who cannot get on sees no more clues.
  if (recipe.difficulty || stock.fixed.shown.fog) return lead(stock, recipe.difficulty, choose_start, keep, dice, job);

  const bool has_choices = !stock.kinds.empty() || (!stock.holes.empty() && !grid);
  std::optional<Draft> draft;
  for (int left = has_choices ? attempts_without_givens : 0; !draft; --left) {
    draft = grow(stock, left <= 0, dice, job);
    if (!draft && !marks.empty()) choose_start();  // its marks would hold the next attempt to much the same grid
  }
  prune(*draft, stock.fixed, job);
  keep(*draft);
}

// The text is what the setter gets, so the text is what must be unique.
void prove(const Puzzle& written, const Assignment& solution, Job& job) {
  if (!obeys(written, solution, job)) throw SelfCheckFailed("the generated puzzle lost its solution");
  const Verdict verdict = prove_unique(written, job).verdict;
  if (verdict == Verdict::unknown) throw Interrupted();
  if (verdict != Verdict::unique) throw SelfCheckFailed("the generated puzzle is not unique");
}

// `clues` are those about the whole grid that the recipe has added.
Generated finished(const Draft& draft, Offers clues, const Skeleton& skeleton, const Stock& stock, const Recipe& recipe,
                   Dice& dice, Job& job) {
  Offers chosen = offers_of(draft.orbits);
  const steps::Difficulty difficulty = steps::difficulty_of(with_offers(stock.fixed, chosen), job);
  std::ranges::stable_sort(chosen, {},
                           [](const Offer& one) { return std::pair(one.clue.rule->name, one.clue.groups); });
  clues.insert(clues.end(), chosen.begin(), chosen.end());
  Offers spares;
  std::vector<std::string> warnings;
  for (const Offer& hole : skeleton.holes()) {
    if (std::ranges::count(chosen, hole.hole, &Offer::hole) > 0) continue;
    const Offers fitting = true_fillings(stock.fixed, hole, draft.solution, dice, job);
    spares.push_back(fitting.empty() ? hole : fitting.back());
    if (!fitting.empty()) continue;
    warnings.push_back(fmt::format("line {} of the skeleton is left out: none of the values tried suits the solution",
                                   hole.clue.place.line));
  }

  const bool is_unchanged = clues.empty() && spares.empty();
  if (is_unchanged) warnings.emplace_back("the puzzle was finished already, so nothing is changed");
  const std::string comment =
      fmt::format("Generated by satoku with --seed {}; difficulty: {}", recipe.seed, to_string(difficulty));
  Generated made{.text = skeleton.text(clues, spares, is_unchanged ? "" : comment),
                 .puzzle = with_offers(stock.fixed, chosen),
                 .solution = draft.solution,
                 .added = clues.size(),
                 .givens = static_cast<int>(std::ranges::count_if(chosen, is_added_given)),
                 .difficulty = difficulty};
  for (const std::string& warning : warnings) warn(made.puzzle, warning);
  prove(skeleton.read(made.text), made.solution, job);
  return made;
}

}  // namespace

std::optional<Generated> generate(const Skeleton& skeleton, const Recipe& recipe, Job& job) {
  job.describe("choosing a grid");
  Dice dice(recipe.seed);
  const Puzzle& fixed = skeleton.fixed();
  Stock stock{.holes = paired_up(skeleton.holes(), recipe.symmetry, fixed.geometry),
              .symmetry = recipe.symmetry,
              .keeps_start = recipe.grid.has_value()};
  Offers clues;
  for (const ClueKind& kind : kinds_named(recipe.rules, recipe.lengths, fixed)) {
    const auto is_it = [&](const Clue& clue) { return clue.rule == kind.rule && clue.layer == kind.layer; };
    if (kind.rule->shape != Shape::none) {
      stock.kinds.push_back(kind);
    } else if (std::ranges::none_of(fixed.clues, is_it)) {
      clues.push_back(whole_grid_clue(kind));
    }
  }
  stock.fixed = with_offers(fixed, clues);

  std::optional<Generated> made;
  const auto keep = [&](const Draft& draft) { made = finished(draft, clues, skeleton, stock, recipe, dice, job); };
  try {
    make_drafts(stock, recipe, keep, dice, job);
  } catch (const Interrupted&) {
    if (!made) throw;
    made->is_stopped = true;
  }
  if (made && recipe.difficulty && made->difficulty != *recipe.difficulty) {
    warn(made->puzzle, fmt::format("the puzzle is {}, since no {} one was found {}", to_string(made->difficulty),
                                   to_string(*recipe.difficulty), made->is_stopped ? "in time" : "with these clues"));
  }
  return made;
}

}  // namespace satoku
