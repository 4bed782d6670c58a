#include <algorithm>
#include <map>
#include <set>

#include "encodings/model/expressions.hpp"
#include "encodings/model/node.hpp"
#include "steps/lemmas/lemmas.hpp"
#include "steps/lemmas/relations.hpp"
#include "steps/relations/gloss.hpp"
#include "steps/relations/kinds.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t largest_table = 7;  // in subjects
constexpr std::size_t largest_joint_table = 6;
constexpr std::size_t largest_local_part = 4;
constexpr std::size_t most_rows_of_a_cell = 400;
constexpr std::size_t longest_spelt_name = 22;  // in words
constexpr std::size_t most_partners = 8;        // beyond that, a subject is in a rule of the whole grid

struct ClueRelations {
  std::size_t source;
  std::vector<SharedRelation> relations;
  std::set<std::size_t> scope;
  std::string name;
};

// A `require` has no name, so it goes by what it says.
Voice voice_of(const Rulebook& book, std::size_t index, const Relation* relation, bool has_siblings) {
  const Source& source = book.sources[index];
  Voice voice{source.words, {index}};
  if (source.kind != Source::Kind::clue) {
    voice.is_spelt_out = source.kind == Source::Kind::law;
    if (voice.is_spelt_out) voice.law = source.text;
    return voice;
  }
  const Rule& rule = *book.puzzle.clues[source.index].rule;
  voice.is_invented = !rule.is_built_in();
  if (rule.assigns && source.shown_at.empty()) voice.method = Method::given;
  if (rule.assigns) voice.lead = source.shown_at.empty() ? "it is given that " : "the fog has lifted from a given: ";
  if (relation == nullptr) return voice;
  if (source.is_nameless && source.shown_at.empty() && relation->scope.size() == 1) {
    voice.method = Method::given;
    voice.lead = "it is given that ";
  }
  if (source.is_nameless) {
    const std::optional<std::string> demand = demand_of(relation->statements, book);
    voice.is_spelt_out = demand && word_count(*demand) <= longest_spelt_name;
    if (voice.is_spelt_out) {
      voice.gloss = *demand;
      voice.name = "the rule “" + voice.gloss + "”";
    }
  }
  if (!voice.is_spelt_out && (has_siblings || source.is_nameless || !source.is_local) && !relation->gloss.empty() &&
      relation->is_worth_listing && book.subjects[relation->scope[0]].states[0].empty()) {
    voice.gloss = relation->gloss;
    voice.name += " (" + voice.gloss + ')';
  }
  return voice;
}

// Two small clues that meet, or one that lies within a part of a rule.
void add_joint_tables(Rulebook& book, const std::vector<ClueRelations>& clues,
                      const std::vector<ClueRelations>& parts) {
  std::map<std::size_t, Ids> clues_of;  // by subject
  for (std::size_t i = 0; i < clues.size(); ++i) {
    for (const std::size_t subject : clues[i].scope) clues_of[subject].push_back(i);
  }
  const auto add = [&](const ClueRelations& a, const ClueRelations& b, Pace pace) {
    std::set<std::size_t> scope = a.scope;
    scope.insert(b.scope.begin(), b.scope.end());
    if (scope.size() > largest_joint_table) return;
    std::vector<SharedRelation> both = a.relations;
    both.insert(both.end(), b.relations.begin(), b.relations.end());
    for (Lemma& lemma :
         lemmas_of(table_of(both, book, a.source), book, {a.name + " and " + b.name, {a.source, b.source}}, 2)) {
      lemma.pace = std::max(lemma.pace, pace);
      book.add(std::move(lemma));
    }
  };
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (const auto& [subject, some] : clues_of) {
    for (std::size_t i = 0; i < some.size() && some.size() <= most_partners; ++i) {
      for (std::size_t j = 0; j < i; ++j) pairs.emplace(some[j], some[i]);
    }
  }
  for (const auto& [first, second] : pairs) add(clues[first], clues[second], Pace::never_supposed);
  for (const ClueRelations& part : parts) {
    for (const std::size_t subject : part.scope) {
      for (const std::size_t i : clues_of[subject]) {
        if (*clues[i].scope.begin() == subject && std::ranges::includes(part.scope, clues[i].scope))
          add(clues[i], part, Pace::slow);
      }
    }
  }
}

