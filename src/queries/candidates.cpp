// Asks about each value of each cell, each step of a drawing, and each way to fill a `?`.
#include "queries/candidates.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "queries/backbone.hpp"
#include "queries/enumerator.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

// What is asked of one variable, which stands for a cell's digit, its value on a layer, an entry of an unknown, a part
// of a drawing, or that a `?` can have some value.
struct Pencil {
  Cells cells;  // one, the two of a link, or none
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

void gather_conjuncts(Expr statement, std::set<std::size_t>& ids) {
  if (statement.term().is_constant()) return;
  const Node& node = statement.term().node();
  if (node.op != Op::conjunction) return void(ids.insert(node.id));
  for (const Node* part : node.args) gather_conjuncts(Expr(Term(*part)), ids);
}

// Presolve learns nothing from a choice, so what all of them say, such as that a cage has no repeats, is said outright.
void require_one_of(const Exprs& statements, Model& model) {
  std::map<std::size_t, std::size_t> uses;
  for (const Expr statement : statements) {
    std::set<std::size_t> ids;
    gather_conjuncts(statement, ids);
    for (const std::size_t id : ids) ++uses[id];
  }
  for (const auto& [id, times] : uses) {
    if (times == statements.size()) model.require(Expr(Term(model.nodes()[id])));
  }
  model.require(any_of(statements));
}

// A pencil for each value that does not plainly fail. One grid may suit several, so they cannot share a variable.
using GapSheet = std::map<int, Pencil>;

GapSheet mirror_gap(std::size_t gap, const Trials& trials, const Exprs& statements, Board& board) {
  std::map<int, Exprs> ways;
  for (std::size_t at = 0; at < statements.size(); ++at) ways[trials.open[at].chosen[gap]].push_back(statements[at]);
  GapSheet pencils;
  for (const auto& [value, some] : ways) pencils[value] = {{}, board.mirror(any_of(some)), {1}};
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

CellCandidates candidates_of(const GapSheet& sheet) {
  CellCandidates gap;
  for (const auto& [value, pencil] : sheet) {
    const CellCandidates flag = candidates_of(pencil);
    if (!flag.possible.empty()) gap.possible.push_back({value, flag.possible.front().tally});
    if (!flag.undecided.empty()) gap.undecided.push_back(value);
  }
  return gap;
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

using Blanks = std::map<std::size_t, Trials>;  // by their index among the clues

bool asks_about(const CandidateQuery& query, std::size_t clue) { return clue >= query.only_from.value_or(0); }

struct Sheets {
  Sheet digits;
  std::vector<Sheet> layers;
  Sheet entries;
  std::map<std::size_t, Sheet> drawings;              // by their index among the unknowns
  std::map<std::size_t, std::vector<GapSheet>> gaps;  // by that of their clue

  void mirror(Board& board, const CandidateQuery& query, const Blanks& blanks) {
    for (const auto& [clue, trials] : blanks) {
      const Exprs statements = each(trials.open, [&](const Trial& trial) { return board.statement(trial.clue); });
      if (!query.is_each_alone) require_one_of(statements, board.model());
      if (!asks_about(query, clue)) continue;
      std::vector<GapSheet> own;
      while (own.size() < trials.gaps.size()) own.push_back(mirror_gap(own.size(), trials, statements, board));
      gaps[clue] = std::move(own);
    }
    if (query.only_from) return;
    for (const auto& layer : query.layers) layers.push_back(mirror_layer(*layer, board));
    for (int sheet = 1; sheet <= std::ssize(board.puzzle().unknowns); ++sheet) {
      const Unknown& unknown = board.puzzle().unknown(sheet);
      if (unknown.form >= Unknown::Form::per_edge) drawings.emplace(sheet - 1, mirror_drawing(sheet, board));
      if (unknown.form >= Unknown::Form::per_cell || unknown.helper || !query.lists_entries) continue;
      for (const Cell entry : board.puzzle().entries(sheet))
        entries.push_back({{entry}, board.index_of(entry), unknown.domain});
    }
  }

  // All but those of drawings. The gaps are last, since most of their values fall once the cells' are known.
  std::vector<Pencil*> countable() {
    std::vector<Pencil*> pencils;
    const auto add = [&](Sheet& sheet) {
      for (Pencil& pencil : sheet) pencils.push_back(&pencil);
    };
    add(digits);
    for (Sheet& sheet : layers) add(sheet);
    add(entries);
    for (auto& clue : gaps) {
      for (GapSheet& gap : clue.second) {
        for (auto& value : gap) pencils.push_back(&value.second);
      }
    }
    return pencils;
  }

  void ask(std::vector<Question>& questions) {
    std::vector<Pencil*> pencils = countable();
    for (auto& drawing : drawings) {
      for (Pencil& pencil : drawing.second) pencils.push_back(&pencil);
    }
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
  const bool asks_answer_only = sheets.layers.empty() && sheets.drawings.empty() && sheets.gaps.empty();
  return asks_answer_only || std::ranges::none_of(puzzle.unknowns, &Unknown::helper) ? 10 : 0;
}

// The answers of one enumeration all differ, so each adds to a lower bound for every value that it has.
class LowerBounds {
 public:
  explicit LowerBounds(const std::vector<Pencil*>& pencils)
      : pencils_(pencils),
        seen_(each(pencils, [](const Pencil* pencil) { return std::vector<std::uint64_t>(pencil->values.size()); })) {}

  void raise(const Assignment& solution) {
    for (std::size_t at = 0; at < pencils_.size(); ++at) {
      const Pencil& pencil = *pencils_[at];
      const int value = solution[pencil.variable];
      if (!pencil.values.contains(value)) continue;
      const auto rank = static_cast<std::size_t>(pencil.values.rank(value));
      Tally& tally = pencil.questions[rank].tally;
      tally.solutions = std::max(tally.solutions, ++seen_[at][rank]);
    }
  }

 private:
  const std::vector<Pencil*>& pencils_;
  std::vector<std::vector<std::uint64_t>> seen_;  // by pencil and value
};

// Counts afresh those whose tally the survey cut short.
void count_afresh(const std::vector<Pencil*>& pencils, Search& search, Job& job, std::uint64_t limit) {
  Enumerator enumerator(search, job);
  std::optional<Tally> total;
  const auto count_with = [&](Lit lit) {
    Tally tally;
    LowerBounds bounds(pencils);
    tally.complete = enumerator.for_each(std::array{lit}, [&](const Assignment& solution) {
      bounds.raise(solution);
      if (tally.solutions == limit) return false;
      ++tally.solutions;
      return true;
    });
    if (tally.solutions == 0) throw SelfCheckFailed("a candidate has no solution");
    return tally;
  };
  for (const Pencil* pencil : pencils) {
    const bool is_sure = candidates_of(*pencil).possible.size() == 1 &&
                         search.board().model().variables()[pencil->variable].term.domain() == pencil->values;
    for (auto& [variable, value, tally] : pencil->questions) {
      if (tally.complete || tally.solutions > limit) continue;
      if (is_sure && !total) total = count_with(always);
      tally = is_sure ? *total : count_with(search.numbering().literal(variable, value));
    }
  }
}

// Nothing has been tried for a clue that a stop came before.
std::vector<OpenCandidates> open_candidates(const Meaning& puzzle, const CandidateQuery& query, const Blanks& blanks,
                                            const Sheets& sheets) {
  std::vector<OpenCandidates> open;
  for (const std::size_t clue : blanks_in(puzzle)) {
    if (!asks_about(query, clue)) continue;
    const auto asked = sheets.gaps.find(clue);
    std::size_t gap = 0;
    for (const Argument& argument : core_of(puzzle.clues[clue]).arguments) {
      if (!is_to_fill(argument)) continue;
      open.push_back(asked == sheets.gaps.end()
                         ? OpenCandidates{clue, {std::get<Open>(argument).place}}
                         : OpenCandidates{clue, blanks.at(clue).gaps[gap], candidates_of(asked->second[gap])});
      ++gap;
    }
  }
  return open;
}

}  // namespace

bool OpenCandidates::is_exhaustive() const {
  return gap.covers_all &&
         std::ranges::count(found.values(), gap.stand_in) + std::ranges::count(found.undecided, gap.stand_in) == 0;
}

Frequency frequency_of(const CellCandidates& flag) {
  if (!flag.undecided.empty()) return Frequency::undecided;
  if (flag.possible.size() > 1) return Frequency::in_some;
  return flag.possible.empty() || flag.possible.front().value == 0 ? Frequency::in_none : Frequency::in_all;
}

Candidates find_candidates(const Meaning& whole, Job& job, const CandidateQuery& query) {
  job.enter(Stage::building);
  const std::optional<std::uint64_t>& count_limit = query.count_limit;
  const Meaning puzzle = with_blanks_muted(whole);
  Blanks blanks;
  Sheets sheets{each(query.only_from ? Cells() : puzzle.geometry.cells(), [&](Cell cell) {
    return Pencil{{cell}, puzzle.geometry.index_of(cell), puzzle.geometry.values()};
  })};
  Survey survey{.extend = [&](Board& board) { Sheets().mirror(board, query, blanks); }};
  const auto report = [&](Verdict verdict) {
    Candidates candidates{verdict, count_limit.has_value(), rows_of(sheets.digits, puzzle.geometry)};
    for (std::size_t at = 0; at < sheets.layers.size(); ++at)
      candidates.layers.push_back({query.layers[at]->name, rows_of(sheets.layers[at], puzzle.geometry)});
    for (const auto& [index, sheet] : sheets.drawings) candidates.drawings.push_back(links_of(index, sheet));
    for (const Pencil& pencil : sheets.entries) candidates.entries.emplace_back(pencil.cells[0], candidates_of(pencil));
    candidates.open = open_candidates(puzzle, query, blanks, sheets);
    const auto may_lack_values = [](const auto& blank) { return !blank.second.gaps.front().covers_all; };
    candidates.rests_on_tried = !query.is_each_alone && std::ranges::any_of(blanks, may_lack_values);
    return candidates;
  };
  if (query.on_progress) survey.on_progress = [&] { query.on_progress(report(Verdict::unknown)); };

  Verdict verdict = Verdict::unknown;
  try {
    for (const std::size_t clue : blanks_in(whole)) {
      if (!query.is_each_alone || asks_about(query, clue))
        blanks[clue] = trials_of(whole.clues[clue], puzzle, job.stop());
    }
    Board board(puzzle, job.stop());
    sheets.mirror(board, query, blanks);
    sheets.ask(survey.questions);
    const std::uint64_t most_surveyed = most_to_survey(puzzle, sheets);
    survey.enough = std::min(count_limit.value_or(0), most_surveyed) + 1;
    settle(survey, puzzle, job);
    const auto is_cut_short = [](const Question& question) { return !question.tally.complete; };
    if (count_limit > most_surveyed && std::ranges::any_of(survey.questions, is_cut_short))
      count_afresh(sheets.countable(), *make_in<Search>(job.workspace(), puzzle, job, Switched::nothing, survey.extend),
                   job, *count_limit);
    const auto is_met = [](const Question& question) { return question.tally.solutions > 0; };
    verdict = std::ranges::any_of(survey.questions, is_met) ? Verdict::solved : Verdict::none;
  } catch (const Interrupted&) {
    if (survey.questions.empty()) sheets.ask(survey.questions);
  }
  for (Question& question : survey.questions)
    question.tally.solutions = std::min(question.tally.solutions, std::max<std::uint64_t>(count_limit.value_or(1), 1));
  return report(verdict);
}

}  // namespace satoku
