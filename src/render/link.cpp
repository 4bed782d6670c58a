// Lays out the grid, enters each clue, and writes the rule text, which spells out every clue that has no key.
#include "render/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "language/write.hpp"
#include "language/write_puzzle.hpp"
#include "render/link_data.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace playable {
namespace {

constexpr std::array<Ink, 6> spare_inks{{{"purple", "#8040C0"},
                                         {"orange", "#E08020"},
                                         {"teal", "#108888"},
                                         {"brown", "#905030"},
                                         {"olive", "#808020"},
                                         {"navy", "#203890"}}};

// What the rule text says of one rule on one layer.
struct Paragraph {
  std::string name;
  std::string help;
  std::vector<std::string> looks;
  std::vector<std::string> clues;  // those without a key
  Ink ink;
};

void append_once(std::vector<std::string>& list, const std::string& item) {
  if (!item.empty() && std::ranges::find(list, item) == list.end()) list.push_back(item);
}

void gather_conjuncts(const std::vector<Clue>& clues, std::vector<const Clue*>& all) {
  for (const Clue& clue : clues) {
    if (clue.rule->name == "all-of" && clue.rule->spelling.empty()) {
      gather_conjuncts(clue.parts, all);
    } else {
      all.push_back(&clue);
    }
  }
}

// The layers that a clue reads, and the rules within a block.
void gather_terms(const Clue& clue, std::vector<std::string>& glossary) {
  for (const auto& layer : all_layers()) {
    const bool mentioned =
        (clue.rule->name + clue.rule->help + clue.rule->spelling).find(layer->name) != std::string::npos;
    if (mentioned && layer != all_layers().front()) append_once(glossary, layer->name + ": " + layer->help);
  }
  if (clue.layer && !clue.layer->help.empty()) append_once(glossary, clue.layer->name + ": " + clue.layer->help);
  for (const Clue& part : clue.parts) {
    if (!part.rule->help.empty()) append_once(glossary, part.rule->name + ": " + part.rule->help);
    gather_terms(part, glossary);
  }
}

Data empty_grid(const Geometry& geometry) {
  const bool usual = !geometry.boxes.empty() && geometry.boxes == Geometry::standard(geometry.height).boxes;
  Data rows = Data::array();
  for (const Cell cell : geometry.cells()) {
    if (cell.column == 1) rows.push_back(Data::array());
    Data entry = Data::object();
    const auto where = geometry.locate(cell);
    if (!usual) entry["region"] = where ? Data(where->box - 1) : Data();
    rows.back().push_back(entry);
  }
  return rows;
}

std::vector<Paragraph> enter_clues(Data& data, const Puzzle& puzzle) {
  std::vector<const Clue*> all;
  gather_conjuncts(puzzle.clues, all);
  std::vector<Paragraph> paragraphs;
  std::size_t inks_used = 0;
  for (const Clue* clue : all) {
    Entry entry = add_keyed(data, puzzle.geometry, *clue, all);
    if (entry.made && clue->rule->assigns) {
      if (std::get<Domain>(clue->arguments.front()).fixed()) continue;
      entry.look = "small digits";
    }
    const std::string name = clue->rule->name + (clue->layer ? " on " + clue->layer->name : "");
    auto paragraph = std::ranges::find(paragraphs, name, &Paragraph::name);
    if (paragraph == paragraphs.end()) paragraph = paragraphs.insert(paragraph, {name, clue->rule->help});
    if (!entry.made) {
      if (paragraph->clues.empty()) paragraph->ink = spare_inks.at(inks_used++ % spare_inks.size());
      paragraph->clues.push_back(write_clue(puzzle, *clue));
      entry = add_drawn(data, puzzle.geometry, *clue, paragraph->ink);
    }
    append_once(paragraph->looks, entry.look);
  }
  return paragraphs;
}

std::string rule_text(const Puzzle& puzzle, const std::vector<Paragraph>& paragraphs) {
  std::vector<std::string> parts;
  append_once(parts, puzzle.rules);
  parts.push_back(fmt::format("Fill the grid with the digits 1 to {}, with no repeat in a {}.", puzzle.geometry.height,
                              puzzle.geometry.boxes.empty() ? "row or column" : "row, column or box"));
  for (const Paragraph& paragraph : paragraphs) {
    std::string text = paragraph.name;
    if (!paragraph.looks.empty()) text += fmt::format(" ({})", fmt::join(paragraph.looks, "; "));
    text += paragraph.help.empty() ? ":" : ": " + paragraph.help;
    for (const std::string& clue : paragraph.clues) text += "\n- " + clue;
    parts.push_back(text);
  }
  for (const Clue& clue : puzzle.clues) gather_terms(clue, parts);
  for (const Unknown& unknown : puzzle.unknowns) parts.push_back(write_unknown(unknown));
  parts.insert(parts.end(), puzzle.definitions.begin(), puzzle.definitions.end());
  if (!puzzle.ignored.empty())
    parts.push_back(fmt::format("Left out of this copy: {}.", fmt::join(puzzle.ignored, ", ")));
  return fmt::to_string(fmt::join(parts, "\n\n"));
}

}  // namespace
}  // namespace playable

void require_playable(const Geometry& geometry) {
  const auto refuse = [](const std::string& grid) {
    return InputError("a SudokuPad link cannot hold " + grid, "leave out --to for a .sudoku file");
  };
  if (geometry.height != geometry.width)
    throw refuse(fmt::format("a {}x{} grid, which is not square", geometry.height, geometry.width));
  if (geometry.digits != Domain::range(1, geometry.height))
    throw refuse(fmt::format("a grid of size {0} whose digits are not 1 to {0}", geometry.height));
  if (!geometry.latin) throw refuse("a grid whose rows and columns may repeat digits");
}

Playable make_playable(const Puzzle& puzzle, const std::vector<std::vector<int>>& solution) {
  playable::Data data{{"size", puzzle.geometry.height}, {"grid", playable::empty_grid(puzzle.geometry)}};
  if (!puzzle.title.empty()) data["title"] = puzzle.title;
  if (!puzzle.author.empty()) data["author"] = puzzle.author;
  const auto paragraphs = playable::enter_clues(data, puzzle);
  data["ruleset"] = playable::rule_text(puzzle, paragraphs);
  for (const auto& row : solution) {
    for (const int digit : row) data["solution"].push_back(digit);
  }
  Playable result{.json = data.dump(-1, ' ', false, playable::Data::error_handler_t::replace)};
  for (const auto& paragraph : paragraphs) {
    if (!paragraph.clues.empty()) result.described.push_back(paragraph.name);
  }
  return result;
}

}  // namespace satoku
