#include "generate/skeleton.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "formats/sudoku/erase.hpp"
#include "formats/sudoku/write.hpp"
#include "language/charset.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

// The rest of a list is in the text already.
Argument value_in_place_of(const Open& open, const Argument& filled) {
  const auto* list = std::get_if<std::vector<int>>(&filled);
  return list == nullptr || open == Open() ? filled : Argument(list->at(open.before.size()));
}

}  // namespace

Skeleton::Skeleton(std::string_view bytes, const std::string& file_name, std::span<const Document> additions,
                   FileReader files)
    : document_(Document::of_puzzle(bytes, file_name, additions)),
      files_(std::move(files)),
      has_additions_(!additions.empty()) {
  if (document_.is_blank()) {
    throw InputError({file_name}, "the skeleton is empty", "give some clues, or `size: 9` for a blank grid");
  }
  fixed_ = whole_ = read_sudoku(document_, additions, files_);
  for (const std::size_t blank : blanks_in(fixed_)) holes_.push_back({fixed_.clues[blank], holes_.size()});
  std::erase_if(fixed_.clues, first_open);
}

std::string Skeleton::text(const Offers& clues, const Offers& spares, const std::string& note) const {
  if (has_additions_) return (note.empty() ? "" : "# " + note + '\n') + write_puzzle(with_offers(fixed_, clues));
  Revision revision(document_);
  fill_holes(revision, clues, spares);
  if (!note.empty()) revision.append("\n# " + note);
  for (const Offer& offer : clues) {
    if (!offer.hole) revision.append(write_clue(fixed_, offer.clue));
  }
  return to_utf8(from_utf8(revision.text()));
}

Puzzle Skeleton::read(std::string_view text) const {
  return read_sudoku(Document::of_puzzle(text, document_.name()), {}, files_);
}

// A line with no clue left becomes a comment. Only a line of givens can lose some clues and keep others.
void Skeleton::fill_holes(Revision& revision, const Offers& clues, const Offers& spares) const {
  std::set<int> lines_in_use;
  for (const Clue& clue : with_offers(fixed_, clues).clues) lines_in_use.insert(clue.place.line);
  std::set<int> spare_lines;
  std::vector<bool> kept;
  std::size_t hole = 0;
  for (const Clue& clue : whole_.clues) {
    kept.push_back(true);
    if (first_open(clue) == nullptr) continue;
    const auto spare = std::ranges::find(spares, hole, &Offer::hole);
    const Offer& filled = spare != spares.end() ? *spare : *std::ranges::find(clues, hole, &Offer::hole);
    ++hole;
    if (spare != spares.end() && lines_in_use.contains(clue.place.line)) {
      kept.back() = false;
      continue;
    }
    if (spare != spares.end() && spare_lines.insert(clue.place.line).second)
      revision.overwrite({.line = clue.place.line, .column = 1}, "# spare: ");
    const std::vector<Argument>& arguments = core_of(clue).arguments;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (const auto* open = std::get_if<Open>(&arguments[i]))
        revision.overwrite(open->place, fixed_.spell(value_in_place_of(*open, core_of(filled.clue).arguments[i])));
    }
  }
  erase_clues(revision, whole_, kept);
}

}  // namespace satoku
