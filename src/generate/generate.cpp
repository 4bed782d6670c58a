// Grow, prune, write, and prove what was written.
#include "generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/census.hpp"
#include "generate/growth.hpp"
#include "generate/marks.hpp"
#include "language/charset.hpp"
#include "language/expression/program.hpp"
#include "language/reader.hpp"
#include "language/write.hpp"
#include "puzzle/check.hpp"
#include "puzzle/suggest.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int attempts_without_givens = 5;

std::vector<std::shared_ptr<const Rule>> rules_named(const std::vector<std::string>& names) {
  std::vector<std::shared_ptr<const Rule>> found;
  for (const std::string& name : names) {
    const auto rule = find_rule(clue_name(name));
    if (!rule) {
      throw InputError(fmt::format("there is no built-in rule '{}'", name),
                       suggest(name, each(all_rules(), [](const auto& one) { return one->name; }),
                               "`satoku rules` lists the rules"));
    }
    if (std::ranges::find(found, rule) == found.end()) found.push_back(rule);
  }
  return found;
}

Offer whole_grid_clue(const std::shared_ptr<const Rule>& rule) {
  if (!std::ranges::all_of(rule->parameters, &Parameter::optional)) {
    throw InputError(fmt::format("{} needs a value", rule->name),
                     "write it in a skeleton, and leave it out of --rules");
  }
  return {{.rule = rule, .arguments = std::vector<Argument>(rule->parameters.size()), .text = rule->name}};
}

void require_fit(const Stock& stock) {
  const Assignment& grid = stock.start;
  if (const std::vector<BrokenClue> broken = check(with_offers(stock.fixed, stock.marks), grid); !broken.empty()) {
    throw InputError(broken.front().place,
                     fmt::format("the intended grid breaks '{}' ({})", broken.front().text, broken.front().finding),
                     "change the grid or the clue");
  }
  for (const Slot& slot : stock.holes) {
    if (!separating(stock.fixed, slot, grid, nullptr).empty()) continue;
    throw InputError({.file = slot.front().clue.place.file, .line = slot.front().clue.place.line},
                     "no value that was tried makes this clue true of the intended grid",
                     "change the grid or the clue");
  }
}

bool is_added_given(const Offer& offer) { return !offer.hole && offer.clue.rule->assigns; }

// Givens are tried first, so that other clues stand in for them where they can. A rule such as all-kropki-given says
// more once a dot is gone, so this goes round until nothing changes; a rival that still stands spares the solver.
void prune(Draft& draft, const Puzzle& fixed, Job& job) {
  std::vector<Offer>& offers = draft.offers;
  std::stable_partition(offers.begin(), offers.end(), [](const Offer& offer) { return !is_added_given(offer); });
  std::vector<std::optional<Assignment>> rivals(offers.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::ptrdiff_t i = std::ssize(offers) - 1; i >= 0; --i) {
      std::vector<Offer> others = offers;
      others.erase(others.begin() + i);
      const Puzzle without = with_offers(fixed, others);
      std::optional<Assignment>& rival = rivals[i];
      if (!check(without, draft.solution).empty() || (rival && check(without, *rival).empty())) continue;
      Search search(without, job);
      search.exclude(draft.solution);
      rival = search.find();
      if (rival) continue;
      offers = std::move(others);
      rivals.erase(rivals.begin() + i);
      changed = true;
    }
  }
}

std::string filled_skeleton(const Skeleton& skeleton, const Draft& draft, std::vector<std::string>& warnings) {
  std::vector<std::string> values = each(skeleton.slots(), [&](const Slot& slot) {
    const Slot fitting = separating(skeleton.fixed(), slot, draft.solution, nullptr);
    if (!fitting.empty()) return fitting.back().value;
    warnings.push_back(fmt::format("line {} of the skeleton is left out: none of the values tried suits the solution",
                                   slot.front().clue.place.line));
    return std::string("?");
  });
  std::vector<bool> needed(values.size());
  for (const Offer& offer : draft.offers) {
    if (!offer.hole) continue;
    values[*offer.hole] = offer.value;
    needed[*offer.hole] = true;
  }
  return skeleton.text(values, needed);
}

