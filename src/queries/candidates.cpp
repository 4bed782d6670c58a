// Asks about each value of each cell, and of each step of a drawing.
#include "queries/candidates.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "encodings/limits.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "queries/backbone.hpp"
#include "queries/enumerator.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

// What is asked of one variable, which stands for a cell's digit, its value on a layer, or a part of a drawing.
struct Pencil {
  Cells cells;  // one, or the two of a link
  std::size_t variable;
  Domain values;                  // to report; the variable may have one more, which means "no value"
  std::span<Question> questions;  // one for each
};
using Sheet = std::vector<Pencil>;

Sheet mirror_layer(const Layer& layer, Board& board) {
  return each(board.geometry().cells(), [&](Cell cell) {
    const Term value = layer.value(board, cell);
    const Term shown =
        layer.defined ? if_then_else(layer.defined(board, cell), value, value.domain().max() + 1) : value;
    return Pencil{{cell}, board.mirror(shown), value.domain()};
  });
}

Sheet mirror_drawing(int sheet, Board& board) {
  const Meaning& puzzle = board.puzzle();
  const Unknown& unknown = puzzle.unknown(sheet);
  if (!unknown.is_drawn()) {
    return each(puzzle.entries(sheet), [&](Cell entry) {
      return Pencil{{puzzle.edge_of(entry).first, puzzle.edge_of(entry).second}, board.index_of(entry), unknown.domain};
    });
  }
  const bool is_regions = unknown.form == Unknown::Form::regions;
  const auto features = features_of(board, sheet);
  std::map<Cell, Expr> visits;
  Sheet pencils;
  for (const auto& [feature, holds] : features) {
    if (feature.kind != Feature::Kind::visit) continue;
    visits[feature.cells[0]] = holds;
    if (!is_regions || unknown.partial) pencils.push_back({feature.cells, board.mirror(holds), {0, 1}});
  }
  for (const auto& [feature, holds] : features) {
    if (feature.kind != Feature::Kind::link) continue;
    const Expr drawn = is_regions ? !holds && (visits[feature.cells[0]] || visits[feature.cells[1]]) : holds;
    pencils.push_back({feature.cells, board.mirror(drawn), {0, 1}});
  }
  return pencils;
}

CellCandidates candidates_of(const Pencil& pencil) {
  CellCandidates cell;
  for (const auto& [variable, value, tally] : pencil.questions) {
    if (tally.solutions > 0) cell.possible.push_back({value, tally});
    if (tally.solutions == 0 && !tally.complete) cell.undecided.push_back(value);
  }
  return cell;
}

LinkCandidates links_of(std::size_t unknown, const Sheet& sheet) {
  LinkCandidates found{unknown};
  for (const Pencil& pencil : sheet) {
    const Cells& at = pencil.cells;
    (at.size() == 1 ? found.cells[at[0]] : found.links[{at[0], at[1]}]) = candidates_of(pencil);
  }
  return found;
}

CandidateRows rows_of(const Sheet& sheet, const Geometry& geometry) {
  CandidateRows rows(static_cast<std::size_t>(geometry.height),
                     std::vector(static_cast<std::size_t>(geometry.width), CellCandidates{.hole = true}));
  for (const Pencil& pencil : sheet) rows[pencil.cells[0].row - 1][pencil.cells[0].column - 1] = candidates_of(pencil);
  return rows;
}

struct Sheets {
  Sheet digits;
  std::vector<Sheet> layers;
  std::map<std::size_t, Sheet> drawings;  // by their index among the unknowns

  void mirror(Board& board, const std::vector<std::shared_ptr<const Layer>>& shown) {
    for (const auto& layer : shown) layers.push_back(mirror_layer(*layer, board));
    for (int sheet = 1; sheet <= std::ssize(board.puzzle().unknowns); ++sheet) {
      if (board.puzzle().unknown(sheet).form >= Unknown::Form::per_edge)
        drawings.emplace(sheet - 1, mirror_drawing(sheet, board));
    }
  }

