#include "steps/relations/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "steps/relations/circuit.hpp"
#include "steps/relations/digit_sets.hpp"
#include "steps/relations/gloss.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_subjects_at_a_glance = 32;

// Any statement: each candidate is tried by itself.
class Shaved : public Relation {
 public:
  Shaved(Circuit circuit, const Rulebook& book) : Relation(book), circuit_(std::move(circuit)) {
    scope = circuit_.scope();
    work = circuit_.work();
    wires = circuit_.wires();
    is_worth_listing = false;
    grounds = circuit_.grounds();
    classes_ = circuit_.classes();
  }

  bool skim(std::span<Mask> left) override { return circuit_.pass_needs_down(left); }

 private:
  bool filter(std::span<Mask> left) override { return circuit_.shave(left); }

  Circuit circuit_;
};

// Any statement about two subjects.
class Pairwise : public Relation {
 public:
  Pairwise(Circuit circuit, const Rulebook& book, std::size_t source)
      : Relation(book), partners_(book.subjects[circuit.scope()[0]].values.size()) {
    scope = circuit.scope();
    is_exact = true;
    is_memoised_ = false;
    grounds = circuit.grounds();
    const bool differ = book.differ(scope[0], scope[1], source);
    for (std::size_t a = 0; a < partners_.size(); ++a) {
      for (const std::size_t b : Ranks{book.subjects[scope[1]].all()})
        partners_[a] |= circuit.allows(std::array{bit(a), bit(b)}) ? bit(b) : 0;
      if (!differ || (partners_[a] & bit(a)) == 0) continue;
      partners_[a] &= ~bit(a);
      grounds = book.grounds_to_differ(scope, source);
    }
  }

 private:
  bool filter(std::span<Mask> left) override {
    Mask first = 0;
    Mask second = 0;
    may_hold = ~Mask{0};
    for (const std::size_t rank : Ranks{left[0]}) {
      const Mask partners = partners_[rank] & left[1];
      if (partners == 0) continue;
      first |= bit(rank);
      second |= partners;
      may_hold &= bit(rank) | (is_single(partners) ? partners : 0);
    }
    left[0] = first;
    left[1] = second;
    return first != 0;
  }

  Masks partners_;  // by the value of the first
};

// Subjects that differ, of which only the set of values matters.
class Unordered : public Relation {
 public:
  Unordered(Circuit circuit, const Rulebook& book, std::size_t source)
      : Relation(book), circuit_(std::move(circuit)), subject_(book.subjects[circuit_.scope()[0]]) {
    scope = circuit_.scope();
    grounds = book.grounds_to_differ(scope, source);
    is_exact = true;
  }

  std::optional<Account> account(const Masks& left, const Claims& /*wanted*/, const std::string& name) override {
    const std::string it = name.empty() ? "it" : name;
    Masks narrowed = left;
    if (!filter(narrowed)) {
      narrowed.assign(left.size(), subject_.all());
      if (!filter(narrowed)) return Account{Method::combinations, "no different digits suit " + it};
      if (kept_.size() > most_combinations / 2) return std::nullopt;
      return Account{Method::combinations,
                     fmt::format("{} needs {}, which the candidates do not give", it, sets_text(subject_, kept_))};
    }
    if (kept_.size() > most_combinations) return std::nullopt;
    return Account{Method::combinations, it + " can only be " + sets_text(subject_, kept_)};
  }

 private:
  bool filter(std::span<Mask> left) override {
    kept_.clear();
    for (const Mask set : sets_.reach(left)) {
      book_.work += 8 * left.size();
      const auto [entry, is_new] = fits_.try_emplace(set);
      if (is_new) {
        Masks filling;
        for (const std::size_t rank : Ranks{set}) filling.push_back(bit(rank));
        entry->second = circuit_.allows(filling);
      }
      if (entry->second) kept_.push_back(set);
    }
    sets_.support(kept_, left);
    may_hold = std::reduce(kept_.begin(), kept_.end(), ~Mask{0}, std::bit_and());
    return !kept_.empty();
  }

