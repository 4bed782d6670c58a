// "rat": ["r1c1", "r1c2"], "zone": [["r1c1", "r1c2"], ["r2c1"]], "wall": [["r1c1", "r1c2", 0], ...]
#include <fmt/core.h>

#include <cstddef>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "formats/solution_json.hpp"
#include "language/charset.hpp"
#include "language/scanner.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

class DrawingReader {
 public:
  DrawingReader(const Unknown& unknown, const Geometry& geometry)
      : unknown_(unknown), geometry_(geometry), values_(unknown.edges.size()) {}

  std::vector<int> read(const nlohmann::json& json) {
    if (!json.is_array()) throw misshapen();
    if (unknown_.form == Unknown::Form::per_edge) {
      read_edges(json);
    } else if (unknown_.form == Unknown::Form::regions) {
      for (const nlohmann::json& region : json) add_region(cells_of(region));
      if (!unknown_.partial) require_cover();
    } else if (unknown_.several) {
      for (const nlohmann::json& line : json) add_line(cells_of(line));
    } else {
      add_line(cells_of(json));
    }
    return std::move(values_);
  }

 private:
  InputError fault(const std::string& cause, const std::string& remedy) const {
    return {fmt::format("{} {}", unknown_.name, cause), remedy};
  }

  InputError misshapen() const {
    if (unknown_.form == Unknown::Form::per_edge)
      return fault("is not a list of edges", R"(give each with its value, as in [["r1c1", "r1c2", 0], ...])");
    if (unknown_.form == Unknown::Form::regions || unknown_.several)
      return fault("is not a list of lists of cells", R"(write, for example, [["r1c1", "r1c2"], ["r2c1", "r2c2"]])");
    return fault("is not a list of cells", R"(give them in order, as in ["r1c1", "r1c2", "r2c2"])");
  }

  bool is_vertex(Cell cell) const {
    const auto has = [&](Step step) { return geometry_.contains(cell + step); };
    return has({0, 0}) ||
           (unknown_.moves == Unknown::Moves::borders && (has({0, -1}) || has({-1, 0}) || has({-1, -1})));
  }

  Cell cell_of(const nlohmann::json& json) const {
    if (!json.is_string()) throw misshapen();
    const Line line("", 0, decode_text(json.get<std::string>(), ""));
    Scanner scanner(line);
    const std::optional<Cell> cell = scanner.cell();
    if (!cell || !scanner.at_end())
      throw fault(fmt::format("has {}, which is no cell", json.dump()), "write it as in \"r1c2\"");
    if (!is_vertex(*cell))
      throw fault(fmt::format("has {}, which is not on the board", to_string(*cell)), "correct it");
    return *cell;
  }

  Cells cells_of(const nlohmann::json& json) const {
    if (!json.is_array()) throw misshapen();
    Cells cells;
    for (const nlohmann::json& name : json) cells.push_back(cell_of(name));
    return cells;
  }

  void claim(const Cells& cells) {
    for (const Cell cell : cells) {
      if (!named_.insert(cell).second) throw fault(fmt::format("has {} twice", to_string(cell)), "name each cell once");
    }
  }

  // False if the unknown has no such entry.
  bool link(Cell a, Cell b) {
    const std::optional<std::size_t> edge = unknown_.edge_between(a, b);
    if (edge) values_[*edge] = 1;
    return edge.has_value();
  }

  void add_line(Cells cells) {
    const bool is_loop = unknown_.form == Unknown::Form::loop;
    if (is_loop && cells.size() > 1 && cells.front() == cells.back()) cells.pop_back();  // people write it so too
    claim(cells);
    if (cells.size() < (is_loop ? 3U : 2U))
      throw fault("has too few cells", is_loop ? "a loop has at least three" : "a path has at least two");
    if (is_loop) cells.push_back(cells.front());
    for (std::size_t at = 1; at < cells.size(); ++at) {
      if (link(cells[at - 1], cells[at])) continue;
      const char* moves = unknown_.moves == Unknown::Moves::kings     ? "a king's move"
                          : unknown_.moves == Unknown::Moves::borders ? "one side of a cell"
                                                                      : "one orthogonal step";
      throw fault(fmt::format("cannot step from {} to {}", to_string(cells[at - 1]), to_string(cells[at])),
                  fmt::format("list its cells in order, each {} from the last{}", moves,
                              is_loop ? ", and end next to the first" : ""));
    }
  }

  void add_region(const Cells& cells) {
    if (cells.empty()) throw fault("has a region without cells", "leave it out");
    claim(cells);
    const std::set<Cell> region(cells.begin(), cells.end());
    std::set<Cell> unreached(std::next(region.begin()), region.end());
    for (Cells open{*region.begin()}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      if (unknown_.partial) link(cell, cell);
      for (const Cell next : geometry_.neighbours(cell)) {
        if (region.contains(next)) link(cell, next);
        if (unreached.erase(next) > 0) open.push_back(next);
      }
    }
    if (unreached.empty()) return;
    throw fault(fmt::format("has a region in which {} is cut off from {}", to_string(*unreached.begin()),
                            to_string(*region.begin())),
                "a region is orthogonally connected");
  }

  void require_cover() const {
    for (const Cell cell : geometry_.cells()) {
      if (!named_.contains(cell))
        throw fault(fmt::format("has no region for {}", to_string(cell)), "put every cell in one");
    }
  }

  void read_edges(const nlohmann::json& json) {
    std::vector<bool> is_given(values_.size());
    for (const nlohmann::json& edge : json) {
      if (!edge.is_array() || edge.size() != 3 || !edge[2].is_number_integer()) throw misshapen();
      const Cell a = cell_of(edge[0]);
      const Cell b = cell_of(edge[1]);
      const std::string where = fmt::format("between {} and {}", to_string(a), to_string(b));
      const std::optional<std::size_t> entry = unknown_.edge_between(a, b);
      if (!entry) throw fault("has no edge " + where, "name two cells that share a side");
      const std::size_t at = *entry;
      if (is_given[at]) throw fault(fmt::format("has the edge {} twice", where), "name each edge once");
      const Domain& domain = unknown_.domain;
      const auto value = edge[2].get<double>();
      if (value < domain.min() || value > domain.max() || !domain.contains(edge[2].get<int>()))
        throw fault(fmt::format("is {} {}", edge[2].dump(), where), "it must be " + spell_total(domain));
      is_given[at] = true;
      values_[at] = edge[2].get<int>();
    }
    for (std::size_t at = 0; at < values_.size(); ++at) {
      if (is_given[at]) continue;
      const auto& [a, b] = unknown_.edges[at];
      throw fault(fmt::format("has no value between {} and {}", to_string(a), to_string(b)), "list every edge");
    }
  }

  const Unknown& unknown_;
  const Geometry& geometry_;
  std::vector<int> values_;
  std::set<Cell> named_;
};

}  // namespace

std::vector<int> read_drawing_json(const nlohmann::json& json, const Unknown& unknown, const Geometry& geometry) {
  return DrawingReader(unknown, geometry).read(json);
}

}  // namespace satoku
