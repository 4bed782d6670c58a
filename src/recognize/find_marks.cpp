// Finds the signs that stand in one place: in a cell, on an edge or a corner, or outside the grid. Cages too.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <cmath>
#include <iterator>
#include <numbers>
#include <set>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/canvas.hpp"
#include "language/charset.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/colour.hpp"
#include "puzzle/direction.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {
namespace {

using Art = Artwork::Kind;

constexpr double smallest_mark = 0.1;
constexpr double largest_mark = 1.2;  // a larger one is a pill or an area, and a longer arrow is a line
constexpr double smallest_tint = 0.92;
constexpr double rim = 0.3;  // a large shape reaches at least so far into the cells that it covers
constexpr double flattest_chevron = 0.02;
constexpr double chevron_reach = 0.3;     // from the middle of its edge
constexpr double quadruple_reach = 0.35;  // of its digits, from the corner
constexpr double outside_reach = 0.8;     // of a number, from its arrow
constexpr double least_turn = 20;         // in degrees: a square that is turned more is a diamond
constexpr double black_gap = 20;

// The centre of a cell, the middle of an edge or a corner, in half cells.
struct Site {
  int y = 0;
  int x = 0;

  static Site nearest(Point point) {
    return {static_cast<int>(std::lround(2 * point.y)), static_cast<int>(std::lround(2 * point.x))};
  }
  static Site of(Cell cell) { return nearest(centre(cell)); }

  Point point() const { return {x / 2.0, y / 2.0}; }
  Cells cells() const {  // the one, two or four that touch it
    std::set<Cell> around;
    for (const Point nudge : {Point{-0.1, -0.1}, {-0.1, 0.1}, {0.1, -0.1}, {0.1, 0.1}})
      around.insert(cell_at(point() + nudge));
    return {around.begin(), around.end()};
  }

  friend auto operator<=>(const Site&, const Site&) = default;
};

// On one line, with single spaces, and fit to stand in quotes.
std::string tidy_label(const std::string& text) {
  std::u32string tidy;
  for (const char32_t c : from_utf8(text)) {
    const bool is_blank = c <= ' ' || c == U'\u00a0' || (c >= U'\u2000' && c <= U'\u200b') || is_control(c);
    if (!is_blank) tidy += c == '"' || c == '\\' ? U'\'' : c;
    if (is_blank && !tidy.empty() && !tidy.ends_with(' ')) tidy += ' ';
  }
  if (tidy.ends_with(' ')) tidy.pop_back();
  return to_utf8(tidy);
}

// Takes a character such as ↘ out of a label.
std::optional<Step> take_arrow(std::string& label) {
  constexpr auto arrows =
      std::to_array<std::pair<const char*, Step>>({{"↘", {1, 1}}, {"↙", {1, -1}}, {"↗", {-1, 1}}, {"↖", {-1, -1}}});
  for (const auto& [arrow, step] : arrows) {
    if (label.find(arrow) == std::string::npos) continue;
    label = tidy_label(boost::erase_all_copy(label, arrow));
    return step;
  }
  return std::nullopt;
}

// Where a character such as > points.
std::optional<Step> chevron_heading(const std::string& label, double angle) {
  constexpr auto chevrons = std::to_array<std::pair<const char*, int>>({{">", 0},
                                                                        {"v", 90},
                                                                        {"V", 90},
                                                                        {"∨", 90},
                                                                        {"˅", 90},
                                                                        {"<", 180},
                                                                        {"^", 270},
                                                                        {"∧", 270},
                                                                        {"˄", 270},
                                                                        {"Λ", 270},
                                                                        {"Ʌ", 270}});
  const auto found = std::ranges::find_if(chevrons, [&](const auto& entry) { return label == entry.first; });
  if (found == chevrons.end()) return std::nullopt;
  const double turn = (found->second + angle) * std::numbers::pi / 180;
  return heading_of({std::cos(turn), std::sin(turn)});
}

class MarkFinder {
 public:
  MarkFinder(const Puzzle& puzzle, std::vector<Sign>& signs)
      : board_(puzzle.geometry), artwork_(puzzle.shown.artwork), signs_(signs) {}

