// Which values some variables take in a solution, and in how many if those are few (Janota, Lynce and Marques-Silva,
// 2015). Each solution answers a question about every variable, and each refutation helps all later ones.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "puzzle/board.hpp"
#include "queries/solutions.hpp"

namespace satoku {

// About the solutions in which a variable has a value.
struct Question {
  std::size_t variable;
  int value;
  Tally tally;
};

struct Survey {
  std::vector<Question> questions;     // those about one variable stand together
  std::uint64_t enough = 1;            // a tally stops here; more than 1 requires that the answer decides each variable
  std::function<void(Board&)> extend;  // as for a Search
  std::function<void()> on_progress;   // every so often, on any thread; no tally changes meanwhile
};

// Each of the job's threads takes its own questions. Throws as Search::find does, and the tallies are then as far as
// they got.
void settle(Survey& survey, const Meaning& puzzle, Job& job);

}  // namespace satoku
