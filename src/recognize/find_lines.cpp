// Finds the signs that run through cells or between them. A stroke may be several: a line that ends in a grey circle
// is a thermometer, unless the rule text makes it a palindrome with an odd digit.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <iterator>
#include <set>
#include <utility>

#include "puzzle/adjacency.hpp"
#include "puzzle/colour.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {
namespace {

constexpr std::size_t longest_line = 500;  // in cells; it bounds the cost of branches upon branches
constexpr double overshoot = 0.03;         // takes an end on a border into the cell beyond
constexpr double bulb_colour_gap = 25;

// The cells that it passes. An end may stop short, at the rim of a circle. A slanted jump passes no cell between.
Cells cells_along(std::vector<Point> points) {
  const auto lengthen = [](Point& end, Point next) {
    if (const double length = length_of(end - next); length > 0) end = end + (end - next) * (overshoot / length);
  };
  lengthen(points.front(), points[1]);
  lengthen(points.back(), points[points.size() - 2]);
  Cells cells{cell_at(points.front())};
  for (const Point point : points) {
    const Cell to = cell_at(point);
    const Step jump = step_between(cells.back(), to);
    const bool is_straight = jump.rows == 0 || jump.columns == 0 || std::abs(jump.rows) == std::abs(jump.columns);
    const Step step = is_straight ? Step{std::clamp(jump.rows, -1, 1), std::clamp(jump.columns, -1, 1)} : jump;
    while (cells.back() != to) {
      if (cells.size() > longest_line) return {};
      cells.push_back(cells.back() + step);
    }
  }
  return cells;
}

bool is_on_grid_line(double coordinate) { return std::abs(coordinate - std::round(coordinate)) < on_site; }

Cells reversed(Cells cells) {
  std::ranges::reverse(cells);
  return cells;
}

class LineFinder {
 public:
  LineFinder(const Puzzle& puzzle, std::vector<Sign>& signs)
      : board_(puzzle.geometry), artwork_(puzzle.shown.artwork), signs_(signs) {
    for (const Sign& mark : signs) {
      for (const Cell cell : mark.cells) {
        if (mark.motif >= Motif::white_dot && mark.motif <= Motif::circle && !mark.label.empty())
          labels_.insert_or_assign({mark.ink, cell}, mark);
        if (mark.motif == Motif::disc) bulbs_.insert_or_assign(cell, mark);
        if (mark.motif == Motif::disc || mark.motif == Motif::circle) circles_.insert_or_assign(cell, mark);
        if (mark.motif == Motif::diamond) diamonds_.insert_or_assign(cell, mark);
      }
    }
    for (std::size_t index = 0; index < puzzle.shown.artwork.size(); ++index)
      add_stroke(puzzle.shown.artwork[index], index);
  }

  void find() {
    find_arrows();
    for (const auto& [ink, strokes] : lines_) {
      find_thermos(strokes);
      std::vector<Sign> lines = joined(strokes);
      for (Sign& line : lines) {
        cut_at(circles_, Motif::circled_line, line);
        cut_at(diamonds_, Motif::diamond_line, line);
        take_label(line);
      }
      signs_.insert(signs_.end(), lines.begin(), lines.end());
    }
  }

 private:
  using Marks = std::map<Cell, Sign>;

  void add_stroke(const Artwork& art, std::size_t index) {
    const bool is_arrow = art.kind == Artwork::Kind::arrow;
    if ((!is_arrow && art.kind != Artwork::Kind::line) || art.points.size() < 2) return;
    const std::string ink = art.ink.empty() ? "#000000" : art.ink;
    const auto is_corner = [](Point point) { return is_on_grid_line(point.x) && is_on_grid_line(point.y); };
    if (!is_arrow && std::ranges::all_of(art.points, is_corner)) return add_between_corners(art, index, ink);
    Sign stroke{Motif::line, cells_along(art.points), {index}, ink};
    stroke.strokes = {stroke.cells};
    const auto is_between = [](Point point) { return is_on_grid_line(point.x) || is_on_grid_line(point.y); };
    if (stroke.cells.size() < 2 || std::ranges::all_of(art.points, is_between)) return;
    if (is_chevron_sized(art)) return;
    (is_arrow ? arrows_ : lines_[ink]).push_back(stroke);
  }

