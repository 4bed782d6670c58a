// A setter's file while it is being changed: its Document, and the puzzle of those statements that have no error.
// A change takes values, and keeps the rest of the file byte for byte.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sudoku/read.hpp"
#include "formats/sudoku/revision.hpp"

namespace satoku {

// A change that would itself be an error throws InputError, and leaves all as it was.
class Manuscript {
 public:
  Manuscript(std::string_view bytes, const std::string& name, FileReader files = {});

  std::string text() const { return document_.text(); }
  const Puzzle& puzzle() const { return puzzle_; }
  bool has_board() const { return !layout_.board_error; }
  const std::vector<InputError>& errors() const { return faults_.errors; }

  // An index is in puzzle().clues. The first two return the line that the clue is on. Several clues must be givens.
  int add(const std::vector<Clue>& clues);  // after the last of their rule, or else at the end
  int replace(std::size_t index, const std::vector<Clue>& clues);
  void erase(const std::vector<std::size_t>& indexes);
  void keep_only(const Meaning& parts, const std::vector<bool>& kept);  // of this puzzle, which may be in parts

  // In the typed grid if there is one. Without a digit, it only takes the givens away.
  void give(const Cells& cells, std::optional<int> digit);

  // The value is as a setter types it, with a line for each header of a key that may repeat. Without one, the header
  // goes. Other lines may get errors, as the clues of a board that shrinks do.
  void set_header(const std::string& key, const std::optional<std::string>& value);

  // Boxes count from 1. 0 is none, and the number after the last is a new one. A box may be left too large.
  void put_in_box(const Cells& cells, int box);

  // The lines of the clues that have errors.
  std::vector<int> faulty_lines() const;
  void erase_faulty();

  // Adds a definition, and a `draw` with the look's form and sentence. The condition is as a setter types it.
  int define(const std::string& name, const std::vector<std::string>& parameters, const std::string& condition,
             const Look& look);

  // In the rule's last `draw`, or else in a new one of this form.
  int set_colour(const std::string& rule, Form form, const std::string& colour);
  int set_sentence(const std::string& rule, Form form, const std::string& sentence);

 private:
  using GridChanges = std::map<Cell, std::optional<int>>;

  Manuscript revised(const Revision& revision) const { return {revision.text(), document_.name(), files_}; }
  int last_line() const;  // after which a statement can go
  void adopt(Manuscript next, int new_line = 0);
  void adopt(Revision revision, const GridChanges& changes);
  void retype_grid(Revision& revision, const std::vector<std::vector<int>>& candidates) const;
  int write_header(Revision& revision, const std::string& key, const std::vector<std::string>& values) const;
  void set_holes_of_jigsaw(const std::optional<std::string>& holes);
  int set_look_option(const std::string& rule, Form form, const std::vector<std::string>& keywords,
                      const std::string& value);
  std::vector<bool> all_but(const std::vector<std::size_t>& indexes) const;
  const Geometry& board_with(const Cells& cells) const;

  Document document_;
  FileReader files_;
  Faults faults_{.are_tolerated = true};
  Puzzle puzzle_;
  Layout layout_;
};

}  // namespace satoku
