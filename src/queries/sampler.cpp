// A node is a copy of the propagators' words. All nodes of a level branch on the same variable, which keeps them alike:
// if each chose its own, the estimate for an empty 25x25 would be out by a factor of a thousand. All are equally likely
// to be kept, since favouring those with more values left loses the rare solutions.
#include "queries/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/propagation/analysis.hpp"
#include "encodings/propagation/compiler.hpp"
#include "puzzle/culprit.hpp"
#include "queries/dice.hpp"
#include "queries/formula.hpp"
#include "queries/search.hpp"

namespace satoku {
namespace {

// benchmarks/estimate.py shows the effect of these.
constexpr std::size_t widest_level = 100;
constexpr std::size_t most_words_of_a_level = 4'000'000;
constexpr std::size_t voters = 12;                // the nodes that choose a level's variable
constexpr std::size_t dead_ends_of_a_lesson = 4;  // an analysis costs more than a node does
constexpr std::size_t harmless_dead_ends = 15;    // in a level; learning from so few only scatters the branching
constexpr double conflicts_of_a_watcher = 0.1;    // until there are real ones to go by

constexpr int level_of_parents = 1;  // in the store; their children are one above

}  // namespace

class Sampler::Tree {
  using Number = propagation::Number;
  using Literal = propagation::Literal;
  using Slot = propagation::Slot;
  using State = std::vector<Word>;  // by slot

 public:
  Tree(const Meaning& puzzle, Job& job, std::uint64_t seed)
      : job_(job.stop()),
        board_(puzzle, job.stop()),
        presolved_(presolve_clues(board_, job)),
        store_(presolved_.fixpoint().compiler().store()),
        analysis_(store_),
        dice_(seed) {
    blaming_clues(board_, [&] { compile(); });
    width_ = std::clamp<std::size_t>(most_words_of_a_level / store_.size(), 2, widest_level);
    conflicts_.resize(store_.size());
    confine({});
    job.enter(Stage::solving);
  }

  void confine(std::span<const Assumption> assumptions) {
    root_.reset();
    if (is_refuted_) return;
    store_.mark();
    for (const auto& [variable, value, holds] : assumptions) {
      const Literal literal = numbers_[variable].is(value);
      store_.make(holds ? literal : !literal, {});
    }
    if (store_.propagate()) root_ = saved();
    store_.undo();
  }

  void round(const std::function<void(const Assignment&, double)>& visit) {
    std::vector<State> level;
    if (root_) level.push_back(*root_);
    for (double log_weight = 0;;) {
      std::erase_if(level, [&](const State& node) {
        if (!are_fixed(answers_, node)) return false;
        if (const std::optional<Assignment> solution = solution_at(node)) visit(*solution, log_weight);
        return true;
      });
      if (level.empty()) return;
      const Number variable = numbers_[elected(level)];
      std::size_t children = 0;
      for (const State& node : level) children += size_of(variable, node);
      const std::size_t kept = std::min(children, width_);
      log_weight += std::log10(static_cast<double>(children) / static_cast<double>(kept));
      level = next_level(level, variable, kept, children);
    }
  }

  std::optional<Fork> first_fork() const {
    if (!root_ || are_fixed(answers_, *root_)) return std::nullopt;
    const std::size_t variable = favourite_of(*root_);
    return Fork{variable, values_of(numbers_[variable], *root_)};
  }

  const Board& board() const { return board_; }
  std::uint64_t work() const { return store_.work(); }

 private:
  void compile() {
    presolved_.strengthen();
    if (presolved_.refuted()) return;
    for (const Variable& variable : board_.model().variables()) {
      (variable.role == Role::answer ? answers_ : helpers_).push_back(numbers_.size());
      numbers_.push_back(presolved_.fixpoint().compiler().number(variable.term.node()));
    }
    is_refuted_ = !store_.propagate();
  }

  static Word bits_of(Number number, Slot word, const State& node) {
    return node[number.slot + word] & (number.is_dense() ? all_bits : ~Number::elsewhere);
  }

  static std::size_t size_of(Number number, const State& node) {
    std::size_t size = 0;
    for (Slot word = 0; word < number.words(); ++word) size += std::popcount(bits_of(number, word, node));
    return size;
  }

  static std::vector<int> values_of(Number number, const State& node) {
    std::vector<int> values;
    for (Slot word = 0; word < number.words(); ++word) {
      for (const int bit : SetBits(bits_of(number, word, node)))
        values.push_back(number.value_at(static_cast<int>(word) * Number::listed_a_word + bit));
    }
    return values;
  }

  bool are_fixed(const std::vector<std::size_t>& variables, const State& node) const {
    return std::ranges::all_of(variables, [&](std::size_t variable) { return numbers_[variable].fixed(node); });
  }

