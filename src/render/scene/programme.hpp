// What a player is shown of a puzzle: its clues, sorted into kinds that share a look.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/view.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

struct Item {
  Clue clue;                   // a list of a Figure is a clue of a rule with that name
  const Clue* held = nullptr;  // as in Exhibit
  std::optional<std::size_t> origin;
  bool is_told = false;  // by its sentence alone, as the player can tell which cells it means
};

// The clues of one rule on one layer.
struct Kind {
  std::vector<Item> items;
  Look look;               // nothing in it is left open
  std::string sign;        // tells it from other kinds of its form; never a letter or a digit
  std::string layer_mark;  // a Greek letter; empty for the digits, or where the prose explains the layer
  std::string caption;     // under an outside clue
  bool customary = false;  // a built-in rule that holds on the digits, and is not drawn anew

  const Rule& rule() const { return *items.front().clue.rule; }
  const Layer* layer() const { return items.front().clue.layer.get(); }
  bool is_figure() const { return !items.front().origin; }
  bool holds() const { return items.front().held != nullptr; }  // a call within an expression may be a lie
};

struct Programme {
  std::vector<Kind> kinds;
  std::vector<Item> about_drawings;  // see drawings.hpp
  std::vector<Note> notes;           // the setter's source, unless the puzzle has prose; never a library's
  std::vector<std::string> left_to_words;
};

Programme gather(const Puzzle& puzzle, const SolutionView* solution);

// Completes each kind's look from the cells of its clues, and makes the kinds differ from each other.
void choose_looks(const Puzzle& puzzle, std::vector<Kind>& kinds);

// The direction in which a clue's cells enter the board in a straight line, if they do.
std::optional<Step> entry_step(const Geometry& geometry, const Clue& clue);

}  // namespace satoku::scene
