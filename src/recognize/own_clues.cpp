#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "puzzle/colour.hpp"
#include "recognize/stages.hpp"

namespace satoku::recognize {
namespace {

constexpr double same_hue = 45;

std::pair<Motif, Cells> place_of(Sign sign) {
  if (sign.step != Step{}) sign.cells.resize(1);
  std::ranges::sort(sign.cells);
  return {sign.motif, sign.cells};
}

bool is_neutral(const std::string& ink) {
  const std::string name = colour_name(ink);
  return name == "black" || name == "grey" || name == "white";
}

// A line of another colour on the same cells is another clue. A pale tint may have lost its hue.
bool may_be(const Sign& sign, const std::string& ink) {
  if (sign.motif == Motif::shading && colour_name(sign.ink) == "grey") return true;
  return ink.empty() || sign.colour().empty() || colour_distance(sign.ink, ink) < same_hue;
}

// Nothing unless the clue is drawn on one list of cells.
std::optional<Sign> sign_of(const Clue& clue, const Puzzle& puzzle) {
  Sign sign{.motif = motif_of(*clue.rule), .ink = clue.rule->look.colour, .step = clue.step};
  if (sign.motif == Motif::words || clue.groups.empty() || clue.groups.size() > 2) return std::nullopt;
  if (clue.groups.size() == 2 && sign.motif != Motif::pill_arrow) return std::nullopt;
  sign.cells = clue.groups.back();
  if (clue.groups.size() == 2) sign.pill = clue.groups.front();
  if (!clue.arguments.empty() && std::holds_alternative<std::string>(clue.arguments.front())) return std::nullopt;
  sign.label = clue.arguments.empty() ? clue.rule->look.label.value_or("") : puzzle.spell(clue.arguments.front());
  return sign;
}

}  // namespace

Parts remove_pictures_of_clues(const Puzzle& puzzle, const std::vector<Clue>& spelt, std::vector<Sign>& signs) {
  std::map<std::pair<Motif, Cells>, Sign> whole;
  std::map<std::pair<Motif, Cell>, std::string> inks;  // of the clues whose picture may be in pieces
  const auto add_pieces = [&](const Clue& clue) {
    for (const Cell cell : board_cells(clue))
      inks.emplace(std::pair(motif_of(*clue.rule), cell), clue.rule->look.colour);
  };
  std::ranges::for_each(spelt, add_pieces);
  for (const Clue& clue : puzzle.clues) {
    const Motif motif = motif_of(*clue.rule);
    if (motif >= Motif::disc && motif <= Motif::shading) add_pieces(clue);
    auto sign = sign_of(clue, puzzle);
    if (clue.rule->assigns)
      sign = {.motif = Motif::cage, .cells = clue.groups[0], .label = '=' + puzzle.spell(clue.arguments[0])};
    if (sign) whole.emplace(place_of(*sign), *sign);
  }
  Parts pictures;
  std::erase_if(signs, [&](const Sign& sign) {
    const auto clue = whole.find(place_of(sign));
    const bool is_whole = clue != whole.end() && may_be(sign, clue->second.ink) &&
                          (sign.label.empty() || sign.label == clue->second.label);
    const auto is_piece = [&](Cell cell) {
      const auto ink = inks.find({sign.motif, cell});
      return ink != inks.end() && may_be(sign, ink->second);
    };
    if (!is_whole && !std::ranges::all_of(sign.cells, is_piece)) return false;
    std::ranges::copy(sign.parts(), std::back_inserter(pictures));
    return true;
  });
  return pictures;
}

Parts remove_pictures_of_board(const Geometry& board, std::vector<Sign>& signs) {
  std::map<std::string, std::set<Cells>> drawn;  // the edges, by ink
  for (const Sign& sign : signs) {
    if (sign.motif != Motif::wall || !is_neutral(sign.ink)) continue;
    for (std::size_t i = 0; i < sign.cells.size(); ++i) drawn[sign.ink].insert({sign.pill[i], sign.cells[i]});
  }
  const auto box = [&](Cell cell) { return board.locate(cell).value_or(Geometry::BoxPosition{}).box; };
  std::erase_if(drawn, [&](const auto& ink) {
    std::map<bool, std::set<bool>> is_drawn;  // by whether the edge is the border of a box
    for (const Cells& edge : board.edges()) is_drawn[box(edge[0]) != box(edge[1])].insert(ink.second.contains(edge));
    return is_drawn[false].size() > 1 || is_drawn[true].size() > 1;
  });
  Parts pictures;
  std::erase_if(signs, [&](const Sign& sign) {
    const bool is_picture = sign.motif == Motif::wall && drawn.contains(sign.ink);
    if (is_picture) pictures.push_back(sign.body.front());
    return is_picture;
  });
  return pictures;
}

}  // namespace satoku::recognize
