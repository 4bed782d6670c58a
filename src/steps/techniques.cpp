#include "steps/techniques.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace satoku::steps {
namespace {

// A house, and the cells of it that may have the digit.
struct Link {
  House::Kind kind;
  Ids places;
};

std::string wing_of(const std::vector<Mask>& cells) {
  Mask digits = 0;
  std::size_t options = 0;
  for (const Mask values : cells) {
    digits |= values;
    options += size_of(values);
  }
  if (cells.size() == 3 && size_of(digits) == 3 && options <= 7) return options == 7 ? "XYZ-wing" : "XY-wing";
  if (cells.size() > 2 && options == 2 * cells.size()) return "XY-chain";
  return cells.size() == 4 && size_of(digits) == 4 ? "WXYZ-wing" : "";
}

// But for the places in the box of the victim, the lines cross no more than as many others.
bool is_finned(const std::vector<Link>& links, Cell victim, const Geometry& geometry) {
  const bool are_rows = links[0].kind == House::Kind::row;
  const auto box = [&](Cell cell) { return geometry.locate(cell) ? geometry.locate(cell)->box : 0; };
  std::set<int> crossing{are_rows ? victim.column : victim.row};
  for (const Link& link : links) {
    if (link.kind != links[0].kind || link.kind == House::Kind::box) return false;
    for (const std::size_t place : link.places) {
      const Cell cell = geometry.cells()[place];
      if (box(cell) != box(victim)) crossing.insert(are_rows ? cell.column : cell.row);
    }
  }
  return crossing.size() <= links.size();
}

std::string pattern_of(const std::vector<Link>& links, Cell victim, const Geometry& geometry) {
  const auto pairs = std::ranges::count_if(links, [](const Link& link) { return link.places.size() == 2; });
  const auto boxes = std::ranges::count(links, House::Kind::box, &Link::kind);
  if (links.size() < 2) return "";
  if (links.size() == 2 && pairs == 2)
    return boxes > 0 ? "turbot fish" : links[0].kind == links[1].kind ? "skyscraper" : "two-string kite";
  if (links.size() <= 4 && is_finned(links, victim, geometry))
    return std::string("finned ") + std::array{"X-wing", "swordfish", "jellyfish"}.at(links.size() - 2);
  if (links.size() == 2 && boxes == 1 && links[links[0].kind == House::Kind::box ? 1 : 0].places.size() == 2)
    return "empty rectangle";
  return "X-chain";
}

}  // namespace

std::string technique_of(const Line& chain, const Rulebook& book, const Masks& left) {
  const Geometry& geometry = book.puzzle.geometry;
  if (!chain.supposed || chain.supposed->subject >= geometry.cells().size()) return "";
  std::vector<Mask> cells;
  std::vector<Link> links;
  Mask digits = 0;
  for (const Line& line : chain.branch) {
    if (line.size == 0 && line.is_clash) continue;
    if (!line.truth || line.truth->subject >= geometry.cells().size()) return "";
    const auto [group, subject, rank] = *line.truth;
    if (group == nothing) {
      cells.push_back(left[subject]);
      continue;
    }
    if (!book.is_house(book.groups[group].source)) return "";
    Link& link = links.emplace_back(Link{book.houses[group].kind, book.groups[group].members});
    std::erase_if(link.places, [&, digit = bit(rank)](std::size_t place) { return (left[place] & digit) == 0; });
    digits |= bit(rank);
  }
  if (links.empty()) return wing_of(cells);
  if (cells.empty())
    return is_single(digits) ? pattern_of(links, geometry.cells()[chain.supposed->subject], geometry) : "";
  return links.size() == 1 && cells.size() == 2 && cells[0] == cells[1] && size_of(cells[0]) == 2 ? "W-wing" : "";
}

}  // namespace satoku::steps
