// The rules of the 4x4 examples, stated again on plain numbers. Nothing here uses the rest of satoku.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fillings.hpp"

namespace satoku::examples {

// A clue line. Cells count from 0 in reading order.
struct Mark {
  explicit Mark(const std::string& line);

  std::string rule;
  Ints numbers;  // a letter gives the index of its unknown in a Filling
  Ints cells;    // a direction is spelt out
};

struct Family {
  std::string name;                    // of its file in docs/examples
  std::function<Fillings()> fillings;  // all that obey its rules, before any clue
  std::function<bool(const Filling&, const Mark&)> rule = {};

  // `rule`, or a given.
  bool obeys(const Filling& filling, const Mark& mark) const;
};

const std::vector<Family>& families();

}  // namespace satoku::examples
