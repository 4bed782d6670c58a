// The grid, then the clues kind by kind, then the results or the fog.
#include "render/scene/compose.hpp"

#include <algorithm>

#include "render/scene/artwork.hpp"
#include "render/scene/drawings.hpp"
#include "render/scene/figures.hpp"
#include "render/scene/overlay.hpp"
#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

void draw_grid(Sketch& sketch, const Geometry& geometry, Plane plane) {
  const Pen heavy{black, 0.047};
  for (const Cell cell : geometry.cells()) sketch.add(plane, Box{centre(cell), 1, 1, {"#777777", 0.012}});
  for (const Cells& box : geometry.boxes) sketch.border(plane, box, 0, heavy);
  sketch.border(plane, geometry.cells(), 0, heavy);
}

void draw_kind(Sketch& sketch, const Kind& kind, const std::vector<std::size_t>& stressed) {
  std::vector<Fit> fits;
  for (const Item& item : kind.items) {
    const auto is_origin = [&](std::size_t index) { return item.origin == index; };
    sketch.begin({item.held, item.origin}, !stressed.empty() && std::ranges::none_of(stressed, is_origin));
    fits.push_back(draw_item(sketch, kind, item));
    sketch.end(fits.back() == Fit::usual && kind.customary);
  }
  explain_kind(sketch, kind, fits);
}

}  // namespace

Scene compose(const Puzzle& puzzle, const Overlay& overlay) {
  Programme programme = gather(puzzle, overlay.solutions.empty() ? nullptr : &overlay.solutions.front());
  const bool filled_in = !overlay.solutions.empty() || !overlay.candidates.empty() || overlay.step;
  Sketch sketch(puzzle, filled_in, overlay.veil);
  set_hidden_clues_aside(sketch, overlay.veil, programme);
  draw_grid(sketch, puzzle.geometry, Plane::grid);
  draw_artwork(sketch);
  // What cannot move takes its place first.
  std::stable_partition(programme.kinds.begin(), programme.kinds.end(), [](const Kind& kind) {
    return kind.look.form == Form::digit || kind.look.form == Form::corner;
  });
  const std::vector<std::size_t>& stressed = overlay.step            ? overlay.step->clues
                                             : overlay.spare.empty() ? overlay.conflict
                                                                     : overlay.spare;
  for (const Kind& kind : programme.kinds) draw_kind(sketch, kind, stressed);
  draw_tasks(sketch, programme, stressed);
  for (const Note& note : programme.notes) {
    if (!sketch.write_under_fog(note, std::nullopt)) sketch.explain({"•", black, note.text});
  }
  draw_overlay(sketch, overlay);
  if (is_open(puzzle) && (filled_in || !stressed.empty()))
    sketch.explain({"•", black, "This is only about what was read. Still open: " + open_summary(puzzle) + '.'});
  if (puzzle.shown.fog && overlay.step) draw_fog(sketch, overlay.step->lit, Veil::thin);
  if (puzzle.shown.fog && !filled_in) {
    draw_fog(sketch, lit_cells(puzzle, {}), overlay.veil);
    if (overlay.veil == Veil::thick) draw_grid(sketch, puzzle.geometry, Plane::fog);
  }

  Scene scene = sketch.take();
  if (overlay.veil == Veil::thick) clip(scene, puzzle.geometry, sketch.hidden());
  scene.left_to_words = std::move(programme.left_to_words);
  return scene;
}

}  // namespace satoku::scene
