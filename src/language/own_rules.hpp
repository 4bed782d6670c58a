// The setter's own rules and layers, as the Rule and Layer objects that the rest of the program knows.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/statement.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// A statement that starts with `require`, and an expression alone, as in an argument. They may use the puzzle's
// definitions. Both throw InputError.
Clue read_requirement(const Statement& statement, const Meaning& puzzle, Origin origin = Origin::puzzle);
Clue read_condition(std::string_view text, const std::string& name, const Meaning& puzzle);

class OwnRules {
 public:
  // Gives the puzzle a rule for each definition, and a layer for each per-cell unknown and each definition that has
  // one parameter. Requires that it has its geometry and unknowns. Throws InputError, as the rest do.
  OwnRules(std::vector<Definition> definitions, Puzzle& puzzle);

  const std::shared_ptr<const Program>& program() const { return program_; }

  // Requires a line that starts with the name of a definition.
  Clue read_clue(Scanner& scanner, Reading& reading);

  Look& look_of(const Definition& definition) { return rules_.at(&definition)->look; }

  // Declares what each rule's clues name, for whoever makes new ones: as its look says, or else as its first clue does.
  void settle_shapes();

 private:
  std::shared_ptr<const Program> program_;
  std::map<const Definition*, std::shared_ptr<Rule>> rules_;
  std::map<const Definition*, Clue> first_clues_;
};

}  // namespace satoku
