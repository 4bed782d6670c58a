// The two formats that a SudokuPad link may carry. What their writers say of SudokuPad is true of version 0.589.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/view.hpp"
#include "render/scene/scene.hpp"

namespace satoku::link {

using Data = nlohmann::json;

struct Content {
  const Puzzle& puzzle;
  const scene::Scene& scene;
  std::string rules;          // the whole rule text
  const ValueRows& solution;  // may be empty
  std::set<Cell> doubled;     // these hold a second digit
};

struct Written {
  std::string_view prefix;  // names the format in the link
  Data data;
  std::vector<bool> stated;  // for each of the puzzle's clues, whether satoku reads it back
  std::string_view query;    // the settings that a player needs
};

// An unknown is taken for second digits by what it does, whoever declared it: it ranges over the digits, and wherever
// it has another digit than its cell, that is one more for each of the cell's houses, which have it nowhere else.
std::set<Cell> cells_with_second_digit(const Puzzle& puzzle, const SolutionView& solution);

// Nothing unless f-puzzles data can say the board and show every shape.
std::optional<Written> write_fpuzzles(const Content& content);

// SudokuPad's own format, which can show any Scene. Throws InputError if no player could finish the puzzle.
Written write_scl(const Content& content);

// The key `triggereffect`, which both formats share.
inline Data fog_triggers(const std::vector<Reveal>& reveals) {
  const auto names = [](const std::set<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells) text += to_string(cell);
    return text;
  };
  Data list = Data::array();
  for (const Reveal& reveal : reveals) {
    list.push_back({{"trigger", {{"type", "cellvalue"}, {"cell", names(reveal.trigger)}}},
                    {"effect", {{"type", "foglight"}, {"cells", names(reveal.lit)}}}});
  }
  return list;
}

constexpr double cell_pixels = 64;

// Whether it lies where SudokuPad draws every cage.
inline bool is_cage(const scene::Outline& outline) { return std::abs(outline.inset - 0.08) < 0.025; }

// SudokuPad's dark theme swaps black and white only in these very spellings.
inline std::string ink(const std::string& colour) {
  return colour == scene::black ? "#000000" : colour == scene::white ? "#FFFFFF" : colour;
}

// It halves the opacity of any other fill that has no alpha.
inline std::string fill(const std::string& colour) {
  return ink(colour) == colour && colour.size() == 7 ? colour + "ff" : ink(colour);
}

// To a thousandth, and a whole number without its point, which keeps a link short.
inline Data rounded(double length) {
  const long thousandths = std::lround(length * 1000);
  return thousandths % 1000 == 0 ? Data(thousandths / 1000) : Data(static_cast<double>(thousandths) / 1000);
}

// SudokuPad adds 4 pixels to the size of a text.
inline double font_pixels(const scene::Text& text) { return std::round(text.size * cell_pixels) - 4; }

}  // namespace satoku::link
