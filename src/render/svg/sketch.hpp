// A picture in the making. It knows which places are taken, and so keeps the clues apart.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "render/publication.hpp"
#include "render/svg/canvas.hpp"

namespace satoku::svg {

struct LegendEntry {
  std::string key;  // the mark as it stands in the grid, if it is text
  std::string_view colour = black;
  std::string text;

  friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

class Sketch {
 public:
  explicit Sketch(const Puzzle& puzzle);  // which must outlive this

  const Puzzle& puzzle() const { return puzzle_; }
  const Publication& publication() const { return publication_; }
  Canvas& canvas() { return canvas_; }
  const Area& extent() const { return extent_; }  // the grid and its outside clues

  const std::vector<LegendEntry>& legend() const { return legend_; }
  void explain(LegendEntry entry);  // once, however often it is asked

  // Outlines the cells inside any cages that they overlap, each depth in the next colour. False if there is no room.
  bool cage(const Cells& cells, std::string label, std::span<const std::string_view> colours, std::string_view dashes);

  // Small text at the top left of the cell, after any that is there.
  void corner_label(Cell cell, std::string_view label, std::string_view colour);

  // Text outside the grid, where the ray from `first` enters it or further back.
  void outside_label(Cell first, Step step, std::string_view label, std::string_view caption, std::string_view colour,
                     bool has_arrow);

  // A free place on the side that two cells share, if they do and it has one.
  std::optional<Spot> edge_place(Cell a, Cell b);

  // True the first time, for a mark that fills the bottom right corner of the cell. Later labels avoid it.
  bool claim_vertex(Cell cell);

  // The course of a line, beside any that it would hide or seem to continue. Nothing if there is no room.
  std::optional<std::vector<Spot>> lane(const Cells& cells, std::string_view colour, bool branches);

  // Cells whose middle shows a given digit.
  std::set<Cell>& givens() { return givens_; }

 private:
  struct Course {
    Cells cells;
    std::string_view colour;
    std::size_t lane;
  };

  std::string next_tie();
  void label_parts(const Cells& cells, std::string label, std::string_view colour);

  const Puzzle& puzzle_;
  Publication publication_;
  Canvas canvas_;
  Area extent_;
  std::vector<LegendEntry> legend_;
  std::set<std::pair<Cell, std::size_t>> depths_;
  std::map<Cell, Spot> next_label_;
  std::vector<Area> outside_;
  std::map<std::pair<Cell, Cell>, std::size_t> edge_marks_;
  std::set<Cell> vertices_;
  std::vector<Course> courses_;
  std::set<Cell> givens_;
  int ties_tried_ = 0;
};

}  // namespace satoku::svg
