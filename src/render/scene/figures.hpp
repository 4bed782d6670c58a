// The figure of each Form.
#pragma once

#include "render/scene/programme.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

// How well a drawing shows a clue, from best to worst. The legend spells out the last two.
enum class Fit { usual, adapted, partial, missing };

Fit draw_item(Sketch& sketch, const Kind& kind, const Item& item);

// The look's mark in a cell, with a label.
void draw_in_cell(Sketch& sketch, const Look& look, Cell cell, const std::string& label);

}  // namespace satoku::scene
