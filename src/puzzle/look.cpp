#include "puzzle/look.hpp"

#include "puzzle/colour.hpp"

namespace satoku {

void Look::change_form(Form other) {
  if (form == other) return;
  form = other;
  colour.clear();
  width = 0;
  mark.reset();
  label.reset();
  filled = false;
  start = end = Mark::none;
}

Look Style::applied_to(Look look) const {
  look.change_form(form);
  if (!colour.empty()) look.colour = colour;
  if (width > 0) look.width = width;
  if (label) look.label = label;
  return look;
}

bool Style::changes(const Look& look) const {
  constexpr double unnoticed_gap = 6;
  return look.form != form || label ||
         (!colour.empty() && (look.colour.empty() || colour_distance(colour, look.colour) > unnoticed_gap));
}

}  // namespace satoku
