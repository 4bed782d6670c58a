// Draws SudokuPad puzzles as the setting tools do, and reads them with --recognize.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku::pad {

using Json = nlohmann::json;

// A valid grid, row by row.
inline constexpr const char* solution =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

struct Pad {
  explicit Pad(const std::string& rules = "", int size = 9);

  // Cells are written as "11 12 23", for r1c1 r1c2 r2c3. A mark lies in the middle of its cells.
  Pad& line(const std::string& cells, const std::string& colour = "#CFCFCF");
  Pad& arrow(const std::string& cells);
  Pad& disc(const std::string& cells, const std::string& fill = "#CFCFCF", double size = 0.8);
  Pad& circle(const std::string& cells, const std::string& label = "", double size = 0.8);
  Pad& square(const std::string& cells, const std::string& fill = "#CFCFCF", double size = 0.8);
  Pad& text(const std::string& cells, const std::string& label);
  Pad& cage(const std::string& cells, const std::string& label = "");
  Pad& add(const std::string& key, const Json& item);
  Pad& stored(const std::string& digits = solution);

  Puzzle read(const std::set<std::string>& rejected = {}) const;
  std::vector<std::string> guessed() const;  // the clues

  Json data;
};

Puzzle recognized(const std::string& text, const std::set<std::string>& rejected = {});
std::vector<std::string> guessed_clues(const Puzzle& puzzle);

}  // namespace satoku::pad
