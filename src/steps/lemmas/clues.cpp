#include <algorithm>
#include <map>
#include <set>

#include "encodings/model/node.hpp"
#include "steps/lemmas/lemmas.hpp"
#include "steps/lemmas/relations.hpp"
#include "steps/relations/statements.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t largest_table = 7;  // in subjects
constexpr std::size_t largest_joint_table = 6;
constexpr std::size_t most_partners = 8;  // beyond that, a subject is in a rule of the whole grid

struct ClueRelations {
  std::size_t source;
  std::vector<SharedRelation> relations;
  std::set<std::size_t> scope;
};

void add_joint_tables(Rulebook& book, const std::vector<ClueRelations>& clues) {
  std::map<std::size_t, Ids> clues_of;  // by subject
  for (std::size_t i = 0; i < clues.size(); ++i) {
    for (const std::size_t subject : clues[i].scope) clues_of[subject].push_back(i);
  }
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (const auto& [subject, some] : clues_of) {
    for (std::size_t i = 0; i < some.size() && some.size() <= most_partners; ++i) {
      for (std::size_t j = 0; j < i; ++j) pairs.emplace(some[j], some[i]);
    }
  }
  for (const auto& [first, second] : pairs) {
    const ClueRelations& a = clues[first];
    const ClueRelations& b = clues[second];
    std::set<std::size_t> scope = a.scope;
    scope.insert(b.scope.begin(), b.scope.end());
    if (scope.size() > largest_joint_table) continue;
    std::vector<SharedRelation> both = a.relations;
    both.insert(both.end(), b.relations.begin(), b.relations.end());
    const std::string name = book.sources[a.source].words + " and " + book.sources[b.source].words;
    for (Lemma& lemma : lemmas_of(table_of(both, book, a.source), book, {name, {a.source, b.source}}, 2)) {
      lemma.pace = Pace::never_supposed;
      book.add(std::move(lemma));
    }
  }
}

}  // namespace

void add_clue_lemmas(Rulebook& book) {
  std::vector<ClueRelations> small;
  for (std::size_t index = 0; index < book.sources.size(); ++index) {
    const Source& source = book.sources[index];
    const bool is_given = source.kind == Source::Kind::clue && book.puzzle.clues[source.index].rule->assigns;
    Voice voice{source.words, {index}};
    if (is_given && source.shown_at.empty()) voice.method = Method::given;
    if (is_given) voice.lead = source.shown_at.empty() ? "it is given that " : "the fog has lifted from a given: ";
    ClueRelations clue{index, relations_of(book, index)};
    for (const SharedRelation& relation : clue.relations) {
      Voice own = voice;
      const bool needs_gloss =
          clue.relations.size() > 1 || source.words.ends_with("rule") || source.words.starts_with("the rule on");
      if (needs_gloss && !relation->gloss.empty() && book.subjects[relation->scope[0]].states[0].empty())
        own.name += " (" + relation->gloss + ')';
      add_lemmas(book, relation, own);
      clue.scope.insert(relation->scope.begin(), relation->scope.end());
    }
    const auto is_unlisted = [&](std::size_t one) { return !book.subjects[one].states[0].empty(); };
    if (source.kind != Source::Kind::clue || !source.is_local || clue.scope.size() < 2 ||
        clue.scope.size() > largest_table || std::ranges::any_of(clue.scope, is_unlisted)) {
      continue;
    }
    if (clue.relations.size() > 1 || !clue.relations[0]->is_exact)
      add_lemmas(book, table_of(clue.relations, book, index), voice, 2);
    small.push_back(std::move(clue));
  }
  add_joint_tables(book, small);

  for (std::size_t subject = 0; subject < book.subjects.size(); ++subject) {
    const Term term = book.vocabulary.terms[subject];
    if (term.is_constant() || term.node().op == Op::variable || book.subjects[subject].kind == Subject::Kind::order)
      continue;
    if (!add_pointer_lemma(book, subject))
      add_lemmas(book, definition_of(book, subject),
                 {.name = "the meaning of " + noun_of(book.subjects[subject]), .lead = "it follows that "});
  }
}

}  // namespace satoku::steps
