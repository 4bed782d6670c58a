// A border lies between two cells of different regions. Only the gaps that have a border somewhere take up room, so
// ordinary boxes come out compact and irregular ones spread out.
#include "render/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace satoku {
namespace {

class GridDrawing {
 public:
  GridDrawing(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette, const ValueRows* other)
      : rows_(rows),
        other_(other != nullptr && *other != rows ? other : nullptr),
        palette_(palette),
        height_(static_cast<int>(rows.size())),
        width_(rows.empty() ? 0 : static_cast<int>(rows.front().size())) {
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      for (const Cell cell : boxes[box]) box_of_[cell] = static_cast<int>(box) + 1;
    }
    for (const std::vector<int>& row : rows) {
      for (const int value : row) digits_ = std::max(digits_, fmt::formatted_size("{}", value));
    }
  }

  std::string draw() const {
    std::string text = rule_below(0);
    for (int row = 1; row <= height_; ++row) text += values_of(row) + rule_below(row);
    return text;
  }

 private:
  static int value_at(const ValueRows& rows, int row, int column) {
    return rows[static_cast<std::size_t>(row - 1)][static_cast<std::size_t>(column - 1)];
  }

  int region(int row, int column) const {
    if (row < 1 || row > height_ || column < 1 || column > width_) return -1;
    const auto found = box_of_.find({row, column});
    return found == box_of_.end() ? 0 : found->second;
  }
  bool border_right(int row, int column) const { return region(row, column) != region(row, column + 1); }
  bool border_below(int row, int column) const { return region(row, column) != region(row + 1, column); }

  bool gap_right(int column) const {
    for (int row = 1; row <= height_; ++row) {
      if (border_right(row, column)) return true;
    }
    return false;
  }

  // With brackets every value has a margin on both sides. Without, neighbours share one.
  bool right_margin(int column) const { return other_ != nullptr || gap_right(column); }

  std::string values_of(int row) const {
    std::string line = "|";
    for (int column = 1; column <= width_; ++column) {
      const int value = value_at(rows_, row, column);
      if (other_ != nullptr && value != value_at(*other_, row, column)) {
        line += palette_.paint(Tone::notable, fmt::format("[{:>{}}]", value, digits_));
      } else {
        line += fmt::format(" {:>{}}{}", value, digits_, right_margin(column) ? " " : "");
      }
      if (gap_right(column)) line += border_right(row, column) ? '|' : ' ';
    }
    return line + '\n';
  }

  // Empty if no border runs below this row.
  std::string rule_below(int row) const {
    std::string line(1, corner(row, 0));
    for (int column = 1; column <= width_; ++column) {
      line.append(digits_ + (right_margin(column) ? 2 : 1), border_below(row, column) ? '-' : ' ');
      if (gap_right(column)) line += corner(row, column);
    }
    return line.find('-') == std::string::npos ? "" : line + '\n';
  }

  // At the bottom right of a cell.
  char corner(int row, int column) const {
    const bool across = border_below(row, column) || border_below(row, column + 1);
    const bool down = border_right(row, column) || border_right(row + 1, column);
    if (across) return down ? '+' : '-';
    return down ? '|' : ' ';
  }

  const ValueRows& rows_;
  const ValueRows* other_;
  Palette palette_;
  int height_;
  int width_;
  std::size_t digits_ = 1;
  std::map<Cell, int> box_of_;
};

}  // namespace

std::string draw_grid(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette,
                      const ValueRows* other) {
  return GridDrawing(rows, boxes, palette, other).draw();
}

}  // namespace satoku