  // The answer variable whose values have been in the most conflicts, for how many it has. Requires an open one.
  std::size_t favourite_of(const State& node) const {
    std::size_t best = 0;
    double best_score = 0;
    for (const std::size_t variable : answers_) {
      const Number number = numbers_[variable];
      const auto size = static_cast<double>(size_of(number, node));
      if (size < 2) continue;
      double conflicts = conflicts_of_a_watcher * static_cast<double>(1 + store_.watchers_of(number.slot));
      if (const std::vector<double>& by_bit = conflicts_[number.slot]; !by_bit.empty()) {
        for (const int bit : SetBits(node[number.slot])) conflicts += by_bit[bit];
      }
      const double score = conflicts / (size * size);
      if (score <= best_score) continue;
      best_score = score;
      best = variable;
    }
    return best;
  }

  std::size_t elected(const std::vector<State>& level) const {
    std::map<std::size_t, int> votes;
    for (std::size_t at = 0; at < level.size(); at += level.size() / voters + 1) ++votes[favourite_of(level[at])];
    return std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->first;
  }

  // Tries `kept` of all the `children`, evenly spaced from a random start, so that each has the same chance.
  std::vector<State> next_level(const std::vector<State>& level, Number variable, std::size_t kept,
                                std::size_t children) {
    std::vector<State> next;
    std::size_t credit = dice_() % children;
    std::size_t dead_ends = 0;
    for (const State& parent : level) {
      throw_if_stopped(job_.stop());
      for (const int value : shuffled(values_of(variable, parent), dice_)) {
        if ((credit += kept) < children) continue;
        credit -= children;
        if (store_.level() < level_of_parents) restore(parent);
        store_.mark();
        store_.make(variable.is(value), {});
        if (store_.propagate()) {
          next.push_back(saved());
        } else if (++dead_ends > harmless_dead_ends && dead_ends % dead_ends_of_a_lesson == 0) {
          learn();
        }
        store_.undo();
      }
      store_.back_to(0);
    }
    return next;
  }

  void learn() {
    if (!analysis_.find_nogood(level_of_parents)) return;
    for (const auto [slot, values] : analysis_.involved) {
      conflicts_[slot].resize(word_bits);
      for (const int bit : SetBits(values)) ++conflicts_[slot][bit];
    }
  }

  State saved() {
    store_.spend(2 * store_.size());  // also for restoring it
    State node(store_.size());
    for (Slot slot = 0; slot < node.size(); ++slot) node[slot] = store_[slot];
    return node;
  }

  // It was a fixpoint, so no propagator need run.
  void restore(const State& node) {
    store_.mark();
    store_.make(propagation::Store::truth, {});  // the analysis is to take what follows for decisions
    for (Slot slot = 0; slot < node.size(); ++slot) {
      if (store_[slot] != node[slot]) store_.write(slot, node[slot]);
    }
  }

  // Requires a node with a whole answer. That counts once, however many values its helpers can take.
  std::optional<Assignment> solution_at(const State& node) {
    throw_if_stopped(job_.stop());
    Assignment assignment = each(numbers_, [&](Number number) { return number.min(node); });
    if (Evaluator(board_.model(), assignment).satisfied()) return assignment;
    if (are_fixed(helpers_, node)) return std::nullopt;
    if (!search_) search_.emplace(board_.puzzle(), job_);
    return search_->find(each(
        answers_, [&](std::size_t variable) { return search_->numbering().literal(variable, assignment[variable]); }));
  }

  Job job_;  // of the search, whose solutions are not the caller's
  Board board_;
  Presolved presolved_;
  propagation::Store& store_;
  propagation::Analysis analysis_;
  Dice dice_;
  std::vector<Number> numbers_;  // by variable
  std::vector<std::size_t> answers_;
  std::vector<std::size_t> helpers_;
  std::vector<std::vector<double>> conflicts_;  // by slot and bit
  std::size_t width_ = 0;
  bool is_refuted_ = true;
  std::optional<State> root_;
  std::optional<Search> search_;  // for the helpers' values
};

Sampler::Sampler(const Meaning& puzzle, Job& job, std::uint64_t seed)
    : tree_(std::make_unique<Tree>(puzzle, job, seed)) {}
Sampler::~Sampler() = default;

void Sampler::round(const std::function<void(const Assignment&, double)>& visit) { tree_->round(visit); }
void Sampler::confine(std::span<const Assumption> assumptions) { tree_->confine(assumptions); }
std::optional<Sampler::Fork> Sampler::first_fork() const { return tree_->first_fork(); }
const Board& Sampler::board() const { return tree_->board(); }
std::uint64_t Sampler::work() const { return tree_->work(); }

}  // namespace satoku
