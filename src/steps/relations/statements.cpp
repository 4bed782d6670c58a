#include "steps/relations/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <set>
#include <unordered_map>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "steps/relations/circuit.hpp"
#include "steps/relations/digit_sets.hpp"
#include "steps/relations/totals.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_subjects_at_a_glance = 32;

bool is_one_clique(const Rulebook& book, const Ids& scope, std::size_t source) {
  if (scope.size() > most_values_in_sets) return false;
  Ids places(scope.size());
  std::iota(places.begin(), places.end(), 0);
  return scope.size() > 1 && cliques_among(book, scope, places, source).size() == 1;
}

// Any statement: each candidate is tried by itself.
class Shaved : public Relation {
 public:
  explicit Shaved(Circuit circuit) : circuit_(std::move(circuit)) {
    scope = circuit_.scope();
    work = circuit_.work();
    wires = circuit_.wires();
    is_worth_listing = false;
    classes_ = circuit_.classes();
  }

  bool allows(Masks left) override { return circuit_.allows(left); }

 private:
  bool filter(std::span<Mask> left) override { return circuit_.shave(left); }

  Circuit circuit_;
};

// Any statement about two subjects.
class Pairwise : public Relation {
 public:
  Pairwise(Circuit circuit, const Rulebook& book, std::size_t source)
      : partners_(book.subjects[circuit.scope()[0]].values.size()) {
    scope = circuit.scope();
    is_exact = true;
    is_memoised_ = false;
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
      : circuit_(std::move(circuit)), subject_(book.subjects[circuit_.scope()[0]]) {
    scope = circuit_.scope();
    grounds = book.grounds_to_differ(scope, source);
    is_exact = true;
  }

  std::optional<Account> account(const Masks& left, const Claims& /*wanted*/, const std::string& name) override {
    Masks narrowed = left;
    if (!filter(narrowed)) {
      narrowed.assign(left.size(), subject_.all());
      if (!filter(narrowed) || kept_.size() > most_combinations) return std::nullopt;
      return Account{Method::combinations, fmt::format("{} can be none of {}", name, sets_text(subject_, kept_))};
    }
    if (kept_.size() > most_combinations) return std::nullopt;
    return Account{Method::combinations, name + " can only be " + sets_text(subject_, kept_)};
  }

 private:
  bool filter(std::span<Mask> left) override {
    kept_.clear();
    for (const Mask set : sets_.reach(left)) {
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
      : states_(statement.automaton->states()), subjects_(book.subjects) {
    const std::set<std::size_t> members(word.begin(), word.end());
    scope.assign(members.begin(), members.end());
    places_ = each(
        word, [&](std::size_t one) { return static_cast<std::size_t>(std::ranges::find(scope, one) - scope.begin()); });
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
  const Subjects& subjects_;
  Ids places_;  // of each symbol
  std::vector<Masks> layers_;
};

class Compound : public Relation {
 public:
  explicit Compound(std::vector<SharedRelation> parts) : parts_(std::move(parts)) {
    for (const SharedRelation& part : parts_) {
      for (const std::size_t subject : part->scope) cite(scope, subject);
      for (const std::size_t ground : part->grounds) cite(grounds, ground);
      work += part->work;
      wires += part->wires;
    }
    std::ranges::sort(scope);
    for (const SharedRelation& part : parts_) {
      places_.push_back(each(part->scope, [&](std::size_t subject) {
        return static_cast<std::size_t>(std::ranges::lower_bound(scope, subject) - scope.begin());
      }));
    }
  }

 protected:
  // The result is in `own_`.
  bool narrow_part(std::size_t part, std::span<const Mask> left) {
    own_.clear();
    for (const std::size_t place : places_[part]) own_.push_back(left[place]);
    return parts_[part]->narrow(own_);
  }

  std::vector<SharedRelation> parts_;
  std::vector<Ids> places_;
  Masks own_;
};

class Every : public Compound {
 public:
  using Compound::Compound;

  bool allows(Masks left) override {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (!parts_[part]->allows(each(places_[part], [&](std::size_t place) { return left[place]; }))) return false;
    }
    return true;
  }

 private:
  bool filter(std::span<Mask> left) override {
    for (bool more = true; std::exchange(more, false);) {
      for (std::size_t part = 0; part < parts_.size(); ++part) {
        if (!narrow_part(part, left)) return false;
        for (std::size_t i = 0; i < own_.size(); ++i) more |= std::exchange(left[places_[part][i]], own_[i]) != own_[i];
      }
    }
    return true;
  }
};

class Either : public Compound {
  using Compound::Compound;

  bool filter(std::span<Mask> left) override {
    Masks kept(left.size());
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (!narrow_part(part, left)) continue;
      Masks way(left.begin(), left.end());
      for (std::size_t i = 0; i < own_.size(); ++i) way[places_[part][i]] = own_[i];
      for (std::size_t place = 0; place < way.size(); ++place) kept[place] |= way[place];
    }
    std::ranges::copy(kept, left.begin());
    return kept[0] != 0;
  }
};

class Table : public Relation {
 public:
  Table(const std::vector<SharedRelation>& parts, const Rulebook& book, std::size_t source)
      : whole_(std::make_unique<Every>(parts)),
        subjects_(book.subjects),
        apart_(apart_among(book, whole_->scope, source)),
        is_clique_(is_one_clique(book, whole_->scope, source)) {
    scope = whole_->scope;
    work = whole_->work;
    grounds = whole_->grounds;
    for (const std::size_t ground : book.grounds_to_differ(scope, source)) cite(grounds, ground);
  }

  std::optional<Account> account(const Masks& left, const Claims& /*wanted*/, const std::string& name) override {
    if (!tabulate(left) || rows_.empty()) return std::nullopt;
    return Account{
        Method::combinations,
        rows_.size() <= most_combinations
            ? fmt::format("by {}, {}", name, fillings_text(subjects_, scope, left, rows_))
            : fmt::format("{} can only hold {}", name, sets_text(subjects_[scope[0]], {sets_.begin(), sets_.end()}))};
  }

 private:
  static constexpr std::size_t most_rows_of_sets = 240;

  bool tabulate(const Masks& left) {
    sets_.clear();
    for (const std::size_t most : {most_combinations, most_rows_of_sets}) {
      auto rows = fillings_of(*whole_, left, apart_, most);
      if (!rows) return false;
      rows_ = std::move(*rows);
      for (const Masks& row : rows_) sets_.insert(std::reduce(row.begin(), row.end(), Mask{0}, std::bit_or()));
      if (rows_.size() <= most) return most == most_combinations || sets_.size() <= 3;
      if (!is_clique_ || sets_.size() > 2) return false;
    }
    return false;
  }

  bool filter(std::span<Mask> left) override {
    if (!tabulate(Masks(left.begin(), left.end()))) return true;
    Masks kept(left.size());
    for (const Masks& row : rows_) {
      for (std::size_t place = 0; place < kept.size(); ++place) kept[place] |= row[place];
    }
    const Mask held = std::reduce(kept.begin(), kept.end(), Mask{0}, std::bit_or());
    for (std::size_t place = 0; place < kept.size(); ++place)
      left[place] &= rows_.size() <= most_combinations ? kept[place] : held;
    return !rows_.empty();
  }

  std::unique_ptr<Relation> whole_;
  const Subjects& subjects_;
  Masks apart_;
  bool is_clique_;
  std::vector<Masks> rows_;
  std::set<Mask> sets_;
};

SharedRelation relation_of(const Node& statement, Rulebook& book, std::size_t source) {
  const Vocabulary& vocabulary = book.vocabulary;
  throw_if_stopped(book.board.model().stop());
  const std::optional<Sum> own = sum_in(statement, vocabulary);
  const auto is_plain = [](const auto& entry) { return entry.second == 1; };
  if (own && (own->weights.size() > 2 || std::ranges::all_of(own->weights, is_plain)))
    return relation_of(*own, book, source);
  Circuit circuit(vocabulary, {&statement});
  if (circuit.scope().size() == 2) return std::make_shared<Pairwise>(std::move(circuit), book, source);
  const auto is_subject = [&](const Node* arg) { return vocabulary.subject_of(*arg).has_value(); };
  if (statement.op == Op::automaton && !vocabulary.leaf(statement) && std::ranges::all_of(statement.args, is_subject)) {
    const Ids word = each(statement.args, [&](const Node* arg) { return *vocabulary.subject_of(*arg); });
    return std::make_shared<Word>(statement, word, book, source);
  }
  const auto is_long_sum = [&](const Node* arg) {
    const std::optional<Sum> sum = sum_in(*arg, vocabulary);
    return sum && sum->weights.size() > 2;
  };
  if (statement.op == Op::negation && !vocabulary.leaf(statement) && statement.args[0]->op == Op::conjunction &&
      std::ranges::any_of(statement.args[0]->args, is_long_sum)) {
    return std::make_shared<Either>(each(statement.args[0]->args, [&](const Node* arg) {
      return relation_of(book.board.model().node_of((!Expr(Term(*arg))).term()), book, source);
    }));
  }
  return std::make_shared<Shaved>(std::move(circuit));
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
    Circuit whole(book.vocabulary, conjuncts);
    if (whole.is_symmetric()) return {std::make_shared<Unordered>(std::move(whole), book, source)};
  }

  // A long sum keeps its own words. The others join those with which they share a subject.
  std::vector<SharedRelation> relations;
  std::vector<std::vector<SharedRelation>> families;
  for (const SharedRelation& part : parts) {
    if (part->scope.size() > 2 && sum_in(*conjuncts[static_cast<std::size_t>(&part - parts.data())], book.vocabulary)) {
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
  for (const auto& family : families)
    relations.push_back(family.size() == 1 ? family[0] : std::make_shared<Every>(family));
  return relations;
}

SharedRelation definition_of(const Rulebook& book, std::size_t subject) {
  return std::make_shared<Shaved>(Circuit(book.vocabulary, subject));
}

SharedRelation table_of(const std::vector<SharedRelation>& relations, const Rulebook& book, std::size_t source) {
  return std::make_shared<Table>(relations, book, source);
}

}  // namespace satoku::steps