  // A wall where it follows the grid, and diagonals where it crosses cells.
  void add_between_corners(const Artwork& art, std::size_t index, const std::string& ink) {
    std::vector<Point> corners = art.points;
    for (Point& corner : corners) corner = corner + Point{0.5, 0.5};
    const Cells path = cells_along(corners);  // each corner is named after the cell below it and to its right
    Sign wall{Motif::wall, {}, {index}, ink};
    Step last;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Step step = step_between(path[i - 1], path[i]);
      const Cell cell{std::min(path[i].row, path[i - 1].row), std::min(path[i].column, path[i - 1].column)};
      const int length = taxicab_distance(path[i - 1], path[i]);
      if (length == 1) {
        const Cell near = cell + Step{-std::abs(step.columns), -std::abs(step.rows)};
        if (board_.contains(near) && board_.contains(cell)) {
          wall.pill.push_back(near);
          wall.cells.push_back(cell);
        }
      } else if (length == 2 && board_.contains(cell)) {
        if (step != last) signs_.push_back({Motif::diagonal, {}, {index}, ink});
        signs_.back().cells.push_back(cell);
      }
      last = board_.contains(cell) ? step : Step{};
    }
    signs_.push_back(std::move(wall));
  }

  // A thermometer runs away from a bulb of its own colour. A branch starts on another.
  void find_thermos(const std::vector<Sign>& strokes) {
    std::multimap<Cell, const Sign*> waiting;  // by their ends
    std::deque<Cell> reached;
    std::set<const Sign*> taken;
    const auto add = [&](const Sign& stroke, const Cells& cells, const Sign& bulb) {
      taken.insert(&stroke);
      if (cells.size() < 2) return;
      signs_.push_back({Motif::thermo, cells, stroke.body, stroke.ink, bulb.label, bulb.body});
      reached.insert(reached.end(), cells.begin() + 1, cells.end());
    };
    for (const Sign& stroke : strokes) {
      const auto is_bulb = [&](Cell cell) {
        return bulbs_.contains(cell) && colour_distance(bulbs_.at(cell).ink, stroke.ink) < bulb_colour_gap;
      };
      const Cells& cells = stroke.cells;
      auto bulb = std::ranges::find_if(cells, is_bulb);
      if (is_bulb(cells.back()) && bulb != cells.begin()) bulb = cells.end() - 1;
      if (bulb == cells.end()) {
        for (const Cell end : {cells.front(), cells.back()}) waiting.emplace(end, &stroke);
      } else {
        add(stroke, Cells(bulb, cells.end()), bulbs_.at(*bulb));
        add(stroke, reversed(Cells(cells.begin(), bulb + 1)), bulbs_.at(*bulb));
      }
    }
    for (; !reached.empty(); reached.pop_front()) {
      const Cell fork = reached.front();
      while (const auto branch = waiting.extract(fork)) {
        const Sign& stroke = *branch.mapped();
        if (!taken.contains(&stroke))
          add(stroke, stroke.cells.front() == fork ? stroke.cells : reversed(stroke.cells), Sign{});
      }
    }
  }

  // An arrow starts in a circle or a pill, or forks from an arrow or a plain line that does.
  void find_arrows() {
    std::map<Cell, Sign> stems;  // up to that cell
    std::multimap<Cell, const Sign*> waiting;
    std::deque<Cell> reached;
    const auto offer = [&](Sign stem) {
      for (; stem.cells.size() > 1; stem.cells.pop_back()) {
        if (stems.try_emplace(stem.cells.back(), stem).second) reached.push_back(stem.cells.back());
      }
    };
    const auto grow = [&] {
      for (; !reached.empty(); reached.pop_front()) {
        while (const auto branch = waiting.extract(reached.front())) {
          Sign arrow = stems.at(reached.front());
          arrow.cells.insert(arrow.cells.end(), branch.mapped()->cells.begin() + 1, branch.mapped()->cells.end());
          arrow.body.push_back(branch.mapped()->body.front());
          if (arrow.cells.size() > longest_line) continue;
          add_arrow(arrow);
          offer(arrow);
        }
      }
    };
    std::set<std::string> inks;
    for (const Sign& arrow : arrows_) {
      inks.insert(arrow.ink);
      if (circles_.contains(arrow.cells.front())) {
        add_arrow(arrow);
        offer(arrow);
      } else {
        waiting.emplace(arrow.cells.front(), &arrow);
      }
    }
    grow();
    for (const std::string& ink : inks) {
      if (!lines_.contains(ink)) continue;
      for (Sign stem : lines_.at(ink)) {
        if (!circles_.contains(stem.cells.front())) std::ranges::reverse(stem.cells);
        if (circles_.contains(stem.cells.front())) offer(stem);
      }
    }
    grow();
    for (const auto& [start, arrow] : waiting) signs_.push_back(*arrow);  // a line, for want of a circle
  }

