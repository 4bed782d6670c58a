// Cells that the solution chooses, and links between them: a path, a loop or a region, or several of one kind.
#pragma once

#include <optional>
#include <vector>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/graphs.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

// Beyond this length a path has more stretches than places.
inline constexpr int widest_local_window = 4;

// Cells in succession, by their positions in a Network, and the statement that a line runs through them so.
struct Stretch {
  std::vector<int> vertices;
  Expr taken;
};

class Network {
 public:
  enum class Kind { path, loop, region };

  // Requires cells in reading order, and that a link is present only between cells that are visited. The links of a
  // path are directed. Any other runs from its earlier cell, and they are in the order of their cells.
  Network(Kind kind, Cells cells, Exprs visits, std::vector<Edge> links);

  // The orthogonally connected groups among the cells that are present.
  static Network groups(const Cells& cells, const Exprs& present);

  Kind kind() const { return kind_; }
  const Cells& cells() const { return cells_; }
  const Exprs& visits() const { return visits_; }
  std::vector<Edge> links() const;
  std::optional<int> vertex(Cell cell) const;

  Expr visits(Cell cell) const;
  Expr linked(Cell a, Cell b) const;     // either way
  Expr separates(Cell a, Cell b) const;  // along borders: it runs along the side that two cells share
  Expr goes_straight(Cell cell) const;
  Term degree(Cell cell) const;

  // The crossings to the left of a point just below and to the right of this cell's centre are odd.
  Expr encloses(Cell cell) const;

  // The connected pieces: the one through each cell, and whether that cell is its first in reading order.
  Graph graph() const { return {visits_, links()}; }
  Network piece_at(const Graph& whole, int vertex) const;
  Exprs firsts(const Graph& whole) const;

  // The rest are for lines. A loop runs clockwise from its first cell in reading order.
  std::vector<Edge> steps() const;
  Network reversed() const;                           // requires a path
  Network cut_at_boxes(const Geometry& board) const;  // into paths, which may have one cell

  // Every way to take `length` cells in succession. With `both_ways`, a loop has no direction and may close one.
  std::vector<Stretch> stretches(int length, bool both_ways = false) const;

  // For each place along one line, and each cell, whether that cell is there.
  std::vector<Exprs> walk() const;

  // The cells of each piece in a solution, in their order. Pieces are in the reading order of their first cells.
  std::vector<Cells> traced(const Evaluator& solution) const;

 private:
  Expr taken(const Edge& link) const { return is_piece_ ? visits_[link.from] && link.present : link.present; }

  Kind kind_;
  Cells cells_;
  Exprs visits_;
  std::vector<Edge> links_;
  bool is_piece_ = false;  // its links are still those of the whole, since few rules ask for them
};

// Which of the cells is at a place of a walk, from 1. Beyond the end of the line it is 1.
Term choice_among(const Exprs& is_there);

}  // namespace satoku
