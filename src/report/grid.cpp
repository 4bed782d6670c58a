// A border lies between two cells of different regions. Only the gaps that have a border somewhere take up room, so
// ordinary boxes come out compact and irregular ones spread out.
#include "report/grid.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class GridDrawing {
 public:
  // An empty entry is a hole. If any entries stand out, they are put in brackets.
  GridDrawing(const TextRows& rows, const std::vector<Cells>& boxes, std::vector<std::size_t> widths,
              std::set<Cell> standing_out = {})
      : rows_(rows), widths_(std::move(widths)), standing_out_(std::move(standing_out)) {
    for (const auto& row : rows)
      regions_.push_back(each(row, [](const std::string& entry) { return entry.empty() ? -1 : 0; }));
    for (int box = 0; box < std::ssize(boxes); ++box) {
      for (const Cell cell : boxes[box]) {
        if (region(cell.row, cell.column) >= 0) entry_at(regions_, cell) = box + 1;
      }
    }
    for (int row = 1; row <= std::ssize(rows_); ++row) {
      for (int column = 1; column <= std::ssize(widths_); ++column) {
        if (border_right(row, column)) gaps_.insert(column);
      }
    }
  }

  std::string draw(const Palette& palette) const {
    std::string text = rule_below(0);
    for (int row = 1; row <= std::ssize(rows_); ++row) text += values_of(row, palette) + rule_below(row);
    return text;
  }

 private:
  int region(int row, int column) const {
    if (row < 1 || row > std::ssize(rows_) || column < 1 || column > std::ssize(widths_)) return -1;
    return entry_at(regions_, {row, column});
  }
  bool border_right(int row, int column) const { return region(row, column) != region(row, column + 1); }
  bool border_below(int row, int column) const { return region(row, column) != region(row + 1, column); }

  // With brackets every value has a margin on both sides. Without, neighbours share one.
  bool right_margin(int column) const { return !standing_out_.empty() || gaps_.contains(column); }

  std::string values_of(int row, const Palette& palette) const {
    std::string line(1, border_right(row, 0) ? '|' : ' ');
    for (int column = 1; column <= std::ssize(widths_); ++column) {
      std::string entry = entry_at(rows_, {row, column});
      entry.resize(widths_[column - 1], ' ');
      line += standing_out_.contains({row, column}) ? palette.paint(Tone::notable, '[' + entry + ']')
                                                    : ' ' + entry + (right_margin(column) ? " " : "");
      if (gaps_.contains(column)) line += border_right(row, column) ? '|' : ' ';
    }
    return boost::trim_right_copy(line) + '\n';
  }

  // Empty if no border runs below this row.
  std::string rule_below(int row) const {
    std::string line(1, corner(row, 0));
    bool has_border = false;
    for (int column = 1; column <= std::ssize(widths_); ++column) {
      has_border = has_border || border_below(row, column);
      line.append(widths_[column - 1] + (right_margin(column) ? 2 : 1), border_below(row, column) ? '-' : ' ');
      if (gaps_.contains(column)) line += corner(row, column);
    }
    return has_border ? boost::trim_right_copy(line) + '\n' : "";
  }

  // At the bottom right of a cell.
  char corner(int row, int column) const {
    const bool across = border_below(row, column) || border_below(row, column + 1);
    const bool down = border_right(row, column) || border_right(row + 1, column);
    if (across) return down ? '+' : '-';
    return down ? '|' : ' ';
  }

  const TextRows& rows_;
  std::vector<std::size_t> widths_;  // of the columns
  std::set<Cell> standing_out_;
  ValueRows regions_;   // the number of each cell's box, 0 if it has none, and -1 at a hole
  std::set<int> gaps_;  // the columns that have a border on their right somewhere
};

std::vector<std::size_t> widths_of(const TextRows& rows) {
  std::vector<std::size_t> widths(rows.empty() ? 0 : rows.front().size());
  for (std::size_t column = 0; column < widths.size(); ++column) {
    for (const auto& row : rows) widths[column] = std::max(widths[column], row[column].size());
  }
  return widths;
}

}  // namespace

std::string draw_grid(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette,
                      const ValueRows* other, int blank) {
  const auto spell = [&](int value) { return value == no_cell ? "" : value == blank ? "." : std::to_string(value); };
  TextRows entries = each(rows, [&](const std::vector<int>& row) { return each(row, spell); });
  const std::size_t width = std::ranges::max(widths_of(entries));
  std::set<Cell> differences;
  for (Cell cell; cell.row <= std::ssize(rows); ++cell.row) {
    for (cell.column = 1; cell.column <= std::ssize(rows.front()); ++cell.column) {
      if (std::string& entry = entry_at(entries, cell); !entry.empty()) entry.insert(0, width - entry.size(), ' ');
      if (other != nullptr && entry_at(*other, cell) != entry_at(rows, cell)) differences.insert(cell);
    }
  }
  return GridDrawing(entries, boxes, std::vector(rows.front().size(), width), std::move(differences)).draw(palette);
}

std::string draw_text_grid(const TextRows& rows, const std::vector<Cells>& boxes) {
  return GridDrawing(rows, boxes, widths_of(rows)).draw({});
}

}  // namespace satoku
