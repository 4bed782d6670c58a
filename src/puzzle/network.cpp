#include "puzzle/network.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "encodings/limits.hpp"
#include "puzzle/adjacency.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_stretches = 500'000;

}  // namespace

Network::Network(Kind kind, Cells cells, Exprs visits, std::vector<Edge> links)
    : kind_(kind), cells_(std::move(cells)), visits_(std::move(visits)), links_(std::move(links)) {
  std::erase_if(links_, [](const Edge& link) { return link.present.is_false(); });
}

Network Network::groups(const Cells& cells, const Exprs& present) {
  std::vector<Edge> links = orthogonal_edges(cells);
  for (Edge& link : links) link.present = present[link.from] && present[link.to];
  return {Kind::region, cells, present, std::move(links)};
}

std::vector<Edge> Network::links() const {
  return each(links_, [&](const Edge& link) { return Edge{link.from, link.to, taken(link)}; });
}

std::optional<int> Network::vertex(Cell cell) const {
  const auto found = std::ranges::lower_bound(cells_, cell);
  if (found == cells_.end() || *found != cell) return std::nullopt;
  return static_cast<int>(found - cells_.begin());
}

Expr Network::visits(Cell cell) const {
  const std::optional<int> at = vertex(cell);
  return at ? visits_[*at] : Expr(false);
}

Expr Network::linked(Cell a, Cell b) const {
  Exprs ways;
  for (const Edge& link : links_) {
    if (std::minmax(cells_[link.from], cells_[link.to]) == std::minmax(a, b)) ways.push_back(taken(link));
  }
  return any_of(ways);
}

Expr Network::separates(Cell a, Cell b) const {
  const auto [first, second] = std::minmax(a, b);
  if (second == first + Step{0, 1}) return linked(second, second + Step{1, 0});
  return second == first + Step{1, 0} ? linked(second, second + Step{0, 1}) : Expr(false);
}

Expr Network::goes_straight(Cell cell) const {
  Exprs ways;
  for (const Step step : {Step{0, 1}, Step{1, 0}, Step{1, 1}, Step{1, -1}})
    ways.push_back(linked(cell, cell + step) && linked(cell, cell + Step{-step.rows, -step.columns}));
  return any_of(ways);
}

Term Network::degree(Cell cell) const {
  Exprs ends;
  for (const Edge& link : links_) {
    if (cells_[link.from] == cell || cells_[link.to] == cell) ends.push_back(taken(link));
  }
  return count(ends);
}

Expr Network::encloses(Cell cell) const {
  Expr odd = false;
  for (const Edge& link : links_) {
    const Cell top = cells_[link.from];
    if (top.row == cell.row && top.column <= cell.column && cells_[link.to].row > top.row) odd = !iff(odd, taken(link));
  }
  return odd;
}

Network Network::piece_at(const Graph& whole, int vertex) const {
  Network piece(kind_, {}, {}, {});
  piece.is_piece_ = true;
  std::vector<int> renumbered(cells_.size(), -1);
  for (int other = 0; other < std::ssize(cells_); ++other) {
    const Expr together = whole.joined(vertex, other);
    if (together.is_false()) continue;
    renumbered[other] = static_cast<int>(piece.cells_.size());
    piece.cells_.push_back(cells_[other]);
    piece.visits_.push_back(together);
  }
  for (const auto& [from, to, present] : links_) {
    if (renumbered[from] >= 0 && renumbered[to] >= 0)
      piece.links_.push_back({renumbered[from], renumbered[to], present});
  }
  return piece;
}

Exprs Network::firsts(const Graph& whole) const {
  Exprs found;
  for (int vertex = 0; vertex < std::ssize(cells_); ++vertex) {
    Exprs parts{visits_[vertex]};
    for (int earlier = 0; earlier < vertex; ++earlier) parts.push_back(!whole.joined(earlier, vertex));
    found.push_back(all_of(parts));
  }
  return found;
}

// Links never cross, so a loop has an inside, and running clockwise keeps that on the right. A sweep along each row
// finds the inside from the parity of the links that leave the row downwards.
std::vector<Edge> Network::steps() const {
  if (kind_ != Kind::loop) return links();
  std::vector<Edge> arcs;
  Expr inside = false;
  for (std::size_t i = 0; i < links_.size(); ++i) {
    const Edge& link = links_[i];
    const Cell top = cells_[link.from];
    if (i > 0 && cells_[links_[i - 1].from].row != top.row) inside = false;
    const bool level = cells_[link.to].row == top.row;
    const Expr forwards = level ? encloses(top) : inside;
    arcs.push_back({link.from, link.to, taken(link) && forwards});
    arcs.push_back({link.to, link.from, taken(link) && !forwards});
    if (!level) inside = !iff(inside, taken(link));
  }
  return arcs;
}

Network Network::reversed() const {
  return {kind_, cells_, visits_, each(links(), [](const Edge& link) {
            return Edge{link.to, link.from, link.present};
          })};
}