// The subjects that it reads in the end, if they are variables with few values between them.
std::optional<Ids> few_variables_of(const Rulebook& book, const Node& root) {
  std::set<std::size_t> variables;
  std::set<const Node*> seen;
  std::size_t rows = 1;
  for (std::vector<const Node*> open{&root}; !open.empty();) {
    const Node& node = *open.back();
    open.pop_back();
    if (!seen.insert(&node).second) continue;
    open.insert(open.end(), node.args.begin(), node.args.end());
    if (node.op != Op::variable && node.op != Op::joined) continue;
    const std::optional<std::size_t> subject =
        node.op == Op::variable ? book.vocabulary.subject_of(node) : std::nullopt;
    if (!subject || (rows *= node.domain.size()) > most_rows_of_a_cell) return std::nullopt;
    variables.insert(*subject);
  }
  return Ids(variables.begin(), variables.end());
}

void add_definitions(Rulebook& book) {
  const Voice voice{.method = Method::value};
  std::map<Ids, Ids> functions_of;  // by their variables
  for (std::size_t subject = 0; subject < book.subjects.size(); ++subject) {
    const Term term = book.vocabulary.terms[subject];
    if (term.is_constant() || term.node().op == Op::variable || book.subjects[subject].kind == Subject::Kind::order)
      continue;
    if (add_pointer_lemma(book, subject)) continue;
    const bool is_of_one_cell =
        book.subjects[subject].kind == Subject::Kind::value && book.subjects[subject].cells.size() == 1;
    if (const auto variables = is_of_one_cell ? few_variables_of(book, term.node()) : std::nullopt) {
      functions_of[*variables].push_back(subject);
    } else if (book.subjects[subject].kind == Subject::Kind::value) {
      add_lemmas(book, definition_of(book, subject),
                 {.name = "the definition of " + book.subjects[subject].name, .is_invented = true});
    } else {
      add_lemmas(book, definition_of(book, subject), voice);
    }
  }
  for (const auto& [variables, functions] : functions_of)
    add_lemmas(book, definitions_of(book, variables, functions), voice);
}

}  // namespace

void add_clue_lemmas(Rulebook& book) {
  std::vector<ClueRelations> small;
  std::vector<ClueRelations> local_parts;  // of rules of the whole grid
  for (std::size_t index = 0; index < book.sources.size(); ++index) {
    const Source& source = book.sources[index];
    ClueRelations clue{index, relations_of(book, index)};
    for (const SharedRelation& relation : clue.relations) {
      const Voice voice = voice_of(book, index, relation.get(), clue.relations.size() > 1);
      add_lemmas(book, relation, voice);
      clue.scope.insert(relation->scope.begin(), relation->scope.end());
      if (source.kind == Source::Kind::clue && relation->scope.size() > 2 &&
          relation->scope.size() <= largest_local_part)
        local_parts.push_back({index, {relation}, {relation->scope.begin(), relation->scope.end()}, voice.name});
      if (clue.relations.size() == 1 && voice.is_spelt_out) book.sources[index].words = voice.name;
    }
    const auto is_unlisted = [&](std::size_t one) { return !book.subjects[one].states[0].empty(); };
    if (source.kind != Source::Kind::clue || !source.is_local || clue.scope.size() < 2 ||
        clue.scope.size() > largest_table || std::ranges::any_of(clue.scope, is_unlisted)) {
      continue;
    }
    if (clue.relations.size() > 1 || !clue.relations[0]->is_exact)
      add_lemmas(book, table_of(clue.relations, book, index), voice_of(book, index, nullptr, false), 2);
    std::erase_if(local_parts, [&](const ClueRelations& part) { return part.source == index; });
    clue.name = source.words;
    small.push_back(std::move(clue));
  }
  add_joint_tables(book, small, local_parts);
  add_definitions(book);
}

}  // namespace satoku::steps
