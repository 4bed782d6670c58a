// One predicate for each family, written from the prose of its example.
#include "families.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <utility>

#include "lattice.hpp"

namespace satoku::examples {
namespace {

using Step = std::pair<int, int>;
constexpr std::array<Step, 4> straight_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Step, 4> slanted_steps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

int unknown_at(const Filling& f, int cell) { return at(f, area + cell); }

template <class Function>
int total(const Ints& cells, Function value) {
  return std::accumulate(cells.begin(), cells.end(), 0, [&](int sum, int cell) { return sum + int{value(cell)}; });
}

Ints digits_at(const Filling& f, Ints cells) {
  for (int& cell : cells) cell = at(f, cell);
  return cells;
}

int digit_sum(const Filling& f, const Ints& cells) {
  return total(cells, [&](int c) { return at(f, c); });
}

int times(const Filling& f, const Ints& cells, int digit) {
  return total(cells, [&](int c) { return at(f, c) == digit; });
}

std::size_t variety(const Filling& f, const Ints& cells) {
  const Ints digits = digits_at(f, cells);
  return std::set<int>(digits.begin(), digits.end()).size();
}

bool is_killer(const Filling& f, const Ints& cells, int sum) {
  return variety(f, cells) == cells.size() && digit_sum(f, cells) == sum;
}

Ints all_cells() {
  Ints cells(area);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

template <class Function>
bool everywhere(Function holds) {
  return total(all_cells(), holds) == area;
}

bool within_kings_move(int a, int b) { return std::abs(a / side - b / side) < 2 && std::abs(a % side - b % side) < 2; }

Fillings plain() { return sudokus(); }

bool first_cycle(const Filling& f, const Mark& m) {
  const Ints map = digits_at(f, m.cells);
  int length = 1;
  for (int place = map[0]; place != 1; place = at(map, place - 1)) ++length;
  return length == m.numbers[0];
}

bool targets_sum(const Filling& f, const Mark& m) {
  const Ints corners{0, 2, 8, 10};
  return m.numbers[0] ==
         total(m.cells, [&](int c) { return at(f, at(corners, at(f, c) - 1) + c - at(corners, box_number(c))); });
}

bool says(const Filling& f, const Mark& m) { return times(f, m.cells, m.numbers[1]) == m.numbers[0]; }

int special_sum(const Filling& f, const Ints& cells, int factor) {
  return total(cells, [&](int c) { return at(f, c) * (unknown_at(f, c) == 1 ? factor : 1); });
}

bool doubler_cage(const Filling& f, const Mark& m) {
  return variety(f, m.cells) == m.cells.size() && special_sum(f, m.cells, 2) == m.numbers[0];
}

bool negator_sum(const Filling& f, const Mark& m) { return special_sum(f, m.cells, -1) == m.numbers[0]; }

bool echo(const Filling& f, const Mark& m) {
  const Ints line = digits_at(f, m.cells);
  return std::cmp_less(1 + line[1], line.size()) && at(line, 1 + line[1]) == line[0];
}

Fillings mirrored() {
  return only(combined(sudokus(), orderings({1, 2, 3, 4})), [](const Filling& f) {
    const auto image = [&](int digit) { return unknown_at(f, digit - 1); };
    return everywhere([&](int c) {
      return image(image(at(f, c))) == at(f, c) && at(f, c) == image(at(f, c % side * side + c / side));
    });
  });
}

bool circles(const Filling& f, const Mark& m) {
  return total(m.cells, [&](int c) { return times(f, m.cells, at(f, c)) != at(f, c); }) == 0;
}

Fillings few_on_diagonals() {
  return only(sudokus(), [](const Filling& f) {
    return everywhere(
        [&](int c) { return std::max(variety(f, cells_from(c, 1, 1)), variety(f, cells_from(c, 1, -1))) <= 3; });
  });
}

bool hits(const Filling& f, const Mark& m) {
  int sum = 0;
  for (const auto& steps : {straight_steps, slanted_steps}) {
    for (const auto& [down, right] : steps) {
      int distance = 0;
      for (const int cell : cells_from(m.cells[0], down, right)) sum += at(f, cell) == distance++ ? at(f, cell) : 0;
    }
  }
  return sum == at(f, m.cells[0]);
}

Fillings with_liars() {
  return only(sudokus(), [](const Filling& f) {
    const auto one_false = [](std::array<bool, 3> clues) { return std::ranges::count(clues, false) == 1; };
    return one_false({f[0] < f[1] && f[1] < f[2], f[7] < f[11], f[12] < f[9] && f[9] < f[6]}) &&
           one_false({is_killer(f, {4, 8}, 5), is_killer(f, {13, 14}, 4), is_killer(f, {5, 10, 15}, 8)});
  });
}

bool killer_or_saying(const Filling& f, const Mark& m) {
  return is_killer(f, m.cells, m.numbers[0]) || times(f, m.cells, m.numbers[0] % 10) == m.numbers[0] / 10;
}

bool cipher(const Filling& f, const Mark& m) {
  const int letter = at(f, m.numbers[0]);
  const int low = std::ranges::min(digits_at(f, m.cells));
  const int high = std::ranges::max(digits_at(f, m.cells));
  return m.rule == "difference" ? high - low == letter
                                : (m.rule == "ratio" ? high == low * letter : low + high == letter);
}

bool touching_totals(const Filling& f, const Mark& m) {
  const Fillings cages{{0, 1, 4}, {2, 3}, {5, 6, 9}, {7, 11, 15}, {8, 12, 13}, {10, 14}};
  int sum = 0;
  for (const Ints& cage : cages) {
    const int contacts =
        total(cage, [&](int a) { return total(m.cells, [&](int b) { return steps_between(a, b) == 1; }); });
    if (contacts > 0 && (digit_sum(f, cage) - digit_sum(f, m.cells)) % 10 != 0) sum += digit_sum(f, cage);
  }
  return sum == m.numbers[0];
}

bool rank(const Filling& f, const Mark& m) {
  const auto reading = [&](const Ints& cells) {
    return std::accumulate(cells.begin(), cells.end(), 0, [&](int number, int c) { return 10 * number + at(f, c); });
  };
  int smaller = 0;
  for (const auto& [down, right] : straight_steps) {
    for (int cell = 0; cell < area; ++cell) {
      const Ints line = cells_from(cell, down, right);
      if (line.size() == side && reading(line) < reading(m.cells)) ++smaller;
    }
  }
  return smaller + 1 == m.numbers[0];
}

Fillings yin_yang() { return combined(sudokus(), yin_yang_shadings(side, side)); }

bool sight(const Filling& f, const Mark& m) {
  std::set<int> seen;
  for (const auto& [down, right] : straight_steps) {
    for (const int cell : cells_from(m.cells[0], down, right)) {
      if (unknown_at(f, cell) == 0) break;
      seen.insert(cell);
    }
  }
  return std::cmp_equal(seen.size(), at(f, m.cells[0]));
}

bool japanese_sums(const Filling& f, const Mark& m) {
  Ints sums{0};
  for (const int cell : m.cells) {
    if (unknown_at(f, cell) == 1) sums.push_back(0);
    if (unknown_at(f, cell) == 0) sums.back() += at(f, cell);
  }
  std::erase(sums, 0);
  return sums == m.numbers;
}

Fillings parity_loops() {
  return only(combined(sudokus(), loop_shadings(side, side)), [](const Filling& f) {
    const auto clash = [&](int a, int b) {
      return unknown_at(f, a) + unknown_at(f, b) == 2 && at(f, a) % 2 == at(f, b) % 2;
    };
    return everywhere([&](int c) { return !(c % side > 0 && clash(c, c - 1)) && !(c >= side && clash(c, c - side)); });
  });
}

bool loop_nearby(const Filling& f, const Mark& m) {
  const int circle = m.cells[0];
  return at(f, circle) == total(all_cells(), [&](int c) {
           return c != circle && within_kings_move(c, circle) && unknown_at(f, c) == 1;
         });
}

Fillings chaotic() {
  return only(combined(latin_squares(), tetromino_tilings()), [](const Filling& f) {
    unsigned seen = 0;
    for (int c = 0; c < area; ++c) seen |= 1U << ((unknown_at(f, c) - 1) * side + at(f, c) - 1);
    return seen == (1U << area) - 1;
  });
}

bool region_nearby(const Filling& f, const Mark& m) {
  const int circle = m.cells[0];
  return at(f, circle) == total(all_cells(), [&](int c) {
           return within_kings_move(c, circle) && unknown_at(f, c) == unknown_at(f, circle);
         });
}

bool schrodinger_sum(const Filling& f, const Mark& m) {
  return m.numbers[0] ==
         total(m.cells, [&](int c) { return at(f, c) + (unknown_at(f, c) == at(f, c) ? 0 : unknown_at(f, c)); });
}

constexpr Lattice square_lattice{side, side};

// Where a solution holds the link from a to b.
bool has_link(const Filling& f, int a, int b, bool directed = false) {
  if (!directed && a > b) std::swap(a, b);
  int entry = 0;
  for (int from = 0; from <= a; ++from) {
    for (const int to : {from - side, from - 1, from + 1, from + side}) {
      if (to < (directed ? 0 : from) || to >= area || !square_lattice.beside(from, to)) continue;
      if (from == a && to == b) return unknown_at(f, entry) == 1;
      ++entry;
    }
  }
  return false;
}

Fillings palindromic_routes() {
  Fillings found;
  const Fillings grids = sudokus();
  for (const Ints& walk : square_lattice.walks()) {
    if (walk[0] != 0 || walk.back() != area - 1) continue;
    const Fillings fitting = only(grids, [&](const Filling& f) {
      const Ints digits = digits_at(f, walk);
      return std::equal(digits.begin(), digits.end(), digits.rbegin());
    });
    std::ranges::copy(combined(fitting, {square_lattice.path_links(walk)}), std::back_inserter(found));
  }
  return found;
}

bool walled_off(const Filling& f, const Mark& m) {
  return !has_link(f, m.cells[0], m.cells[1], true) && !has_link(f, m.cells[1], m.cells[0], true);
}

Fillings whisper_loops() {
  Fillings found;
  const Fillings grids = sudokus();
  for (const Ints& loop : square_lattice.loops()) {
    const Fillings fitting = only(grids, [&](const Filling& f) {
      const auto too_close = [&](int a, int b) { return std::abs(at(f, a) - at(f, b)) < 2; };
      return std::ranges::adjacent_find(loop, too_close) == loop.end();
    });
    std::ranges::copy(combined(fitting, {square_lattice.loop_links(loop)}), std::back_inserter(found));
  }
  return found;
}

bool pearl(const Filling& f, const Mark& m) {
  const auto linked = [&](int a, int b) { return has_link(f, a, b); };
  return is_pearl(square_lattice, linked, m.cells[0], m.rule == "black-pearl");
}

Fillings regions_of_ten() {
  Fillings found;
  for (const Filling& grid : sudokus()) {
    for (const Ints& labels : tilings_with_sum(grid, 10))
      found.push_back(combined({grid}, {square_lattice.region_links(labels)}).front());
  }
  return found;
}

bool counts_its_region(const Filling& f, const Mark& m) {
  const Ints region = square_lattice.group_of(m.cells[0], [&](int a, int b) { return has_link(f, a, b); });
  return std::cmp_equal(region.size(), at(f, m.cells[0]));
}

}  // namespace

Mark::Mark(const std::string& line) {
  const std::map<std::string, Step> directions{{"right", {0, 1}}, {"down", {1, 0}}, {"left", {0, -1}}, {"up", {-1, 0}}};
  std::istringstream words(line);
  words >> rule;
  for (std::string word; words >> word && word != "on";) {
    if (const auto step = directions.find(word); step != directions.end()) {
      cells = cells_from(cells.at(0), step->second.first, step->second.second);
    } else if (word[0] == 'r') {
      cells.push_back((word.at(1) - '1') * side + word.at(3) - '1');
      if (rule == "given") numbers.push_back(std::stoi(word.substr(5)));
    } else {
      numbers.push_back(word[0] >= 'A' ? area + word[0] - 'A' : std::stoi(word));
    }
  }
}

bool Family::obeys(const Filling& filling, const Mark& mark) const {
  return mark.rule == "given" ? digits_at(filling, mark.cells) == mark.numbers : rule(filling, mark);
}

const std::vector<Family>& families() {
  static const std::vector<Family> all{
      {"cycle-order", plain, first_cycle},
      {"psycho-indexing", plain, targets_sum},
      {"look-and-say", plain, says},
      {"doublers", sudokus_with_special_cells, doubler_cage},
      {"negators", sudokus_with_special_cells, negator_sum},
      {"distance-indexing", plain, echo},
      {"digit-map", mirrored},
      {"counting-circles", plain, circles},
      {"few-digits", few_on_diagonals},
      {"hits", plain, hits},
      {"liars", with_liars},
      {"ambiguous-clues", [] { return sudokus(3); }, killer_or_saying},
      {"ciphers",
       [] {
         return combined(sudokus(), orderings({1, 2, 3, 4}));
       },
       cipher},
      {"touching-totals", plain, touching_totals},
      {"rank", plain, rank},
      {"yin-yang", yin_yang, sight},
      {"japanese-sums", yin_yang, japanese_sums},
      {"loop", parity_loops, loop_nearby},
      {"chaos-construction", chaotic, region_nearby},
      {"schrodinger", schrodinger_sudokus, schrodinger_sum},
      {"maze", palindromic_routes, walled_off},
      {"masyu", whisper_loops, pearl},
      {"regions", regions_of_ten, counts_its_region},
  };
  return all;
}

}  // namespace satoku::examples
