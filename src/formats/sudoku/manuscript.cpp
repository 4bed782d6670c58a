// Changes to clues and givens.
#include "formats/sudoku/manuscript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/erase.hpp"
#include "formats/sudoku/write.hpp"
#include "language/slips.hpp"
#include "language/write.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/board.hpp"
#include "puzzle/validate.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int longest_given_line = 72;

Clue given_of(Cell cell, const std::vector<int>& digits) {
  return {.rule = given_rule(), .arguments = {Domain(digits)}, .groups = {{cell}}};
}

// The printer would mark a slip as meant.
std::string line_of(const std::vector<Clue>& clues, const Meaning& puzzle) {
  for (const Clue& clue : clues) {
    validate(clue, puzzle);
    if (auto slip = clue.is_as_written ? std::nullopt : slip_in(clue, puzzle)) throw std::move(*slip);
  }
  return clues.front().rule->assigns ? write_givens(puzzle, clues) : write_clue(puzzle, clues.front());
}

}  // namespace

Manuscript::Manuscript(std::string_view bytes, const std::string& name, FileReader files)
    : document_(Document::of_puzzle(bytes, name)),
      files_(std::move(files)),
      layout_(read_sudoku(document_, {}, files_, faults_, puzzle_)) {}

const Geometry& Manuscript::board_with(const Cells& cells) const {
  if (layout_.board_error) throw InputError(*layout_.board_error);
  for (const Cell cell : cells) {
    if (!puzzle_.geometry.contains(cell)) throw InputError(to_string(cell) + " is no cell", "choose one on the board");
  }
  return puzzle_.geometry;
}

std::vector<bool> Manuscript::all_but(const std::vector<std::size_t>& indexes) const {
  std::vector<bool> kept(puzzle_.clues.size(), true);
  for (const std::size_t index : indexes) {
    if (index >= kept.size()) throw InputError("the text has no such clue", "choose it again");
    if (puzzle_.clues[index].origin != Origin::puzzle)
      throw InputError(puzzle_.clues[index].place, "this clue comes from an `include`", "change it there");
    kept[index] = false;
  }
  return kept;
}

int Manuscript::last_line() const {
  return document_.endless_block().value_or(Revision(document_).line_count() + 1) - 1;
}

// Some clues are found faulty only when they are built.
void Manuscript::adopt(Manuscript next, int new_line) {
  const auto source_of = [](const InputError& error) { return error.place().source ? *error.place().source : ""; };
  std::multiset<std::string> known;
  for (const InputError& error : errors()) known.insert(source_of(error));
  for (const InputError& error : next.errors()) {
    const bool is_on_it = error.place().line == new_line && error.place().file == document_.name();
    if (is_on_it || (!known.extract(source_of(error)) && next.errors().size() > errors().size()))
      throw InputError(error);
  }
  Board board(next.puzzle_);
  for (const Clue& clue : next.puzzle_.clues) {
    if (clue.place.line == new_line && first_open(clue) == nullptr) board.statement(clue);
  }
  *this = std::move(next);
}

int Manuscript::add(const std::vector<Clue>& clues) {
  const std::string text = line_of(clues, puzzle_);
  Revision revision(document_);
  const auto is_alike = [&](const Clue& other) {
    return other.rule->name == clues.front().rule->name && other.origin == Origin::puzzle && !is_in_typed_grid(other);
  };
  const auto last = std::find_if(puzzle_.clues.rbegin(), puzzle_.clues.rend(), is_alike);
  int line = last == puzzle_.clues.rend() ? last_line() : last->last_line;
  const bool joins_line = last != puzzle_.clues.rend() && last->rule->assigns && last->layer == clues.front().layer &&
                          last->place.column + last->place.length < longest_given_line;
  if (joins_line) {
    revision.overwrite({.line = line, .column = last->place.column + last->place.length},
                       ' ' + write_assignments(puzzle_, clues));
  } else {
    revision.insert_after(line++, text);
  }
  adopt(revised(revision), line);
  return line;
}

int Manuscript::replace(std::size_t index, const std::vector<Clue>& clues) {
  all_but({index});
  const Clue old = puzzle_.clues[index];
  if (old.rule->assigns) {  // it shares its line
    Manuscript next = revised(Revision(document_));
    next.erase({index});
    const int line = next.add(clues);
    *this = std::move(next);
    return line;
  }
  if (old.last_line > old.place.line || !old.parts.empty())
    throw InputError(old.place, "this clue has several parts", "change it in the text");
  std::vector<Clue> heirs = clues;
  if (heirs.front().rule->name == old.rule->name) {
    heirs.front().style = old.style;
    heirs.front().is_as_written = old.is_as_written && heirs.front().groups == old.groups;
  }
  Revision revision(document_);
  revision.overwrite(old.place, line_of(heirs, puzzle_));
  adopt(revised(revision), old.place.line);
  return old.place.line;
}