  void find() {
    for (std::size_t i = 0; i < artwork_.size(); ++i) add_shape(i);
    for (std::size_t i = 0; i < artwork_.size(); ++i) add_text(i);
    for (auto& [site, texts] : texts_) add_label(site, texts);
    add_cages();
    add_outside_clues();
    add_areas();
  }

 private:
  void add_shape(std::size_t index) {
    const Artwork& art = artwork_[index];
    if (art.points.empty()) return;
    if (art.kind == Art::cage) {
      cages_.push_back({Motif::cage, each(art.points, cell_at), {index}, "", tidy_label(art.text)});
      if (cages_.back().label.empty()) unlabelled_.emplace(std::ranges::min(cages_.back().cells), cages_.size() - 1);
    } else if (art.kind == Art::line || art.kind == Art::arrow) {
      add_small_stroke(index);
    } else if ((art.kind == Art::oval || art.kind == Art::rectangle) &&
               std::min(art.width, art.height) > smallest_mark) {
      add_box(index);
    }
  }

  // A chevron, or an arrow that points rather than runs.
  void add_small_stroke(std::size_t index) {
    const auto& [kind, points, ink] = std::tie(artwork_[index].kind, artwork_[index].points, artwork_[index].ink);
    const Point span = points.back() - points.front();
    if (kind == Art::line && is_chevron_sized(artwork_[index]) && length_of(span) > smallest_mark) {
      const Point depth = points[1] - (points[0] + points[2]) * 0.5;
      if (length_of(depth) > flattest_chevron && length_of(depth) < 0.5)
        add_chevron(points[1], heading_of(depth), {index});
    }
    if (kind != Art::arrow || points.size() != 2 || length_of(span) > largest_mark || heading_of(span) == Step{})
      return;
    const Step step = heading_of(span);
    const Cell cell = cell_at(points.front() + span * 0.25);
    if (!board_.contains(cell)) {
      outside_arrows_[cell].emplace_back(step, index);
    } else if (cell == cell_at(points.back() - span * 0.1) && board_.contains(cell + step)) {
      signs_.push_back({Motif::pointer, {cell, cell + step}, {index}, ink});
    }
  }

  void add_chevron(Point at, Step step, const Parts& parts) {
    if ((step.rows == 0) == (step.columns == 0)) return;
    const Point half{step.columns / 2.0, step.rows / 2.0};
    const Cell greater = cell_at(at - half);
    if (length_of(centre(greater) + half - at) < chevron_reach)
      signs_.push_back({Motif::chevron, {greater, greater + step}, parts});
  }

  void add_box(std::size_t index) {
    const Artwork& art = artwork_[index];
    const bool is_filled = shows(art.fill);
    const bool is_round = art.kind == Art::oval;
    const Site site = Site::nearest(art.points.front());
    const Cells cells = site.cells();
    // A white dot may lack a rim, but behind a label that is only its ground.
    const bool is_bare_dot = is_round && cells.size() == 2 && !art.fill.empty() && art.text.empty();
    if (!is_filled && !shows(art.ink) && !is_bare_dot) return;
    if (length_of(site.point() - art.points.front()) > on_site) return;
    const std::string& ink = is_filled || !shows(art.ink) ? art.fill : art.ink;
    const bool is_turned = std::abs(std::remainder(art.angle, 90)) > least_turn;
    if (std::max(art.width, art.height) > largest_mark ||
        (!is_round && !is_turned && is_filled && art.width > smallest_tint)) {
      return add_large_box(index, is_filled);
    }
    Motif motif = Motif::corner;
    if (cells.size() == 1) {
      motif = is_round ? (is_filled ? Motif::disc : Motif::circle) : is_filled ? Motif::square : Motif::frame;
      if (!is_round && is_turned) motif = Motif::diamond;
    } else if (cells.size() == 2) {
      motif = !is_round ? Motif::coloured_dot : !is_filled ? Motif::white_dot : Motif::coloured_dot;
      if (is_round && is_filled && colour_distance(ink, "#000000") < black_gap) motif = Motif::black_dot;
    }
    // Of two at one place the later is on top, as where a white disc makes a ring of a grey one.
    marks_[site] = signs_.size();
    signs_.push_back({motif, cells, {index}, ink});
  }

