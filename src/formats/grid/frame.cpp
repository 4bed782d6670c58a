// A grid in a frame may leave its blanks as spaces, since the bars show where each cell is.
#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/grid/marks.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

constexpr std::string_view frame_bars = "|!:+";

using Bars = std::vector<std::ptrdiff_t>;  // their columns in the text

bool is_frame_line(std::string_view text) {
  return text.find_first_not_of("|!:+-=*.' ") == std::string_view::npos &&
         (text.find_first_of("-=") != std::string_view::npos || text.find_first_of("|!") == std::string_view::npos);
}

char character_at(const Line& line, std::ptrdiff_t column) {
  const std::string_view text = line.before_comment();
  return column >= 0 && column < std::ssize(text) ? text[static_cast<std::size_t>(column)] : ' ';
}

Bars bars_in(const Line& line) {
  Bars bars;
  for (std::ptrdiff_t column = 0; column < std::ssize(line.before_comment()); ++column) {
    if (frame_bars.find(character_at(line, column)) != std::string_view::npos) bars.push_back(column);
  }
  return bars;
}

// A frame may have no sides. They are then as far off as its bars are apart.
Bars with_sides(Bars bars, const std::vector<const Line*>& rows) {
  const auto starts_early = [&](const Line* row) {
    return static_cast<std::ptrdiff_t>(row->plain().find_first_not_of(' ')) < bars.front();
  };
  if (std::ranges::none_of(rows, starts_early)) return bars;
  const bool is_padded =
      std::ranges::all_of(rows, [&](const Line* row) { return character_at(*row, bars[0] - 1) == ' '; });
  const bool is_flush = std::ranges::any_of(rows, [](const Line* row) { return character_at(*row, 0) != ' '; });
  const std::ptrdiff_t apart = bars.size() > 1 ? bars[1] - bars[0] : bars[0] + (is_padded && is_flush ? 2 : 1);
  bars.insert(bars.begin(), bars.front() - apart);
  bars.push_back(bars.back() + apart);
  return bars;
}

// How the cells lie between two bars: each is `width` characters wide, and the first starts `margin` after the bar.
struct Spacing {
  std::ptrdiff_t cells;
  std::ptrdiff_t pitch;
  std::ptrdiff_t width;
  std::ptrdiff_t margin;
};

// Nothing if a digit lies outside the cells.
std::optional<GridRow> marks_between_bars(const Line& line, const Bars& bars, Spacing spacing) {
  GridRow marks;
  std::ptrdiff_t taken = 0;
  for (std::size_t bar = 0; bar + 1 < bars.size(); ++bar) {
    for (std::ptrdiff_t cell = 0; cell < spacing.cells; ++cell) {
      std::ptrdiff_t begin = bars[bar] + 1 + spacing.margin + cell * spacing.pitch;
      std::ptrdiff_t end = begin + spacing.width;
      while (end - begin > 1 && character_at(line, begin) == ' ') ++begin;
      while (end - begin > 1 && character_at(line, end - 1) == ' ') --end;
      if (character_at(line, begin) != ' ') taken += end - begin;
      const auto within = [&](std::ptrdiff_t column) {
        return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(column, 0, std::ssize(line.before_comment())));
      };
      marks.push_back({&line, within(begin), within(end)});
    }
  }
  const auto is_content = [](char c) { return c != ' ' && frame_bars.find(c) == std::string_view::npos; };
  return taken == std::ranges::count_if(line.before_comment(), is_content) ? std::optional(marks) : std::nullopt;
}

// The likeliest first. The cells stand in the middle, or as near to it as may be.
std::vector<Spacing> spacings_for(std::ptrdiff_t cells, std::ptrdiff_t room, bool wide_values) {
  if (cells == 1) return {{cells, room, room, 0}};
  std::vector<Spacing> spacings;
  for (std::ptrdiff_t width = 1; width <= (wide_values ? 2 : 1); ++width) {
    for (const std::ptrdiff_t pitch : {2, 3, 1, 4}) {
      const std::ptrdiff_t spare = room - (cells - 1) * pitch - width;
      if (spare < 0 || spare > 4 || (width > 1 && pitch <= width)) continue;
      spacings.push_back({cells, pitch, width, spare / 2});
      if (spare % 2 == 1) spacings.push_back({cells, pitch, width, spare / 2 + 1});
    }
  }
  return spacings;
}

}  // namespace

GridCut by_frame(std::span<const Line> lines, std::optional<GridShape> shape) {
  std::vector<const Line*> rows;
  for (const Line& line : lines) {
    const std::string_view text = line.before_comment();
    if (is_frame_line(text)) continue;
    if (text.find_first_of("\t,;._*?-") != std::string_view::npos) return {};
    rows.push_back(&line);
  }
  if (rows.size() < (shape ? 1 : min_grid_size) || rows.size() > max_board_size ||
      (shape && rows.size() != shape->rows))
    return {};
  const Bars drawn = bars_in(*rows.front());
  if (drawn.empty() || std::ranges::any_of(rows, [&](const Line* row) { return bars_in(*row) != drawn; })) return {};
  const Bars bars = with_sides(drawn, rows);
  const auto columns = static_cast<std::ptrdiff_t>(shape ? shape->columns : rows.size());
  const std::ptrdiff_t stacks = std::ssize(bars) - 1;
  if (stacks < 1 || columns % stacks != 0) return {};
  const std::ptrdiff_t room = bars[1] - bars[0] - 1;
  if (room < 1 || std::ranges::adjacent_find(bars, [&](auto a, auto b) { return b - a - 1 != room; }) != bars.end())
    return {};

  for (const Spacing spacing : spacings_for(columns / stacks, room, columns > usual_size)) {
    GridCut cut;
    for (const Line* row : rows) {
      if (auto marks = marks_between_bars(*row, bars, spacing)) cut.push_back(std::move(*marks));
    }
    if (cut.size() < rows.size()) continue;
    const auto is_gap = [](const GridMark& mark) { return mark.is_empty() || mark.text() == " "; };
    const auto is_unfit = [](const GridMark& mark) { return mark.text().size() > widest_value || mark.text() == "x"; };
    return any_mark(cut, is_gap) && !any_mark(cut, is_unfit) ? cut : GridCut();
  }
  return {};
}

}  // namespace satoku
