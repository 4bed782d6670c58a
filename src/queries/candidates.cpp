// A backbone computation (Janota, Lynce and Marques-Silva, 2015), a cell at a time: ask for a solution in which the
// cell has none of the values seen so far. Each solution settles a value of every cell, and one refutation settles all
// the rest of this cell's.
#include "queries/candidates.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "queries/enumerator.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

// What is known of one variable that stands for a cell's digit or its value on a layer.
struct Pencil {
  std::size_t variable;
  Domain values;              // to report; the variable may have one more, which means "no value"
  std::map<int, Tally> seen;  // in some solution
  bool exhausted = false;     // it takes no others
};
using Sheet = std::vector<Pencil>;  // in reading order

// Only a variable has a literal for each value, so each cell gets a helper that mirrors its value on the layer.
Sheet mirror_layer(const Layer& layer, Board& board) {
  Model& model = board.model();
  Sheet sheet;
  for (const Cell cell : board.geometry().cells()) {
    const Term value = layer.value(board, cell);
    const Term shown =
        layer.defined ? if_then_else(layer.defined(board, cell), value, value.domain().max() + 1) : value;
    sheet.push_back({model.variables().size(), value.domain()});
    model.require(model.variable(shown.domain(), Role::helper) == shown);
  }
  return sheet;
}

// False if there is no solution.
bool settle_sheets(std::vector<Sheet>& sheets, Search& search) {
  const auto find_one = [&](const Lits& assumptions) {
    const std::optional<Assignment> solution = search.find(assumptions);
    if (!solution) return false;
    for (Sheet& sheet : sheets) {
      for (Pencil& pencil : sheet) pencil.seen.try_emplace((*solution)[pencil.variable], Tally{.solutions = 1});
    }
    return true;
  };
  const auto something_new = [&](const Pencil& pencil) {
    Lits lits;
    for (const auto& [value, tally] : pencil.seen) lits.push_back(~search.numbering().literal(pencil.variable, value));
    return lits;
  };

  const bool solvable = find_one({});
  for (Sheet& sheet : sheets) {
    for (Pencil& pencil : sheet) {
      while (!pencil.exhausted) pencil.exhausted = !solvable || !find_one(something_new(pencil));
    }
  }
  return solvable;
}

void count_sheets(std::vector<Sheet>& sheets, Search& search, Job& job, std::uint64_t limit) {
  Enumerator enumerator(search, job);
  const auto count_with = [&](Lit lit) {
    Tally tally;
    tally.complete = enumerator.for_each(std::array{lit}, [&](const Assignment&) {
      if (tally.solutions == limit) return false;
      ++tally.solutions;
      return true;
    });
    if (tally.solutions == 0) throw SelfCheckFailed("a candidate has no solution");
    return tally;
  };

  const Tally total = count_with(always);  // which is also that of a cell's only value
  for (Sheet& sheet : sheets) {
    for (Pencil& pencil : sheet) {
      for (auto& [value, tally] : pencil.seen) {
        tally = pencil.seen.size() == 1 ? total : count_with(search.numbering().literal(pencil.variable, value));
      }
    }
  }
}

CandidateRows rows_of(const Sheet& sheet, const Geometry& geometry) {
  CandidateRows rows(static_cast<std::size_t>(geometry.height),
                     std::vector(static_cast<std::size_t>(geometry.width), CellCandidates{.hole = true}));
  for (const Cell place : geometry.cells()) {
    const Pencil& pencil = sheet[geometry.index_of(place)];
    CellCandidates& cell = rows[place.row - 1][place.column - 1];
    cell.hole = false;
    for (const int value : pencil.values) {
      if (const auto found = pencil.seen.find(value); found != pencil.seen.end()) {
        cell.possible.push_back({value, found->second});
      } else if (!pencil.exhausted) {
        cell.undecided.push_back(value);
      }
    }
  }
  return rows;
}

}  // namespace

Candidates find_candidates(const Puzzle& puzzle, Job& job, const std::vector<std::shared_ptr<const Layer>>& layers,
                           std::optional<std::uint64_t> count_limit) {
  job.enter(Stage::building);
  const Geometry& geometry = puzzle.geometry;
  std::vector<Sheet> sheets(1);
  for (const Cell cell : geometry.cells()) sheets.front().push_back({geometry.index_of(cell), geometry.values()});
  const auto mirror_layers = [&](Board& board) {
    for (const auto& layer : layers) sheets.push_back(mirror_layer(*layer, board));
  };

  Candidates candidates{.counted = count_limit.has_value()};
  try {
    const auto search = make_in<Search>(job.workspace(), puzzle, job, mirror_layers);
    const bool solvable = settle_sheets(sheets, *search);
    if (solvable && count_limit) count_sheets(sheets, *search, job, *count_limit);
    candidates.verdict = solvable ? Verdict::solved : Verdict::none;
  } catch (const Interrupted&) {
    candidates.verdict = Verdict::unknown;
  }

  candidates.digits = rows_of(sheets.front(), geometry);
  for (std::size_t at = 0; at + 1 < sheets.size(); ++at) {
    candidates.layers.push_back({layers[at]->name, rows_of(sheets[at + 1], geometry)});
  }
  return candidates;
}

}  // namespace satoku
