// Fog as f-puzzles data and SudokuPad's own format hold it. Cells are named on the canvas.
#pragma once

#include <string>

#include "formats/canvas.hpp"
#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// All require that the puzzle has its geometry. Each gives it fog, and passes over cells that are not on the board.

void light_cells(const Cells& cells, const Canvas& canvas, Puzzle& puzzle);
void light_around(const Cells& lamps, const Canvas& canvas, Puzzle& puzzle);  // the 3x3 around each

// A trigger that is not on the board can never be met here, and is reported.
void add_reveal(const Cells& trigger, const Cells& lit, const Canvas& canvas, Puzzle& puzzle);

// `triggereffect`
void read_fog_triggers(const JsonReader& list, const Canvas& canvas, Puzzle& puzzle);

// A cage with the label `foglight` or `foglight: r1c1r1c2`, in any case, lights its own cells and those. It is no clue.
bool is_fog_label(const std::string& label);
void read_fog_cage(const std::string& label, const Cells& cells, const Canvas& canvas, Puzzle& puzzle);

}  // namespace satoku
