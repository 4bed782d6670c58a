// The input is a series of paragraphs, each in one of ISS's forms. Together they make one constraint string.
#include "formats/iss/read.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "formats/grid/typed_grid.hpp"
#include "formats/iss/constraint.hpp"
#include "formats/iss/link.hpp"
#include "formats/iss/text_forms.hpp"

namespace satoku::iss {
namespace {

struct Passage {
  std::vector<std::u32string_view> lines;
  int first_line = 0;
  std::string compact;  // without white space
  bool unbroken = true;
  Translation translation = nullptr;  // null: perhaps a plain grid
};

bool is_white(char32_t c) {
  return c <= U' ' || c == U'\u00A0' || (c >= U'\u2000' && c <= U'\u200B') || c == U'\u202F' || c == U'\uFEFF';
}

// A grid in letters may start with a dot and a capital too.
bool is_constraint_string(std::string_view text) {
  if (text.size() < 2 || text[0] != '.' || text[1] == '/' || text.starts_with("../")) return false;
  if (text.find('~') != std::string_view::npos) return true;
  const std::string_view name = text.substr(1, text.find('.', 1) - 1);
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  if (name.size() < 2 || name[0] < 'A' || name[0] > 'Z' || !is_small(name[1])) return false;
  return find_type(name) != nullptr || name == "End" || (name.size() > 3 && is_small(name[2]) && is_small(name[3]));
}

void copy_constraints(const Source& text, Source& out) { out.append(text); }

void translate_link(const Source& link, Source& out) {
  const Source query = query_of(link, link.place(0).file);
  const std::string_view text = query.text();
  if (text.empty() || is_constraint_string(text)) return out.append(query);
  if (const Translation translate = find_translation({text, true, true})) return translate(query, out);
  if (text.find_first_not_of("0123456789.") != std::string_view::npos) {
    throw InputError(query.place(text), "the link holds no ISS puzzle", "its q should start with a dot");
  }
  translate_givens(query, text, out);
}

void add_to_passage(Passage& passage, std::u32string_view line) {
  passage.lines.push_back(line);
  bool gap = true;
  for (const char32_t c : line) {
    if (!is_white(c)) {
      passage.unbroken = passage.unbroken && (!gap || passage.compact.empty());
      passage.compact.push_back(c > U'~' ? Line::foreign : static_cast<char>(c));
    }
    gap = is_white(c);
  }
}

// Blank lines and lines that start with # come between paragraphs.
std::vector<Passage> passages_of(std::u32string_view text) {
  std::vector<Passage> passages;
  bool open = false;
  for (int number = 1; !text.empty(); ++number) {
    const auto ends_line = [](char32_t c) { return c == U'\n' || c == U'\r'; };
    const std::u32string_view line(text.begin(), std::ranges::find_if(text, ends_line));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with(U"\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    const auto first = std::ranges::find_if_not(line, is_white);
    const bool counts = first != line.end() && *first != U'#';
    if (counts && !open) passages.push_back({.first_line = number});
    if (counts) add_to_passage(passages.back(), line);
    open = counts;
  }
  for (Passage& passage : passages) {
    if (is_constraint_string(passage.compact)) {
      passage.translation = copy_constraints;
    } else if (is_link(passage.compact) && passage.unbroken) {
      passage.translation = translate_link;
    } else {
      passage.translation = find_translation({passage.compact, passage.unbroken, passages.size() == 1});
    }
  }
  return passages;
}

Lines lines_of(const Passage& passage, const std::string& file_name) {
  Lines lines;
  int number = passage.first_line;
  for (const std::u32string_view line : passage.lines) lines.emplace_back(file_name, number++, line);
  return lines;
}

// One of ISS's forms, with nothing but a grid before it.
bool are_iss(const std::vector<Passage>& passages) {
  const auto known = std::ranges::find_if(passages, [](const Passage& p) { return p.translation != nullptr; });
  return known != passages.end() && std::all_of(passages.begin(), known, [](const Passage& passage) {
           return std::ranges::all_of(lines_of(passage, ""), may_be_grid_line);
         });
}

Source source_of(const Passage& passage, const std::string& file_name) {
  Source source(file_name);
  int number = passage.first_line;
  for (const std::u32string_view line : passage.lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (!is_white(line[i])) source.push(line[i], number, static_cast<int>(i) + 1);
    }
    ++number;
  }
  return source;
}

Source constraint_string(const std::vector<Passage>& passages, const std::string& file_name) {
  Source out(file_name);
  Lines grid;  // it may have blank lines between its bands
  const auto end_grid = [&] {
    if (!grid.empty()) translate_grid(grid, out);
    grid.clear();
  };
  for (const Passage& passage : passages) {
    if (passage.translation != nullptr) {
      end_grid();
      passage.translation(source_of(passage, file_name), out);
      continue;
    }
    for (const Line& line : lines_of(passage, file_name)) {
      if (!may_be_grid_line(line)) {
        throw InputError(line.place(0, line.plain().size()), "this is neither a grid nor an ISS constraint",
                         "start each constraint with a dot, and each comment with #");
      }
      grid.push_back(line);
    }
  }
  end_grid();
  return out;
}

}  // namespace

bool recognises(std::u32string_view text) { return are_iss(passages_of(text)); }

std::optional<Puzzle> read(std::u32string_view text, const std::string& file_name) {
  const std::vector<Passage> passages = passages_of(text);
  if (!are_iss(passages)) return std::nullopt;
  const Source source = constraint_string(passages, file_name);
  const std::vector<Node> nodes = parse(source);

  Puzzle puzzle;
  Layout layout(source, nodes, puzzle);
  Import import{puzzle, layout};
  Scope scope;
  for (const Node& node : nodes) Constraint(import, scope, node, puzzle.clues).read();
  return puzzle;
}

}  // namespace satoku::iss