  Circuit circuit_;
  const Subject& subject_;
  DigitSets sets_;
  Masks kept_;
  std::unordered_map<Mask, bool> fits_;
};

// An automaton that reads subjects. Where they all differ, it also remembers which values it has read.
class Word : public Relation {
 public:
  Word(const Node& statement, const Ids& word, const Rulebook& book, std::size_t source)
      : Relation(book), states_(statement.automaton->states()) {
    const std::set<std::size_t> members(word.begin(), word.end());
    scope.assign(members.begin(), members.end());
    places_ = each(word, [&](std::size_t one) { return index_in(scope, one); });
    is_exact =
        scope.size() == word.size() && subjects_[word[0]].values.size() < 10 && is_one_clique(book, scope, source);
    if (is_exact) grounds = book.grounds_to_differ(scope, source);
  }

 private:
  // A stage is a state, above the values that have been read.
  template <class Visit>
  void for_each_move(Mask stage, std::size_t place, Mask left, Visit visit) const {
    const Subject& subject = subjects_[scope[place]];
    const Mask read = stage & bits_below(most_values_in_sets);
    for (const auto& [symbol, target] : states_[stage >> most_values_in_sets].transitions) {
      const Mask value = subject.mask_of(symbol) & left & ~read;
      if (value != 0) visit(value, static_cast<Mask>(target) << most_values_in_sets | (is_exact ? read | value : 0));
    }
  }

  bool filter(std::span<Mask> left) override {
    layers_.resize(places_.size() + 1);
    layers_[0].clear();
    for (std::size_t state = 0; state < states_.size(); ++state) {
      if (states_[state].initial) layers_[0].push_back(state << most_values_in_sets);
    }
    for (std::size_t i = 0; i < places_.size(); ++i) {
      Masks& next = layers_[i + 1];
      next.clear();
      for (const Mask stage : layers_[i])
        for_each_move(stage, places_[i], left[places_[i]], [&](Mask, Mask to) { next.push_back(to); });
      book_.work += 8 * next.size();
      std::ranges::sort(next);
      next.erase(std::unique(next.begin(), next.end()), next.end());
    }
    std::erase_if(layers_.back(), [&](Mask stage) { return !states_[stage >> most_values_in_sets].accepting; });
    for (std::size_t i = places_.size(); i-- > 0;) {
      Mask kept = 0;
      std::erase_if(layers_[i], [&](Mask stage) {
        Mask onward = 0;
        for_each_move(stage, places_[i], left[places_[i]], [&](Mask value, Mask to) {
          if (std::ranges::binary_search(layers_[i + 1], to)) onward |= value;
        });
        kept |= onward;
        return onward == 0;
      });
      left[places_[i]] = kept;
      if (kept == 0) return false;
    }
    return true;
  }

  const std::vector<Automaton::State>& states_;
  Ids places_;  // of each symbol
  std::vector<Masks> layers_;
};

// Some subjects that are functions of a few variables, such as all that is said of one cell.
class Listed : public Relation {
 public:
  Listed(const Rulebook& book, const Ids& variables, const Ids& functions) : Relation(book) {
    scope = variables;
    scope.insert(scope.end(), functions.begin(), functions.end());
    is_worth_listing = false;
    std::map<const Node*, int> values;
    add_rows(variables.size(), values);
  }

 private:
  int value_of(const Node& node, std::map<const Node*, int>& values) const {
    if (const auto known = values.find(&node); known != values.end()) return known->second;
    return values[&node] = evaluate(node, each(node.args, [&](const Node* arg) { return value_of(*arg, values); }));
  }

  void add_rows(std::size_t open, std::map<const Node*, int> values) {
    const auto node_at = [&](std::size_t subject) -> const Node& { return book_.vocabulary.terms[subject].node(); };
    if (open == 0) {
      rows_.push_back(
          each(scope, [&](std::size_t one) { return book_.subjects[one].mask_of(value_of(node_at(one), values)); }));
      return;
    }
    for (const int value : book_.subjects[scope[open - 1]].values) {
      values[&node_at(scope[open - 1])] = value;
      add_rows(open - 1, values);
    }
  }

