// A Scene in the making. It knows which places are taken, and so keeps the clues apart.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "render/scene/measure.hpp"
#include "render/scene/scene.hpp"

namespace satoku::scene {

// Thin fog lets a setter see the clues. Thick fog is a player's picture, which holds nothing that is hidden. A link's
// fog is lifting: every clue is drawn beneath it, but no words outside it may tell of one.
enum class Veil { thin, thick, lifting };

// Words for the legend, which fog may keep out of it.
struct Note {
  std::string text;
  Cells cells;            // that it names
  bool is_drawn = false;  // so the fog covers a figure that says the same
};

class Sketch {
 public:
  // The puzzle must outlive this. If `filled_in`, digits will stand in every cell.
  Sketch(const Puzzle& puzzle, bool filled_in, Veil veil = Veil::thin);

  const Puzzle& puzzle() const { return puzzle_; }
  Scene take();

  // The shapes between these two calls show one exhibit.
  void begin(Exhibit exhibit, bool faint);
  void end(bool customary);

  void add(Plane plane, decltype(Shape::figure) figure);
  void disc(Plane plane, Point middle, double diameter, const Pen& pen);
  void arrowhead(Plane plane, Point from, Point tip, double length, const Pen& pen);
  void border(Plane plane, const Cells& cells, double inset, const Pen& pen);
  void shade(Cell cell, const std::string& colour);  // translucent, so that two shadings both show
  void explain(LegendEntry entry);                   // once, however often it is asked

  // Small text at the top left of the cell, after any that is there.
  void corner_label(Cell cell, const std::string& label, const std::string& colour);

  // The cells that the reader is not to know about.
  const std::set<Cell>& hidden() const { return hidden_; }
  bool hides(Cell cell) const { return hidden_.contains(cell); }

  // False if the note names no hidden cell, and so may go to the legend. Otherwise, unless it is drawn, it is small
  // print in such a cell, as an exhibit of its own. Throws InputError if there is no room.
  bool write_under_fog(const Note& note, std::optional<std::size_t> origin);

  // "(a)", then "(b)": a label for the parts of one clue.
  std::string next_tie();

  // Each of these takes the first free place, where 0 is the usual one. Nothing if there is no room.
  std::optional<std::size_t> cage_depth(const Cells& cells);
  std::optional<std::size_t> edge_slot(Cell a, Cell b);
  // Beside any line of another `kind` that it would hide, or of its own that it would seem to continue.
  std::optional<std::size_t> lane(const Cells& cells, const void* kind, bool branches);

  void take_in(Point point, double reach);  // widens the picture, if need be

  // Each is true if the place was free.
  bool claim_margin(const std::vector<Box>& boxes);  // beyond the board
  bool claim_vertex(Cell cell);                      // its bottom right corner, which later labels avoid
  bool claim_middle(Cell cell) { return givens_.insert(cell).second; }

  bool has_given(Cell cell) const { return givens_.contains(cell); }
  bool has_digit(Cell cell) const { return filled_in_ || has_given(cell); }

 private:
  using Pair = std::pair<Cell, Cell>;

  const Puzzle& puzzle_;
  bool filled_in_;
  Veil veil_;
  std::set<Cell> hidden_;
  std::map<Cell, double> small_print_;  // its height so far
  Scene scene_;
  std::optional<std::size_t> exhibit_;
  bool faint_ = false;
  std::set<std::pair<std::string, std::string>> explained_;
  std::map<Cell, Point> next_label_;
  std::set<std::pair<Cell, std::size_t>> depths_;
  std::map<Pair, std::size_t> edge_marks_;
  std::map<std::pair<Pair, std::size_t>, const void*> steps_;  // by lane
  std::map<std::pair<Cell, std::size_t>, std::set<const void*>> visits_;
  std::vector<Box> margin_;
  std::set<Cell> vertices_;
  std::set<Cell> givens_;
  int ties_tried_ = 0;
};

}  // namespace satoku::scene
