// Full Rank: every row and column, read from either end, is a number, and a clue gives the rank of one among them all.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>

#include "encodings/model/expressions.hpp"
#include "encodings/model/lexicographic.hpp"
#include "puzzle/direction.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

constexpr int sides_of_grid = 4;

// The lines that are read in this direction.
std::vector<Cells> lines_going(const Geometry& geometry, Step step) {
  std::vector<Cells> lines;
  for (const Cell cell : geometry.cells()) {
    if (!geometry.contains(cell + Step{-step.rows, -step.columns})) lines.push_back(geometry.ray(cell, step));
  }
  return lines;
}

std::vector<Cells> ranked_lines(const Call& call) {
  require_square_grid(call);
  require_one_whole_grid(call);
  std::vector<Cells> all;
  for (const Direction& direction : directions) {
    if (is_diagonal(direction.step)) continue;
    for (const Cells& line : lines_going(call.geometry(), direction.step)) all.push_back(line);
  }
  return all;
}

// All but the clue's own line. A single cell is its own reverse, so only one copy goes.
std::vector<Cells> rival_lines(const Call& call) {
  std::vector<Cells> rivals = ranked_lines(call);
  const auto own = std::ranges::find(rivals, call.cells());
  if (own != rivals.end()) rivals.erase(own);
  return rivals;
}

// `none` is a statement in its own right.
void refuse_setting(const std::string& mode, const char* where) {
  if (mode == "none") return;
  throw InputError(fmt::format("full-rank-ties {} is a setting, so it cannot be {}", mode, where),
                   "make it a clue of its own");
}

void collect_tie_modes(std::span<const Clue> clues, bool certain, std::set<std::string>& modes) {
  for (const Clue& clue : clues) {
    collect_tie_modes(clue.parts, certain && clue.rule->is("all-of"), modes);
    if (!clue.rule->is("full-rank-ties")) continue;
    const auto& mode = std::get<std::string>(clue.arguments.at(0));
    if (certain) {
      modes.insert(mode);
    } else {
      refuse_setting(mode, "under any-of or not");
    }
  }
}

Expr clued_lines_may_tie(const Call& call) {
  std::set<std::string> modes;
  Exprs allowed;
  for (const Clue& clue : call.board().puzzle().clues) {
    std::set<std::string> own;
    collect_tie_modes({&clue, 1}, true, own);
    if (own.contains("any")) allowed.push_back(call.board().is_present(clue));
    modes.merge(own);
  }
  if (modes.size() > 1) throw InputError("the puzzle has two different full-rank-ties", "keep one of them");
  return any_of(allowed);
}

Term rank_of_line(const Call& call) {
  const auto is_smaller = [&](const Cells& rival) { return lexicographically_less(call.values(rival), call.values()); };
  return count(each(rival_lines(call), is_smaller)) + 1;
}

// In a Latin square one line from each side starts with each digit. So the rank fixes the first digit, and only the
// three other lines that start with it are left to compare.
Expr has_rank_in_latin_square(const Call& call, int rank) {
  const Domain& digits = call.geometry().digits;
  if (rank < 1 || rank > sides_of_grid * std::ssize(digits)) return false;
  const int first = digits[static_cast<std::size_t>((rank - 1) / sides_of_grid)];
  const Terms rest(call.values().begin() + 1, call.values().end());
  Exprs smaller_by_side;
  for (const Direction& direction : directions) {
    if (is_diagonal(direction.step) || direction.step == call.step()) continue;
    smaller_by_side.push_back(any_of(each(lines_going(call.geometry(), direction.step), [&](const Cells& line) {
      const Terms rival = call.values(line);
      return rival.front() == first && lexicographically_less({rival.begin() + 1, rival.end()}, rest);
    })));
  }
  return call.values().front() == first && count(smaller_by_side) == (rank - 1) % sides_of_grid;
}

Expr line_is_tied(const Call& call) {
  return any_of(
      each(rival_lines(call), [&](const Cells& rival) { return equal_in_order(call.values(rival), call.values()); }));
}

Domain ranks_of(const Terms& line) { return Domain::range(1, sides_of_grid * static_cast<int>(line.size())); }

Expr has_full_rank(const Call& call) {
  const Term rank = call.term(0);
  const Expr ranked = is_latin_square(call) && rank.is_constant() ? has_rank_in_latin_square(call, rank.constant())
                                                                  : rank_of_line(call) == rank;
  const Expr may_tie = clued_lines_may_tie(call);
  return may_tie.is_true() ? ranked : ranked && (may_tie || !line_is_tied(call));
}

std::string full_rank_finding(const Call& call, const Evaluator& grid) {
  const std::string line = listed(call, grid);
  const int found = grid.value(rank_of_line(call));
  const int wanted = grid.value(call.term(0));
  if (found != wanted) return fmt::format("{} have rank {}, not {}", line, found, wanted);
  return line + (grid.holds(line_is_tied(call)) ? " tie with another line" : " are ranked among lines with repeats");
}

Conditions untied_lines(const Call& call) {
  const std::vector<Cells> lines = ranked_lines(call);
  clued_lines_may_tie(call);  // for its errors, in a puzzle without a rank
  if (call.clue() == nullptr) refuse_setting(call.text(0), "in an expression");
  if (call.text(0) != "none") return {};
  Conditions conditions;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (std::size_t j = i + 1; j < lines.size(); ++j) {
      const Terms later = call.values(lines[j]);
      conditions.push_back({lines[i], !equal_in_order(call.values(lines[i]), later),
                            fmt::format("tie with {}-{}", to_string(lines[j].front()), to_string(lines[j].back()))});
    }
  }
  return conditions;
}

void validate_tie_mode(const std::string& mode) {
  if (mode == "none" || mode == "unclued" || mode == "any") return;
  throw InputError(fmt::format("full-rank-ties does not know '{}'", mode), "write none, unclued or any");
}

std::string ties_in_words(const Clue& clue, const Geometry& /*geometry*/) {
  const auto& mode = std::get<std::string>(clue.arguments.front());
  if (mode == "none") return "No two rows or columns read as the same number, from either end.";
  return std::string(mode == "any" ? "Rows and columns" : "Only rows and columns without a rank clue") +
         " may read as the same number, and then share the lowest rank.";
}

}  // namespace

std::vector<Rule> full_rank() {
  return {
      {
          .name = "full-rank",
          .parameters = {{.kind = Parameter::Kind::number, .name = "RANK", .range = ranks_of}},
          .shape = Shape::line,
          .help =
              "Read every row and column from both ends as a number. This line has that rank, where 1 is the smallest.",
          .example = "full-rank 14 r3c1 right",
          .look = {.form = Form::outside,
                   .colour = "#111111",
                   .wording = "Read every row and column from both ends as a number, and rank these from 1, the "
                              "smallest. A clue is the rank of the number that starts beside it."},
          .build = has_full_rank,
          .finding = full_rank_finding,
      },
      with_conditions(
          untied_lines,
          {
              .name = "full-rank-ties",
              .parameters = {{.kind = Parameter::Kind::text, .name = "WHICH", .validate = validate_tie_mode}},
              .shape = Shape::none,
              .help = "Which lines may read the same as another: none, unclued (the default) or any. Tied lines share "
                      "the lowest rank.",
              .example = "full-rank-ties none",
              .look = {.form = Form::words, .wording = "{}", .detail = ties_in_words},
          }),
  };
}

}  // namespace satoku::rules
