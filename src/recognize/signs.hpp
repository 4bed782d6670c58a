// What a player sees in the drawings: a thermometer where the data has a line and a circle.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku::recognize {

// One drawing may be part of several signs, and an earlier motif has the first claim to it.
enum class Motif {
  thermo,
  pill_arrow,
  arrow,
  circled_line,
  diamond_line,
  diagonal,
  line,
  wall,
  cage,
  outside_diagonal,
  outside,
  white_dot,
  black_dot,
  coloured_dot,
  edge_label,
  chevron,
  corner,
  pointer,
  disc,
  circle,
  square,
  frame,
  diamond,
  shading,
  cell_label,
  words,  // a rule about the whole grid
};

struct MotifTraits {
  std::string_view noun;    // "circled line"
  std::string_view phrase;  // by which a sentence may speak of it
  Look look;
  bool is_coloured;  // its colour tells rules apart
};
const MotifTraits& traits_of(Motif motif);

Motif motif_of(const Rule& rule);  // the one with its look

using Parts = std::vector<std::size_t>;  // in Puzzle::artwork

struct Sign {
  Motif motif;
  Cells cells;
  Parts body;
  std::string ink;
  std::string label;
  Parts ends;                  // the marks that it starts or ends in, which other lines may share
  Cells pill;                  // or the cells on the near side of a wall, each facing one of `cells`
  std::vector<Cells> strokes;  // of a plain line, as they were drawn
  Step step;                   // of an outside clue, whose cell is the first that it sees

  Parts parts() const;                                                            // the body and the ends
  std::string colour() const { return traits_of(motif).is_coloured ? ink : ""; }  // if it tells rules apart
};

using Signs = std::vector<const Sign*>;

// In the order of their motifs.
std::vector<Sign> find_signs(const Puzzle& drawn);

// The finders.
void find_marks(const Puzzle& puzzle, std::vector<Sign>& signs);
void find_lines(const Puzzle& puzzle, std::vector<Sign>& signs);  // requires the marks

// Lengths are in cells. They lie between the sizes that the setting tools use, and docs/recognize.md has their measure.
inline constexpr double on_site = 0.14;  // from the middle of a cell or an edge, from a corner, or from a grid line

bool is_chevron_sized(const Artwork& art);
bool ends_on(const Parts& line, const Parts& other, const std::vector<Artwork>& artwork);  // as a player sees it
double length_of(Point vector);
Step heading_of(Point vector);          // the nearest of the eight directions
bool shows(const std::string& colour);  // on white paper

}  // namespace satoku::recognize
