// Changes to headers, and to the layout of a jigsaw.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "formats/sudoku/manuscript.hpp"
#include "formats/sudoku/write.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

// From the key up to any comment, and then the key alone, as it is written.
std::pair<Place, std::string> parts_of_header(const Document::Node& node) {
  Scanner scanner = node.statement.start;
  const std::size_t begin = scanner.mark();
  while (!scanner.symbol(":")) scanner.name();
  const std::string key = scanner.written_from(begin);
  if (find_header_key(node.word)->holds_prose) scanner.rest();
  while (!scanner.at_end()) scanner.skip_piece();
  return {scanner.place_from(begin), key};
}

// The line of the last of the headers that a file starts with, or else the one before its first statement or row.
int end_of_top(const Document& document, const Outline& outline) {
  std::optional<int> last;
  for (const Document::Node& node : document.nodes()) {
    const auto starts = [&](const Lines& rows) { return !rows.empty() && rows.front().number() == node.first_line(); };
    const bool is_header = node.kind == Document::Kind::header;
    if (starts(outline.grid) || starts(outline.layout) || (!is_header && node.kind != Document::Kind::blank))
      return last.value_or(node.first_line() - 1);
    if (is_header) last = node.last_line();
  }
  return last.value_or(0);
}

}  // namespace

// Gives the line of the first.
int Manuscript::write_header(Revision& revision, const std::string& key, const std::vector<std::string>& values) const {
  const Lines& layout = layout_.outline.layout;
  if (key == "boxes" && layout.size() > 1) revision.remove(layout[1].number(), layout.back().number());
  auto value = values.begin();
  const auto spaced = [&] { return value->empty() || value->front() == '\n' ? *value++ : ' ' + *value++; };
  int first = 0;
  int last = end_of_top(document_, layout_.outline);
  for (const Document::Node& node : document_.nodes()) {
    if (node.kind != Document::Kind::header || node.word != key) continue;
    const auto [place, written_key] = parts_of_header(node);
    last = place.line;
    if (first == 0) first = last;
    value == values.end() ? revision.remove(place) : revision.overwrite(place, written_key + spaced());
  }
  while (value != values.end()) revision.insert_after(last, key + ':' + spaced());
  return first == 0 ? last + 1 : first;
}

void Manuscript::set_header(const std::string& key, const std::optional<std::string>& value) {
  if (find_header_key(key) == nullptr || key == "grid")
    throw InputError(fmt::format("there is no header '{}' to set", key), "reload the page");
  if (key == "holes" && has_board() && !layout_.outline.layout.empty()) return set_holes_of_jigsaw(value);
  std::vector<std::string> values = prose_lines(value.value_or(""));
  if (value && (values.empty() || !find_header_key(key)->may_repeat)) values = {fmt::to_string(fmt::join(values, " "))};
  Revision revision(document_);
  const int line = write_header(revision, key, values);
  Manuscript next = revised(revision);
  for (const InputError& error : next.errors()) {
    const Place& place = error.place();
    if (place.file == document_.name() && place.line >= line && place.line < line + std::ssize(values))
      throw InputError(error);
  }
  *this = std::move(next);
}

// The layout has no entry for a hole. A cell that comes back is in no box.
void Manuscript::set_holes_of_jigsaw(const std::optional<std::string>& holes) {
  Manuscript next = revised(Revision(document_));
  next.set_header("boxes", "none");
  next.set_header("holes", holes);
  Geometry board = next.board_with({});
  board.boxes = puzzle_.geometry.boxes;
  for (Cells& box : board.boxes) std::erase_if(box, [&](Cell cell) { return !board.contains(cell); });
  Revision revision(next.document_);
  next.write_header(revision, "boxes", {'\n' + write_layout(board) + (layout_.outline.layout.size() > 1 ? "" : "\n")});
  *this = revised(revision);
}

void Manuscript::put_in_box(const Cells& cells, int box) {
  Geometry board = board_with(cells);
  const int boxes = static_cast<int>(board.boxes.size());
  if (box < 0 || box > boxes + 1)
    throw InputError(fmt::format("there is no box {}", box), fmt::format("choose one up to {}", boxes + 1));
  Revision revision(document_);
  const Lines& layout = layout_.outline.layout;
  const std::vector<GridMark> marks = layout.empty() ? std::vector<GridMark>() : marks_of_grid(layout, board);
  const std::set<Cell> moved(cells.begin(), cells.end());
  if (!marks.empty() && box <= boxes) {
    const GridMark* const model = box == 0 ? nullptr : &marks[board.index_of(board.boxes[box - 1].front())];
    const std::string label = model == nullptr ? "." : model->line->written(model->begin, model->end);
    for (const Cell cell : moved) {
      const Place place = marks[board.index_of(cell)].place();
      revision.overwrite(place, fmt::format("{:>{}}", label, place.length));
    }
  } else {
    board.boxes.resize(static_cast<std::size_t>(std::max(box, boxes)));
    for (Cells& other : board.boxes) std::erase_if(other, [&](Cell cell) { return moved.contains(cell); });
    if (box > 0) board.boxes[box - 1].insert(board.boxes[box - 1].end(), moved.begin(), moved.end());
    write_header(revision, "boxes", {'\n' + write_layout(board) + (layout.size() > 1 ? "" : "\n")});
  }
  *this = revised(revision);
}

}  // namespace satoku
