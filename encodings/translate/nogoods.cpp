#include "encodings/translate/nogoods.hpp"

#include <cstddef>
#include <map>
#include <vector>

#include "encodings/model/diagram.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_nogood_size = 8;
constexpr std::size_t max_visits_a_state = 2;  // on average

using Prefix = std::vector<Domain>;  // symbols that lead to one state are taken together

// False once it has visited more states than `budget`.
bool collect_nogoods(const Diagram& diagram, const std::vector<Domain>& word, Prefix prefix, std::size_t state,
                     std::size_t& budget, std::vector<Prefix>& nogoods) {
  const std::size_t layer = prefix.size();
  if (layer == word.size()) return true;
  if (budget-- == 0) return false;
  const Diagram::Moves& moves = diagram.layers[layer][state];
  prefix.push_back(word[layer] - Domain(each(moves, [](auto move) { return move.symbol; })));
  if (!prefix.back().empty()) nogoods.push_back(prefix);

  std::map<int, std::vector<int>> values_to;
  for (const auto [value, target] : moves) values_to[target].push_back(value);
  for (const auto& [target, values] : values_to) {
    prefix.back() = Domain(values);
    if (!collect_nogoods(diagram, word, prefix, target, budget, nogoods)) return false;
  }
  return true;
}

}  // namespace

bool encode_nogoods(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word) {
  if (word.size() > max_nogood_size || !automaton.sole_start()) return false;
  const std::vector<Domain> symbols = each(word, [](const IntegerPtr& x) { return x->domain(); });
  const Diagram diagram = unroll(automaton, symbols, cnf.stop());
  std::size_t budget = 0;
  for (const auto& layer : diagram.layers) budget += max_visits_a_state * layer.size();
  std::vector<Prefix> nogoods;
  if (diagram.accepts_nothing() || !collect_nogoods(diagram, symbols, {}, 0, budget, nogoods)) return false;
  for (const Prefix& nogood : nogoods) {
    Lits clause;
    for (std::size_t i = 0; i < nogood.size(); ++i) clause.push_back(~word[i]->in(nogood[i]));
    cnf.implies_any({guard}, clause);
  }
  return true;
}

}  // namespace satoku
