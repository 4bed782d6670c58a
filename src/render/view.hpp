// A solution taken apart for display: the grid, its code, the unknowns, and the layers that were asked for.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/board.hpp"

namespace satoku {

// A table of the board has `no_cell` wherever the board has none.
using ValueRows = std::vector<std::vector<int>>;
inline constexpr int no_cell = std::numeric_limits<int>::min();

struct NamedValues {
  std::string name;
  Unknown::Form form = Unknown::Form::per_cell;
  ValueRows rows;
  bool helper = false;
};

struct SolutionView {
  ValueRows grid;
  std::string code;  // empty if the puzzle has none
  std::vector<NamedValues> unknowns;
  std::vector<NamedValues> layers;
};

class Viewer {
 public:
  // Throws InputError for a layer that this grid cannot have, so make it before a long search. Throws Interrupted.
  explicit Viewer(const Puzzle& puzzle, const std::vector<std::shared_ptr<const Layer>>& layers = {},
                  const std::stop_token& stop = {});

  SolutionView view(const Assignment& solution) const;

 private:
  struct ShownLayer {
    std::string name;
    Terms values;
  };

  std::string code(const Assignment& solution) const;

  const Puzzle& puzzle_;
  std::optional<Board> board_;  // only for layers
  std::vector<ShownLayer> layers_;
};

}  // namespace satoku
