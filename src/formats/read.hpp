// The way in for every file that a user gives us. The format is recognised from the content, never from the name.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "encodings/model/model.hpp"
#include "formats/sudoku/document.hpp"
#include "language/file_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

struct ReadOptions {
  struct File {
    std::string name;
    std::string bytes;
  };

  bool ignore_unsupported = false;  // or else a rule that we cannot read is an error
  std::vector<File> additions;      // .sudoku clues, unknowns and definitions, for the puzzle's own grid
  FileReader files;                 // for `include "FILE"`, which is refused without one

  bool keeps_blanks = false;  // or else a `?` is an error

  // May change a puzzle from a setting tool. It must read the additions, once it has no more use for the puzzle alone.
  using Interpreter = std::function<void(Puzzle&, const std::function<void()>& read_additions)>;
  Interpreter interpret;
};

// `file_name` places errors, and is where `include "FILE"` starts from. Throws InputError, also for empty input.
Puzzle read_puzzle(std::string_view bytes, const std::string& file_name, const ReadOptions& options = {});

std::vector<Document> documents_of(const std::vector<ReadOptions::File>& files);

// A link, JSON or ISS text: its clues have no lines that a setter could edit.
bool is_other_format(std::string_view bytes);

// For a command-line argument that names no file: is it a puzzle itself, rather than a mistyped path?
bool looks_like_puzzle_text(std::string_view argument);

// The digits and candidates of a typed grid that may have blanks. Throws InputError.
std::vector<std::pair<Cell, Domain>> read_pencil_marks(std::string_view bytes, const std::string& file_name,
                                                       const Puzzle& puzzle);

// A full grid, typed or as we print it, or our solution JSON. Each value is within its domain, but may break any clue.
// The result has the layout of a Board. Throws InputError.
Assignment read_solution(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle);

// The same, but a cell may be blank or null and the unknowns left out. Those values are `unfilled`.
Assignment read_partial_solution(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle);

}  // namespace satoku