void Manuscript::erase(const std::vector<std::size_t>& indexes) { keep_only(puzzle_, all_but(indexes)); }

std::vector<int> Manuscript::faulty_lines() const {
  std::set<int> at_fault;
  for (const InputError& error : errors()) {
    if (error.place().file == document_.name()) at_fault.insert(error.place().line);
  }
  std::vector<int> lines;
  for (const Statement& statement : layout_.outline.statements) {
    const int line = statement.start.place_from(0).line;
    if (at_fault.contains(line) && kind_of(statement.start) == StatementKind::other) lines.push_back(line);
  }
  return lines;
}

void Manuscript::erase_faulty() {
  Revision revision(document_);
  for (const int line : faulty_lines()) revision.remove(line, line);
  *this = revised(revision);
}

void Manuscript::keep_only(const Meaning& parts, const std::vector<bool>& kept) {
  Revision revision(document_);
  erase_clues(revision, parts, kept);
  GridChanges changes;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (!kept[i] && is_in_typed_grid(parts.clues[i])) changes[parts.clues[i].groups.front().front()] = std::nullopt;
  }
  adopt(std::move(revision), changes);
}

void Manuscript::give(const Cells& cells, std::optional<int> digit) {
  if (const Domain values = board_with(cells).values(); digit && !values.contains(*digit))
    throw InputError(fmt::format("there is no digit {}", *digit),
                     fmt::format("type {} to {}", values.min(), values.max()));
  const bool is_typed = layout_.grid && (!digit || puzzle_.geometry.digits.contains(*digit));
  GridChanges changes;
  for (const Cell cell : cells) changes[cell] = is_typed ? digit : std::nullopt;
  Revision revision(document_);
  erase_clues(revision, puzzle_, each(puzzle_.clues, [&](const Clue& clue) {
                return !clue.rule->assigns || clue.layer || !changes.contains(clue.groups.front().front());
              }));
  Manuscript next = revised(Revision(document_));
  next.adopt(std::move(revision), layout_.grid ? changes : GridChanges());
  if (digit && !is_typed && !cells.empty())
    next.add(each(changes, [&](const auto& change) { return given_of(change.first, {*digit}); }));
  *this = std::move(next);
}

// A typed grid's shape is inferred from its marks, so a new mark can change the inference, as 10 does among digits that
// have no spaces between them. Then the grid is typed afresh.
void Manuscript::adopt(Revision revision, const GridChanges& changes) {
  const Lines& layout = layout_.outline.layout;
  if (layout.size() > 1 && revision.removes(layout.back().number() + 1))
    revision.insert_after(layout.back().number(), "");  // to end it
  if (changes.empty()) return adopt(revised(revision));
  const TypedGrid& grid = *layout_.grid;
  const auto candidates_in = [](const TypedGrid& one) {
    return each(one.entries, [](const TypedGrid::Entry& entry) { return entry.candidates; });
  };
  std::vector<std::vector<int>> wanted = candidates_in(grid);
  Revision in_place = revision;
  for (const auto& [cell, digit] : changes) {
    const std::size_t index = grid.geometry.index_of(cell);
    const std::vector<int> now = digit ? std::vector{*digit} : std::vector<int>();
    if (std::exchange(wanted[index], now) == now) continue;
    const Place& place = grid.entries[index].place;
    const std::string mark = grid.mark_for(digit);
    in_place.overwrite(place, fmt::format("{:>{}}", mark, mark.empty() ? 0 : place.length));
  }
  Manuscript next = revised(in_place);
  const std::optional<TypedGrid>& typed = next.layout_.grid;
  if (!typed || typed->geometry.cells() != grid.geometry.cells() || candidates_in(*typed) != wanted) {
    retype_grid(revision, wanted);
    next = revised(revision);
  }
  adopt(std::move(next));
}

void Manuscript::retype_grid(Revision& revision, const std::vector<std::vector<int>>& candidates) const {
  const Geometry& board = puzzle_.geometry;
  const Lines& rows = layout_.outline.grid;
  const GridPlan plan = layout_.outline.header.plan();
  std::string text;
  for (const auto& [key, value] : size_headers(board)) {
    if (!(key == "size" ? plan.size : plan.grids)) text += fmt::format("{}: {}\n", key, value);
  }
  text += "grid:\n" + write_rows(board, board.digits.max(), [&](Cell cell) {
            const std::vector<int>& digits = candidates[board.index_of(cell)];
            return digits.size() == 1 ? std::optional(digits.front()) : std::nullopt;
          });
  for (const Cell cell : board.cells()) {
    if (const std::vector<int>& digits = candidates[board.index_of(cell)]; digits.size() > 1)
      text += '\n' + write_clue(puzzle_, given_of(cell, digits));
  }
  revision.insert_after(rows.front().number() - 1, text);
  revision.remove(rows.front().number(), rows.back().number(), true);
}

}  // namespace satoku
