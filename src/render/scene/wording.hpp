// The words that go with the shapes.
#pragma once

#include <string>
#include <vector>

#include "puzzle/sentence.hpp"
#include "render/scene/figures.hpp"

namespace satoku::scene {

// How the legend shows and names a figure.
struct KeyWords {
  const char* key;
  const char* noun;
};
KeyWords form_words(Form form);

std::string capitalised(std::string text);  // requires a small letter in front
bool has_own_wording(const Rule& rule);     // from a `says`

std::string layer_sentence(const std::string& subject, const Layer& layer);

// Adds the kind's wording to the legend, with those of its clues that their figures do not tell in full.
void explain_kind(Sketch& sketch, const Kind& kind, const std::vector<Fit>& fits);

}  // namespace satoku::scene
