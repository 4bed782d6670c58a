// Clues in the ring of cells around the grid, which read inward.
#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "formats/sudokumaker/entry.hpp"
#include "puzzle/direction.hpp"

namespace satoku::sudokumaker {
namespace {

struct OutsideClue {
  int value;
  Cells cells;
  Step step;
  ClueMaker make;

  Clue as(std::string_view rule, int total) const { return make.on_ray(rule, {total}, cells.front(), step); }
  Clue starts_with_zero() const { return make.on_cells("given", {0}, {cells.front()}); }
};

Step step_inward(const JsonReader& clue, Cell outer, const Geometry& geometry) {
  const auto diagonal = clue.find("diagonal");
  const int slope = diagonal ? diagonal->integer(-1, 1) : 0;
  const std::vector<Step> steps =
      slope == 0 ? std::vector<Step>{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} : std::vector<Step>{{1, -slope}, {-1, slope}};
  for (const Step step : steps) {
    if (!geometry.contains(outer) && geometry.contains(outer + step)) return step;
  }
  clue.fail("this clue does not point into the grid from outside");
}

// Those with a value. Any that runs the wrong way for its type, straight or diagonally, is unsupported.
std::vector<OutsideClue> outside_clues(const Entry& entry, bool diagonal, bool zero_may_be_blank) {
  const Geometry& geometry = entry.geometry();
  const int across = entry.canvas().width + 2;
  std::vector<OutsideClue> clues;
  for (const JsonReader& clue : entry.json.at("clues").items()) {
    clue.pass_over({"outerCell", "diagonal"});  // for a clue that is blank
    if (clue["value"].string().empty()) continue;
    const int value = clue["value"].integer(0, largest_value);
    if (value == 0 && zero_may_be_blank && entry.import->zero_is_blank) continue;
    const int index = clue.at("outerCell").integer(0, across * (entry.canvas().height + 2) - 1);
    const Cell outer{index / across, index % across};
    const Step step = step_inward(clue, outer, geometry);
    const std::string text = fmt::format("{} {} {}", value, to_string(outer + step), direction_name(step));
    if (is_diagonal(step) == diagonal) {
      const ClueMaker make(entry.import->puzzle, clue.place(), entry.name + " " + text);
      clues.push_back({value, geometry.ray(outer + step, step), step, make});
    } else {
      entry.unsupported(text);
    }
  }
  return clues;
}

void read_little_killers(const Entry& entry) {
  for (const OutsideClue& clue : outside_clues(entry, true, true)) entry.add(clue.as("little-killer", clue.value));
}

// The crusts are the lowest and the highest digit of the puzzle, which a short line need not hold of itself.
void read_sandwiches(const Entry& entry) {
  const Domain& digits = entry.geometry().digits;
  for (const OutsideClue& clue : outside_clues(entry, false, false)) {
    const Cells line = sorted_set(clue.cells);
    if (std::ranges::count(entry.geometry().rows, line) + std::ranges::count(entry.geometry().columns, line) == 0) {
      entry.unsupported("where digits may repeat in a line");
      return;
    }
    const Clue sandwich = clue.as("sandwich", clue.value);
    const Clue crusts = clue.make.on_cells("contains", {std::vector<int>{digits.min(), digits.max()}}, clue.cells);
    entry.add(clue.cells.size() == digits.size() ? sandwich : clue.make.of_parts("all-of", {crusts, sandwich}));
  }
}

// Unlike our rule, this lets X be 0: no cells sum to 0, and nothing else does.
void read_x_sums(const Entry& entry) {
  for (const OutsideClue& clue : outside_clues(entry, false, true)) {
    entry.add(clue.value == 0 ? clue.starts_with_zero() : clue.as("x-sum", clue.value));
  }
}

// A 0 in front is a running maximum, but our rule does not see it.
void read_skyscrapers(const Entry& entry) {
  for (const OutsideClue& clue : outside_clues(entry, false, true)) {
    const Clue plain = clue.as("skyscraper", clue.value);
    if (!entry.geometry().digits.contains(0)) {
      entry.add(plain);
      continue;
    }
    entry.leave_open("whether a skyscraper clue sees a 0 in front");
    const ClueMaker& make = clue.make;
    Clues cases{make.of_parts("all-of", {make.of_parts("not", {clue.starts_with_zero()}), plain})};
    if (clue.value > 0) {
      cases.push_back(make.of_parts("all-of", {clue.starts_with_zero(), clue.as("skyscraper", clue.value - 1)}));
    }
    entry.add(make.of_parts("any-of", cases));
  }
}

void read_numbered_rooms(const Entry& entry) {
  for (const OutsideClue& clue : outside_clues(entry, false, true)) entry.add(clue.as("numbered-room", clue.value));
}

}  // namespace

EntryTypes outside_types() {
  return {
      {500, "little killer", read_little_killers},
      {501, "sandwich", read_sandwiches},
      {502, "X-sum", read_x_sums},
      {503, "skyscraper", read_skyscrapers},
      {504, "numbered room", read_numbered_rooms},
  };
}

}  // namespace satoku::sudokumaker