  void add_arrow(Sign arrow) {
    const Sign& circle = circles_.at(arrow.cells.front());
    arrow.motif = circle.cells.size() > 1 ? Motif::pill_arrow : Motif::arrow;
    arrow.ends = circle.body;
    arrow.label = circle.label;
    if (arrow.motif == Motif::pill_arrow) {
      arrow.pill = circle.cells;
      const auto is_outside = [&](Cell cell) { return std::ranges::count(circle.cells, cell) == 0; };
      arrow.cells.erase(arrow.cells.begin(), std::ranges::find_if(arrow.cells, is_outside));
    }
    signs_.push_back(std::move(arrow));
  }

  // Two strokes that meet end to end, where nothing else of their colour lies, look like one line.
  std::vector<Sign> joined(const std::vector<Sign>& drawn) const {
    std::map<Cells, Sign> distinct;
    for (const Sign& stroke : drawn) {
      const auto [entry, is_new] = distinct.try_emplace(std::min(stroke.cells, reversed(stroke.cells)), stroke);
      if (!is_new) entry->second.body.push_back(stroke.body.front());
    }
    std::map<Cell, Signs> visits;
    for (const auto& [cells, stroke] : distinct) {
      for (const Cell cell : cells) visits[cell].push_back(&stroke);
    }
    std::set<const Sign*> taken;
    const auto extend = [&](Sign& line) {
      while (line.cells.size() < longest_line && visits.at(line.cells.back()).size() == 2) {
        const Cell end = line.cells.back();
        const Sign* next = visits.at(end)[taken.contains(visits.at(end)[0]) ? 1 : 0];
        const bool meets =
            (next->cells.front() == end || next->cells.back() == end) && ends_on(next->body, line.body, artwork_);
        if (!meets || !taken.insert(next).second) return;
        line.strokes.push_back(next->cells);
        const Cells more = next->cells.front() == end ? next->cells : reversed(next->cells);
        line.cells.insert(line.cells.end(), more.begin() + 1, more.end());
        line.body.insert(line.body.end(), next->body.begin(), next->body.end());
      }
    };
    std::vector<Sign> lines;
    for (const auto& [cells, stroke] : distinct) {
      if (!taken.insert(&stroke).second) continue;
      Sign& line = lines.emplace_back(stroke);
      for (int end = 0; end < 2; ++end) {
        extend(line);
        std::ranges::reverse(line.cells);
      }
    }
    std::ranges::stable_sort(lines, {}, &Sign::body);
    return lines;
  }

  // From a mark of the line's own colour that lies on it.
  void take_label(Sign& line) const {
    for (const Cell cell : line.cells) {
      const auto found = labels_.find({line.ink, cell});
      if (found == labels_.end() || colour_name(line.ink) == "black") continue;
      line.label = found->second.label;
      line.ends = found->second.body;
    }
  }

  // Each stretch from one mark to the next, if the line starts and ends in one.
  void cut_at(const Marks& marks, Motif motif, Sign line) {
    const auto is_marked = [&](Cell cell) { return marks.contains(cell); };
    Cells& cells = line.cells;
    if (cells.front() == cells.back() && std::ranges::any_of(cells, is_marked)) {
      cells.pop_back();
      std::rotate(cells.begin(), std::ranges::find_if(cells, is_marked), cells.end());
      cells.push_back(cells.front());
    }
    if (!is_marked(cells.front()) || !is_marked(cells.back())) return;
    for (auto from = cells.begin(); from + 1 != cells.end();) {
      const auto to = std::find_if(from + 1, cells.end(), is_marked);
      Parts ends = marks.at(*from).body;
      std::ranges::copy(marks.at(*to).body, std::back_inserter(ends));
      const std::string& label = marks.at(*from).label.empty() ? marks.at(*to).label : marks.at(*from).label;
      if (to - from > 1) signs_.push_back({motif, Cells(from, to + 1), line.body, line.ink, label, ends});
      from = to;
    }
  }

  const Geometry& board_;
  const std::vector<Artwork>& artwork_;
  std::vector<Sign>& signs_;
  Marks bulbs_;
  Marks circles_;  // filled or not, and pills
  Marks diamonds_;
  std::map<std::pair<std::string, Cell>, Sign> labels_;  // by their ink
  std::map<std::string, std::vector<Sign>> lines_;       // by their ink
  std::vector<Sign> arrows_;
};

}  // namespace

void find_lines(const Puzzle& puzzle, std::vector<Sign>& signs) { LineFinder(puzzle, signs).find(); }

}  // namespace satoku::recognize