  bool filter(std::span<Mask> left) override {
    Masks kept(left.size());
    book_.work += rows_.size();
    for (const Masks& row : rows_) {
      if (!std::ranges::equal(row, left, [](Mask value, Mask values) { return (value & values) != 0; })) continue;
      for (std::size_t place = 0; place < kept.size(); ++place) kept[place] |= row[place];
    }
    std::ranges::copy(kept, left.begin());
    return kept[0] != 0;
  }

  std::vector<Masks> rows_;
};

SharedRelation relation_of(const Node& statement, Rulebook& book, std::size_t source);

// The same sum, with a house's total in place of its cells if that makes it shorter.
SharedRelation with_a_whole_house(const Sum& sum, const Rulebook& book, std::size_t source) {
  for (const Group& group : book.groups) {
    const Domain& values = group.values;
    if (!book.is_house(group.source) || !group.is_full || group.members.size() != values.size()) continue;
    const int total = std::reduce(values.begin(), values.end());
    for (const int times : {1, -1}) {
      Sum rest{sum.weights, sum.totals.affine(1, -times * total)};
      for (const std::size_t member : group.members) {
        if ((rest.weights[member] -= times) == 0) rest.weights.erase(member);
      }
      const bool is_shorter = rest.weights.size() > 1 && rest.weights.size() + 2 < sum.weights.size();
      SharedRelation relation = is_shorter && sum.totals.fixed() ? relation_of(rest, book, source) : nullptr;
      if (!relation) continue;
      cite(relation->grounds, group.source);
      relation->gloss += fmt::format(", as {} makes {}", book.sources[group.source].words, total);
      return relation;
    }
  }
  return nullptr;
}

// One of the ways in which a statement can hold.
SharedRelation way_of(const Node& way, Rulebook& book, std::size_t source) {
  const std::optional<Sum> sum = sum_in(way, book.vocabulary);
  SharedRelation relation = sum ? with_a_whole_house(*sum, book, source) : nullptr;
  Circuit circuit(book, {&way});
  const auto parts_all = [&](const Node* part) {
    return part->op == Op::distinct && part->args.size() == circuit.scope().size() &&
           book.vocabulary.subjects_of(part->args);
  };
  std::vector<const Node*> rest = way.op == Op::conjunction ? way.args : std::vector<const Node*>();
  if (std::erase_if(rest, parts_all) > 0 && book.subjects[circuit.scope()[0]].values.size() <= most_values_in_sets &&
      circuit.is_symmetric()) {
    relation = std::make_shared<Unordered>(std::move(circuit), book, source);
    if (const auto demand = demand_of(rest, book)) relation->gloss = *demand + " without a repeat";
  }
  if (!relation) return relation_of(way, book, source);
  relation->statements = {&way};
  return relation;
}

