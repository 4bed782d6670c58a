// Something that a few subjects must satisfy together, with a way to narrow their candidates by it.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "steps/relations/memo.hpp"
#include "steps/rulebook.hpp"

namespace satoku::steps {

inline constexpr std::size_t most_combinations = 12;  // that a player would write down

// Its functions take the candidates of its scope, and claims about places in that.
class Relation {
 public:
  struct Account {
    Method method;
    std::string text;  // "the 12 cage at r1c5 can only be {1236} or {1245}"
  };

  explicit Relation(const Rulebook& book) : book_(book) {}
  Relation(const Relation&) = delete;
  Relation& operator=(const Relation&) = delete;
  virtual ~Relation() = default;

  // False if it cannot hold. That is certain to be noticed once each subject has one candidate.
  bool narrow(std::span<Mask> left);

  // If so, `narrow` removes nothing. It takes the candidates of all subjects, and none is without.
  bool is_settled(const Masks& candidates);

  // Weaker, but quicker where the scope is large.
  virtual bool skim(std::span<Mask> left) { return narrow(left); }

  // How `narrow` comes to what is wanted, if there is more to say than that it does, and that is short.
  // Without a name it is an aside to the gloss.
  virtual std::optional<Account> account(const Masks& /*left*/, const Claims& /*wanted*/, const std::string& /*name*/) {
    return std::nullopt;
  }

  Ids scope;
  std::vector<const Node*> statements;  // that it stands for, if any
  std::size_t defined = nothing;        // or the subject whose definition it is
  Ids grounds;                          // the sources by which it takes some of its subjects to differ
  bool is_exact = false;                // no filling that repeats a value where it may not is taken for possible
  std::size_t work = 0;                 // of narrowing, roughly, if that is much
  std::size_t wires = 0;                // the same of `skim`
  bool is_worth_listing = true;         // or else a player can check each conclusion against the rule at once
  bool may_need_twice = false;          // one value, so that it can be locked in a part of the scope
  std::string gloss;                    // that tells it from others of its clue: "r1c1+r1c2=r2c5"

  // After `narrow`: no other value can be in every filling.
  Mask may_hold = ~Mask{0};

 protected:
  const Rulebook& book_;
  const Subjects& subjects_ = book_.subjects;
  bool is_memoised_ = true;
  std::vector<Masks> classes_;  // as of a Circuit, or empty

 private:
  virtual bool filter(std::span<Mask> left) = 0;
  template <class Candidates>
  void recall(const Candidates& at_place);

  std::optional<Memo> memo_;
  Masks widened_;
};

using SharedRelation = std::shared_ptr<Relation>;

// The first `most` fillings and one more, each as single candidates. Nothing if the search for them is long.
// `apart` has for each place the others that differ from it, as bits.
std::optional<std::vector<Masks>> fillings_of(Relation& relation, const Masks& left, const Masks& apart,
                                              std::size_t most);

Masks apart_among(const Rulebook& book, const Ids& scope, std::size_t source);  // requires at most 64

// "r1c1-r1c3 can only be 124 or 248", of the subjects that are open
std::string fillings_text(const Subjects& subjects, const Ids& scope, const Masks& left,
                          const std::vector<Masks>& fillings);

std::string set_text(const std::vector<int>& values);  // "{1236}"

// "{1236} or {1245}"
std::string sets_text(const Subject& subject, Masks sets);

}  // namespace satoku::steps
