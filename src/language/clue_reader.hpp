// Reads a line of clues as its rule's declaration directs: rule, parameters, cells, and optionally a layer.
#pragma once

#include <cstdint>
#include <vector>

#include "language/scanner.hpp"
#include "language/slips.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

class Program;

// What the clues of one file are read against.
struct Reading {
  Puzzle& puzzle;  // gains only warnings
  std::uint64_t mentions = 0;
  StrayValues strays{puzzle};
  std::vector<std::vector<WrittenRun>> lists;  // of the last clue

  // A run, an array or a range stands for many cells or values, so a short file could fill any memory.
  void mention(std::uint64_t count, const Scanner& scanner);
};

// The whole line: one clue, or one for each cell of `given`. The puzzle supplies the geometry and the layers, and
// the program more names to suggest. Blocks, prefixes and the setter's rules are for `read_statement`. Throws
// InputError.
std::vector<Clue> read_clues(Scanner& scanner, Reading& reading, const Program& program);

std::shared_ptr<const Layer> read_layer(Scanner& scanner, const Meaning& puzzle);  // null for the digits

// The arguments of a clue from the fields of a form, or from a label: a text for each parameter.
std::vector<Argument> read_values(const std::vector<std::string>& typed, const Rule& rule, const Meaning& puzzle);

// Parts of a clue, for a rule that is read in another way. The first adds a group to the clue, which may be
// empty. The second reads `on LAYER`, if any, and the end of the line, and gives the clue its place and its text.
void read_group(Scanner& scanner, Reading& reading, const Rule& rule, Clue& clue);
void finish_clue(Scanner& scanner, Reading& reading, const Rule& rule, Clue& clue, std::size_t start);

}  // namespace satoku
