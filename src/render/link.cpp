// Lays out the grid, enters each clue, and writes the rule text, which has whatever the drawings would lose.
#include "render/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "language/write.hpp"
#include "render/link_data.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace playable {
namespace {

// What the rule text says of one rule on one layer.
struct Paragraph {
  std::string name;  // empty if there is nothing to say
  std::string help;
  std::vector<std::string> looks;
  std::vector<std::string> clues;  // those that are spelt out
  bool lacks_key = false;
};

void append_once(std::vector<std::string>& list, const std::string& item) {
  if (!item.empty() && std::ranges::find(list, item) == list.end()) list.push_back(item);
}

// The layers that a clue reads, and the rules within a block.
void gather_terms(const Clue& clue, std::vector<std::string>& glossary) {
  for (const auto& layer : all_layers()) {
    const bool mentioned = (clue.rule->name + clue.rule->help + clue.text).find(layer->name) != std::string::npos;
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

// The format cannot move a drawing aside, so cages that share a cell run together, and so do lines of one colour.
std::set<const Exhibit*> overlapping(const Publication& publication) {
  std::set<const Exhibit*> tangled;
  std::map<std::pair<const Style*, Cell>, const Exhibit*> owners;
  for (const Exhibit& exhibit : publication.exhibits) {
    const Style& look = publication.looks[exhibit.look];
    if ((look.form != Outline::cage && look.form != Outline::line) || exhibit.clue.rule->assigns) continue;
    for (const Cell cell : grid_cells(exhibit.clue)) {
      const auto [owner, fresh] = owners.try_emplace({look.form == Outline::line ? &look : nullptr, cell}, &exhibit);
      if (!fresh) tangled.insert({owner->second, &exhibit});
    }
  }
  return tangled;
}

std::vector<Paragraph> enter_clues(Data& data, const Puzzle& puzzle, const Publication& publication) {
  std::vector<const Clue*> all;
  for (const Exhibit& exhibit : publication.exhibits) {
    if (publication.looks[exhibit.look].holds) all.push_back(&exhibit.clue);
  }
  const std::set<const Exhibit*> tangled = overlapping(publication);
  std::vector<Paragraph> paragraphs(publication.looks.size());
  for (const Exhibit& exhibit : publication.exhibits) {
    const Clue& clue = exhibit.clue;
    const Style& look = publication.looks[exhibit.look];
    Entry entry = look.holds ? add_keyed(data, puzzle.geometry, clue, all) : Entry();
    if (entry.made && clue.rule->assigns) {
      if (std::get<Domain>(clue.arguments.front()).fixed()) continue;
      entry.look = "small digits";
    }
    Paragraph& paragraph = paragraphs[exhibit.look];
    paragraph.name = look.name;
    paragraph.help = look.help;
    if (!entry.made) {
      paragraph.lacks_key = true;
      entry.look = add_drawn(data, look, exhibit);
      if (exhibit.needs_words || tangled.contains(&exhibit) || puzzle.rules.empty())
        paragraph.clues.push_back(write_clue(puzzle, clue));
    }
    append_once(paragraph.looks, entry.look);
  }
  std::erase_if(paragraphs, [](const Paragraph& paragraph) { return paragraph.name.empty(); });
  return paragraphs;
}

std::string rule_text(const Puzzle& puzzle, const Publication& publication, const std::vector<Paragraph>& paragraphs) {
  std::vector<std::string> parts;
  append_once(parts, puzzle.rules);
  parts.push_back(fmt::format("Fill the grid with the digits 1 to {}, with no repeat in a {}.", puzzle.geometry.height,
                              puzzle.geometry.boxes.empty() ? "row or column" : "row, column or box"));
  for (const Paragraph& paragraph : paragraphs) {
    std::string text = paragraph.name;
    if (!paragraph.looks.empty()) text += fmt::format(" ({})", fmt::join(paragraph.looks, "; "));
    if (!paragraph.help.empty()) text += ": " + paragraph.help;
    for (const std::string& clue : paragraph.clues) text += "\n- " + clue;
    parts.push_back(text);
  }
  for (const Clue& clue : puzzle.clues) gather_terms(clue, parts);
  parts.insert(parts.end(), publication.notes.begin(), publication.notes.end());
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
  if (geometry.rows.empty()) throw refuse("a grid whose rows and columns may repeat digits");
}

Playable make_playable(const Puzzle& puzzle, const std::vector<std::vector<int>>& solution) {
  playable::Data data{{"size", puzzle.geometry.height}, {"grid", playable::empty_grid(puzzle.geometry)}};
  if (!puzzle.title.empty()) data["title"] = puzzle.title;
  if (!puzzle.author.empty()) data["author"] = puzzle.author;
  const Publication publication = publish(puzzle);
  const auto paragraphs = playable::enter_clues(data, puzzle, publication);
  data["ruleset"] = playable::rule_text(puzzle, publication, paragraphs);
  for (const auto& row : solution) {
    for (const int digit : row) data["solution"].push_back(digit);
  }
  Playable result{.json = data.dump(-1, ' ', false, playable::Data::error_handler_t::replace)};
  for (const auto& paragraph : paragraphs) {
    if (paragraph.lacks_key) playable::append_once(result.described, paragraph.name);
  }
  for (const std::string& name : publication.left_to_words) playable::append_once(result.described, name);
  return result;
}

}  // namespace satoku
