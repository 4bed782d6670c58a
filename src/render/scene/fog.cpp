#include "render/scene/fog.hpp"

#include <algorithm>
#include <functional>

namespace satoku::scene {
namespace {

bool is_out_of_fog(const Sketch& sketch, const Kind& kind, const Item& item) {
  return item.is_told || (kind.look.form == Form::outside && entry_step(sketch.puzzle().geometry, item.clue));
}

}  // namespace

void draw_fog(Sketch& sketch, const std::set<Cell>& lit, Veil veil) {
  const Puzzle& puzzle = sketch.puzzle();
  for (const Cell cell : puzzle.geometry.cells()) {
    if (!lit.contains(cell))
      sketch.add(Plane::fog, Box{centre(cell), 1, 1, {.fill = veil == Veil::thick ? "#afafaf" : "#70809040"}});
  }
  const auto& reveals = puzzle.shown.fog->reveals;
  sketch.explain({"■", "#afafaf",
                  !reveals           ? "A correct digit clears the fog from its cell and the eight around it."
                  : reveals->empty() ? "The fog never clears."
                                     : "Correct digits may clear some of the fog.",
                  "Fog"});
}

void set_hidden_clues_aside(const Sketch& sketch, Veil veil, Programme& programme) {
  if (sketch.hidden().empty()) return;
  const auto is_hidden = [&](const Item& item) {
    const Cells cells = cells_showing(sketch.puzzle(), item.clue);
    return !cells.empty() && std::ranges::all_of(cells, std::bind_front(&Sketch::hides, &sketch));
  };
  const auto shows = [&](const Kind& kind, const Item& item) {
    return !is_hidden(item) || is_out_of_fog(sketch, kind, item);
  };
  for (Kind& kind : programme.kinds) {
    const auto hidden = std::stable_partition(kind.items.begin(), kind.items.end(),
                                              [&](const Item& item) { return shows(kind, item); });
    if (veil == Veil::thick) kind.items.erase(hidden, kind.items.end());
  }
  if (veil != Veil::thick) {
    std::stable_partition(programme.kinds.begin(), programme.kinds.end(),
                          [&](const Kind& kind) { return shows(kind, kind.items.front()); });
    return;
  }
  std::erase_if(programme.kinds, [](const Kind& kind) { return kind.items.empty(); });
  std::erase_if(programme.about_drawings, [&](const Item& item) { return item.clue.rule->assigns && is_hidden(item); });
}

bool is_veiled(const Sketch& sketch, const Kind& kind, const Item& item) {
  return std::ranges::any_of(cells_showing(sketch.puzzle(), item.clue), std::bind_front(&Sketch::hides, &sketch)) &&
         !is_out_of_fog(sketch, kind, item);
}

}  // namespace satoku::scene
