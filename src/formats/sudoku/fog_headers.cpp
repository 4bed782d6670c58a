// The headers `fog:` and `reveal:`, read and written.
#include <set>
#include <utility>
#include <vector>

#include "formats/sudoku/header.hpp"
#include "formats/sudoku/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

std::set<Cell> read_fog_cells(Scanner& scanner, Reading& reading) {
  const std::size_t begin = scanner.mark();
  Clue listed;
  read_group(scanner, reading, *given_rule(), listed);
  if (names_unknown(listed))
    throw InputError(scanner.place_from(begin), "fog hides no unknown", "name cells of the grid");
  std::set<Cell> cells;
  for (const Cell cell : listed.groups.front()) {
    if (reading.puzzle.geometry.contains(cell)) cells.insert(cell);  // a run may cross a hole
  }
  return cells;
}

std::string spelt_fog_cells(const std::set<Cell>& cells) {
  constexpr std::size_t most_spelt_out = 9;
  if (cells.size() > most_spelt_out) return ' ' + write_runs({cells.begin(), cells.end()});
  std::string text;
  for (const Cell cell : cells) text += " " + to_string(cell);
  return text;
}

}  // namespace

void read_fog_header(Scanner value, Reading& reading) {
  std::optional<Fog>& fog = reading.puzzle.shown.fog;
  if (!fog) fog = Fog();
  fog->lit.merge(read_fog_cells(value, reading));
  value.require_end("list the cells that are lit at the start, if any, as in `fog: r5c4-r5c6`", "a cell");
}

void read_reveal_header(Scanner value, Reading& reading) {
  const std::string remedy = "write, for example, `reveal: r5c5 r5c6 -> r4c1-r4c3`";
  std::optional<Fog>& fog = reading.puzzle.shown.fog;
  if (!fog) {
    throw InputError(value.place_from(0), "`reveal:` needs fog",
                     "add `fog:`, with the cells that are lit at the start, if any");
  }
  if (!fog->reveals) fog->reveals = std::vector<Reveal>();
  if (!value.keyword("none")) {
    Reveal reveal{.trigger = read_fog_cells(value, reading)};
    if (reveal.trigger.empty()) throw value.expected("a cell", remedy);
    if (!value.symbol("->")) throw value.expected("'->' or another cell", remedy);
    if (value.keyword("itself")) {
      for (const Cell cell : reveal.trigger) fog->reveals->push_back({{cell}, {cell}});
    } else {
      reveal.lit = read_fog_cells(value, reading);
      if (reveal.lit.empty()) throw value.expected("a cell to light, or `itself`", remedy);
      fog->reveals->push_back(std::move(reveal));
    }
  }
  value.require_end(remedy);
}

std::string write_fog_headers(const Fog& fog) {
  std::string text = "fog:" + spelt_fog_cells(fog.lit) + '\n';
  if (!fog.reveals) return text;
  std::set<Cell> lamps;  // that light only themselves
  for (const Reveal& reveal : *fog.reveals) {
    if (reveal.trigger.size() == 1 && reveal.lit == reveal.trigger) {
      lamps.insert(*reveal.lit.begin());
    } else {
      text += "reveal:" + spelt_fog_cells(reveal.trigger) + " ->" + spelt_fog_cells(reveal.lit) + '\n';
    }
  }
  if (!lamps.empty()) text += "reveal:" + spelt_fog_cells(lamps) + " -> itself\n";
  return fog.reveals->empty() ? text + "reveal: none\n" : text;
}

}  // namespace satoku
