// Maps positions in the compact text back to lines and columns.
#include "formats/iss/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace satoku::iss {

void Source::push(char32_t character, int line, int column) {
  if (character <= U' ' || character > U'~') {
    throw InputError({file_name_, line, column, 1},
                     fmt::format("the character U+{:04X} has no place in an ISS puzzle", unsigned{character}),
                     "remove it, or copy the puzzle again");
  }
  const bool continues = !runs_.empty() && runs_.back().copied && runs_.back().line == line &&
                         runs_.back().column_at(text_.size()) == column;
  if (!continues) runs_.push_back({text_.size(), line, column, true});
  text_.push_back(static_cast<char>(character));
}

void Source::append(const Source& other) {
  for (Run run : other.runs_) {
    run.begin += text_.size();
    runs_.push_back(run);
  }
  text_ += other.text_;
}

void Source::append(std::string_view text, const Place& place) {
  runs_.push_back({text_.size(), place.line, place.column, false});
  text_ += text;
}

const Source::Run& Source::run_at(std::size_t position) const {
  return *std::prev(std::ranges::upper_bound(runs_, position, {}, &Run::begin));
}

Place Source::place(std::string_view stretch) const {
  if (runs_.empty()) return {file_name_};
  const auto first = static_cast<std::size_t>(stretch.data() - text_.data());
  const std::size_t last = first + std::max<std::size_t>(stretch.size(), 1) - 1;
  const Run& head = run_at(first);
  const Run& tail = run_at(last);
  const int column = head.column_at(first);
  return {file_name_, head.line, column, tail.line == head.line ? std::max(1, tail.column_at(last) - column + 1) : 1};
}

}  // namespace satoku::iss