SharedRelation best_relation(const Node& statement, Rulebook& book, std::size_t source) {
  const Vocabulary& vocabulary = book.vocabulary;
  throw_if_stopped(book.board.model().stop());
  const std::optional<Sum> own = sum_in(statement, vocabulary);
  const auto is_plain = [](const auto& entry) { return entry.second == 1; };
  if (own && (own->weights.size() > 2 || std::ranges::all_of(own->weights, is_plain)))
    return relation_of(*own, book, source);
  Circuit circuit(book, {&statement});
  if (circuit.scope().size() == 2) return std::make_shared<Pairwise>(std::move(circuit), book, source);
  if (SharedRelation tally = tally_in(statement, book, source)) return tally;
  if (statement.op == Op::automaton && !vocabulary.leaf(statement)) {
    if (const auto word = vocabulary.subjects_of(statement.args))
      return std::make_shared<Word>(statement, *word, book, source);
  }
  if (statement.op == Op::negation && !vocabulary.leaf(statement) && statement.args[0]->op == Op::conjunction) {
    const auto is_long_sum = [&](const Node* test) {
      const std::optional<Sum> sum = sum_in(*test, vocabulary);
      return sum && sum->weights.size() > 2;
    };
    const auto has_long_sum = [&](const Node* denial) {
      return is_long_sum(denial) || (denial->op == Op::negation && denial->args[0]->op == Op::conjunction &&
                                     std::ranges::any_of(denial->args[0]->args, is_long_sum));
    };
    const auto way = [&](const Node* denial) {
      return way_of(book.board.model().node_of((!Expr(Term(*denial))).term()), book, source);
    };
    if (std::ranges::any_of(statement.args[0]->args, has_long_sum))
      return either_of(each(statement.args[0]->args, way), book);
  }
  return std::make_shared<Shaved>(std::move(circuit), book);
}

SharedRelation relation_of(const Node& statement, Rulebook& book, std::size_t source) {
  SharedRelation relation = best_relation(statement, book, source);
  relation->statements = {&statement};
  return relation;
}

}  // namespace

std::vector<SharedRelation> relations_of(Rulebook& book, std::size_t source) {
  const std::vector<const Node*>& conjuncts = book.conjuncts[source];
  std::vector<SharedRelation> parts = each(conjuncts, [&](const Node* one) { return relation_of(*one, book, source); });
  std::set<std::size_t> scope;
  for (const SharedRelation& part : parts) scope.insert(part->scope.begin(), part->scope.end());
  if (!book.sources[source].is_local || scope.size() > most_subjects_at_a_glance) return parts;
  if (parts.size() == 1 && parts[0]->is_exact) return parts;
  if (scope.size() > 2 && is_one_clique(book, {scope.begin(), scope.end()}, source)) {
    if (Circuit whole(book, conjuncts); whole.is_symmetric()) {
      parts = {std::make_shared<Unordered>(std::move(whole), book, source)};
      parts[0]->statements = conjuncts;
      return parts;
    }
  }

  // A long sum keeps its own words. The others join those with which they share a subject.
  std::vector<SharedRelation> relations;
  std::vector<std::vector<SharedRelation>> families;
  for (const SharedRelation& part : parts) {
    if (part->scope.size() > 2 && (!part->gloss.empty() || sum_in(*part->statements[0], book.vocabulary))) {
      relations.push_back(part);
      continue;
    }
    std::vector<SharedRelation> family;
    const auto is_kin = [&](const SharedRelation& other) {
      return std::ranges::find_first_of(other->scope, part->scope) != other->scope.end();
    };
    std::erase_if(families, [&](const std::vector<SharedRelation>& other) {
      if (std::ranges::none_of(other, is_kin)) return false;
      family.insert(family.end(), other.begin(), other.end());
      return true;
    });
    family.push_back(part);
    families.push_back(std::move(family));
  }
  for (const auto& family : families) relations.push_back(every_of(family, book));
  return relations;
}

SharedRelation definition_of(const Rulebook& book, std::size_t subject) {
  Sum sum{{{subject, -1}}, {0}};
  const Node& node = book.vocabulary.terms[subject].node();
  const std::optional<Ids> terms = is_plain_sum(node) ? book.vocabulary.subjects_of(node.args) : std::nullopt;
  const bool adds_subjects =
      terms && std::ranges::all_of(*terms, [&](std::size_t term) { return sum.weights.emplace(term, 1).second; });
  const SharedRelation total = adds_subjects ? relation_of(sum, book, nothing) : nullptr;
  SharedRelation relation = total ? total : std::make_shared<Shaved>(Circuit(book, subject), book);
  relation->defined = subject;
  return relation;
}

SharedRelation definitions_of(const Rulebook& book, const Ids& variables, const Ids& functions) {
  return std::make_shared<Listed>(book, variables, functions);
}

}  // namespace satoku::steps
