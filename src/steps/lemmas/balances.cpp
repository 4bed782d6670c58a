// A linear program says which sums to add up. Their total is then held against the least that each house can give.
#include "steps/lemmas/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "encodings/linear/combination.hpp"
#include "encodings/model/expressions.hpp"
#include "solver/clp.hpp"
#include "steps/lemmas/relations.hpp"

namespace satoku::steps {
namespace {

using Sign = Comparison::Sign;

constexpr std::uint64_t work_of_a_row = 3'000;
constexpr std::size_t most_words_of_a_stage = 55;
constexpr std::size_t most_grounds_of_a_stage = 8;

struct ClueSum {
  Sum sum;
  std::size_t source;
  Expr holds;
};

// They add up to an upper bound.
struct Selection {
  Addends addends;
  std::vector<ClueSum> sums;
  std::size_t yield = 0;  // the values that they rule out
};

std::optional<Selection> select(const std::vector<ClueSum>& sums, const Exprs& groups, const Domains& domains,
                                const Rulebook& book) {
  const std::stop_token& stop = book.board.model().stop();
  Exprs statements = each(sums, [](const ClueSum& one) { return one.holds; });
  statements.insert(statements.end(), groups.begin(), groups.end());
  const Relaxation relaxation(statements, domains);
  book.work += work_of_a_row * relaxation.rows().size();
  std::optional<Combination> found = tight_combination(relaxation, solve_with_clp, stop);
  if (found) found = whole_combination(relaxation, *found, solve_with_clp, stop);
  if (!found) return std::nullopt;

  Selection selection{.yield = found->spare < 0 ? nothing : found->ruled_out.size()};
  for (std::size_t i = 0; i < found->times.size(); ++i) {
    const Relaxation::Row& row = relaxation.rows()[i];
    if (found->times[i] == 0 || row.kind != Relaxation::Row::Kind::sum || row.statement >= sums.size()) continue;
    const auto& [sum, source, holds] = selection.sums.emplace_back(sums[row.statement]);
    const auto times = static_cast<int>(-found->times[i] / whole_time);
    const Sign sign = sum.totals.fixed() ? Sign::equal : times > 0 ? Sign::at_most : Sign::at_least;
    selection.addends.push_back({{sum.weights, times > 0 ? sum.totals.max() : sum.totals.min(), sign}, source, times});
  }
  return selection.addends.empty() ? std::nullopt : std::optional(std::move(selection));
}

std::optional<Selection> fewest_sums(Rulebook& book, const Masks& left) {
  std::vector<ClueSum> sums;
  for (std::size_t source = 0; source < book.conjuncts.size(); ++source) {
    for (const Node* conjunct : book.conjuncts[source]) {
      const std::optional<Sum> sum = sum_in(*conjunct, book.vocabulary);
      if (sum && !sum->totals.empty() && book.sources[source].kind == Source::Kind::clue && book.is_seen(source))
        sums.push_back({*sum, source, Expr(Term(*conjunct))});
    }
  }
  Exprs groups;
  for (const Group& group : book.groups) {
    if (group.exempt == 0 && book.is_seen(group.source))
      groups.push_back(
          distinct(each(group.members, [&](std::size_t member) { return book.vocabulary.terms[member]; })));
  }
  Domains domains;
  domains.cover(book.board.model());
  for (std::size_t subject = 0; subject < left.size(); ++subject) {
    const Term term = book.vocabulary.terms[subject];
    if (!term.is_constant()) domains.set(term.node(), book.subjects[subject].among(left[subject]));
  }

  std::optional<Selection> best = select(sums, groups, domains, book);
  for (const ClueSum& tried : best ? best->sums : std::vector<ClueSum>()) {
    std::vector<ClueSum> rest = best->sums;
    const auto is_tried = [&](const ClueSum& one) { return one.holds.term().key() == tried.holds.term().key(); };
    if (std::erase_if(rest, is_tried) == 0) continue;
    // A setter's one tight argument would otherwise fall apart into many loose ones.
    std::optional<Selection> smaller = select(rest, groups, domains, book);
    if (smaller && smaller->yield >= best->yield) best = std::move(smaller);
  }
  return best;
}

// Each stage is an equation, which is short enough for one step.
class Stages {
 public:
  Stages(Rulebook& book, std::size_t now, int size) : book_(book), now_(now), size_(size) {}

  std::size_t add(std::string derivation, const std::vector<Comparison>& facts, Ids grounds, Claims premises = {}) {
    const Words expressions = each(facts, [&](const Comparison& fact) { return fact.expression(book_.subjects); });
    book_.sources.push_back({.kind = Source::Kind::equation,
                             .words = "the sum just found",
                             .text = fmt::to_string(fmt::join(expressions, " and ")),
                             .since = now_,
                             .grounds = std::move(grounds),
                             .premises = std::move(premises),
                             .derivation = std::move(derivation),
                             .size = size_,
                             .continues = count_++ > 0});
    return book_.sources.size() - 1;
  }

