// Turns the lines of an argument into steps: routine lines share one, and a long supposition takes several.
#pragma once

#include <memory>
#include <vector>

#include "steps/argument.hpp"
#include "steps/path.hpp"

namespace satoku::steps {

class Narrator {
 public:
  // `rounds` has the places in the trail where each round of singles starts. It may grow.
  Narrator(const Ids& rounds, const Path& path, const Rulebook& book);
  ~Narrator();

  const Masks& start() const;  // that of the path, less what its `givens` take from their peers

  // Goes on from the last call. The last line may be a supposition or a search without conclusions, and then it proves
  // the goal.
  std::vector<Deduction> tell(const Lines& lines);

 private:
  class Teller;
  std::unique_ptr<Teller> teller_;
};

}  // namespace satoku::steps
