// The constraints that lay out an ISS puzzle (Shape, Var, boxes, Jigsaw), and ISS's names for cells.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/iss/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku::iss {

// Rows and columns of a box of `size` cells that tiles the grid: as square as can be, and wide for choice.
std::optional<Step> box_shape(const Geometry& geometry, int size);
std::vector<Cells> regular_boxes(const Geometry& geometry, int size);  // none if no box tiles the grid

class Layout {
 public:
  // Sets the puzzle's geometry and declares its unknowns. Throws InputError.
  Layout(const Source& source, const std::vector<Node>& nodes, Puzzle& puzzle);

  bool has(std::string_view type) const { return types_.contains(type); }
  std::optional<int> stated_region_size() const { return stated_region_size_; }
  int region_size() const;

  // ISS tells boxes from jigsaw pieces, and may have both. Geometry::boxes is one or the other, or empty.
  const std::vector<Cells>& boxes() const { return boxes_; }
  const std::vector<Cells>& pieces() const { return pieces_; }

  // "R4C7", "VA3" or "CC12"
  std::optional<Cell> cell(Token name) const;
  std::optional<int> sheet(std::string_view prefix) const;  // the empty prefix is the grid
  Cells cells(int sheet) const;

  // ISS lays each sheet out in rows, of which the last may be short. The unknown for such a sheet is a single row, so
  // these go by ISS's rows and not by the Cell's.
  int index(Cell cell) const;  // from 0, in reading order
  std::optional<Cell> at(int sheet, int index) const;
  Step position(Cell cell) const;  // from the sheet's first cell
  std::optional<Cell> moved(Cell cell, Step step) const;

  // Adds an unknown that ISS does not have, and returns its sheet.
  int declare_helper(const std::string& name, int height, int width, const Domain& domain);

 private:
  struct Sheet {
    int size;
    int columns;  // in ISS
    int width;    // in the Puzzle
  };

  void declare(const std::string& prefix, Unknown unknown, int size, int columns);
  void read_variables(const std::vector<Node>& nodes);
  void read_regions(const std::vector<Node>& nodes);
  void declare_missing_digits();

  Puzzle* puzzle_;
  std::set<std::string_view> types_;
  std::optional<int> stated_region_size_;
  std::vector<Cells> boxes_;
  std::vector<Cells> pieces_;
  std::vector<Sheet> sheets_;
  std::map<std::string, int, std::less<>> sheet_of_prefix_;
};

}  // namespace satoku::iss
