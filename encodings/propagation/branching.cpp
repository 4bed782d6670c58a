#include "encodings/propagation/branching.hpp"

#include <algorithm>
#include <map>

#include "encodings/propagation/activity.hpp"
#include "encodings/propagation/analysis.hpp"
#include "encodings/propagation/compiler.hpp"

namespace satoku {
namespace {

constexpr double first_run = 50;  // conflicts between restarts
constexpr double growth_of_runs = 1.1;
constexpr std::size_t first_room = 1'000;  // for nogoods
constexpr std::size_t growth_of_room = 100;

// For so long, a question with assumptions prefers values that no solution has had, which tell its caller more.
constexpr std::uint64_t exploring_conflicts = 20;

// The assumptions share the first level.
constexpr int assumed = 1;

}  // namespace

struct Branching::Engine {
  using Cause = propagation::Cause;
  using Literal = propagation::Literal;

  explicit Engine(propagation::Compiler& compiler) : store(compiler.store()), analysis(store), activity(store) {
    for (const Variable& variable : compiler.model().variables())
      numbers.push_back(compiler.number(variable.term.node()));
    activity.cover();
    for (const propagation::Number number : numbers) activity.favour(number.slot);
  }

  Result search(std::span<const Assumption> assumptions, std::uint64_t last_work) {
    const std::uint64_t explore_until = assumptions.empty() ? 0 : conflicts + exploring_conflicts;
    double run = first_run;
    for (auto restart_at = static_cast<double>(conflicts) + run;;) {
      if (!store.propagate()) {
        ++conflicts;
        if (!learn()) return Result::refuted;
      } else if (store.level() == 0) {
        if (store.nogoods().size() > room) {
          store.nogoods().forget(store);
          room = std::max(room, store.nogoods().size()) + growth_of_room;
        }
        assume(assumptions);
      } else if (store.work() >= last_work) {
        return Result::paused;
      } else if (static_cast<double>(conflicts) >= restart_at) {
        restart_at = static_cast<double>(conflicts) + (run *= growth_of_runs);
        store.back_to(store.nogoods().size() > room ? 0 : assumed);
      } else if (const std::optional<Literal> guess = activity.choose(conflicts < explore_until)) {
        store.mark();
        store.make(*guess, {});
      } else {
        activity.record_solution();
        solution.clear();
        for (const propagation::Number number : numbers) solution.push_back(number.min(store));
        return Result::solution;
      }
    }
  }

  void assume(std::span<const Assumption> assumptions) {
    store.mark();
    for (std::uint32_t at = 0; at < assumptions.size(); ++at) {
      store.make(literal_of(assumptions[at]), {Cause::Kind::decision, at});
    }
  }

  // False if the conflict rests on no guess.
  bool learn() {
    if (!analysis.find_nogood(assumed)) {
      failed = analysis.decisions_to_blame();
      is_refuted = failed.empty();
      return false;
    }
    activity.bump(analysis.involved);
    store.back_to(analysis.back_to);
    const std::vector<Literal>& nogood = analysis.nogood;
    const bool is_unit = nogood.size() == 1;
    store.make(nogood[0], {Cause::Kind::nogood, is_unit ? 0 : store.nogoods().add(store, nogood, analysis.glue)});
    return true;
  }

  Literal literal_of(const Assumption& assumption) const {
    const Literal literal = numbers[assumption.variable].is(assumption.value);
    return assumption.holds ? literal : !literal;
  }

  void require_any(std::span<const Assumption> options) {
    std::map<propagation::Slot, Word> masks;
    for (const Assumption& option : options) masks[literal_of(option).slot] |= literal_of(option).mask;
    std::vector<Literal> open;
    for (const auto& [slot, mask] : masks) {
      if (store.is_true({slot, mask})) return;
      if (!store.is_false({slot, mask})) open.push_back({slot, mask});
    }
    if (open.size() == 1) store.make(open[0]);
    if (open.size() > 1) store.nogoods().add(store, open, 0);
    is_refuted = is_refuted || open.empty();
  }

  propagation::Store& store;
  propagation::Analysis analysis;
  propagation::Activity activity;
  std::vector<propagation::Number> numbers;  // by variable
  std::size_t room = first_room;
  std::uint64_t conflicts = 0;
  bool is_refuted = false;
  Assignment solution;
  std::vector<std::uint32_t> failed;
};

Branching::Branching(Fixpoint& fixpoint) : engine_(std::make_unique<Engine>(fixpoint.compiler())) {}
Branching::~Branching() = default;

Branching::Result Branching::solve(std::span<const Assumption> assumptions, std::uint64_t work) {
  engine_->failed.clear();
  if (engine_->is_refuted) return Result::refuted;
  engine_->activity.cover();
  const Result result = engine_->search(assumptions, this->work() + work);
  engine_->store.back_to(0);
  return result;
}

const Assignment& Branching::solution() const { return engine_->solution; }
const std::vector<std::uint32_t>& Branching::failed_assumptions() const { return engine_->failed; }
void Branching::require_any(std::span<const Assumption> options) { engine_->require_any(options); }
std::size_t Branching::words() const { return engine_->store.domains().size(); }
std::uint64_t Branching::work() const { return engine_->store.work(); }
std::uint64_t Branching::conflicts() const { return engine_->conflicts; }

}  // namespace satoku
