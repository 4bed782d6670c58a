// Four sources of steps, each tried only when the one before has none: what follows at once, chains from one
// assumption, sums of several clues, and the cores of a SAT solver.
#include "steps/path.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/fog.hpp"
#include "steps/cores.hpp"
#include "steps/formula.hpp"
#include "steps/reasoner.hpp"
#include "steps/sums.hpp"
#include "steps/trim.hpp"

namespace satoku::steps {
namespace {

using Method = Deduction::Method;

std::optional<int> given_digit(const Clue& clue, const Geometry& geometry) {
  if (!clue.rule->assigns || clue.layer || clue.groups.front().front().sheet != 0) return std::nullopt;
  const auto* values = std::get_if<Domain>(&clue.arguments.front());
  return values != nullptr && values->fixed() && geometry.digits.contains(values->min()) ? std::optional(values->min())
                                                                                         : std::nullopt;
}

// Singles first. Among those a hidden one is easier to see than a naked one, and easiest in a box, the last houses.
auto rank_of(const Deduction& step) {
  const std::size_t house = step.method == Method::singles && !step.houses.empty() ? step.houses.back() + 1 : 0;
  return std::tuple(step.method != Method::singles, step.size, step.clues.size(), step.chain.size(), SIZE_MAX - house);
}

class Walker {
 public:
  Walker(const Puzzle& puzzle, const PathOptions& options, Job& job, Path& path)
      : puzzle_(puzzle), options_(options), job_(job), path_(path), formula_(puzzle, job.stop()), reasoner_(formula_) {
    path_.subjects = formula_.subjects();
    is_seen_.resize(puzzle.clues.size());
  }

  Path::Verdict walk() {
    job_.enter(Stage::solving);
    learn_what_needs_no_clue();
    for (std::size_t i = formula_.clues(); i < formula_.switches().size(); ++i) switch_on(i);
    look_around();
    for (const auto& [cell, digit] : options_.placed) give(cell, digit);

    for (const std::size_t placed = placed_.size(); !options_.hint || placed_.size() == placed;) {
      look_around();
      std::optional<Deduction> step = next_step();
      path_.is_cut_short = step || options_.chains_only;
      if (!step || (step->size > options_.max_size.value_or(INT_MAX) && step->method != Method::contradiction)) break;
      take(std::move(*step));
      if (path_.steps.back().method == Method::contradiction) return Path::Verdict::none;
    }
    if (options_.hint && !path_.steps.empty()) return Path::Verdict::stuck;  // nothing has checked the last
    if (is_solved()) return Path::Verdict::solved;
    peer_into_fog();
    return Path::Verdict::stuck;
  }

 private:
  void learn(const Fact& fact) {
    std::vector<Fact> facts = free_consequences(fact, path_.subjects, puzzle_.geometry);
    facts.push_back(fact);
    // If one is false by now, the clause that gave it is broken, and the reasoner will say so.
    for (const Fact& one : facts) {
      const Lit lit = formula_.literal(one);
      if (reasoner_.is_open(lit)) known_.push_back(lit);
      reasoner_.accept(lit);
    }
    if (!places_digit(fact, path_.subjects)) return;
    const Cell cell = path_.subjects[fact.subject].cells.front();
    placed_.insert(cell);
    if (puzzle_.geometry.digits.contains(fact.value)) lamps_.insert(cell);
  }

  // Such as that no cell is its own neighbour.
  void learn_what_needs_no_clue() {
    for (std::size_t subject = 0; subject < path_.subjects.size(); ++subject) {
      for (const int value : path_.subjects[subject].values) {
        const Lit lit = formula_.literal({subject, value, true});
        if (lit.is_constant()) path_.givens.push_back({subject, value, lit == always});
      }
    }
    for (bool more = true; std::exchange(more, false);) {
      for (const Deduction& step : reasoner_.settle()) {
        for (const Fact& fact : step.facts) {
          learn(path_.givens.emplace_back(fact));
          more = true;
        }
      }
    }
  }

  void give(Cell cell, int digit) {
    const Fact fact{puzzle_.geometry.index_of(cell), digit, true};
    if (reasoner_.is_true(~formula_.literal(fact))) {
      clash_ = clash_.value_or(fact);
    } else {
      learn(path_.givens.emplace_back(fact));
    }
  }

  void switch_on(std::size_t a_switch) {
    switches_.insert(std::ranges::lower_bound(switches_, formula_.switches()[a_switch]), formula_.switches()[a_switch]);
    reasoner_.accept(formula_.switches()[a_switch]);
  }

