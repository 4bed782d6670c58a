#include "drawings.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "formats/read.hpp"
#include "puzzle/check.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "queries/enumerator.hpp"

namespace satoku::brute {
namespace {

const std::string blank_board = "size: 3x4\nhouses: none\nboxes:\n1 1 2 2\n1 1 2 2\n. . . .\n\n";
const Assignment board_digits{1, 3, 2, 4, 4, 2, 3, 1, 2, 3, 1, 3};

bool crosses(const Cells& line, Cell from, Cell to) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const std::set step{line[i - 1], line[i]};
    if (from.row != to.row && step == std::set{Cell{from.row, to.column}, Cell{to.row, from.column}}) return true;
  }
  return false;
}

void extend(Cells& line, bool kings, int rows, int columns, const std::function<bool(Cell)>& go_on) {
  const Cell from = line.back();
  for (int row = std::max(from.row - 1, 1); row <= std::min(from.row + 1, rows); ++row) {
    for (int column = std::max(from.column - 1, 1); column <= std::min(from.column + 1, columns); ++column) {
      const Cell to{row, column};
      const bool diagonal = row != from.row && column != from.column;
      if (to == from || (diagonal && (!kings || crosses(line, from, to))) || !go_on(to)) continue;
      line.push_back(to);
      extend(line, kings, rows, columns, go_on);
      line.pop_back();
    }
  }
}

bool is_connected(const Cells& cells) {
  std::set reached{cells.front()};
  for (std::size_t round = 0; round < cells.size(); ++round) {
    for (const Cell cell : cells) {
      for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
        if (reached.contains(cell + step)) reached.insert(cell);
      }
    }
  }
  return reached.size() == cells.size();
}

std::multiset<Drawing> solver_drawings(const std::string& text) {
  const Puzzle puzzle = read_puzzle(board + text, "p");
  Job job;
  Search search(puzzle, job);
  Enumerator enumerator(search, job);
  const Board own(puzzle);
  const Network network = network_of(own, 1);
  std::multiset<Drawing> found;
  enumerator.for_each({}, [&](const Assignment& solution) {
    found.insert(network.traced(Evaluator(own.model(), solution)));
    return true;
  });
  return found;
}

}  // namespace

const std::string board = blank_board + "grid:\n1 3 2 4\n4 2 3 1\n2 3 1 3\n\n";

int digit_at(Cell cell) { return board_digits.at((cell.row - 1) * 4 + cell.column - 1); }

int box_at(Cell cell) { return cell.row == 3 ? 0 : (cell.column + 1) / 2; }

Cells all_cells() { return Geometry::rectangle(3, 4, {1}).cells(); }

std::vector<Cells> paths(bool kings, std::size_t longest) {
  std::vector<Cells> found;
  for (const Cell start : all_cells()) {
    Cells line{start};
    extend(line, kings, 3, 4, [&](Cell next) {
      if (line.size() == longest || std::ranges::count(line, next) > 0) return false;
      found.emplace_back(line).push_back(next);
      return true;
    });
  }
  return found;
}

std::vector<Cells> loops(bool kings, int rows, int columns) {
  std::vector<Cells> found;
  const Geometry grid = Geometry::rectangle(rows, columns, {1});
  for (const Cell start : grid.cells()) {
    Cells line{start};
    extend(line, kings, rows, columns, [&](Cell next) {
      int area = 0;
      for (std::size_t i = 0; next == start && i < line.size(); ++i) {
        const Cell after = line[(i + 1) % line.size()];
        area += line[i].column * after.row - after.column * line[i].row;
      }
      if (area > 0) found.push_back(line);
      return next > start && std::ranges::count(line, next) == 0;
    });
  }
  return found;
}

std::vector<Drawing> partitions(const Cells& cells) {
  if (cells.empty()) return {{}};
  std::vector<Drawing> found;
  for (unsigned chosen = 1; chosen < 1U << cells.size(); chosen += 2) {
    std::array<Cells, 2> parts;
    for (std::size_t i = 0; i < cells.size(); ++i) parts.at((chosen >> i) & 1U).push_back(cells[i]);
    if (!is_connected(parts[1])) continue;
    for (Drawing rest : partitions(parts[0])) {
      rest.insert(rest.begin(), parts[1]);
      found.push_back(std::move(rest));
    }
  }
  return found;
}

std::vector<Drawing> disjoint_sets_of(const std::vector<Cells>& pieces) {
  std::vector<Drawing> found{{}};
  for (const Cells& piece : pieces) {
    for (std::size_t i = found.size(); i-- > 0;) {
      const auto meets = [&](const Cells& other) { return std::ranges::find_first_of(other, piece) != other.end(); };
      if (std::ranges::any_of(found[i], meets)) continue;
      Drawing more = found[i];
      more.push_back(piece);
      std::ranges::sort(more, {}, [](const Cells& one) { return std::ranges::min(one); });
      found.push_back(std::move(more));
    }
  }
  return found;
}

std::vector<Drawing> each_alone(const std::vector<Cells>& pieces) {
  return each(pieces, [](const Cells& piece) { return Drawing{piece}; });
}

void expect_drawings(const std::string& declaration, const std::vector<Drawing>& all, const std::string& clue,
                     const std::function<bool(const Drawing&)>& holds, const std::string& preamble) {
  std::array<std::multiset<Drawing>, 2> wanted;
  for (const Drawing& drawing : all) wanted.at(holds(drawing) ? 1 : 0).insert(drawing);
  const std::string head = fmt::format("unknown it is {}\n{}\n", declaration, preamble);
  const std::string guarded = fmt::format("helper off in 0..1\nany-of\ngiven off=1\n{}\nend\n", clue);
  for (const auto& [text, truth] : {std::pair{clue, 1}, {"not " + clue, 0}, {guarded + "require off * off < 1", 1}}) {
    const std::multiset<Drawing> found = solver_drawings(head + text);
    EXPECT_TRUE(found == wanted.at(truth)) << head << text << "\n"
                                           << found.size() << " for " << wanted.at(truth).size();
  }
}

bool obeys(const std::string& clue) {
  try {
    return check(read_puzzle(blank_board + clue, "p"), board_digits).empty();
  } catch (const InputError&) {
    return false;
  }
}

std::string spelt(const Cells& cells, const char* separator) {
  return fmt::to_string(fmt::join(each(cells, [](Cell cell) { return to_string(cell); }), separator));
}

}  // namespace satoku::brute
