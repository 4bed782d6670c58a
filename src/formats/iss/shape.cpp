// .Shape~9x9~0-8~Raw and .Jigsaw~000111222...
#include "formats/iss/shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>

#include "language/sizes.hpp"

namespace satoku::iss {
namespace {

Geometry shape_of(const Node& node) {
  const std::vector<Token>& arguments = node.arguments;  // sides, digits, kind of grid
  if (arguments.empty() || arguments.size() > 3 || arguments.back().empty())
    node.refuse("this is no shape", "for example: .Shape~6x6, or .Shape~9x9~0-8~Raw");
  const std::vector<Token> sides = split(arguments[0], 'x');
  const int height = integer(sides.front()).value_or(0);
  const int width = integer(sides.back()).value_or(0);
  const auto [shorter, longer] = std::minmax(height, width);
  if (sides.size() != 2 || shorter < 1 || longer > max_grid_size) {
    node.refuse(arguments[0], fmt::format("'{}' is no size of grid", abridged(arguments[0])),
                fmt::format("write rows and columns, from 1x1 to {0}x{0}", max_grid_size));
  }
  const bool is_raw = arguments.size() == 3 && arguments[2] != "Sudoku";
  if (is_raw && arguments[2] != "Raw") {
    node.refuse(arguments[2], fmt::format("'{}' is no kind of grid", abridged(arguments[2])), "write Sudoku or Raw");
  }
  Geometry geometry = (is_raw ? Geometry::rectangle : Geometry::grid)(height, width, Domain::range(1, longer));
  if (arguments.size() == 1 || arguments[1].empty()) return geometry;

  const std::vector<Token> ends = split(arguments[1], '-');
  const int low = ends.size() == 1 ? 1 : integer(ends.front()).value_or(-1);
  const int high = integer(ends.back()).value_or(-1);
  const int fewest = is_raw ? 1 : longer;
  if (ends.size() > 2 || (low != 0 && low != 1) || high - low + 1 < fewest || high - low + 1 > max_grid_size) {
    node.refuse(arguments[1], fmt::format("'{}' is no range for this grid", abridged(arguments[1])),
                fmt::format("give {} to {} digits, starting at 0 or 1", fewest, max_grid_size));
  }
  geometry.digits = Domain::range(low, high);
  return geometry;
}

}  // namespace

Geometry read_shape(const std::vector<Node>& nodes) {
  std::optional<Geometry> agreed;
  for (const Node& node : nodes) {
    if (node.type->name != "Shape") continue;
    const Geometry shape = shape_of(node);
    if (agreed && (agreed->height != shape.height || agreed->width != shape.width || agreed->digits != shape.digits ||
                   agreed->rows != shape.rows)) {
      node.refuse("this contradicts an earlier shape", "keep one of them");
    }
    agreed = shape;
  }
  return agreed.value_or(Geometry::grid(9, 9, Domain::range(1, 9)));
}

std::vector<Cells> read_pieces(const Node& node, const Geometry& geometry, int region_size) {
  const Cells cells = geometry.cells();
  // An old spelling has the shape before the layout.
  if (node.arguments.empty() || node.arguments.size() > 2 || node.arguments.back().size() != cells.size()) {
    node.refuse("the layout does not fit the grid",
                fmt::format("give {} characters, the same one for all cells of a piece", cells.size()));
  }
  const Token layout = node.arguments.back();
  std::map<char, Cells> marked;
  for (std::size_t i = 0; i < cells.size(); ++i) marked[layout[i]].push_back(cells[i]);

  std::vector<Cells> pieces;
  if (marked.size() == 1) return pieces;
  bool seen_rest = false;  // one character may mark the cells that are in no piece
  for (auto& [mark, piece] : marked) {
    const auto size = static_cast<int>(piece.size());
    const bool is_piece = size >= std::max(geometry.height, geometry.width) && piece.size() <= geometry.digits.size();
    if (is_piece ? size != region_size : std::exchange(seen_rest, true)) {
      node.refuse(layout.substr(layout.find(mark), 1), fmt::format("the piece '{}' has {} cells", mark, size),
                  fmt::format("give each piece {}", region_size));
    }
    if (is_piece) pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace satoku::iss
