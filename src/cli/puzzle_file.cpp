// Tells a setter's work from a file that may be written over.
// A puzzle is never parsed here: one with an error in it is work too. One line that could belong to it is enough.
#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/output.hpp"
#include "formats/grid/typed_grid.hpp"
#include "formats/read.hpp"
#include "language/charset.hpp"
#include "language/line.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

constexpr std::size_t bytes_to_judge_by = 1U << 20U;

// The comments of our own formula may fill all that is read.
bool is_dimacs(std::string_view text) {
  if (text.starts_with("c satoku")) return true;
  while (text.starts_with('c') && text.find('\n') != std::string_view::npos) {
    if (!text.starts_with("c ") && !text.starts_with("c\n")) return false;
    text.remove_prefix(text.find('\n') + 1);
  }
  return text.starts_with("p cnf ");
}

bool is_svg(std::string_view text) { return text.starts_with('<') && text.find("<svg") != std::string_view::npos; }

bool may_be_puzzle_line(const Line& line) {
  if (line.plain().find("://") != std::string::npos) return true;  // a link, perhaps in a note
  if (line.is_blank()) return false;
  if (may_be_grid_line(line) && line.plain().find_first_of("0123456789._") != std::string::npos) return true;
  return looks_like_puzzle_text(line.written(0, line.plain().size()));
}

bool has_puzzle_suffix(const std::filesystem::path& path) {
  std::error_code absent;
  return boost::iends_with(path.string(), ".sudoku") ||
         boost::iends_with(std::filesystem::canonical(path, absent).string(), ".sudoku");
}

}  // namespace

bool may_hold_puzzle(const std::filesystem::path& path, const std::filesystem::path& name) try {
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return false;
  std::ifstream file(path, std::ios::binary);
  std::string start(bytes_to_judge_by, '\0');
  file.read(start.data(), std::ssize(start));
  if (!file.is_open() || file.bad()) return true;
  start.resize(static_cast<std::size_t>(file.gcount()));
  if (start.empty() || is_svg(start) || is_dimacs(start)) return false;
  if (has_puzzle_suffix(name)) return true;
  return is_other_format(start) || std::ranges::any_of(split_lines(decode_text(start, name), name), may_be_puzzle_line);
} catch (const InputError&) {
  return true;
}

}  // namespace satoku
