// The mapping of our rules to those that f-puzzles and SudokuPad know. No other part of a link knows a rule by name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/link/formats.hpp"

namespace satoku::link {

// A clue's entry in f-puzzles data.
struct Key {
  enum class Draws { nothing, outline, all };

  Draws draws = Draws::all;  // how much of the clue's customary figure SudokuPad draws from the entry
  std::string script_name;   // for the `fromConstraint` of the drawings that show the rest
};

// Adds no entry unless it means exactly what the clue does. One that SudokuPad draws is only right for a clue that has
// its customary figure. Requires that `data` has its grid.
std::optional<Key> add_key(Data& data, const scene::Scene& scene, const Geometry& geometry, const Clue& clue);

// What both programs assume: a square with the digits 1 to its size, once in each row and column.
bool is_sudoku(const Geometry& geometry);
bool has_usual_boxes(const Geometry& geometry);

std::string cell_name(Cell cell);  // "R1C1"
Data cell_names(const Cells& cells);

// For SudokuPad's conflict checker: the groups in which a clue forbids a repeat, and the flags for chess moves.
std::vector<Cells> distinct_groups(const Geometry& geometry, const Clue& clue);
Data chess_flags(const scene::Scene& scene);

// The digit that a clue puts in its cell, which is the cell's own in both formats, and no drawing.
std::optional<int> given_digit(const Clue& clue);

// Whether a clue is one of our own rules about the digits of the grid.
bool is_plain(const Clue& clue);

}  // namespace satoku::link
