// A lemma from any relation. Its premises are found by forgetting whatever the relation can do without.
#pragma once

#include <string>
#include <vector>

#include "steps/relations/kinds.hpp"

namespace satoku::steps {

struct Voice {
  std::string name;  // "the 12 cage at r1c5"
  Ids sources;
  std::string lead;  // if it has words of its own for all that stands before the conclusions
  Method method = Method::clue;
  bool is_invented = false;   // so a reader needs its arithmetic
  bool is_spelt_out = false;  // the name has that
  std::string gloss;          // what the name spells out, if anything
  std::string law;            // as a sentence: "the loop does not branch at r1c1"
};

// The first narrows its subjects. Others take a value that it must have from the peers, or are cheaper to suppose with.
std::vector<Lemma> lemmas_of(const SharedRelation& relation, const Rulebook& book, const Voice& voice, int size = 1);
void add_lemmas(Rulebook& book, const SharedRelation& relation, const Voice& voice, int size = 1);

// Of a sum that an equation states. None if it has too many totals.
std::vector<Lemma> lemmas_of(const Comparison& sum, const Rulebook& book, std::size_t source, std::string lead = "");

}  // namespace satoku::steps
