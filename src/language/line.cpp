// Undoes what word processors and web pages do to typed text.
#include "language/line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "language/charset.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

struct LookAlikes {
  std::u32string_view characters;
  std::string_view plain;
};

constexpr std::array<LookAlikes, 9> look_alikes{{
    {U"\v\f\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000", " "},
    {U"\x1A\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF", ""},
    {U"‐‑‒–—―−─━═", "-"},
    {U"│┃║¦", "|"},
    {U"“”„", "\""},
    {U"‘’", "'"},
    {U"·•", "."},
    {U"…", "..."},
    {U"×", "x"},
}};

std::string plain_form(char32_t code) {
  if (code >= U'！' && code <= U'～') code = code - U'！' + U'!';  // full-width ASCII
  if (code >= U'A' && code <= U'Z') code = code - U'A' + U'a';
  if (code == U'\t' || (code >= U' ' && code <= U'~')) return {static_cast<char>(code)};
  for (const auto& [characters, plain] : look_alikes) {
    if (characters.find(code) != std::u32string_view::npos) return std::string(plain);
  }
  const bool draws_box = code >= U'─' && code <= U'╿';
  return {draws_box ? '+' : Line::foreign};
}

}  // namespace

Line::Line(std::string file_name, int number, std::u32string_view written)
    : file_name_(std::move(file_name)),
      number_(number),
      written_(written),
      source_(std::make_shared<const std::string>(to_utf8(written))) {
  for (std::size_t i = 0; i < written.size(); ++i) {
    plain_ += plain_form(written[i]);
    origins_.resize(plain_.size(), i);
  }
}

std::size_t Line::origin(std::size_t position) const {
  return position < origins_.size() ? origins_[position] : written_.size();
}

Place Line::place(std::size_t begin, std::size_t end) const {
  return {file_name_, number_, static_cast<int>(origin(begin)) + 1, static_cast<int>(origin(end) - origin(begin)),
          source_};
}

std::string Line::written(std::size_t begin, std::size_t end) const {
  return to_utf8(std::u32string_view(written_).substr(origin(begin), origin(end) - origin(begin)));
}

Line Line::without(std::size_t begin, std::size_t end) const {
  Line rest = *this;
  rest.plain_.replace(begin, end - begin, end - begin, ' ');
  return rest;
}

std::vector<std::size_t> line_starts(std::u32string_view text) {
  std::vector<std::size_t> starts{0};
  while (starts.back() < text.size()) {
    const std::size_t end = std::min(text.find_first_of(line_breaks, starts.back()), text.size() - 1);
    starts.push_back(end + (text.substr(end).starts_with(U"\r\n") ? 2 : 1));
  }
  return starts;
}

Lines split_lines(std::u32string_view text, const std::string& file_name) {
  const std::vector<std::size_t> starts = line_starts(text);
  if (starts.size() - 1 > max_lines) {
    throw InputError({file_name}, fmt::format("the text has over {} lines", max_lines),
                     "check that this is the right file, or use --batch for a list of puzzles");
  }
  Lines lines;
  for (std::size_t number = 1; number < starts.size(); ++number) {
    const std::u32string_view rest = text.substr(starts[number - 1]);
    lines.emplace_back(file_name, static_cast<int>(number), rest.substr(0, rest.find_first_of(line_breaks)));
  }
  return lines;
}

}  // namespace satoku