  // A pill is kept as a circle of several cells, for the arrows that start in it.
  void add_large_box(std::size_t index, bool is_filled) {
    const Artwork& art = artwork_[index];
    const bool is_upright = std::abs(std::remainder(art.angle, 180)) > 45;
    const Point reach = Point{is_upright ? art.height : art.width, is_upright ? art.width : art.height} * 0.5;
    const Cell first = cell_at(art.points.front() - reach + Point{rim, rim});
    const Cell last = cell_at(art.points.front() + reach - Point{rim, rim});
    if (!board_.contains(first) || !board_.contains(last)) return;
    const Cells cells = board_.within({first, last});
    if (art.kind == Art::oval) {
      signs_.push_back({Motif::circle, cells, {index}, shows(art.ink) ? art.ink : art.fill});
    } else if (is_filled) {
      for (const Cell cell : cells) tints_[art.fill].emplace(cell, index);
    }
  }

  // A cage without a label of its own may have a text in its top left corner.
  Sign* cage_labelled_at(Point at) {
    const Cell cell = cell_at(at);
    const Point offset = at - centre(cell);
    const auto cage = unlabelled_.find(cell);
    const bool is_in_corner =
        offset.x < -on_site && offset.y < -on_site && !marks_.contains(Site::nearest(centre(cell) - Point{0.5, 0.5}));
    return cage != unlabelled_.end() && is_in_corner ? &cages_[unlabelled_.extract(cage).mapped()] : nullptr;
  }

  // A text belongs to a mark that it lies on. A quadruple's digits may be several texts around its corner.
  void add_text(std::size_t index) {
    const Artwork& art = artwork_[index];
    if (art.kind == Art::cage || art.points.empty() || tidy_label(art.text).empty()) return;
    const Point at = art.points.front();
    if (Sign* const cage = cage_labelled_at(at)) {
      cage->label = tidy_label(art.text);
      cage->body.push_back(index);
      return;
    }
    const Site corner{2 * static_cast<int>(std::lround(at.y)), 2 * static_cast<int>(std::lround(at.x))};
    Site site = Site::nearest(at);
    if (marks_.contains(corner) && length_of(corner.point() - at) < quadruple_reach) {
      site = corner;
    } else if (!board_.contains(cell_at(at)) || length_of(site.point() - at) > on_site) {
      site = Site::of(cell_at(at));
    }
    texts_[site].push_back(index);
  }

  void add_label(Site site, Parts& texts) {
    std::ranges::stable_sort(texts, {}, [&](std::size_t index) {
      const Point at = artwork_[index].points.front();
      return std::pair(std::lround(8 * at.y), at.x);
    });
    const std::string label = fmt::to_string(
        fmt::join(each(texts, [&](std::size_t index) { return tidy_label(artwork_[index].text); }), " "));
    const Cells cells = site.cells();
    if (cells.size() == 1 && !board_.contains(cells.front())) {
      outside_[cells.front()] = {.body = texts, .label = label};
      return;
    }
    const auto heading = cells.size() == 2 ? chevron_heading(label, artwork_[texts.front()].angle) : std::nullopt;
    if (heading) add_chevron(site.point(), *heading, texts);
    if (heading && label != "V" && label != "v") return;
    if (const auto mark = marks_.find(site); mark != marks_.end()) {
      Sign& sign = signs_[mark->second];
      sign.label = label;
      sign.body.insert(sign.body.end(), texts.begin(), texts.end());
      if (sign.motif == Motif::white_dot && label.find_first_of("0123456789") == std::string::npos)
        sign.motif = Motif::edge_label;
      return;
    }
    const Motif motif = cells.size() == 1 ? Motif::cell_label : cells.size() == 2 ? Motif::edge_label : Motif::corner;
    signs_.push_back({motif, cells, texts, "", label});
  }

  // We label each part of a cage in pieces "15(a)".
  void add_cages() {
    std::map<std::string, Sign*> firsts;
    for (Sign& cage : cages_) {
      const std::size_t size = cage.label.size();
      if (size < 4 || cage.label[size - 3] != '(' || !cage.label.ends_with(')')) continue;
      Sign& first = *firsts.emplace(cage.label, &cage).first->second;
      cage.label.resize(size - 3);
      if (&first == &cage) continue;
      std::ranges::copy(std::exchange(cage.cells, {}), std::back_inserter(first.cells));
      std::ranges::copy(cage.body, std::back_inserter(first.body));
    }
    for (Sign& cage : cages_) {
      const std::set<Cell> cells(cage.cells.begin(), cage.cells.end());
      cage.cells.assign(cells.begin(), cells.end());
      signs_.push_back(std::move(cage));
    }
  }

