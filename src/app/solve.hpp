// Solutions, ready to show. Counts, candidates and checks need no more than their queries give.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/view.hpp"
#include "queries/solutions.hpp"

namespace satoku::app {

using LayerNames = std::vector<std::string>;

// Each layer once. Throws InputError.
std::vector<std::shared_ptr<const Layer>> layers_named(const Puzzle& puzzle, const LayerNames& names);

struct Answer {
  Outcome outcome;
  std::vector<SolutionView> views;  // one for each solution
  Cells unlike_stored;              // where the first differs from the setting tool's solution
};

// Runs a query, once it is sure that the layers can be shown. A stop gives `unknown`.
Answer answer_query(const Puzzle& puzzle, const LayerNames& show, Job& job, const std::function<Outcome()>& query);

// A seed picks the solution at random.
Answer solve(const Puzzle& puzzle, const LayerNames& show, Job& job, std::optional<std::uint64_t> seed = {});
Answer unique(const Puzzle& puzzle, const LayerNames& show, Job& job);

// With its open sentences closed, if this result of `unique` shows that they can add nothing: see may_be_settled.
Puzzle settled(Puzzle puzzle, const Answer& proof);
Puzzle settled(Puzzle puzzle, Job& job);  // seeks that proof, if it could help

}  // namespace satoku::app
