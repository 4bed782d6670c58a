// The headers that keep what an import could not read: `open:`, `solution:` and `drawing:`.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/header.hpp"
#include "language/look_words.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

using Art = Artwork::Kind;

const Vocabulary<Art> artwork_kinds{{"line", Art::line},           {"arrow", Art::arrow}, {"oval", Art::oval},
                                    {"rectangle", Art::rectangle}, {"text", Art::text},   {"cage", Art::cage}};

std::optional<Point> read_point(Scanner& scanner) {
  if (const auto cell = scanner.cell()) {
    if (std::max(cell->row, cell->column) > longest_length) throw scanner.expected("a nearer cell", "correct it");
    return centre(*cell);
  }
  if (Scanner(scanner).name() || scanner.at_end()) return std::nullopt;
  const double x = read_length(scanner);
  if (!scanner.symbol(",")) throw scanner.expected("','", "a point is a cell, or x,y from the top left corner");
  return Point{x, read_length(scanner)};
}

std::string spelt_point(Point point) {
  const Cell cell = cell_at(point);
  const Point off = point - centre(cell);
  const bool is_centre = cell.row > 0 && cell.column > 0 && std::abs(off.x) + std::abs(off.y) < 0.0005;
  return is_centre ? to_string(cell) : spelt_length(point.x) + ',' + spelt_length(point.y);
}

std::string spelt_artwork(const Artwork& art) {
  std::string text =
      fmt::format("drawing: {} {}", word_for(art.kind, artwork_kinds), fmt::join(each(art.points, spelt_point), " "));
  const auto add_length = [&](const char* word, double length) {
    if (spelt_length(length) != "0") text += fmt::format(" {} {}", word, spelt_length(length));
  };
  const auto add_text = [&](const char* word, const std::string& quoted) {
    if (!quoted.empty()) text += fmt::format(" {} {}", word, in_quotes(quoted));
  };
  add_length("width", art.width);
  add_length("height", art.height);
  add_length("angle", art.angle);
  add_text("color", art.ink);
  add_length("thickness", art.thickness);
  add_text("fill", art.fill);
  for (const std::string& line : prose_lines(art.text)) text += " text " + in_quotes(line);
  add_text("text-color", art.text_ink);
  add_length("text-size", art.text_size);
  return text + (art.is_on_top ? " on-top\n" : "\n");
}

}  // namespace

void read_open_header(Scanner value, Reading& reading) {
  if (value.at_end()) throw value.expected("what is open", "say it in your own words, or delete the line");
  std::string words = value.rest();
  const bool is_sentence = words.size() > 2 && words.starts_with('"') && words.ends_with('"');
  if (is_sentence) words = words.substr(1, words.size() - 2);
  const auto kind = is_sentence ? OpenPart::Kind::sentence : OpenPart::Kind::note;
  reading.puzzle.open.parts.push_back({.kind = kind, .name = words, .words = words, .place = value.place_from(0)});
}

void read_solution_header(Scanner value, Reading& reading) {
  const Geometry& geometry = reading.puzzle.geometry;
  const std::string remedy = "give a digit or a dot for each cell in reading order, or delete the line";
  std::vector<std::optional<int>> digits;
  while (!value.at_end()) {
    if (value.symbol(".")) {
      digits.emplace_back();
    } else if (const auto number = geometry.digits.max() > 9 ? value.number() : std::nullopt) {
      digits.emplace_back(number);
    } else {
      for (const char digit : value.required(value.numeral(), "a digit", remedy)) digits.emplace_back(digit - '0');
    }
  }
  if (digits.size() != geometry.cells().size()) {
    throw InputError(
        value.place_from(0),
        fmt::format("this solution has {} cells, and the board {}", digits.size(), geometry.cells().size()), remedy);
  }
  reading.puzzle.open.stored_solution = digits;
}

void read_drawing_header(Scanner value, Reading& reading) {
  using Option = void (*)(Scanner&, Artwork&);
  static const Vocabulary<Option> options{
      {"width", [](Scanner& words, Artwork& it) { it.width = std::abs(read_length(words)); }},
      {"height", [](Scanner& words, Artwork& it) { it.height = std::abs(read_length(words)); }},
      {"angle", [](Scanner& words, Artwork& it) { it.angle = read_length(words); }},
      {"color", [](Scanner& words, Artwork& it) { it.ink = read_colour(words, true); }},
      {"thickness", [](Scanner& words, Artwork& it) { it.thickness = std::abs(read_length(words)); }},
      {"fill", [](Scanner& words, Artwork& it) { it.fill = read_colour(words, true); }},
      {"text", [](Scanner& words, Artwork& it) { it.text += read_quotation(words) + '\n'; }},
      {"text-color", [](Scanner& words, Artwork& it) { it.text_ink = read_colour(words, true); }},
      {"text-size", [](Scanner& words, Artwork& it) { it.text_size = std::abs(read_length(words)); }},
      {"on-top", [](Scanner& /*words*/, Artwork& it) { it.is_on_top = true; }},
  };
  Artwork art{.kind = read_one_of(value, "a kind of drawing", artwork_kinds)};
  while (const auto point = read_point(value)) art.points.push_back(*point);
  if (art.points.empty()) throw value.expected("a point", "write a cell, or x,y from the top left corner");
  while (!value.at_end()) read_one_of(value, "an option of a drawing", options)(value, art);
  if (!art.text.empty()) art.text.pop_back();
  reading.puzzle.shown.artwork.push_back(std::move(art));
}

std::string write_open_header(const OpenPart& part) {
  const char* const quote = part.kind == OpenPart::Kind::sentence ? "\"" : "";
  return part.has_stub ? "" : fmt::format("open: {0}{1}{0}\n", quote, fmt::join(prose_lines(part.words), " "));
}

std::string write_solution_header(const Puzzle& puzzle) {
  if (puzzle.open.parts.empty() || puzzle.open.stored_solution.empty()) return "";
  const int highest = puzzle.geometry.digits.max();
  const auto spell = [&](std::optional<int> digit) {
    return digit && *digit >= 0 && *digit <= std::max(highest, 9) ? std::to_string(*digit) : ".";
  };
  return fmt::format("solution: {}\n", fmt::join(each(puzzle.open.stored_solution, spell), highest > 9 ? " " : ""));
}

std::string write_drawing_headers(const Puzzle& puzzle) {
  std::string text;
  for (const Artwork& art : puzzle.shown.artwork) {
    if (art.kind != Art::other && !art.points.empty()) text += spelt_artwork(art);
  }
  return text;
}

}  // namespace satoku
