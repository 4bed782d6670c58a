#include "puzzle/drawn_unknowns.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>

namespace satoku {
namespace {

// The cells, or their corners. A corner is named after the cell below it and to its right.
Cells vertices_for(const Unknown& unknown, const Geometry& geometry) {
  if (unknown.moves != Unknown::Moves::borders) return geometry.cells();
  std::set<Cell> corners;
  for (const Cell cell : geometry.cells())
    corners.insert({cell, cell + Step{0, 1}, cell + Step{1, 0}, cell + Step{1, 1}});
  return {corners.begin(), corners.end()};
}

void add_laws_of_lines(const Unknown& unknown, const Network& network, std::vector<Law>& laws) {
  const Cells& cells = network.cells();
  const std::vector<Edge> links = network.links();
  std::vector<Exprs> leaving(cells.size());
  std::vector<Exprs> entering(cells.size());
  std::map<Cell, Exprs> diagonals;  // by the top left cell of their square
  for (const auto& [from, to, present] : links) {
    leaving[from].push_back(present);
    (unknown.form == Unknown::Form::loop ? leaving : entering)[to].push_back(present);
    const Cell a = cells[from];
    const Cell b = cells[to];
    if (a.row != b.row && a.column != b.column)
      diagonals[{std::min(a.row, b.row), std::min(a.column, b.column)}].push_back(present);
  }
  for (const auto& [corner, steps] : diagonals)
    laws.push_back({count(steps) <= 1,
                    "the {0} does not cross itself between {1}",
                    "crosses itself between",
                    {corner, corner + Step{1, 1}}});

  if (unknown.form == Unknown::Form::loop) {
    for (std::size_t at = 0; at < cells.size(); ++at)
      laws.push_back({member(count(leaving[at]), {0, 2}),
                      "the {0} neither ends nor branches at {1}",
                      "ends or branches at",
                      {cells[at]}});
    if (!unknown.several)
      laws.push_back({components(network.visits(), links) == 1, "the {0} is one loop", "is not one loop"});
    return;
  }

  Exprs starts;
  Exprs ends;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    laws.push_back({count(leaving[at]) <= 1 && count(entering[at]) <= 1,
                    "the {0} does not branch at {1}",
                    "branches at",
                    {cells[at]}});
    starts.push_back(any_of(leaving[at]) && !any_of(entering[at]));
    ends.push_back(any_of(entering[at]) && !any_of(leaving[at]));
    if (unknown.from)
      laws.push_back({iff(starts[at], cells[at] == unknown.from),
                      cells[at] == unknown.from
                          ? "the {0} starts at {1}"
                          : "the {0} cannot leave " + to_string(cells[at]) + " without entering it",
                      "must start only at",
                      {*unknown.from}});
    if (unknown.to)
      laws.push_back({iff(ends[at], cells[at] == unknown.to),
                      cells[at] == unknown.to ? "the {0} ends at {1}"
                                              : "the {0} cannot enter " + to_string(cells[at]) + " without leaving it",
                      "must end only at",
                      {*unknown.to}});
  }
  laws.push_back({acyclic(static_cast<int>(cells.size()), links), "the {0} closes no loop", "runs in a circle"});
  if (!unknown.several)
    laws.push_back({count(starts) == 1 && count(ends) == 1,
                    "the {0} is one path",
                    "is not one path",
                    {},
                    unknown.from && unknown.to});
}

}  // namespace

std::vector<std::pair<Cell, Cell>> possible_links(const Unknown& unknown, const Geometry& geometry) {
  std::set<std::pair<Cell, Cell>> links;
  const auto add = [&](Cell a, Cell b) {
    links.insert({a, b});
    if (unknown.form == Unknown::Form::path) links.insert({b, a});
  };
  for (const Cell cell : geometry.cells()) {
    if (unknown.partial) add(cell, cell);
    if (unknown.moves == Unknown::Moves::borders) {
      for (const Cell corner : {cell + Step{0, 1}, cell + Step{1, 0}}) {
        add(cell, corner);
        add(corner, cell + Step{1, 1});
      }
      continue;
    }
    for (const Step step : {Step{0, 1}, Step{1, 0}, Step{1, -1}, Step{1, 1}}) {
      const bool allowed = unknown.moves == Unknown::Moves::kings || step.rows * step.columns == 0;
      if (allowed && geometry.contains(cell + step)) add(cell, cell + step);
    }
  }
  return {links.begin(), links.end()};
}

Network network_of(const Board& board, int sheet) {
  const Unknown& unknown = board.puzzle().unknown(sheet);
  const Cells cells = vertices_for(unknown, board.geometry());
  const auto vertex = [&](Cell cell) {
    return static_cast<int>(std::ranges::lower_bound(cells, cell) - cells.begin());
  };
  const bool is_line = unknown.form != Unknown::Form::regions;

  std::vector<Edge> links;
  std::vector<Exprs> ways(cells.size(), {!is_line && !unknown.partial});  // to be visited
  for (const Cell entry : board.puzzle().entries(sheet)) {
    const auto [a, b] = board.puzzle().edge_of(entry);
    const Expr present = board.digit(entry) == 1;
    if (a != b) links.push_back({vertex(a), vertex(b), present});
    if (a != b && !is_line) continue;
    ways[vertex(a)].push_back(present);
    ways[vertex(b)].push_back(present);
  }
  const Network::Kind kind = !is_line                              ? Network::Kind::region
                             : unknown.form == Unknown::Form::path ? Network::Kind::path
                                                                   : Network::Kind::loop;
  return {kind, cells, each(ways, [](const Exprs& list) { return any_of(list); }), std::move(links)};
}

std::vector<std::pair<Feature, Expr>> features_of(const Board& board, int sheet) {
  const Network network = network_of(board, sheet);
  const std::vector<Edge> links = network.links();
  std::map<std::pair<int, int>, Exprs> ways;
  for (const auto& [from, to, present] : links) ways[std::minmax(from, to)].push_back(present);
  std::vector<std::pair<Feature, Expr>> features;
  for (const auto& [from, to, present] : links) {
    const Cells ends{network.cells()[from], network.cells()[to]};
    if (from < to) features.push_back({{sheet, Feature::Kind::link, ends}, any_of(ways[{from, to}])});
    if (network.kind() == Network::Kind::path) features.push_back({{sheet, Feature::Kind::step, ends}, present});
  }
  for (const Cell cell : network.cells())
    features.push_back({{sheet, Feature::Kind::visit, {cell}}, network.visits(cell)});
  return features;
}

std::vector<Law> laws_of(const Board& board, int sheet) {
  const Unknown& unknown = board.puzzle().unknown(sheet);
  const Network network = network_of(board, sheet);
  std::vector<Law> laws;
  if (unknown.form != Unknown::Form::regions) {
    add_laws_of_lines(unknown, network, laws);
    return laws;
  }
  const Graph graph = network.graph();
  for (const auto& [from, to, present] : network.links()) {
    const Cells sides{network.cells()[from], network.cells()[to]};
    laws.push_back({iff(present, graph.joined(from, to)), "a border parts {1} just if their regions differ",
                    "has a border within a region, or none around it, at", sides});
  }
  return laws;
}

}  // namespace satoku
