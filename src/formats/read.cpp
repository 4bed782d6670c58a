// Recognises a puzzle's format.
#include "formats/read.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/iss/read.hpp"
#include "language/encoding.hpp"
#include "language/reader.hpp"
#include "language/scanner.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "language/typed_grid.hpp"
#include "language/unknowns.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

bool is_puzzle_line(const Line& line) {
  const std::string& text = line.plain();
  const bool long_enough = static_cast<int>(text.size()) >= min_grid_size * min_grid_size;
  if (long_enough && text.find('/') == std::string::npos && may_be_grid_line(line)) return true;

  Scanner scanner(line);
  const auto word = scanner.name();
  if (!word) return false;
  if (scanner.symbol(":")) return word->size() > 1 && !scanner.symbol("//");  // neither a drive nor a link
  if (scanner.at_end() || scanner.mark() == scanner.position()) return false;
  if (is_language_statement(Scanner(line)) || is_declaration(Scanner(line))) return !text.ends_with(".sudoku");
  // A path may hold spaces too, so look for a rule, or for what follows a misspelt one.
  if (find_rule(*word) && (!Scanner(scanner).name() || text.find_first_of("./") == std::string::npos)) return true;
  while (scanner.name() || scanner.numeral() || scanner.symbol("|") || scanner.symbol("..")) {
  }
  return scanner.cell().has_value();
}

// The ISS reader keeps no lines, so its errors get theirs here.
std::optional<Puzzle> read_iss_with_source(const std::u32string& text, const std::string& file_name) {
  try {
    return iss::read(text, file_name);
  } catch (const InputError& error) {
    const Lines lines = split_lines(text, file_name);
    Place place = error.place();
    if (place.line < 1 || place.line > std::ssize(lines)) throw;
    place.source = lines[place.line - 1].place(0, 0).source;
    throw InputError(place, error.cause(), error.remedy());
  }
}

}  // namespace

Puzzle read_puzzle(std::string_view bytes, const std::string& file_name) {
  const std::u32string text = decode_text(bytes, file_name);
  if (auto puzzle = read_iss_with_source(text, file_name)) return std::move(*puzzle);
  const Lines lines = split_lines(text, file_name);
  if (std::ranges::all_of(lines, &Line::is_blank)) {
    throw InputError({file_name}, "the puzzle is empty", "give a grid or some clues, or `size: 9` for a blank grid");
  }
  return read_sudoku(lines);
}

bool looks_like_puzzle_text(std::string_view argument) {
  try {
    const std::u32string text = decode_text(argument, "");
    if (iss::recognises(text)) return true;
    const Lines lines = split_lines(text, "");
    return lines.size() > 1 || (lines.size() == 1 && is_puzzle_line(lines.front()));
  } catch (const InputError&) {
    return argument.find(' ') != std::string_view::npos;  // reading it will say what is wrong
  }
}

}  // namespace satoku