// Rule by rule, and then in reading order.
std::string drawn_lines(const Puzzle& puzzle, std::vector<Offer> offers) {
  std::erase_if(offers, [](const Offer& offer) { return offer.hole.has_value(); });
  std::ranges::stable_sort(offers, {},
                           [](const Offer& offer) { return std::pair(offer.clue.rule->name, offer.clue.groups); });
  std::string lines;
  for (const Offer& offer : offers) lines += write_clue(puzzle, offer.clue) + '\n';
  return lines;
}

// The text is what the setter gets, so the text is what must be unique.
Generated proved(std::string text, const std::string& file_name, const Assignment& solution, Job& job) {
  Puzzle puzzle = read_sudoku(split_lines(decode_text(text, file_name), file_name), {}, disk_reader());
  if (!check(puzzle, solution).empty()) throw SelfCheckFailed("the generated puzzle lost its solution");
  const Verdict verdict = prove_unique(puzzle, job).verdict;
  if (verdict == Verdict::unknown) throw Interrupted();
  if (verdict != Verdict::unique) throw SelfCheckFailed("the generated puzzle is not unique");
  return {std::move(text), std::move(puzzle), solution};
}

}  // namespace

std::optional<Generated> generate(const Skeleton& skeleton, const Recipe& recipe, Job& job) {
  Dice dice(recipe.seed);
  const auto kinds = rules_named(recipe.rules);
  std::vector<Offer> whole_grid;
  for (const auto& rule : kinds) {
    if (rule->shape == Shape::none) whole_grid.push_back(whole_grid_clue(rule));
  }
  Stock stock{.fixed = with_offers(skeleton.fixed(), whole_grid),
              .holes = skeleton.slots(),
              .keeps_start = recipe.grid.has_value()};
  const std::vector<Offer> marks = possible_marks(stock.fixed, stock.holes, kinds);
  const auto choose_start = [&] {
    const std::optional<Assignment> start = recipe.grid ? recipe.grid : markable_grid(stock.fixed, marks, dice, job);
    if (!start) return false;
    stock.start = *start;
    stock.marks = earned_marks(stock.fixed, marks, *start, dice, job);
    return true;
  };
  if (!choose_start()) return std::nullopt;
  if (recipe.grid) require_fit(stock);
  stock.sample = sample_grids(stock.fixed, dice, job);
  for (const auto& rule : kinds) {
    if (rule->shape != Shape::none) stock.drawers.emplace_back(rule, stock.fixed, stock.sample, dice);
  }

  const bool has_choices = !stock.drawers.empty() || (!stock.holes.empty() && !recipe.grid);
  std::optional<Draft> draft;
  for (int left = has_choices ? attempts_without_givens : 0; !draft; --left) {
    draft = grow(stock, left <= 0, dice, job);
    if (!draft && !marks.empty()) choose_start();  // its marks would hold the next attempt to much the same grid
  }
  prune(*draft, stock.fixed, job);

  std::vector<std::string> warnings;
  const std::string text =
      fmt::format("{}\n# Generated by satoku with --seed {}\n{}{}", filled_skeleton(skeleton, *draft, warnings),
                  recipe.seed, drawn_lines(stock.fixed, whole_grid), drawn_lines(stock.fixed, draft->offers));
  Generated generated = proved(text, skeleton.file_name(), draft->solution, job);
  generated.puzzle.warnings.insert(generated.puzzle.warnings.end(), warnings.begin(), warnings.end());
  generated.givens = static_cast<int>(std::ranges::count_if(draft->offers, is_added_given));
  return generated;
}

}  // namespace satoku
