// A .sudoku file with `?` for some values, and the text that is made of it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/sudoku/read.hpp"
#include "formats/sudoku/revision.hpp"
#include "generate/offer.hpp"

namespace satoku {

class Skeleton {
 public:
  // Throws InputError.
  Skeleton(std::string_view bytes, const std::string& file_name, std::span<const Document> additions = {},
           FileReader files = {});

  const Puzzle& fixed() const { return fixed_; }  // without the clues that have a `?`
  const Offers& holes() const { return holes_; }  // those clues

  // The setter's text with the holes filled, then the note and the other clues. Each hole is among the `clues` or the
  // `spares`, which are taken out. With additions it is written afresh, so as to stand alone.
  std::string text(const Offers& clues, const Offers& spares, const std::string& note) const;

  // A text that takes the skeleton's place.
  Puzzle read(std::string_view text) const;

 private:
  void fill_holes(Revision& revision, const Offers& clues, const Offers& spares) const;

  Document document_;
  FileReader files_;
  bool has_additions_;
  Puzzle whole_;
  Puzzle fixed_;
  Offers holes_;  // in reading order
};

}  // namespace satoku
