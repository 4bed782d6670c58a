// The parameters and the shape of a setter's rule. Its clues may name whatever suits the definition, so these only
// guide whoever makes new clues.
#pragma once

#include <cstddef>
#include <map>
#include <set>

#include "language/expression/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

class ShapeFinder {
 public:
  // Goes by the rule's look, and by an example of its clues if there is one.
  void settle(Rule& rule, const Definition& definition, const Clue* example);

 private:
  // The slots that the definition goes through, indexes or passes on as lists.
  const std::set<std::size_t>& lists_in(const Definition& definition);
  bool takes_list(const Syntax& node, std::size_t operand);

  std::map<const Definition*, std::set<std::size_t>> lists_;
};

}  // namespace satoku