  void ask(std::vector<Question>& questions) {
    std::vector<Pencil*> pencils;
    const auto add = [&](Sheet& sheet) {
      for (Pencil& pencil : sheet) pencils.push_back(&pencil);
    };
    add(digits);
    for (Sheet& sheet : layers) add(sheet);
    for (auto& drawing : drawings) add(drawing.second);
    for (const Pencil* pencil : pencils) {
      for (const int value : pencil->values) questions.push_back({pencil->variable, value});
    }
    std::span<Question> left = questions;
    for (Pencil* pencil : pencils) {
      pencil->questions = left.first(pencil->values.size());
      left = left.subspan(pencil->values.size());
    }
  }
};

// A survey rules out each answer that it counts. That is too slow for many, and hides the other values of its helpers.
std::uint64_t most_to_survey(const Meaning& puzzle, const Sheets& sheets) {
  const bool asks_digits_only = sheets.layers.empty() && sheets.drawings.empty();
  return asks_digits_only || std::ranges::none_of(puzzle.unknowns, &Unknown::helper) ? 10 : 0;
}

// Counts afresh those whose tally the survey cut short.
void count_sheet(const Sheet& sheet, Search& search, Enumerator& enumerator, std::uint64_t limit,
                 std::optional<Tally>& total) {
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
  for (const Pencil& pencil : sheet) {
    const bool is_sure = candidates_of(pencil).possible.size() == 1 &&
                         search.board().model().variables()[pencil.variable].term.domain() == pencil.values;
    for (auto& [variable, value, tally] : pencil.questions) {
      if (tally.complete) continue;
      if (is_sure && !total) total = count_with(always);
      tally = is_sure ? *total : count_with(search.numbering().literal(variable, value));
    }
  }
}

}  // namespace

Frequency frequency_of(const CellCandidates& flag) {
  if (!flag.undecided.empty()) return Frequency::undecided;
  if (flag.possible.size() > 1) return Frequency::in_some;
  return flag.possible.empty() || flag.possible.front().value == 0 ? Frequency::in_none : Frequency::in_all;
}

Candidates find_candidates(const Meaning& puzzle, Job& job, const std::vector<std::shared_ptr<const Layer>>& layers,
                           std::optional<std::uint64_t> count_limit,
                           const std::function<void(const Candidates&)>& on_progress) {
  job.enter(Stage::building);
  Sheets sheets{each(puzzle.geometry.cells(), [&](Cell cell) {
    return Pencil{{cell}, puzzle.geometry.index_of(cell), puzzle.geometry.values()};
  })};
  Survey survey{.extend = [&](Board& board) { Sheets().mirror(board, layers); }};
  const auto report = [&](Verdict verdict) {
    Candidates candidates{verdict, count_limit.has_value(), rows_of(sheets.digits, puzzle.geometry)};
    for (std::size_t at = 0; at < sheets.layers.size(); ++at)
      candidates.layers.push_back({layers[at]->name, rows_of(sheets.layers[at], puzzle.geometry)});
    for (const auto& [index, sheet] : sheets.drawings) candidates.drawings.push_back(links_of(index, sheet));
    return candidates;
  };
  if (on_progress) survey.on_progress = [&] { on_progress(report(Verdict::unknown)); };

  Verdict verdict = Verdict::unknown;
  try {
    Board board(puzzle, job.stop());
    sheets.mirror(board, layers);
    sheets.ask(survey.questions);
    const std::uint64_t most_surveyed = most_to_survey(puzzle, sheets);
    survey.enough = std::min(count_limit.value_or(0), most_surveyed) + 1;
    settle(survey, puzzle, job);
    const auto is_cut_short = [](const Question& question) { return !question.tally.complete; };
    if (count_limit > most_surveyed && std::ranges::any_of(survey.questions, is_cut_short)) {
      const auto search = make_in<Search>(job.workspace(), puzzle, job, Switched::nothing, survey.extend);
      Enumerator enumerator(*search, job);
      std::optional<Tally> total;
      count_sheet(sheets.digits, *search, enumerator, *count_limit, total);
      for (const Sheet& sheet : sheets.layers) count_sheet(sheet, *search, enumerator, *count_limit, total);
    }
    verdict = candidates_of(sheets.digits.front()).possible.empty() ? Verdict::none : Verdict::solved;
  } catch (const Interrupted&) {
    if (survey.questions.empty()) sheets.ask(survey.questions);
  }
  for (Question& question : survey.questions)
    question.tally.solutions = std::min(question.tally.solutions, std::max<std::uint64_t>(count_limit.value_or(1), 1));
  return report(verdict);
}

}  // namespace satoku