  void add_outside_clues() {
    for (auto& [cell, sign] : outside_) {
      if (const auto step = take_arrow(sign.label)) outside_arrows_[cell].emplace_back(*step, sign.body.front());
    }
    std::set<Cell> taken;
    for (const auto& [cell, arrows] : outside_arrows_) {
      for (const auto& [step, index] : arrows) add_pointed_clue(cell, step, index, taken);
    }
    for (const Step step : {Step{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      const Step back{-step.rows, -step.columns};
      for (const Cell first : board_.cells()) {
        if (!outside_.contains(first + back) || !board_.starts_sight(first, step)) continue;
        Sign sign{.motif = Motif::outside, .cells = {first}, .step = step};
        for (Cell cell = first + back; outside_.contains(cell) && !taken.contains(cell); cell = cell + back) {
          const Sign& text = outside_.at(cell);
          const bool is_before = step.rows + step.columns > 0;
          sign.label = tidy_label(is_before ? text.label + ' ' + sign.label : sign.label + ' ' + text.label);
          sign.body.insert(sign.body.end(), text.body.begin(), text.body.end());
        }
        if (!sign.body.empty()) signs_.push_back(std::move(sign));
      }
    }
  }

  // Its number is in the arrow's own cell, or else the nearest that has no arrow of its own.
  void add_pointed_clue(Cell cell, Step step, std::size_t arrow, std::set<Cell>& taken) {
    Sign sign{
        .motif = is_diagonal(step) ? Motif::outside_diagonal : Motif::outside, .cells = {cell + step}, .step = step};
    if (!board_.contains(cell + step)) return;
    std::optional<Cell> home;
    double least = outside_reach;
    for (const Cell near : places_in({cell + Step{-1, -1}, cell + Step{1, 1}})) {
      if (!outside_.contains(near) || (near != cell && outside_arrows_.contains(near))) continue;
      const Point text = artwork_[outside_.at(near).body.front()].points.front();
      const double distance = near == cell ? 0 : length_of(text - artwork_[arrow].points.front());
      if (distance < least) std::tie(home, least) = std::pair(near, distance);
    }
    if (home) {
      const Sign& text = outside_.at(*home);
      sign.label = text.label;
      sign.body = text.body;
      if (outside_arrows_.at(cell).size() > 1 && text.body.size() > 1) take_nearest_text(sign, arrow);
      taken.insert(*home);
    }
    sign.body.push_back(arrow);
    signs_.push_back(std::move(sign));
  }

  void take_nearest_text(Sign& sign, std::size_t arrow) const {
    const std::size_t text = std::ranges::min(sign.body, {}, [&](std::size_t index) {
      return length_of(artwork_[index].points.front() - artwork_[arrow].points.front());
    });
    sign.label = tidy_label(artwork_[text].text);
    take_arrow(sign.label);
    sign.body = {text};
  }

  // Each orthogonally connected group of one tint.
  void add_areas() {
    for (const auto& [ink, drawings] : tints_) {
      for (const Cells& area : connected_parts(each(drawings, [](const auto& entry) { return entry.first; }))) {
        Sign& sign = signs_.emplace_back(Sign{Motif::shading, area, {}, ink});
        for (const Cell cell : area) sign.body.push_back(drawings.at(cell));
      }
    }
  }

  const Geometry& board_;
  const std::vector<Artwork>& artwork_;
  std::vector<Sign>& signs_;
  std::map<Site, std::size_t> marks_;  // in signs_
  std::vector<Sign> cages_;
  std::multimap<Cell, std::size_t> unlabelled_;  // in cages_, by their first cell
  std::map<Site, Parts> texts_;
  std::map<Cell, Sign> outside_;  // the texts of each place that is no cell
  std::map<Cell, std::vector<std::pair<Step, std::size_t>>> outside_arrows_;
  std::map<std::string, std::map<Cell, std::size_t>> tints_;
};

}  // namespace

void find_marks(const Puzzle& puzzle, std::vector<Sign>& signs) { MarkFinder(puzzle, signs).find(); }

}  // namespace satoku::recognize
