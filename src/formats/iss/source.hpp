// The text that the ISS reader works on: ASCII without white space, in which each character knows where it came from.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku::iss {

class Source {
 public:
  explicit Source(std::string file_name) : file_name_(std::move(file_name)) {}

  // Adds a character of the input. Throws InputError unless it is printable ASCII.
  void push(char32_t character, int line, int column);
  void append(const Source& other);
  // Adds text of our own that stands for the input at `place`.
  void append(std::string_view text, const Place& place);

  std::string_view text() const { return text_; }
  Place place(std::string_view stretch) const;  // requires a view into text()
  Place place(std::size_t position) const { return place(text().substr(position, 1)); }

 private:
  // Characters that follow each other on one line of the input, or that all stand for one of its characters.
  struct Run {
    std::size_t begin;
    int line;
    int column;
    bool copied;

    int column_at(std::size_t position) const { return copied ? column + static_cast<int>(position - begin) : column; }
  };

  const Run& run_at(std::size_t position) const;

  std::string file_name_;
  std::string text_;
  std::vector<Run> runs_;
};

}  // namespace satoku::iss
