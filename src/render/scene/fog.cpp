#include "render/scene/fog.hpp"

#include <set>

namespace satoku::scene {

void draw_fog(Sketch& sketch, const std::set<Cell>& lit, Veil veil) {
  const Puzzle& puzzle = sketch.puzzle();
  for (const Cell cell : puzzle.geometry.cells()) {
    if (!lit.contains(cell))
      sketch.add(Plane::fog, Box{centre(cell), 1, 1, {.fill = veil == Veil::thick ? "#afafaf" : "#70809040"}});
  }
  sketch.explain({"■", "#afafaf", "Fog",
                  puzzle.fog->reveals ? "Correct digits may clear some of the fog."
                                      : "A correct digit clears the fog from its cell and the eight around it."});
}

}  // namespace satoku::scene
