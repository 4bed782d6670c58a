// A puzzle's definitions, with every name in them resolved.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "language/expression/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// A name as a clue spells it: in lower case, with - for _.
std::string clue_name(std::string_view name);

class Program {
 public:
  // Requires that the puzzle has its geometry and unknowns. Throws InputError for a name that is unknown or defined
  // twice, for a wrong number of arguments, and for recursion, even in a definition that is never used.
  Program(std::vector<Definition> definitions, const Meaning& puzzle);
  Program(const Program&) = delete;  // calls point at its definitions
  Program& operator=(const Program&) = delete;

  // The same for the expression of a `require`, which this program must outlive.
  void resolve(Syntax& expression, const Meaning& puzzle, bool from_library) const;

  const std::vector<Definition>& definitions() const { return definitions_; }
  std::vector<const Definition*> named(std::string_view name) const;  // the setter's own before a library's

 private:
  std::vector<Definition> definitions_;
  std::multimap<std::string, const Definition*> by_name_;
};

}  // namespace satoku
