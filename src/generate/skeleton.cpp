#include "generate/skeleton.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/write.hpp"
#include "language/charset.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

// The place of its first `?`, or null.
const Place* first_open(const Clue& clue) {
  const auto open = std::ranges::find_if(clue.arguments, is_to_fill);
  if (open != clue.arguments.end()) return &std::get<Open>(*open).place;
  for (const Clue& part : clue.parts) {
    if (const Place* place = first_open(part)) return place;
  }
  return nullptr;
}

// The rest of a list is in the text already.
Argument value_in_place_of(const Open& open, const Argument& filled) {
  const auto* list = std::get_if<std::vector<int>>(&filled);
  return list == nullptr || open == Open() ? filled : Argument(list->at(open.before.size()));
}

}  // namespace

Skeleton::Skeleton(std::string_view bytes, std::string file_name, std::span<const Lines> additions, FileReader files)
    : file_name_(std::move(file_name)),
      files_(std::move(files)),
      has_additions_(!additions.empty()),
      lines_(split_lines(decode_text(bytes, file_name_), file_name_)) {
  if (std::ranges::all_of(lines_, &Line::is_blank)) {
    throw InputError({file_name_}, "the skeleton is empty", "give some clues, or `size: 9` for a blank grid");
  }
  fixed_ = read_sudoku(lines_, additions, files_);
  for (const Clue& clue : fixed_.clues) {
    const Place* open = first_open(clue);
    if (open == nullptr) continue;
    if (core_of(clue).rule->shape == Shape::block)
      throw InputError(*open, "a '?' cannot be filled inside a block", "write its value");
    if (!holes_.empty() && to_string(*first_open(holes_.back().clue)) == to_string(*open))
      throw InputError(*open, "this '?' stands for several clues", "give each cell a '?' of its own");
    holes_.push_back({clue, holes_.size()});
  }
  std::erase_if(fixed_.clues, first_open);
}

std::string Skeleton::text(const Offers& clues, const Offers& spares, const std::string& note) const {
  if (has_additions_) return "# " + note + '\n' + write_puzzle(with_offers(fixed_, clues));
  std::string text = filled_lines(clues, spares) + "\n# " + note + '\n';
  for (const Offer& offer : clues) {
    if (!offer.hole) text += write_clue(fixed_, offer.clue) + '\n';
  }
  return text;
}

Puzzle Skeleton::read(std::string_view text) const {
  return read_sudoku(split_lines(decode_text(text, file_name_), file_name_), {}, files_);
}

// A line with no clue left becomes a comment. Only a line of givens can lose some clues and keep others.
std::string Skeleton::filled_lines(const Offers& clues, const Offers& spares) const {
  std::set<int> with_clue;
  for (const Clue& clue : with_offers(fixed_, clues).clues) with_clue.insert(clue.place.line);
  auto lines = each(lines_, [&](const Line& line) {
    const std::string written = *line.place(0, 0).source;
    return written.empty() ? std::u32string() : decode_text(written, file_name_);
  });
  std::set<int> spare_lines;
  for (auto hole = holes_.rbegin(); hole != holes_.rend(); ++hole) {  // from the right, so that columns stay true
    const Place& place = hole->clue.place;
    std::u32string& line = lines.at(place.line - 1);
    const auto spare = std::ranges::find(spares, hole->hole, &Offer::hole);
    if (spare != spares.end() && with_clue.contains(place.line)) {
      const std::size_t start = place.column - 1;
      line.erase(start, line.find_first_not_of(U' ', start + place.length) - start);
      continue;
    }
    if (spare != spares.end()) spare_lines.insert(place.line);
    const Offer& filled = spare != spares.end() ? *spare : *std::ranges::find(clues, hole->hole, &Offer::hole);
    const std::vector<Argument>& arguments = core_of(hole->clue).arguments;
    for (std::size_t i = arguments.size(); i-- > 0;) {
      const auto* open = std::get_if<Open>(&arguments[i]);
      if (open == nullptr) continue;
      const std::string value = fixed_.spell(value_in_place_of(*open, core_of(filled.clue).arguments[i]));
      line.replace(open->place.column - 1, open->place.length, std::u32string(value.begin(), value.end()));
    }
  }
  std::string text;
  for (int i = 0; i < std::ssize(lines); ++i)
    text += (spare_lines.contains(i + 1) ? "# spare: " : "") + to_utf8(lines[i]) + '\n';
  return text;
}

}  // namespace satoku
