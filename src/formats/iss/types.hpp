// ISS's constraint types: what each asks of the grid, where it may stand, and how it becomes clues.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace satoku::iss {

class Constraint;

// The traits of a type.
inline constexpr unsigned nests = 1U << 0U;        // may stand inside Or, And and Replicate
inline constexpr unsigned block = 1U << 1U;        // holds other constraints, up to an .End
inline constexpr unsigned houses = 1U << 2U;       // not on a raw grid
inline constexpr unsigned square = 1U << 3U;       // only on a square grid
inline constexpr unsigned nine_digits = 1U << 4U;  // only with nine digits
inline constexpr unsigned from_one = 1U << 5U;     // only with digits that start at 1

struct Type {
  std::string_view name;
  unsigned traits;
  void (*read)(Constraint&);
  std::string_view rule;  // the rule of ours that `read` makes, where several types share a reader

  bool has(unsigned trait) const { return (traits & trait) != 0; }
};

using Types = std::vector<Type>;

// Each list ends the file that has its readers.
Types block_types();
Types whole_grid_types();
Types line_types();
Types machine_types();
Types cage_types();
Types outside_types();
Types region_types();

const Type* find_type(std::string_view name);  // null if there is none
std::vector<std::string> type_names();

}  // namespace satoku::iss
