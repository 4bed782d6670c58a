#include "steps/walker.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/fog.hpp"
#include "steps/lemmas/lemmas.hpp"

namespace satoku::steps {
namespace {

constexpr int largest_chain_before_sums = 6;
constexpr int largest_quick_chain = 12;  // beyond that, stronger lemmas may give a shorter one

// In the units of Rulebook::work, of which a core does roughly 200 million a second.
constexpr std::uint64_t work_of_a_fastidious_path =
    150'000'000;  // beyond it, one search for suppositions serves longer
constexpr std::uint64_t work_before_haste = 5'000'000'000;
constexpr std::uint64_t most_work_of_a_round = 500'000'000;          // of suppositions. At that rate no path would end.
constexpr std::uint64_t most_work_of_an_easier_round = 100'000'000;  // then the next level is tried
constexpr std::uint64_t most_work_of_a_sketched_round = 20'000'000;
constexpr std::uint64_t hasty_work_for_a_placement = 20'000'000;
constexpr std::uint64_t most_hasty_work = 200'000'000;
constexpr std::uint64_t work_for_a_leap = 5'000'000;
constexpr std::uint64_t nested_work_per_pair_of_cells = 50'000;
constexpr std::uint64_t most_nested_work = 330'000'000;
constexpr std::uint64_t most_search_work = 100'000'000;
constexpr std::uint64_t most_search_work_without_leaps = 800'000'000;

std::size_t placed_count(const Trail& trail) {
  return trail.placements().size() - static_cast<std::size_t>(std::ranges::count(trail.placements(), nothing));
}

}  // namespace

Walker::Walker(const Puzzle& puzzle, const PathOptions& options, Job& job)
    : book(puzzle, options.goal ? &*options.goal : nullptr, job.stop()),
      trail(book),
      prober(book, trail),
      explainer(book, trail, prober),
      options_(options),
      job_(job),
      agenda_(book, trail),
      suppositions_(book, trail, prober, explainer) {
  allow(options.goal || options.all_open ? options.up_to : options.from);
  add_clue_lemmas(book);
  add_cycle_lemmas(book);
  add_group_lemmas(book);
  if (options.goal) denial_.emplace(book, std::vector{&book.board.model().node_of(book.sources.back().holds.term())});
  for (std::size_t subject = 0; subject < book.subjects.size(); ++subject) {
    if (book.subjects[subject].values.fixed()) trail.place(subject);
  }
  look_around();
  for (const Source& source : book.sources) {
    if (source.kind != Source::Kind::clue || source.since == nothing) continue;
    const Clue& clue = puzzle.clues[source.index];
    if (takes_no_step(clue, puzzle.geometry)) give(clue.groups[0][0], std::get<Domain>(clue.arguments[0]));
  }
  for (const auto& [cell, digits] : options.marks) give(cell, digits);
}

// One that clashes is left to its lemma, which says with what.
void Walker::give(Cell cell, const Domain& digits) {
  const std::size_t subject = book.puzzle.geometry.index_of(cell);
  Mask values = 0;
  for (const int digit : digits) values |= book.subjects[subject].mask_of(digit);
  if ((trail.left()[subject] & values) == 0) return;
  const std::size_t from = trail.size();
  trail.begin_event();
  trail.apply({Change::Kind::given, subject, values});
  trail.place_since(from, false);
}

void Walker::reveal(std::size_t source) {
  book.sources[source].since = trail.size();
  trail.begin_event();
  trail.look_along(source);
  agenda_.add_all();
  placed_at_equations_ = nothing;
}

void Walker::look_around() {
  const Puzzle& puzzle = book.puzzle;
  if (!puzzle.shown.fog || std::exchange(placed_at_look_, placed_count(trail)) == placed_count(trail)) return;
  std::set<Cell> lamps;
  for (const Cell cell : puzzle.geometry.cells()) {
    const std::size_t at = puzzle.geometry.index_of(cell);
    const bool is_placed = trail.placements()[at] != nothing && trail.left()[at] != 0;
    if (is_placed && puzzle.geometry.digits.contains(book.subjects[at].values[lowest(trail.left()[at])]))
      lamps.insert(cell);
  }
  const std::set<Cell> lit = lit_cells(puzzle, lamps);
  for (std::size_t source = 0; source < book.sources.size(); ++source) {
    const Source& own = book.sources[source];
    if (own.since == nothing && std::ranges::any_of(own.shown_at, [&](Cell cell) { return lit.contains(cell); }))
      reveal(source);
  }
}

bool Walker::lift_fog() {
  if (sees_all()) return false;
  for (std::size_t source = 0; source < book.sources.size(); ++source) {
    if (book.sources[source].since == nothing) reveal(source);
  }
  return true;
}

bool Walker::is_filled() const {
  for (std::size_t subject = 0; subject < book.subjects.size(); ++subject) {
    if (book.subjects[subject].is_answer && trail.placements()[subject] == nothing) return false;
  }
  return true;
}

const Outcome& Walker::outcome() {
  if (!outcome_) outcome_ = prove_unique(book.puzzle, job_);
  throw_if_stopped(job_.stop());
  return *outcome_;
}

// All that are open at one time are a round.
bool Walker::take_singles() {
  Ids due;
  while (const std::optional<std::size_t> lemma = agenda_.next(Agenda::singles)) due.push_back(*lemma);
  std::ranges::sort(due);
  for (const std::size_t lemma : due) {
    if (prober.is_usable(book.lemmas[lemma])) prober.run(lemma);
  }
  const std::size_t start = trail.size();
  prober.apply_findings();
  trail.place_since(std::exchange(naked_from_, start), true);
  if (trail.size() == start) return false;
  rounds.push_back(start);
  return true;
}

bool Walker::take_lemma(int max_size) {
  while (const std::optional<std::size_t> lemma = agenda_.next(max_size)) {
    throw_if_stopped(job_.stop());
    if (!prober.is_usable(book.lemmas[*lemma]) || book.lemmas[*lemma].size > max_size_) continue;
    if (book.lemmas[*lemma].turn > 0 && is_hasty()) continue;
    const std::size_t start = trail.size();
    prober.run(*lemma);
    prober.apply_findings();
    if (trail.size() == start) continue;
    trail.place_since(start, false);
    suppositions_.hardest = std::max(
        {suppositions_.hardest, book.lemmas[*lemma].size, std::exchange(book.lemmas[*lemma].size_to_derive, 0)});
    agenda_.add(*lemma);
    return true;
  }
  return false;
}

bool Walker::take(const std::optional<Refutation>& refutation) {
  if (!refutation) return false;
  const std::size_t start = trail.size();
  const bool is_dear = refutation->strength == Strength::nested;
  if (is_dear) explainer.found.push_back(explainer.refutation_for_later(*refutation->claim, refutation->strength));
  trail.begin_event();
  trail.apply({Change::Kind::refuted, refutation->claim->subject, ~refutation->claim->values,
               is_dear ? explainer.found.size() - 1 : nothing, static_cast<std::size_t>(refutation->strength)});
  trail.place_since(start, false);
  suppositions_.hardest = std::max(suppositions_.hardest, refutation->size);
  return true;
}

bool Walker::proves_goal(Strength strength, int max_size) {
  if (options_.goal) goal_refutation = suppositions_.measured(std::nullopt, strength, std::min(max_size, max_size_));
  return goal_refutation.has_value();
}

// By the candidates alone.
bool Walker::shows_goal() { return denial_ && !denial_->allows(prober.findings.left_of(denial_->scope())); }

void Walker::derive_equations() {
  if (max_size_ < 2 || std::exchange(placed_at_equations_, placed_count(trail)) == placed_count(trail)) return;
  if (!equations_) equations_.emplace(book);
  equations_->derive(trail.left(), max_size_, trail.size());
}

void Walker::allow(Difficulty level) {
  difficulty = level;
  max_size_ = std::min(largest_step(level), options_.max_size.value_or(INT_MAX));
  agenda_.add_all();
  placed_at_equations_ = nothing;
  balances_ = {};
  rounds_without_placement_ = 0;
  is_cut_short = false;
}

bool Walker::advance() {
  throw_if_stopped(job_.stop());
  look_around();
  if (trail.has_clash()) return true;
  if (shows_goal() && proves_goal(Strength::quick, 1)) return false;
  if (take_singles() || take_lemma(1)) return true;
  if (is_filled() && !options_.goal) return false;
  if (std::exchange(placed_at_level_, placed_count(trail)) != placed_count(trail)) {
    rounds_without_placement_ = 0;
    work_at_placement_ = book.work;
    if (book.work < work_of_a_fastidious_path) {
      level_ = 0;
      suppositions_.forget();
    }
  }
  if (take_lemma(level_) || take(suppositions_.put_by())) return true;
  derive_equations();
  for (int size = 2; size <= Agenda::largest_pattern; ++size) {
    // A supposition may be smaller, and that matters as long as no step has been this large.
    const bool may_be_smaller = size > 2 && suppositions_.hardest < size && size - 1 <= max_size_ && !options_.goal &&
                                !(equations_ && equations_->has_clues());
    if (may_be_smaller && take(suppositions_.find(Strength::quick, size - 1, 0))) return true;
    if (take_lemma(size)) return true;
  }
  const bool is_extreme = difficulty == Difficulty::extreme;
  if (is_hasty()) return is_extreme && take_hasty_step();
  if (may_leap()) prober.work_limit = book.work + (is_extreme ? most_work_of_a_round : most_work_of_an_easier_round);
  if (options_.is_sketch) prober.work_limit = book.work + most_work_of_a_sketched_round;
  const bool has_step = take_supposition();
  has_given_up = options_.is_sketch && !has_step && prober.is_out_of_work();
  if (prober.is_out_of_work() && is_extreme) work_at_haste_ = book.work;
  prober.work_limit = UINT64_MAX;
  return has_step || (!goal_refutation && take_last_resort());
}

bool Walker::may_leap() const {
  return !options_.max_size && options_.up_to == Difficulty::extreme && !options_.goal && sees_all();
}

bool Walker::is_hasty() {
  const bool is_late =
      book.work > work_before_haste || (options_.hurry_at && std::chrono::steady_clock::now() > *options_.hurry_at);
  if (is_late && !work_at_haste_ && may_leap()) work_at_haste_ = book.work;
  return work_at_haste_.has_value();
}

bool Walker::sees_all() const { return std::ranges::count(book.sources, nothing, &Source::since) == 0; }

bool Walker::take_hasty_step() {
  if (take_lemma(INT_MAX)) return true;
  spare_solutions();
  prober.work_limit = std::min(work_at_placement_ + hasty_work_for_a_placement, *work_at_haste_ + most_hasty_work);
  const std::optional<Refutation> best = suppositions_.find(Strength::quick, max_size_, largest_quick_chain);
  prober.work_limit = UINT64_MAX;
  return take(best) || take_leap();
}

// To the part of the one solution that leads furthest. The search that found it is the argument.
bool Walker::take_leap() {
  has_given_up = !sees_all() || outcome().verdict == Verdict::multiple;
  if (has_given_up) return false;
  Ids switches(book.board.switches().size());
  std::iota(switches.begin(), switches.end(), 0);
  Line line = search_line(book, switches, trail.left(), outcome().verdict == Verdict::none);
  Claims answers;
  for (std::size_t subject = 0; subject < book.subjects.size() && !line.is_clash; ++subject) {
    if (book.subjects[subject].is_answer && !is_single(trail.left()[subject]))
      answers.push_back({subject, suppositions_.spared[subject]});
  }
  prober.work_limit = book.work + work_for_a_leap;
  if (!answers.empty()) line.conclusions = {suppositions_.by_reach(answers).front()};
  prober.work_limit = UINT64_MAX;
  return (line.is_clash || !answers.empty()) && take_search(line);
}

void Walker::spare_solutions() {
  if (!suppositions_.spared.empty() || !sees_all() || outcome().solutions.empty()) return;
  suppositions_.spared.resize(book.subjects.size());
  for (Assignment solution : outcome().solutions) {
    solution.resize(book.board.model().variables().size(), 1);  // the switches
    const Evaluator values(book.board.model(), solution);
    for (std::size_t subject = 0; subject < book.subjects.size(); ++subject)
      suppositions_.spared[subject] |= book.subjects[subject].mask_of(values.value(book.vocabulary.terms[subject]));
  }
}

bool Walker::take_supposition() {
  // Where one value after another falls and nothing is placed, it is not worth looking for the very best each time.
  const int slack = rounds_without_placement_++ / 2 + (book.work < work_of_a_fastidious_path ? 0 : 2);
  std::optional<Refutation> best = suppositions_.find(Strength::quick, max_size_, slack);
  level_ = best && !options_.goal ? best->size + 1 : 0;
  if (take_lemma(level_ > 0 ? level_ : INT_MAX)) return true;
  if ((!best || best->size > largest_chain_before_sums) && take_balance(best ? best->size : max_size_)) return true;
  if (!best || best->size > largest_quick_chain) {
    if (const auto stronger = suppositions_.find(Strength::slow, best ? best->size - 1 : max_size_, slack))
      best = stronger;
  }
  // The goal is worth a longer argument than any other fact.
  const int for_goal = best ? 2 * best->size + 1 : max_size_;
  if (proves_goal(Strength::quick, for_goal) || proves_goal(Strength::slow, for_goal)) return false;
  return take(best);
}

bool Walker::take_balance(int max_size) {
  if (difficulty < Difficulty::extreme || !equations_ || !equations_->has_clues() || !balances_.is_due()) return false;
  const std::size_t first_stage = book.sources.size();
  const std::optional<int> size = add_balance(book, trail, max_size);
  for (std::size_t stage = first_stage; stage < book.sources.size(); ++stage)
    explainer.trace_premises(book.sources[stage]);
  return balances_.note(size && take_lemma(*size));
}

bool Walker::take_last_resort() {
  is_cut_short = difficulty < Difficulty::extreme;
  if (is_cut_short) return false;
  if (proves_goal(Strength::nested, max_size_)) return false;
  spare_solutions();
  if (is_hasty()) return take_leap();
  const bool has_one_way = sees_all() && outcome().verdict != Verdict::multiple;
  const std::size_t cells = book.puzzle.geometry.cells().size();
  const auto take_nested = [&](const Claims& claims) {
    const std::uint64_t work = std::min(most_nested_work, nested_work_per_pair_of_cells * cells * cells);
    return nested_.is_due() && nested_.note(take(suppositions_.find_nested(claims, max_size_, work)));
  };
  const Claims candidates = suppositions_.by_reach(prober.open_values(suppositions_.spared));
  if (has_one_way && take_nested(candidates)) return true;
  if (is_hasty()) return take_leap();

  // Where there may be several solutions, most values cannot be refuted, and a solver is quick to say which.
  if (!cores_) cores_.emplace(book, job_);
  if (options_.goal) goal_search = cores_->prove_goal(trail.left());
  if (goal_search && goal_search->size <= max_size_) return false;
  goal_search.reset();
  const std::uint64_t work_limit = book.work + (has_one_way ? most_search_work : most_search_work_without_leaps);
  const std::optional<Line> line = cores_->find(trail.left(), candidates, work_limit);
  if (!line && book.work > work_limit) return take_leap();
  if (line && !has_one_way) {
    Claims refutable = candidates;
    std::erase_if(refutable, [&](const Claim& one) {
      return std::ranges::none_of(line->conclusions, [&](const Claim& fact) {
        return fact.subject == one.subject && (fact.values & one.values) == 0;
      });
    });
    if (take_nested(refutable)) return true;
  }
  return take_search(line);
}

bool Walker::take_search(const std::optional<Line>& line) {
  is_cut_short = line && line->size > max_size_ && !line->is_clash;
  if (!line || is_cut_short) return false;
  const std::size_t start = trail.size();
  trail.begin_event();
  for (const Claim& claim : line->is_clash ? Claims{{0, 0}} : line->conclusions)
    trail.apply({Change::Kind::searched, claim.subject, claim.values, explainer.found.size()});
  explainer.found.push_back(*line);
  trail.place_since(start, false);
  return true;
}

}  // namespace satoku::steps
