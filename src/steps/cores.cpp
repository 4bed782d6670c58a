#include "steps/cores.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encode.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/write.hpp"

namespace satoku::steps {
namespace {

constexpr std::uint64_t first_budget = 50;             // of conflicts for a candidate
constexpr std::uint64_t work_of_a_call = 40;           // in conflicts
constexpr std::uint64_t variables_for_a_conflict = 2;  // that make a unit of work
constexpr std::size_t cores_compared = 4;
constexpr std::size_t most_named_sources = 8;

// Its clues, and the open cells that they and its houses cover.
int size_of_search(const Rulebook& book, const Ids& switches, const Masks& left) {
  const Puzzle& puzzle = book.puzzle;
  std::set<std::size_t> cells;
  std::size_t clues = 0;
  for (const std::size_t used : switches) {
    if (used >= puzzle.clues.size()) {
      const Ids& members = book.groups[used - puzzle.clues.size()].members;
      cells.insert(members.begin(), members.end());
      continue;
    }
    ++clues;
    for (const Cell cell : board_cells(puzzle.clues[used])) cells.insert(puzzle.geometry.index_of(cell));
  }
  std::erase_if(cells, [&](std::size_t cell) { return is_single(left[cell]); });
  return static_cast<int>(std::max<std::size_t>(2, clues + cells.size()));
}

}  // namespace

Line search_line(Rulebook& book, const Ids& switches, const Masks& left, bool is_clash) {
  const std::vector<Clue>& clues = book.puzzle.clues;
  Line line{{Method::search}};
  line.is_clash = is_clash;
  line.size = size_of_search(book, switches, left);
  Words names;
  for (const std::size_t used : switches) {
    if (used >= clues.size()) {
      names.push_back(book.sources[line.sources.emplace_back(used - clues.size())].words);
      continue;
    }
    // A switch is for the whole of a clue, whatever parts it has.
    const auto is_part = [&](const Source& source) {
      return source.kind == Source::Kind::clue && source.index == used && !source.holds.is_true();
    };
    const bool is_whole = std::ranges::count_if(book.sources, is_part) == 1;
    const std::string text = clues[used].parts.empty() ? clues[used].text : write_clue(book.puzzle, clues[used]);
    names.push_back(is_whole ? std::ranges::find_if(book.sources, is_part)->words : quotation_of(clues[used], text));
    line.sources.push_back(book.sources.size());
    book.sources.push_back({Source::Kind::clue, names.back(), text, used, true});
  }
  if (switches.size() == book.board.switches().size()) names = {"the whole puzzle"};
  if (names.size() > most_named_sources) {
    names[most_named_sources - 1] = std::to_string(names.size() - most_named_sources + 1) + " more clues and houses";
    names.resize(most_named_sources);
  }
  line.text = "no short argument was found, but a search through the cases" +
              (names.empty() ? "" : " of " + series(names)) + (is_clash ? " finds none that fits" : " shows that ");
  return line;
}

CoreSearch::CoreSearch(Rulebook& book, Job& job)
    : book_(book), job_(job), solver_(make_solver({.engine = SolverChoice::Engine::cryptominisat})) {
  book.board.require_clues();
  Terms named = book.vocabulary.terms;
  for (const Source& source : book.sources) {
    if (source.kind == Source::Kind::goal) named.push_back(source.holds.term());
  }
  Presolved presolved(book.board.model(), {.implied_sums = false, .restatements = false});
  const Cnf cnf = encode_naming(presolved, named, values_);
  const Numbering numbering(book.board.model());
  for (std::size_t i = 0; i < book.board.switches().size(); ++i)
    switches_.push_back(numbering.literal(book.board.first_switch() + i, 1));
  solver_->add(cnf, job.stop());
  solver_->declare(cnf.variables());
  variables_ = static_cast<std::uint64_t>(cnf.variables());
}

Lit CoreSearch::literal(const Claim& value) const {
  const bool has_zero_too = book_.subjects[value.subject].kind == Subject::Kind::order;
  return values_[value.subject][lowest(value.values) + (has_zero_too ? 1 : 0)];
}

void CoreSearch::know(const Masks& left) {
  known_.clear();
  known_claims_.clear();
  const auto add = [&](Lit lit, const Claim& claim) {
    known_.push_back(lit);
    known_claims_.push_back(claim);
  };
  for (std::size_t subject = 0; subject < left.size(); ++subject) {
    const Mask all = book_.subjects[subject].all();
    if (book_.subjects[subject].kind == Subject::Kind::order) add(~values_[subject][0], {subject, all});
    if (is_single(left[subject])) add(literal({subject, left[subject]}), {subject, left[subject]});
    for (const std::size_t rank : Ranks{is_single(left[subject]) ? 0 : all & ~left[subject]})
      add(~literal({subject, bit(rank)}), {subject, ~bit(rank)});
  }
  switched_on_ = switches_;
  for (std::size_t source = 0; source < book_.sources.size(); ++source) {
    if (book_.sources[source].kind == Source::Kind::clue && !book_.is_seen(source))
      std::erase(switched_on_, switches_[book_.sources[source].index]);
  }
}

Satisfiability CoreSearch::ask(const Lits& switches, Lit candidate, std::uint64_t conflicts) {
  Lits assumptions = known_;
  assumptions.insert(assumptions.end(), switches.begin(), switches.end());
  assumptions.push_back(candidate);
  const std::uint64_t before = solver_->conflicts();
  const Satisfiability answer = solver_->solve(assumptions, job_.stop(), conflicts);
  book_.work += variables_ * (work_of_a_call + solver_->conflicts() - before) / variables_for_a_conflict;
  throw_if_stopped(job_.stop());
  return answer;
}

Lits CoreSearch::failed_among(const Lits& lits) const {
  const Lits list = solver_->failed_assumptions();
  const std::set<Lit> failed(list.begin(), list.end());
  Lits core = lits;
  std::erase_if(core, [&](Lit lit) { return !failed.contains(lit); });
  return core;
}

// By deletion, clues first. A switch stays unless the rest are refuted about as quickly without it.
Lits CoreSearch::shrunk(Lits core, Lit candidate, std::uint64_t conflicts) {
  for (const Lit tried : Lits(core)) {
    Lits rest = core;
    if (book_.work <= work_limit_ && std::erase(rest, tried) > 0 &&
        ask(rest, candidate, conflicts) == Satisfiability::unsat)
      core = failed_among(rest);
  }
  return core;
}

Ids CoreSearch::switches_of(const Lits& core) const {
  return each(core,
              [&](Lit lit) { return static_cast<std::size_t>(std::ranges::find(switches_, lit) - switches_.begin()); });
}

// Those of the last refutation.
void CoreSearch::add_premises(Claims& premises) const {
  const Lits failed = failed_among(known_);
  for (std::size_t i = 0; i < known_.size(); ++i) {
    if (std::ranges::count(failed, known_[i]) > 0) premises.push_back(known_claims_[i]);
  }
}

std::optional<Line> CoreSearch::prove_goal(const Masks& left) {
  know(left);
  work_limit_ = UINT64_MAX;
  const Lit denial = values_.back().back();
  if (ask(switched_on_, denial, no_conflict_limit) != Satisfiability::unsat) return std::nullopt;
  const Lits core = shrunk(failed_among(switched_on_), denial, 20 * first_budget);
  Line line = search_line(book_, switches_of(core), left, false);
  ask(core, denial, no_conflict_limit);
  add_premises(line.premises);
  return line;
}

std::optional<Line> CoreSearch::find(const Masks& left, const Claims& candidates, std::uint64_t work_limit) {
  know(left);
  work_limit_ = work_limit;
  Lits doubtful = candidates.empty() ? Lits{always} : each(candidates, [&](const Claim& one) { return literal(one); });
  const auto clear_witnessed = [&] {
    const Valuation valuation = solver_->valuation();
    std::erase_if(doubtful, [&](Lit lit) {
      return lit.is_constant() ? lit == always : valuation[static_cast<std::size_t>(lit.variable())] != lit.negated();
    });
  };

  std::optional<std::pair<Lits, Lit>> best;
  std::uint64_t budget = first_budget / 4;
  while (!best && !doubtful.empty() && book_.work <= work_limit) {
    budget *= 4;
    std::size_t compared = 0;
    for (const Lit candidate : Lits(doubtful)) {
      if (compared == cores_compared || book_.work > work_limit) break;
      if (std::ranges::count(doubtful, candidate) == 0) continue;
      const Satisfiability answer = ask(switched_on_, candidate, budget);
      if (answer == Satisfiability::sat) clear_witnessed();
      if (answer != Satisfiability::unsat) continue;
      ++compared;
      Lits core = shrunk(failed_among(switched_on_), candidate, 2 * budget);
      if (!best ||
          size_of_search(book_, switches_of(core), left) < size_of_search(book_, switches_of(best->first), left))
        best = {std::move(core), candidate};
    }
  }
  if (!best) return std::nullopt;

  // All that the same core rules out is one step.
  Claims premises;
  const auto rules_out = [&](Lit candidate, std::uint64_t conflicts) {
    const Satisfiability answer =
        ask(best->first, candidate, candidate == best->second ? no_conflict_limit : conflicts);
    if (answer == Satisfiability::sat) clear_witnessed();
    if (answer == Satisfiability::unsat) add_premises(premises);
    return answer == Satisfiability::unsat;
  };
  Line line = search_line(book_, switches_of(best->first), left, rules_out(always, budget));
  for (const Claim& candidate : line.is_clash ? Claims() : candidates) {
    if (book_.work > work_limit && literal(candidate) != best->second) continue;
    if (std::ranges::count(doubtful, literal(candidate)) == 0 || !rules_out(literal(candidate), budget)) continue;
    const auto same = std::ranges::find(line.conclusions, candidate.subject, &Claim::subject);
    if (same == line.conclusions.end()) {
      line.conclusions.push_back({candidate.subject, ~candidate.values});
    } else {
      same->values &= ~candidate.values;
    }
  }
  line.premises = std::move(premises);
  return line;
}

}  // namespace satoku::steps