  // A clue is seen once any of its cells is lit.
  void look_around() {
    if (std::ranges::count(is_seen_, false) == 0 && !puzzle_.fog) return;
    for (std::size_t before = SIZE_MAX; std::exchange(before, placed_.size()) != placed_.size();) {
      lit_ = lit_cells(puzzle_, lamps_);
      for (std::size_t i = 0; i < is_seen_.size(); ++i) {
        const Cells cells = is_seen_[i] ? Cells() : cells_showing(puzzle_, puzzle_.clues[i]);
        const bool is_lit = cells.empty() || std::ranges::any_of(cells, [&](Cell cell) { return lit_.contains(cell); });
        if (is_seen_[i] || !is_lit) continue;
        is_seen_[i] = true;
        const std::optional<int> digit = given_digit(puzzle_.clues[i], puzzle_.geometry);
        const bool is_possible =
            digit && !reasoner_.is_true(~formula_.literal({puzzle_.geometry.index_of(cells.front()), *digit, true}));
        if (is_possible) give(cells.front(), *digit);
        if (!is_possible) switch_on(i);
      }
    }
  }

  // Also from a clue that what is known has already broken.
  void lift_fog() {
    for (std::size_t i = 0; i < is_seen_.size(); ++i) {
      if (!is_seen_[i] && !std::ranges::binary_search(switches_, formula_.switches()[i])) switch_on(i);
    }
  }

  void peer_into_fog() {
    if (std::ranges::count(is_seen_, false) == 0) return;
    lift_fog();
    ready_.clear();
    chains_.clear();
    const std::optional<Deduction> step = next_step();
    const bool helps = step && step->size <= options_.max_size.value_or(INT_MAX);
    for (const std::size_t clue : helps ? step->clues : std::vector<std::size_t>()) {
      if (!is_seen_[clue]) path_.hidden_help.push_back(clue);
    }
  }

  bool is_solved() const {
    return !clash_ && std::ranges::none_of(formula_.answer(), [&](Lit lit) { return reasoner_.is_open(lit); });
  }

  void collect() {
    for (Deduction& step : reasoner_.settle()) {
      if (step.method == Method::contradiction) contradiction_ = step;
      if (step.method != Method::contradiction) ready_.push_back(std::move(step));
    }
  }

  // A solver takes all that a clue gives before turning to another, as far as the first digit placed.
  void exhaust_clues(Deduction& step) {
    const auto places = [&](const Fact& fact) { return places_digit(fact, path_.subjects); };
    const auto is_own_test = [&](const Fact& fact) {
      return path_.subjects[fact.subject].kind == Subject::Kind::test && std::ranges::count(step.facts, fact) > 0;
    };
    for (std::size_t before = 0; std::exchange(before, step.facts.size()) != step.facts.size();) {
      if (std::ranges::any_of(step.facts, places)) return;
      collect();
      for (const Deduction& other : ready_) {
        const bool restates = other.clues.empty() && std::ranges::all_of(other.premises, is_own_test);
        const Fact& fact = other.facts.front();
        if (other.method != Method::direct || !other.truths.empty() || (other.clues != step.clues && !restates))
          continue;
        if (contradiction_ || !reasoner_.is_open(formula_.literal(fact))) continue;
        learn(step.facts.emplace_back(fact));
        unite(step.houses, other.houses);
        unite(step.premises, other.premises);
        if (places(fact)) return;
      }
    }
  }

  std::optional<Deduction> next_step() {
    throw_if_stopped(job_.stop());
    if (clash_)
      return Deduction{.method = Method::contradiction,
                       .dead_end = Truth{{*clash_}},
                       .premises = {{clash_->subject, clash_->value, false}}};
    collect();
    if (contradiction_) return contradiction_;
    if (is_solved()) {  // a helper may still have no value, or a clue in the fog be broken
      lift_fog();
      return cores().find(switches_, known_, {});
    }
    if (std::optional<Deduction> step = easiest_of(ready_)) return step;
    if (std::optional<Deduction> step = easiest_of(chains_)) return step;

    const Lits candidates = probe_all();
    if (std::optional<Deduction> step = easiest_of(chains_)) return step;
    if (options_.chains_only) return std::nullopt;
    if (!sums_) sums_.emplace(puzzle_, formula_, job_);
    if (std::optional<Deduction> step = sums_->find(switches_, known_)) return step;
    return cores().find(switches_, known_, candidates);
  }

  CoreSearch& cores() { return cores_ ? *cores_ : cores_.emplace(puzzle_, formula_, job_); }

  // Keeps the smallest chains. If there are none, gives the candidates: first those that imply the most.
  Lits probe_all() {
    std::vector<std::pair<std::size_t, Lit>> candidates;
    int smallest = std::min(options_.chains_only ? options_.max_size.value_or(INT_MAX) : INT_MAX, INT_MAX / 2);
    for (std::size_t subject = 0; subject < path_.subjects.size(); ++subject) {
      throw_if_stopped(job_.stop());
      for (const Lit lit : formula_.values_of(subject)) {
        if (!reasoner_.is_open(lit)) continue;
        std::size_t implied = 0;
        std::optional<Deduction> step = reasoner_.probe(lit, 2 * smallest, implied);
        candidates.emplace_back(SIZE_MAX - implied, lit);
        if (!step || step->size > smallest) continue;
        if (std::exchange(smallest, step->size) > step->size) chains_.clear();
        chains_.push_back(std::move(*step));
      }
    }
    std::ranges::sort(candidates);
    return each(candidates, [](const auto& entry) { return entry.second; });
  }

