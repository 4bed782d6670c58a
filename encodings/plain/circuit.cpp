#include "encodings/plain/circuit.hpp"

#include <algorithm>

#include "encodings/limits.hpp"

namespace satoku::plain {

void Circuit::add(std::span<const Lit> clause) {
  throw_if_stopped(stop_);
  if (std::ranges::count(clause, never) < std::ssize(clause)) return cnf_.add(clause);
  const Lit both_ways = fresh();  // some solvers refuse an empty clause
  add({both_ways});
  add({~both_ways});
}

Lit Circuit::all(Lits inputs) {
  std::erase(inputs, always);
  std::ranges::sort(inputs);
  inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
  if (inputs.empty()) return always;
  if (inputs.size() == 1 || inputs.front() == never) return inputs.front();

  const auto [entry, is_new] = conjunctions_.try_emplace(inputs);
  if (!is_new) return entry->second;
  const Lit output = entry->second = fresh();
  Lits converse{output};
  for (const Lit input : inputs) {
    add({~output, input});
    converse.push_back(~input);
  }
  add(converse);
  return output;
}

Lit Circuit::any(Lits inputs) {
  for (Lit& input : inputs) input = ~input;
  return ~all(std::move(inputs));
}

Lit Circuit::several(const Lits& inputs) {
  Lits seconds;
  Lit seen = never;
  for (const Lit input : inputs) {
    seconds.push_back(all({seen, input}));
    seen = any({seen, input});
  }
  return any(seconds);
}

Lit Circuit::choose(const Lits& cases, const Lits& outcomes) {
  if (std::ranges::count(outcomes, outcomes.front()) == std::ssize(outcomes)) return outcomes.front();
  const Lit output = fresh();
  define_by_cases(output, cases, outcomes);
  return output;
}

void Circuit::define_by_cases(Lit output, const Lits& cases, const Lits& outcomes) {
  Lits some_outcome{~output};
  for (std::size_t i = 0; i < cases.size(); ++i) {
    add({~cases[i], ~outcomes[i], output});
    add({~cases[i], outcomes[i], ~output});
    some_outcome.push_back(outcomes[i]);
  }
  add(some_outcome);
}

}  // namespace satoku::plain
