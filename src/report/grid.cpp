// A border lies between two cells of different regions. Only the gaps that have a border somewhere take up room, so
// ordinary boxes come out compact and irregular ones spread out.
#include "report/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace satoku {
namespace {

class GridDrawing {
 public:
  // Requires that the entries of a column are equally wide. One of spaces is a hole. If any stand out, they are put in
  // brackets.
  GridDrawing(const TextRows& rows, const std::vector<Cells>& boxes, const Palette& palette = {},
              std::set<Cell> standing_out = {})
      : rows_(rows),
        standing_out_(std::move(standing_out)),
        palette_(palette),
        height_(static_cast<int>(rows.size())),
        width_(rows.empty() ? 0 : static_cast<int>(rows.front().size())) {
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      for (const Cell cell : boxes[box]) box_of_[cell] = static_cast<int>(box) + 1;
    }
    for (int row = 1; row <= height_; ++row) {
      for (int column = 1; column <= width_; ++column) {
        if (border_right(row, column)) gaps_.insert(column);
      }
    }
  }

  std::string draw() const {
    std::string text = rule_below(0);
    for (int row = 1; row <= height_; ++row) text += values_of(row) + rule_below(row);
    return text;
  }

 private:
  const std::string& entry(int row, int column) const {
    return rows_[static_cast<std::size_t>(row - 1)][static_cast<std::size_t>(column - 1)];
  }

  int region(int row, int column) const {
    if (row < 1 || row > height_ || column < 1 || column > width_) return -1;
    if (entry(row, column).find_first_not_of(' ') == std::string::npos) return -1;
    const auto found = box_of_.find({row, column});
    return found == box_of_.end() ? 0 : found->second;
  }
  bool border_right(int row, int column) const { return region(row, column) != region(row, column + 1); }
  bool border_below(int row, int column) const { return region(row, column) != region(row + 1, column); }

  bool gap_right(int column) const { return gaps_.contains(column); }

  // With brackets every value has a margin on both sides. Without, neighbours share one.
  bool right_margin(int column) const { return !standing_out_.empty() || gap_right(column); }

  std::string values_of(int row) const {
    std::string line(1, border_right(row, 0) ? '|' : ' ');
    for (int column = 1; column <= width_; ++column) {
      if (standing_out_.contains({row, column})) {
        line += palette_.paint(Tone::notable, fmt::format("[{}]", entry(row, column)));
      } else {
        line += fmt::format(" {}{}", entry(row, column), right_margin(column) ? " " : "");
      }
      if (gap_right(column)) line += border_right(row, column) ? '|' : ' ';
    }
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }

  // Empty if no border runs below this row.
  std::string rule_below(int row) const {
    std::string line(1, corner(row, 0));
    for (int column = 1; column <= width_; ++column) {
      line.append(entry(1, column).size() + (right_margin(column) ? 2 : 1), border_below(row, column) ? '-' : ' ');
      if (gap_right(column)) line += corner(row, column);
    }
    return line.find('-') == std::string::npos ? "" : line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }

  // At the bottom right of a cell.
  char corner(int row, int column) const {
    const bool across = border_below(row, column) || border_below(row, column + 1);
    const bool down = border_right(row, column) || border_right(row + 1, column);
    if (across) return down ? '+' : '-';
    return down ? '|' : ' ';
  }

  const TextRows& rows_;
  std::set<Cell> standing_out_;
  Palette palette_;
  int height_;
  int width_;
  std::map<Cell, int> box_of_;
  std::set<int> gaps_;  // the columns that have a border on their right somewhere
};

}  // namespace

std::string draw_grid(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette,
                      const ValueRows* other, int blank) {
  const auto spell = [&](int value) { return value == no_cell ? "" : value == blank ? "." : std::to_string(value); };
  std::size_t digits = 1;
  for (const std::vector<int>& row : rows) {
    for (const int value : row) digits = std::max(digits, spell(value).size());
  }
  TextRows entries(rows.size());
  std::set<Cell> differences;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      entries[row].push_back(fmt::format("{:>{}}", spell(rows[row][column]), digits));
      if (other != nullptr && (*other)[row][column] != rows[row][column]) {
        differences.insert({static_cast<int>(row) + 1, static_cast<int>(column) + 1});
      }
    }
  }
  return GridDrawing(entries, boxes, palette, std::move(differences)).draw();
}

std::string draw_text_grid(TextRows rows, const std::vector<Cells>& boxes) {
  for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
    std::size_t widest = 0;
    for (const auto& row : rows) widest = std::max(widest, row[column].size());
    for (auto& row : rows) row[column].resize(widest, ' ');
  }
  return GridDrawing(rows, boxes).draw();
}

}  // namespace satoku
