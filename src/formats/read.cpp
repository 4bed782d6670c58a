// Recognises a puzzle's format.
#include "formats/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "encodings/model/expressions.hpp"
#include "formats/foreign.hpp"
#include "formats/grid/typed_grid.hpp"
#include "formats/grid/wrapping.hpp"
#include "formats/iss/read.hpp"
#include "formats/negative_constraints.hpp"
#include "formats/shared_text.hpp"
#include "formats/site_formats.hpp"
#include "formats/site_link.hpp"
#include "formats/sudoku/read.hpp"
#include "formats/sudoku/sources.hpp"
#include "formats/unread.hpp"
#include "language/charset.hpp"
#include "language/scanner.hpp"
#include "language/sizes.hpp"
#include "language/statement.hpp"
#include "language/values.hpp"
#include "prose/accounts.hpp"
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
  if (kind_of(Scanner(line)) >= StatementKind::requirement) return !text.ends_with(".sudoku");
  // A path may hold spaces too, so look for a rule, or for what follows a misspelt one.
  if (find_rule(*word) && (!Scanner(scanner).name() || text.find_first_of("./") == std::string::npos)) return true;
  const bool has_open_value = text.find(" ?") != std::string::npos && !text.ends_with(".sudoku");
  return has_open_value || leads_to_cell(scanner);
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

Puzzle read_site_json(const JsonReader& root) {
  if (root.has("formatVersion") || root["puzzle"].is_object() || root["sudoku"].is_object()) {
    return read_sudokumaker(root);
  }
  if (root.has("grid")) return read_fpuzzles(root);
  if (root.has("cells")) return root.has("satoku") ? read_carried(root) : read_scl(root);
  root.fail("this JSON is no puzzle of f-puzzles, SudokuMaker or SudokuPad", "export it from one of them");
}

void settle_unsupported(Puzzle& puzzle, bool ignore) {
  const auto is_other = [](const OpenPart& part) { return part.kind != OpenPart::Kind::unsupported; };
  const auto unsupported = std::stable_partition(puzzle.open.parts.begin(), puzzle.open.parts.end(), is_other);
  if (ignore || unsupported == puzzle.open.parts.end()) return;
  throw InputError(unsupported->place, fmt::format("unsupported: {}", fmt::join(unsupported_rules(puzzle), "; ")),
                   "write a draft with 'satoku convert --ignore-unsupported', and state the rule there");
}

std::optional<Puzzle> read_other_format(const std::u32string& text, const std::string& file_name) {
  const std::string utf8 = to_utf8(text);
  if (const auto format = foreign_format(utf8)) {
    throw InputError({file_name}, fmt::format("this is {}, which we cannot read", *format),
                     "export or type the grid as plain text, and write any other rules as a .sudoku file");
  }
  if (!is_link_or_json(utf8)) return read_iss_with_source(text, file_name);
  return placed({file_name}, [&] {
    const JsonReader root = unpack_json(utf8, file_name);
    Puzzle puzzle = read_site_json(root);
    report_other_keys(root, puzzle);
    return puzzle;
  });
}

// `bare` is the text without a fence around it.
Puzzle read_text(std::string_view bytes, const std::u32string& bare, const std::string& file_name,
                 const ReadOptions& options) {
  const std::vector<Document> additions = documents_of(options.additions);
  if (auto puzzle = read_other_format(bare, file_name)) {
    settle_unsupported(*puzzle, options.ignore_unsupported);
    const auto read_additions = [&] {
      const std::size_t imported = puzzle->clues.size();
      if (!additions.empty()) add_sudoku(additions, *puzzle, options.files);
      if (!options.keeps_blanks) refuse_open_values(puzzle->clues);
      refuse_marks_on_bans(*puzzle, std::span(puzzle->clues).subspan(imported));
    };
    options.interpret ? options.interpret(*puzzle, read_additions) : read_additions();
    prose::read_rule_text(*puzzle);
    return std::move(*puzzle);
  }
  const Document document = Document::of_puzzle(bytes, file_name, additions);
  if (document.is_blank() && !document.wrapping_error()) {
    throw InputError({file_name}, "the puzzle is empty", "give a grid or some clues, or `size: 9` for a blank grid");
  }
  Puzzle puzzle = read_sudoku(document, additions, options.files);
  if (!options.keeps_blanks) refuse_open_values(puzzle.clues);
  return puzzle;
}

}  // namespace

std::vector<Document> documents_of(const std::vector<ReadOptions::File>& files) {
  return each(files, [](const ReadOptions::File& file) { return Document(file.bytes, file.name); });
}

Puzzle read_puzzle(std::string_view bytes, const std::string& file_name, const ReadOptions& options) {
  const std::u32string bare = without_fence(decode_text(bytes, file_name));
  const bool has_address = bare.find(U"://") != std::u32string::npos;  // spares most texts a conversion
  const auto shared = placed({file_name}, [&] { return shared_text(has_address ? to_utf8(bare) : ""); });
  if (!shared) return read_text(bytes, bare, file_name, options);
  if (includes_files(*shared))
    throw InputError({file_name}, "a link may not include files", "open it in the page, and save its text as a file");
  return read_text(*shared, without_fence(decode_text(*shared, file_name)), file_name, options);
}

bool is_other_format(std::string_view bytes) {
  const std::u32string bare = without_fence(decode_text(bytes, ""));
  const std::string utf8 = to_utf8(bare);
  return is_link_or_json(utf8) || is_shared_link(utf8) || iss::recognises(bare);
}

bool looks_like_puzzle_text(std::string_view argument) {
  try {
    const std::u32string text = decode_text(argument, "");
    if (is_link_or_json(argument) || is_shared_link(argument) || foreign_format(argument) || iss::recognises(text))
      return true;
    Lines lines = split_lines(without_fence(text), "");
    if (lines.size() > 1) return true;
    unwrap(lines);
    return lines.size() == 1 && is_puzzle_line(lines.front());
  } catch (const InputError&) {
    return argument.find_first_of(" ?") != std::string_view::npos;  // reading it will say what is wrong
  }
}

}  // namespace satoku
