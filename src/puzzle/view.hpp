// A solution taken apart for display: the grid, its code, the unknowns, and the layers that were asked for.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/network.hpp"

namespace satoku {

// A table of the board has `no_cell` wherever the board has none.
using ValueRows = std::vector<std::vector<int>>;
inline constexpr int no_cell = std::numeric_limits<int>::min();

auto& entry_at(auto& rows, Cell cell) {
  return rows[static_cast<std::size_t>(cell.row - 1)][static_cast<std::size_t>(cell.column - 1)];
}

// It asks for the entry of each cell in reading order.
template <class Entry>
std::vector<std::vector<Entry>> table_of(const Geometry& geometry, const Entry& hole, auto entry_of) {
  std::vector<std::vector<Entry>> rows(geometry.height, std::vector<Entry>(geometry.width, hole));
  for (const Cell cell : geometry.cells()) entry_at(rows, cell) = entry_of(cell);
  return rows;
}

struct NamedValues {
  std::string name;
  Unknown::Form form = Unknown::Form::per_cell;
  ValueRows rows;
  bool helper = false;

  // These are for the reader, where `rows` has only an entry for each of Unknown::edges.
  bool several = false;
  std::vector<Cells> pieces;                 // of a path, a loop or regions: see Network::traced
  std::vector<std::pair<Cell, Cell>> edges;  // of an unknown for each edge
};

inline bool has_edges(Unknown::Form form) { return form >= Unknown::Form::per_edge; }
inline bool is_line(Unknown::Form form) { return form == Unknown::Form::path || form == Unknown::Form::loop; }

std::vector<std::string> names_of(const Cells& cells);

struct SolutionView {
  ValueRows grid;
  std::string code;  // empty if the puzzle has none
  std::vector<NamedValues> unknowns;
  std::vector<NamedValues> layers;
  Assignment whole;
};

class Viewer {
 public:
  // Throws InputError for a layer that this grid cannot have, so make it before a long search. Throws Interrupted.
  explicit Viewer(const Puzzle& puzzle, const std::vector<std::shared_ptr<const Layer>>& layers = {},
                  const std::stop_token& stop = {});

  SolutionView view(const Assignment& solution) const;

 private:
  std::string code(const Assignment& solution) const;

  const Puzzle& puzzle_;
  std::optional<Board> board_;               // only for layers and networks
  std::map<std::size_t, Network> networks_;  // by the index of their unknown
  std::vector<std::pair<std::string, Terms>> layers_;
};

}  // namespace satoku