Network Network::cut_at_boxes(const Geometry& board) const {
  const std::vector<int> boxes = each(cells_, [&](Cell cell) {
    const auto where = board.locate(cell);
    return where ? where->box : 0;
  });
  std::vector<Edge> arcs = steps();
  std::erase_if(arcs, [&](const Edge& arc) { return boxes[arc.from] != boxes[arc.to]; });
  return {Kind::path, cells_, visits_, std::move(arcs)};
}

std::vector<Stretch> Network::stretches(int length, bool both_ways) const {
  const bool undirected = both_ways && kind_ == Kind::loop;
  std::vector<std::vector<Edge>> leaving(cells_.size());
  for (const Edge& arc : undirected ? links() : steps()) {
    leaving[arc.from].push_back(arc);
    if (undirected) leaving[arc.to].push_back({arc.to, arc.from, arc.present});
  }

  std::vector<Stretch> found;
  found.reserve(cells_.size());
  for (int vertex = 0; vertex < std::ssize(cells_); ++vertex) found.push_back({{vertex}, visits_[vertex]});
  for (int have = 1; have < length; ++have) {
    std::vector<Stretch> longer;
    for (const auto& [vertices, so_far] : found) {
      if (have > 1 && vertices.front() == vertices.back()) continue;
      for (const Edge& arc : leaving[vertices.back()]) {
        const bool closes = undirected && have > 2 && arc.to == vertices.front();
        if (!closes && std::ranges::count(vertices, arc.to) > 0) continue;
        longer.push_back({vertices, have == 1 ? arc.present : so_far && arc.present});
        longer.back().vertices.push_back(arc.to);
      }
      if (longer.size() > max_stretches) throw TooLarge("a line has too many ways to run through so many cells");
    }
    found = std::move(longer);
  }
  return found;
}

std::vector<Exprs> Network::walk() const {
  std::vector<std::vector<Edge>> entering(cells_.size());
  for (const Edge& arc : steps()) entering[arc.to].push_back(arc);

  Exprs ends = visits_;
  for (std::size_t vertex = 0; vertex < ends.size(); ++vertex)
    ends[vertex] = ends[vertex] && !any_of(each(entering[vertex], [](const Edge& arc) { return arc.present; }));
  const Expr is_closed = kind_ == Kind::loop ? Expr(true) : !any_of(ends);  // as a segment of a loop may be
  const Term first = first_true(visits_);
  Exprs starts;
  for (int vertex = 0; vertex < std::ssize(ends); ++vertex) {
    const Expr closes_here = is_closed.is_false() ? Expr(false) : is_closed && first == vertex + 1;
    starts.push_back(kind_ == Kind::loop ? closes_here : ends[vertex] || closes_here);
  }

  std::vector<Exprs> places{starts};
  while (places.size() < cells_.size()) {
    const Exprs& before = places.back();
    places.push_back(each(entering, [&](const std::vector<Edge>& arcs) {
      return any_of(each(arcs, [&](const Edge& arc) { return before[arc.from] && arc.present; }));
    }));
    for (std::size_t vertex = 0; vertex < starts.size(); ++vertex)
      places.back()[vertex] = places.back()[vertex] && !starts[vertex];
  }
  return places;
}

std::vector<Cells> Network::traced(const Evaluator& solution) const {
  std::vector<std::vector<int>> next(cells_.size());
  std::vector<bool> is_entered(cells_.size());
  for (const Edge& link : links_) {
    if (!solution.holds(visits_[link.from]) || !solution.holds(link.present)) continue;
    next[link.from].push_back(link.to);
    if (kind_ == Kind::path) is_entered[link.to] = true;
    if (kind_ != Kind::path) next[link.to].push_back(link.from);
  }

  std::vector<Cells> pieces;
  std::vector<bool> seen(cells_.size());
  for (const bool ends_only : {true, false}) {
    for (int first = 0; first < std::ssize(cells_); ++first) {
      if (seen[first] || (ends_only && is_entered[first]) || !solution.holds(visits_[first])) continue;
      // Of the two ways out of a loop's first cell, the one further to the right is clockwise.
      std::ranges::stable_sort(next[first], {}, [&](int other) {
        return std::pair(cells_[other].row == cells_[first].row, cells_[other].column);
      });
      Cells& piece = pieces.emplace_back();
      for (std::vector<int> open{first}; !open.empty();) {
        const int vertex = open.back();
        open.pop_back();
        if (seen[vertex]) continue;
        seen[vertex] = true;
        piece.push_back(cells_[vertex]);
        open.insert(open.end(), next[vertex].begin(), next[vertex].end());
      }
      if (kind_ == Kind::region) std::ranges::sort(piece);
    }
  }
  std::ranges::sort(pieces, {}, [](const Cells& piece) { return std::ranges::min(piece); });
  return pieces;
}

Term choice_among(const Exprs& is_there) {
  return tabulate(first_true(is_there), [](int position) { return std::max(position, 1); });
}

}  // namespace satoku
