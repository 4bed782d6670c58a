// The reader stops at each `?` in turn, and is then given the text again with a value there.
#include "generate/skeleton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/reader.hpp"
#include "language/values.hpp"
#include "puzzle/board.hpp"

namespace satoku {
namespace {

constexpr const char* placeholder = "11";  // a number, a total and a look-and-say clue, one character longer than `?`

std::u32string widened(const std::string& ascii) { return {ascii.begin(), ascii.end()}; }

bool covers(const Clue& clue, int line, int column) {
  const Place& place = clue.place;
  return (place.line == line && place.column <= column && column < place.column + place.length) ||
         std::ranges::any_of(clue.parts, [&](const Clue& part) { return covers(part, line, column); });
}

bool has_block(const Clue& clue) {
  return clue.rule->shape == Shape::block || std::ranges::any_of(clue.parts, has_block);
}

// The numbers up to the largest sum, and then the look-and-say clues with a count of 0.
std::vector<std::string> spellings_up_to(int largest) {
  std::vector<std::string> spellings;
  for (int value = 0; value <= largest; ++value) spellings.push_back(std::to_string(value));
  for (int digit = 0; digit <= 9; ++digit) spellings.push_back(fmt::format("0{}", digit));
  return spellings;
}

// Without the values that the rule refuses, that plainly never hold, or that say what an earlier one does.
Slot meaningful(const Slot& slot, const Puzzle& puzzle) {
  Board board(puzzle);
  std::set<const Node*> said;
  std::optional<InputError> refusal;
  Slot kept;
  for (const Offer& offer : slot) {
    try {
      const Expr statement = board.statement(offer.clue);
      if (statement.is_false()) continue;
      if (said.insert(statement.is_true() ? nullptr : &statement.term().node()).second) kept.push_back(offer);
    } catch (const InputError& error) {
      refusal = error;
    }
  }
  if (kept.empty() && refusal) throw InputError(*refusal);
  return kept;
}

}  // namespace

Skeleton::Skeleton(std::string_view bytes, std::string file_name, const std::stop_token& stop)
    : file_name_(std::move(file_name)) {
  const Lines lines = split_lines(decode_text(bytes, file_name_), file_name_);
  if (std::ranges::all_of(lines, &Line::is_blank)) {
    throw InputError({file_name_}, "the skeleton is empty", "give some clues, or `size: 9` for a blank grid");
  }
  for (const Line& line : lines) {
    const std::string written = *line.place(0, 0).source;
    lines_.push_back(written.empty() ? U"" : decode_text(written, file_name_));
  }
  fixed_ = find_holes();
  find_clues(fixed_);
  find_values(fixed_, stop);
  for (auto hole = holes_.rbegin(); hole != holes_.rend(); ++hole) {
    fixed_.clues.erase(fixed_.clues.begin() + static_cast<std::ptrdiff_t>(hole->clue));
  }
}

Puzzle Skeleton::find_holes() {
  for (;;) {
    Puzzle puzzle = read_with(std::vector<std::string>(holes_.size(), placeholder));
    try {
      refuse_open_values(puzzle.clues);
      return puzzle;
    } catch (const InputError& open) {
      if (open.place().file != file_name_) throw;
      const auto line = static_cast<std::size_t>(open.place().line - 1);
      holes_.push_back({line, static_cast<std::size_t>(open.place().column - 1) - shift_at(line, holes_.size())});
    }
  }
}

void Skeleton::find_clues(const Puzzle& puzzle) {
  for (std::size_t i = 0; i < holes_.size(); ++i) {
    Hole& hole = holes_[i];
    const std::size_t shift = shift_at(hole.line, i);
    const auto is_owner = [&](const Clue& clue) {
      return covers(clue, static_cast<int>(hole.line + 1), static_cast<int>(hole.column + shift + 1));
    };
    if (std::ranges::count_if(puzzle.clues, is_owner) != 1) {
      throw InputError(place_of(hole), "this '?' stands for several clues", "give each cell a '?' of its own");
    }
    const auto owner = std::ranges::find_if(puzzle.clues, is_owner);
    if (has_block(*owner)) throw InputError(place_of(hole), "a '?' cannot be filled inside a block", "write its value");
    hole.clue = static_cast<std::size_t>(owner - puzzle.clues.begin());
    if (i > 0 && holes_[i - 1].clue == hole.clue) {
      throw InputError(place_of(hole), "a clue can have only one '?'", "write this value");
    }
    hole.clue_column = static_cast<std::size_t>(owner->place.column - 1) - shift;
  }
}

void Skeleton::find_values(const Puzzle& puzzle, const std::stop_token& stop) {
  if (holes_.empty()) return;
  const auto try_reading = [&](const std::vector<std::string>& values) -> std::optional<Puzzle> {
    throw_if_stopped(stop);
    try {
      return read_with(values);
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  int largest = 99;
  for (const Hole& hole : holes_) {
    largest =
        std::max(largest, static_cast<int>(cells_named(puzzle.clues[hole.clue]).size()) * puzzle.geometry.digits.max());
  }
  slots_.resize(holes_.size());
  for (const std::string& value : spellings_up_to(largest)) {
    // One reading serves all the holes, unless some of them refuse the value.
    const std::optional<Puzzle> all = try_reading(std::vector(holes_.size(), value));
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      std::vector<std::string> values(holes_.size(), placeholder);
      values[i] = value;
      const std::optional<Puzzle> alone = all ? std::nullopt : try_reading(values);
      const std::optional<Puzzle>& filled = all ? all : alone;
      if (filled) slots_[i].push_back({filled->clues[holes_[i].clue], i, value});
    }
  }
  for (std::size_t i = 0; i < holes_.size(); ++i) {
    slots_[i] = meaningful(slots_[i], puzzle);
    if (!slots_[i].empty()) continue;
    throw InputError(place_of(holes_[i]), fmt::format("no value from 0 to {} suits this clue", largest),
                     "write its value, or change its cells");
  }
}

Puzzle Skeleton::read_with(const std::vector<std::string>& values) const {
  std::vector<std::u32string> filled = lines_;
  for (std::size_t i = holes_.size(); i-- > 0;) filled[holes_[i].line].replace(holes_[i].column, 1, widened(values[i]));
  Lines lines;
  for (const std::u32string& line : filled) lines.emplace_back(file_name_, static_cast<int>(lines.size()) + 1, line);
  return read_sudoku(lines, {}, disk_reader());
}

// How far the placeholders of the first few holes push the rest of a line.
std::size_t Skeleton::shift_at(std::size_t line, std::size_t holes) const {
  return static_cast<std::size_t>(std::ranges::count(std::span(holes_).first(holes), line, &Hole::line));
}

Place Skeleton::place_of(const Hole& hole) const {
  return {file_name_, static_cast<int>(hole.line + 1), static_cast<int>(hole.column + 1), 1,
          std::make_shared<const std::string>(to_utf8(lines_[hole.line]))};
}

// A line with no clue left becomes a comment. Only a line of givens can lose some clues and keep others.
std::string Skeleton::text(const std::vector<std::string>& values, const std::vector<bool>& needed) const {
  std::vector<bool> has_clue(lines_.size());
  for (const Clue& clue : fixed_.clues) {
    if (clue.place.file == file_name_) has_clue.at(static_cast<std::size_t>(clue.place.line - 1)) = true;
  }
  for (std::size_t i = 0; i < holes_.size(); ++i) has_clue[holes_[i].line] = has_clue[holes_[i].line] || needed[i];

  std::vector<std::u32string> filled = lines_;
  for (std::size_t i = holes_.size(); i-- > 0;) {
    const Hole& hole = holes_[i];
    std::u32string& line = filled[hole.line];
    if (needed[i] || !has_clue[hole.line]) {
      line.replace(hole.column, 1, widened(values[i]));
    } else {
      const std::size_t end = std::min(line.find_first_not_of(U' ', hole.column + 1), line.size());
      line.erase(hole.clue_column, end - hole.clue_column);
    }
    if (!has_clue[hole.line] && shift_at(hole.line, i) == 0) line.insert(0, U"# spare: ");
  }
  std::string joined;
  for (const std::u32string& line : filled) joined += to_utf8(line) + '\n';
  return joined;
}

}  // namespace satoku
