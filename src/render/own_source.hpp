// What the text of a setter's own rules tells about their look. Nothing here bears on what a clue means.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "language/expression/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// What a rule makes of its list of cells, from the least to the most that a drawing must show.
enum class CellUse {
  each,      // a condition on every cell alone
  region,    // a set, which is never a line
  set,       // their order does not matter
  sequence,  // it may
};

// The cells that expressions name.
struct Named {
  std::vector<Clue> clues;  // `cage(5, [r1c1, r1c2])`, or a defined list. They need not hold, and cannot be built.
  Cells other_cells;
};

class OwnSource {
 public:
  explicit OwnSource(const Puzzle& puzzle);  // which must outlive this

  CellUse use_of(const Rule& rule);  // `sequence` where in doubt

  Named in_definitions() const;
  Named in_requirement(const Clue& requirement) const;

 private:
  bool takes_set(const Syntax& node, std::size_t operand, bool is_set);
  bool ignores_order(const Syntax& node, const std::string& list, bool is_set);
  bool ignores_order(const Definition& definition, std::size_t parameter);
  void gather(const Syntax& node, Named& mentions) const;

  const Puzzle& puzzle_;
  std::multimap<std::string, Definition> definitions_;  // by the name that a clue uses
  std::map<std::pair<const Definition*, std::size_t>, bool> unordered_;
};

inline bool is_requirement(const Clue& clue) { return !clue.rule->is_built_in() && clue.rule->name == "require"; }

// What a clue of a setter's rule says before its first cell of the grid: "5", "2 3" or "A".
std::string own_numbers(const Clue& clue);

}  // namespace satoku
