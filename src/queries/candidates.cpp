// A backbone computation (Janota, Lynce and Marques-Silva, 2015), a cell at a time: ask for a solution in which the
// cell has none of the values seen so far. Each solution settles a value of every cell, and one refutation settles all
// the rest of this cell's.
#include "queries/candidates.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/drawn_unknowns.hpp"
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

// The positions in its sheet of what is asked about a drawing.
struct Questions {
  std::size_t index;
  std::map<Cell, std::size_t> cells;
  std::map<std::pair<Cell, Cell>, std::size_t> links;
};

Questions mirror_drawing(std::size_t index, Board& board, Sheet& sheet) {
  const Unknown& unknown = board.puzzle().unknowns[index];
  const int number = static_cast<int>(index) + 1;
  Questions asked{index};
  if (!unknown.is_drawn()) {
    for (const Cell entry : board.puzzle().entries(number)) {
      asked.links[unknown.edges[sheet.size()]] = sheet.size();
      sheet.push_back({board.index_of(entry), unknown.domain});
    }
    return asked;
  }

  Model& model = board.model();
  const auto mirror = [&](Expr statement) {
    sheet.push_back({model.variables().size(), {0, 1}});
    model.require(iff(model.variable({0, 1}, Role::helper) == 1, statement));
    return sheet.size() - 1;
  };
  const Network network = network_of(board, number);
  const bool is_regions = unknown.form == Unknown::Form::regions;
  for (const Cell cell : is_regions && !unknown.partial ? Cells() : network.cells())
    asked.cells[cell] = mirror(network.visits(cell));
  std::map<std::pair<Cell, Cell>, Exprs> ways;
  for (const Edge& link : network.links())
    ways[std::minmax(network.cells()[link.from], network.cells()[link.to])].push_back(link.present);
  for (const auto& [cells, present] : ways) {
    const Expr linked = any_of(present);
    asked.links[cells] =
        mirror(is_regions ? !linked && (network.visits(cells.first) || network.visits(cells.second)) : linked);
  }
  return asked;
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

void count_sheets(std::span<Sheet> sheets, Search& search, Job& job, std::uint64_t limit) {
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

CellCandidates candidates_of(const Pencil& pencil) {
  CellCandidates cell;
  for (const int value : pencil.values) {
    if (const auto found = pencil.seen.find(value); found != pencil.seen.end()) {
      cell.possible.push_back({value, found->second});
    } else if (!pencil.exhausted) {
      cell.undecided.push_back(value);
    }
  }
  return cell;
}

LinkCandidates answers_to(const Questions& asked, const Sheet& sheet) {
  LinkCandidates found{asked.index};
  for (const auto& [cell, at] : asked.cells) found.cells[cell] = candidates_of(sheet[at]);
  for (const auto& [cells, at] : asked.links) found.links[cells] = candidates_of(sheet[at]);
  return found;
}

CandidateRows rows_of(const Sheet& sheet, const Geometry& geometry) {
  CandidateRows rows(static_cast<std::size_t>(geometry.height),
                     std::vector(static_cast<std::size_t>(geometry.width), CellCandidates{.hole = true}));
  for (const Cell cell : geometry.cells())
    rows[cell.row - 1][cell.column - 1] = candidates_of(sheet[geometry.index_of(cell)]);
  return rows;
}

}  // namespace

Frequency frequency_of(const CellCandidates& flag) {
  if (!flag.undecided.empty()) return Frequency::undecided;
  if (flag.possible.size() > 1) return Frequency::in_some;
  return flag.possible.empty() || flag.possible.front().value == 0 ? Frequency::in_none : Frequency::in_all;
}

Candidates find_candidates(const Puzzle& puzzle, Job& job, const std::vector<std::shared_ptr<const Layer>>& layers,
                           std::optional<std::uint64_t> count_limit) {
  job.enter(Stage::building);
  const Geometry& geometry = puzzle.geometry;
  std::vector<Sheet> sheets(1);
  for (const Cell cell : geometry.cells()) sheets.front().push_back({geometry.index_of(cell), geometry.values()});
  std::vector<Questions> questions;  // their sheets come last
  const auto mirror_all = [&](Board& board) {
    for (const auto& layer : layers) sheets.push_back(mirror_layer(*layer, board));
    for (std::size_t index = 0; index < puzzle.unknowns.size(); ++index) {
      if (puzzle.unknowns[index].form < Unknown::Form::per_edge) continue;
      Sheet sheet;
      questions.push_back(mirror_drawing(index, board, sheet));
      sheets.push_back(std::move(sheet));
    }
  };

  Candidates candidates{.counted = count_limit.has_value()};
  try {
    const auto search = make_in<Search>(job.workspace(), puzzle, job, mirror_all);
    const bool solvable = settle_sheets(sheets, *search);
    if (solvable && count_limit) count_sheets(std::span(sheets).first(1 + layers.size()), *search, job, *count_limit);
    candidates.verdict = solvable ? Verdict::solved : Verdict::none;
  } catch (const Interrupted&) {
    candidates.verdict = Verdict::unknown;
  }

  candidates.digits = rows_of(sheets.front(), geometry);
  for (std::size_t at = 0; at + 1 + questions.size() < sheets.size(); ++at) {
    candidates.layers.push_back({layers[at]->name, rows_of(sheets[at + 1], geometry)});
  }
  for (std::size_t at = 0; at < questions.size(); ++at)
    candidates.drawings.push_back(answers_to(questions[at], sheets[1 + layers.size() + at]));
  return candidates;
}

}  // namespace satoku