  std::size_t add_sums(const Addends& addends) {
    Addends some;
    for (std::size_t i = 0; i < addends.size(); ++i) {
      some.push_back(addends[i]);
      const std::string text = addition_text(some, book_);
      if (i + 1 < addends.size() && some.size() < most_grounds_of_a_stage && word_count(text) < most_words_of_a_stage)
        continue;
      const Comparison total = added_up(some);
      Ids grounds;
      for (const Addend& addend : some) cite(grounds, addend.source);
      const std::size_t stage = add(text + ", so " + total.text(book_.subjects), {total}, grounds);
      some = {{total, stage}};
    }
    return some[0].source;
  }

  Ids add_bounds(const std::vector<Share>& shares) {
    Ids stages;
    for (std::size_t first = 0, end = 0; first < shares.size(); first = end) {
      Words sentences;
      std::vector<Comparison> facts;
      Ids grounds;
      Claims premises;
      for (std::size_t words = 0; end < shares.size() && grounds.size() < most_grounds_of_a_stage; ++end) {
        const auto& [least, group, known, is_exact] = shares[end];
        const std::size_t source = group == nothing ? nothing : book_.groups[group].source;
        const int times = std::abs(least.weights.begin()->second);
        const std::string sentence =
            with_notes(book_.subjects, known) +
            (source == nothing ? "cell by cell, " + least.text(book_.subjects)
             : is_exact
                 ? fmt::format("{}{} makes {}", times > 1 ? fmt::format("{} times ", times) : "",
                               book_.sources[source].words, std::abs(least.total))
                 : fmt::format("as {} has no repeat, {}", book_.sources[source].words, least.text(book_.subjects)));
        if ((words += word_count(sentence)) > most_words_of_a_stage && end > first) break;
        sentences.push_back(capitalised(sentence));
        facts.push_back(least);
        if (source != nothing) cite(grounds, source);
        premises.insert(premises.end(), known.begin(), known.end());
      }
      stages.push_back(add(fmt::to_string(fmt::join(sentences, ". ")), facts, grounds, premises));
    }
    return stages;
  }

 private:
  Rulebook& book_;
  std::size_t now_;
  int size_;
  int count_ = 0;
};

std::vector<Lemma> lemmas_of_balance(Addends addends, const std::vector<Share>& shares, Stages& stages,
                                     Rulebook& book) {
  Comparison least{added_up(addends).weights, 0, Sign::at_least};
  for (const Share& share : shares) least.total += share.least.total;
  const int spare = added_up(addends).total - least.total;
  const bool is_reversed =
      2 * std::ranges::count_if(addends, [](const Addend& one) { return one.times < 0; }) > std::ssize(addends);
  for (Addend& addend : addends) addend.times *= is_reversed ? -1 : 1;

  Ids grounds{stages.add_sums(addends)};
  for (const std::size_t stage : stages.add_bounds(shares)) grounds.push_back(stage);
  const std::string opening = "added up, those bounds give " + least.times(is_reversed ? -1 : 1).text(book.subjects);
  if (spare < 0) {
    const Reason why{.method = Method::sum,
                     .text = fmt::format("{}, which misses what the clues make by {}", opening, -spare),
                     .sources = grounds,
                     .is_whole = true};
    return {{.sources = grounds, .pace = Pace::never_supposed, .deduce = [why](Findings& findings) {
               findings.clash(0);
               findings.because([&] { return Reason(why); });
             }}};
  }

  std::string lead = spare == 0 ? opening + ", just what the clues make. So none has any slack"
                                : fmt::format("{0}, within {1} of what the clues make. So none has more slack than {1}",
                                              opening, spare);
  std::vector<Lemma> lemmas;
  for (const auto& [bound, group, premises, is_exact] : shares) {
    if (is_exact) continue;
    // One inequality to a step is what a solver can check at once.
    const Comparison fact = Comparison{bound.weights, bound.total + spare, Sign::at_most}.in_lowest_terms();
    const std::string text = fmt::format("{}: {}", lead, fact.text(book.subjects));
    lead = "likewise for the next of those bounds";
    std::ranges::move(lemmas_of(fact, book, stages.add(text, {fact}, grounds)), std::back_inserter(lemmas));
  }
  return lemmas;
}

}  // namespace

std::optional<int> add_balance(Rulebook& book, const Trail& trail, int max_size) {
  std::optional<Selection> selection = fewest_sums(book, trail.left());
  if (!selection) return std::nullopt;
  for (const int scale : {1, 2}) {  // the shares may be halves
    for (Addend& addend : selection->addends) addend.times *= scale;
    const std::vector<Share> shares = shares_of(added_up(selection->addends).weights, book, trail.left());
    const auto size = static_cast<int>(selection->addends.size() + shares.size());
    if (shares.empty() || size > max_size) break;

    const std::size_t known_sources = book.sources.size();
    Stages stages(book, trail.size(), size);
    std::vector<Lemma> lemmas = lemmas_of_balance(selection->addends, shares, stages, book);
    Findings findings(trail.left(), trail.placements());
    for (const Lemma& lemma : lemmas) lemma.deduce(findings);
    if (findings.found.empty()) {
      book.sources.erase(book.sources.begin() + static_cast<std::ptrdiff_t>(known_sources), book.sources.end());
      continue;
    }
    for (Lemma& lemma : lemmas) {
      lemma.size_to_derive = size;
      book.add(std::move(lemma));
    }
    return size;
  }
  return std::nullopt;
}

}  // namespace satoku::steps
