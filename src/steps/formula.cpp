#include "steps/formula.hpp"

#include <algorithm>
#include <utility>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encode.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/switches.hpp"

namespace satoku::steps {

Formula::Formula(const Puzzle& puzzle, const std::stop_token& stop) : clues_(puzzle.clues.size()) {
  Board board(puzzle, stop, Switched::clues_and_houses);
  board.require_clues();
  Vocabulary vocabulary = vocabulary_of(board);
  subjects_ = std::move(vocabulary.subjects);
  Presolved presolved(board.model(), {.implied_sums = false, .restatements = false});
  cnf_ = encode_naming(presolved, vocabulary.terms, values_);

  const Numbering numbering(board.model());
  const std::vector<Variable>& variables = board.model().variables();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (i >= first_switch(board)) switches_.push_back(numbering.literal(i, 1));
    if (variables[i].role != Role::answer) continue;
    for (const int value : variables[i].term.node().domain) answer_.push_back(numbering.literal(i, value));
  }

  // Two subjects may share a literal. The first names it.
  facts_.resize(static_cast<std::size_t>(cnf_.variables()) + 1);
  for (std::size_t subject = 0; subject < subjects_.size(); ++subject) {
    for (std::size_t rank = values_[subject].size(); rank-- > 0;) {
      const Lit lit = values_[subject][rank];
      std::optional<Fact>& fact = facts_[static_cast<std::size_t>(lit.variable())];
      if (!lit.is_constant() && !fact) fact = Fact{subject, subjects_[subject].values[rank], !lit.negated()};
    }
  }
}

std::optional<std::size_t> Formula::switch_of(Lit lit) const {
  const auto found = std::ranges::lower_bound(switches_, lit);
  if (found == switches_.end() || *found != lit) return std::nullopt;
  return static_cast<std::size_t>(found - switches_.begin());
}

Lit Formula::literal(const Fact& fact) const {
  const Domain& values = subjects_[fact.subject].values;
  const Lit is_value = values.contains(fact.value) ? values_[fact.subject][values.rank(fact.value)] : never;
  return fact.holds ? is_value : ~is_value;
}

Fact Formula::fact_of(Lit lit) const {
  Fact fact = *facts_[static_cast<std::size_t>(lit.variable())];
  fact.holds = fact.holds != lit.negated();
  const Domain& values = subjects_[fact.subject].values;
  if (!fact.holds && values.size() == 2) fact = {fact.subject, values.min() + values.max() - fact.value, true};
  return fact;
}

}  // namespace satoku::steps