  // The subjects of its premises, other than digits.
  std::set<std::size_t> beyond_digits(const Deduction& step) const {
    std::set<std::size_t> subjects;
    for (const Fact& premise : step.premises) {
      if (path_.subjects[premise.subject].kind != Subject::Kind::digit) subjects.insert(premise.subject);
    }
    return subjects;
  }

  // The easiest that is still news, joined by those that need nothing more than it does.
  std::optional<Deduction> easiest_of(std::vector<Deduction>& found) const {
    std::erase_if(found, [&](const Deduction& one) { return !reasoner_.is_open(formula_.literal(one.facts.front())); });
    if (found.empty()) return std::nullopt;
    std::ranges::stable_sort(found, {}, rank_of);
    Deduction step = found.front();
    const bool is_round = step.method == Method::singles;
    for (const Deduction& other : std::span(found).subspan(1)) {
      const Fact& fact = other.facts.front();
      if (other.method != step.method || (is_round && options_.hint)) continue;
      const auto repeats = [&](const Fact& one) { return is_round ? one.subject == fact.subject : one == fact; };
      if (std::ranges::any_of(step.facts, repeats)) continue;
      const std::set<std::size_t> beyond = beyond_digits(other);
      const bool has_grounds = !step.clues.empty() || !step.truths.empty() || !beyond.empty();
      const bool is_alike = other.clues == step.clues && other.is_plain == step.is_plain &&
                            std::ranges::includes(step.truths, other.truths) &&
                            (!step.clues.empty() || beyond == beyond_digits(found.front())) &&
                            (has_grounds || fact.subject == step.facts.front().subject);
      if (!is_round && !is_alike) continue;
      step.facts.push_back(fact);
      if (is_round) step.truths.push_back(other.truths.front());
      unite(step.houses, other.houses);
      unite(step.premises, other.premises);
    }
    return step;
  }

  void take(Deduction step) {
    for (const Fact& fact : step.facts) learn(fact);
    if (step.method == Method::direct && !step.clues.empty()) exhaust_clues(step);
    for (const Fact& fact : step.facts) {
      if (fact.holds) continue;
      const Domain left = path_.subjects[fact.subject].values.where([&](int value) {
        return !reasoner_.is_true(formula_.literal({fact.subject, value, false}));
      });
      if (!left.fixed() || !reasoner_.is_open(formula_.literal({fact.subject, left.min(), true}))) continue;
      step.settled.push_back({fact.subject, left.min(), true});
    }
    unite(step.settled, {});
    for (const Fact& fact : step.settled) learn(fact);
    for (const std::size_t clue : step.clues) {
      for (const Cell cell : cells_showing(puzzle_, puzzle_.clues[clue])) step.partly_hidden |= !lit_.contains(cell);
    }
    path_.steps.push_back(std::move(step));
  }

  const Puzzle& puzzle_;
  const PathOptions& options_;
  Job& job_;
  Path& path_;
  Formula formula_;
  Reasoner reasoner_;
  std::optional<SumSearch> sums_;
  std::optional<CoreSearch> cores_;

  Lits switches_;  // that are on
  Lits known_;
  std::vector<Deduction> ready_;
  std::vector<Deduction> chains_;
  std::optional<Deduction> contradiction_;
  std::optional<Fact> clash_;  // a digit of the player's that cannot be

  std::set<Cell> placed_;
  std::set<Cell> lamps_;  // those that do not stay empty
  std::set<Cell> lit_;
  std::vector<bool> is_seen_;  // by clue
};

}  // namespace

Path find_path(const Puzzle& puzzle, const PathOptions& options, Job& job) {
  Path path;
  try {
    job.enter(Stage::building);
    path.verdict = Walker(puzzle, options, job, path).walk();
  } catch (const Interrupted&) {  // the steps so far still stand
  }
  const auto places = [&](const Deduction& step) {
    const auto is_placement = [&](const Fact& fact) { return fact.holds && path.subjects[fact.subject].is_answer; };
    return !step.settled.empty() || std::ranges::any_of(step.facts, is_placement);
  };
  const bool has_placement = std::ranges::any_of(path.steps, places);
  const bool needs_only_placements = path.verdict == Path::Verdict::solved || (options.hint && has_placement) ||
                                     (path.verdict == Path::Verdict::none && puzzle.fog);  // they light the way
  trim(path, puzzle.geometry,
       needs_only_placements                 ? Goal::placements
       : path.verdict == Path::Verdict::none ? Goal::contradiction
                                             : Goal::candidates);
  if (options.hint && path.steps.size() > 1) {
    path.steps.resize(1);
    if (path.verdict == Path::Verdict::none) path.verdict = Path::Verdict::stuck;
  }
  for (std::size_t clue = 0; path.verdict == Path::Verdict::solved && clue < puzzle.clues.size(); ++clue) {
    const auto uses_it = [&](const Deduction& step) { return std::ranges::binary_search(step.clues, clue); };
    if (!given_digit(puzzle.clues[clue], puzzle.geometry) && std::ranges::none_of(path.steps, uses_it))
      path.unused.push_back(clue);
  }
  return path;
}

}  // namespace satoku::steps
