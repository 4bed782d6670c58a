#include "puzzle/blanks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

// Two texts may have one name, but they never share a line.
bool is_one_mark(const Place& a, const Place& b) {
  return a.line > 0 && a.source == b.source && to_string(a) == to_string(b);
}

}  // namespace

const Place* first_open(const Clue& clue) {
  const auto open = std::ranges::find_if(clue.arguments, is_to_fill);
  if (open != clue.arguments.end()) return &std::get<Open>(*open).place;
  for (const Clue& part : clue.parts) {
    if (const Place* place = first_open(part)) return place;
  }
  return nullptr;
}

bool has_blank(const Meaning& puzzle) { return std::ranges::any_of(puzzle.clues, first_open); }

std::vector<std::size_t> blanks_in(const Meaning& puzzle) {
  std::vector<std::size_t> blanks;
  for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
    const Place* open = first_open(puzzle.clues[index]);
    if (open == nullptr) continue;
    if (core_of(puzzle.clues[index]).rule->shape == Shape::block)
      throw InputError(*open, "a '?' cannot be filled inside a block", "write its value");
    if (!blanks.empty() && is_one_mark(*first_open(puzzle.clues[blanks.back()]), *open))
      throw InputError(*open, "this '?' stands for several clues", "give each cell a '?' of its own");
    blanks.push_back(index);
  }
  return blanks;
}

Meaning with_blanks_muted(Meaning puzzle) {
  for (const std::size_t clue : blanks_in(puzzle)) puzzle.clues[clue].is_muted = true;
  return puzzle;
}

Argument with_number(const Open& open, Parameter::Kind kind, int number) {
  if (kind == Parameter::Kind::numeral) return fmt::format("{:02}", number);
  if (kind == Parameter::Kind::numbers) {
    std::vector<int> list = open.before;
    list.push_back(number);
    list.insert(list.end(), open.after.begin(), open.after.end());
    return list;
  }
  if (kind != Parameter::Kind::total) return number;
  const int high = open.before.empty() ? number : open.before.front();  // the `?` starts a range, or is a choice
  return Domain::range(std::clamp(number, high - static_cast<int>(max_domain_size) + 1, high), high) |
         Domain(open.after);
}

}  // namespace satoku
