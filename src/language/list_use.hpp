// What a setter's expression does with a list of cells, as far as its syntax shows. The functions take resolved syntax.
#pragma once

#include <cstddef>
#include <optional>

#include "language/expression/syntax.hpp"
#include "rules/repeats.hpp"

namespace satoku {

struct ListUse {
  bool counted = false;   // as by `sum` or `distinct`
  bool measured = false;  // by `len`
  bool ordered = false;   // as by `pairs` or an index
  int window = 0;         // the widest of `windows`

  Repeats repeats() const;

  // What goes wrong if the list is a loop that ends with its first cell.
  std::optional<InputError> slip_in_loop(const Place& place) const;
};

ListUse use_of_parameter(const Definition& definition, std::size_t parameter);

// Throws InputError if the expression misuses such a loop that is spelt out, in place or under a name.
void refuse_counted_loops(const Syntax& expression);

}  // namespace satoku
