// The stages of generate.cpp, from placing one clue to leading a person through the whole puzzle.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "encodings/model/model.hpp"
#include "generate/kinds.hpp"
#include "puzzle/board.hpp"
#include "queries/dice.hpp"
#include "queries/job.hpp"
#include "steps/effort.hpp"

namespace satoku {

// placement.cpp: where a clue may lie. The form in its rule's declaration tells.

// One of cell, edge, corner, cage, line and outside. Requires a rule that takes cells.
Form placed_as(const Rule& rule);

// Otherwise its cells are listed in reading order, or as a ray.
bool is_placed_in_order(const Rule& rule);

std::optional<Lengths> usual_lengths(const Rule& rule);  // nothing if its form leaves no choice

// A blank on random cells, which may not suit the rule. Requires a rule that takes cells.
Clue place(const ClueKind& kind, const Geometry& geometry, Dice& dice);

// Cages and lines keep clear of their like. Other clues need only a place of their own.
bool clashes(const Clue& clue, const Clue& other);

// Throws InputError, with the reason, unless some placement of the rule makes a clue.
void require_placeable(const ClueKind& kind, const Puzzle& puzzle, const std::vector<Assignment>& sample, Dice& dice,
                       Job& job);

// symmetry.cpp: pairs each clue with its image, so that the clues' cells make a symmetric pattern.

// The blank and its image, or the blank alone if it is its own image or the board has no cells there. Empty if the two
// clash.
Orbit orbit_of(const Clue& blank, Symmetry symmetry, const Geometry& geometry, Dice& dice);

// The given that the solution has at an entry, and the one at its image.
Orbit givens_at(Cell entry, const Assignment& solution, Symmetry symmetry, const Puzzle& puzzle, Dice& dice);

// Each offer with the one that lies on its image, if there is one.
std::vector<Orbit> paired_up(Offers offers, Symmetry symmetry, const Geometry& geometry);

// filling.cpp: finds values for the open arguments of a clue, whatever its rule.

// The blank with various values, chosen so that some are likely to hold in each of the first `grids`. None plainly
// fails, and no two say the same. Throws InputError if the rule refuses every one.
Offers fillings(const Puzzle& puzzle, const Offer& blank, std::span<const Assignment> grids, Dice& dice,
                const Job& job);

// census.cpp: measures a clue's strength by how few random grids obey it. It takes the evaluator alone, so it suits any
// rule.

Exprs statements_of(std::span<const Offer> offers, Board& board);

// Grids that obey the houses, with any values for the unknowns. Requires that there is such a grid.
std::vector<Assignment> sample_grids(const Puzzle& puzzle, Dice& dice, Job& job);

// For each offer, how many of the grids obey it.
std::vector<int> census(const Puzzle& puzzle, const Offers& offers, const std::vector<Assignment>& grids,
                        const Job& job);

// Nothing if there is none, or if that takes more conflicts to tell.
std::optional<Assignment> quick_solution(const Puzzle& puzzle, std::uint64_t conflicts, Job& job,
                                         const Assignment* other_than = nullptr);

// The grid breaks no house or clue.
bool obeys(const Puzzle& puzzle, const Assignment& grid, const Job& job);

// The offers that hold in `solution` and not in `rival`, if there is a rival.
Offers separating(const Puzzle& puzzle, const Offers& offers, const Assignment& solution, const Assignment* rival,
                  const Job& job);

// marks.cpp: a negative rule, such as all-kropki-given, reads which marks the puzzle has. So its marks cannot be added
// one by one: the grid is chosen first, and then gets all that it earns.

// The clues that a fixed clue would read: the fillings of the holes, and those of these kinds on any edge.
Offers possible_marks(const Puzzle& fixed, const std::vector<Offers>& holes, const std::vector<ClueKind>& kinds,
                      const Job& job);

// A random solution of the fixed clues together with any of the marks, if there is one.
std::optional<Assignment> markable_grid(const Puzzle& fixed, const Offers& marks, Dice& dice, Job& job);

// The marks that are true of the grid, less those that the fixed clues can do without.
Offers earned_marks(const Puzzle& fixed, const Offers& marks, const Assignment& grid, Dice& dice, const Job& job);

// growth.cpp: adds clues until a puzzle is unique.

// What a puzzle is made from.
struct Stock {
  Puzzle fixed;
  std::vector<Orbit> holes;     // blanks
  std::vector<ClueKind> kinds;  // to place
  Symmetry symmetry = Symmetry::none;
  std::vector<Assignment> sample;
  Offers marks;              // those that a negative rule needs on the start
  Assignment start;          // a solution of the fixed clues and the marks
  bool keeps_start = false;  // it is the intended grid
};

struct Draft {
  std::vector<Orbit> orbits;  // in the order in which they were added
  Assignment solution;
};

inline bool is_added_given(const Offer& offer) { return !offer.hole && offer.clue.rule->assigns; }
bool has_hole(const Draft& draft, const Orbit& holes);

// A placed clue keeps clear of the skeleton's clues too, filled or not.
bool is_vacant(const Clue& blank, const Puzzle& puzzle, const Stock& stock);

// With the fixed clues, the draft has exactly one solution. Nothing if the stock's clues ran out before that, which
// cannot happen `with_givens`. Throws as Search::find does.
std::optional<Draft> grow(const Stock& stock, bool with_givens, Dice& dice, Job& job);

// leading.cpp: adds clues until a person can solve a puzzle.

// `keep` gets ever better drafts, and at least one. With the fixed clues each has a path within the level, and none of
// its orbits can go. The last has no easier path, if that was found possible. Without a level, any path up to `hard`
// will do. `start_anew` gives the stock another start. Throws InputError if not even givens make a path, and otherwise
// as Search::find does.
void lead(const Stock& stock, std::optional<steps::Difficulty> level, const std::function<void()>& start_anew,
          const std::function<void(const Draft&)>& keep, Dice& dice, Job& job);

}  // namespace satoku
