// A line of input, in two forms: as it was written, and in the plain ASCII that the readers match.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku {

class Line {
 public:
  static constexpr char foreign = '\x7F';  // stands for a character with no plain counterpart

  Line(std::string file_name, int number, std::u32string_view written);

  int number() const { return number_; }

  // In lower case, with typographic spaces, dashes, quotes and borders replaced, and invisible characters left out.
  const std::string& plain() const { return plain_; }
  std::string_view before_comment() const { return std::string_view(plain_).substr(0, plain_.find('#')); }
  bool is_blank() const { return before_comment().find_first_not_of(" \t") == std::string_view::npos; }

  // For the stretch [begin, end) of plain().
  Place place(std::size_t begin, std::size_t end) const;
  std::string written(std::size_t begin, std::size_t end) const;

  // This line with spaces for a part of it, so that what is left keeps its place.
  Line without(std::size_t begin, std::size_t end) const;
  Line from(std::size_t position) const { return without(0, position); }
  Line until(std::size_t position) const { return without(position, plain_.size()); }

 private:
  std::size_t origin(std::size_t position) const;

  std::string file_name_;
  int number_;
  std::u32string written_;
  std::shared_ptr<const std::string> source_;  // written_ in UTF-8, which every place shares
  std::string plain_;
  std::vector<std::size_t> origins_;  // where each character of plain_ is in written_
};

using Lines = std::vector<Line>;

// Lines end at any of these, or at CRLF.
inline constexpr std::u32string_view line_breaks = U"\n\r\u0085\u2028\u2029";
std::vector<std::size_t> line_starts(std::u32string_view text);  // and then the end of the text
Lines split_lines(std::u32string_view text, const std::string& file_name);

// Gives the errors of `work` this place, unless they have one.
auto placed(const Place& place, auto work) try { return work(); } catch (const InputError& error) {
  throw error.at(place);
}

// For the characters of Line::plain().
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t'; }

}  // namespace satoku
