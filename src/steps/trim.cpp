#include "steps/trim.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace satoku::steps {
namespace {

// One more look at the same clues. A placed digit ends the step, since the next may lean on its houses.
bool continues(const Deduction& last, const Deduction& next, const Path& path) {
  const auto places = [&](const Fact& fact) { return places_digit(fact, path.subjects); };
  return last.method == Deduction::Method::direct && next.method == last.method && next.clues == last.clues &&
         next.size <= last.size && std::ranges::none_of(last.facts, places) &&
         std::ranges::none_of(last.settled, places);
}

}  // namespace

std::vector<Fact> free_consequences(const Fact& fact, const std::vector<Subject>& subjects, const Geometry& geometry) {
  std::vector<Fact> facts;
  const Subject& subject = subjects[fact.subject];
  if (!fact.holds) return facts;
  for (const int value : subject.values) {
    if (value != fact.value) facts.push_back({fact.subject, value, false});
  }
  if (subject.kind != Subject::Kind::digit || !geometry.digits.contains(fact.value)) return facts;
  const Cell placed = subject.cells.front();
  for (const auto* houses : {&geometry.rows, &geometry.columns, &geometry.boxes}) {
    for (const Cells& house : *houses) {
      if (std::ranges::find(house, placed) == house.end()) continue;
      for (const Cell cell : house) {
        if (cell != placed) facts.push_back({geometry.index_of(cell), fact.value, false});
      }
    }
  }
  return facts;
}

// A premise may have several sources, as when a placed digit repeats an earlier elimination. A placement is needed
// anyway, so the latest source before the step is the one that counts.
void trim(Path& path, const Geometry& geometry, Goal goal) {
  std::set<Fact> needed;
  const auto canonical = [&](Fact fact) {
    const Domain& values = path.subjects[fact.subject].values;
    return fact.holds || values.size() != 2 ? fact : Fact{fact.subject, values.min() + values.max() - fact.value, true};
  };
  const auto is_needed = [&](const Fact& fact) {
    const Subject& subject = path.subjects[fact.subject];
    const bool is_goal = goal == Goal::candidates ? subject.is_answer || subject.kind != Subject::Kind::test
                                                  : goal == Goal::placements && subject.is_answer && fact.holds;
    std::size_t uses = needed.erase(canonical(fact));
    for (const Fact& consequence : free_consequences(fact, path.subjects, geometry))
      uses += needed.erase(canonical(consequence));
    return is_goal || uses > 0;
  };

  std::vector<Deduction> kept;
  for (auto step = path.steps.rbegin(); step != path.steps.rend(); ++step) {
    std::erase_if(step->settled, [&](const Fact& fact) { return !is_needed(fact); });
    for (const Fact& fact : step->settled) {
      for (const int value : path.subjects[fact.subject].values) {
        if (value != fact.value) needed.insert(canonical({fact.subject, value, false}));
      }
    }
    // A solver pencils in every digit that a clue rules out, but follows other values, and cases, only as far as they
    // matter.
    std::size_t in_use = 0;
    std::erase_if(step->facts, [&](const Fact& fact) {
      const bool is_used = is_needed(fact);
      in_use += is_used ? 1 : 0;
      const bool is_pencilled = path.subjects[fact.subject].kind == Subject::Kind::digit;
      return !is_used && step->method != Deduction::Method::chain &&
             (!is_pencilled || step->method == Deduction::Method::search);
    });
    if (in_use == 0 && step->settled.empty() && step->method != Deduction::Method::contradiction) continue;
    for (const Fact& premise : step->premises) needed.insert(canonical(premise));
    kept.push_back(std::move(*step));
  }
  path.steps.clear();
  for (auto step = kept.rbegin(); step != kept.rend(); ++step) {
    if (path.steps.empty() || !continues(path.steps.back(), *step, path)) {
      path.steps.push_back(std::move(*step));
      continue;
    }
    Deduction& last = path.steps.back();
    unite(last.facts, std::exchange(last.settled, step->settled));
    unite(last.facts, step->facts);
    unite(last.houses, step->houses);
    unite(last.premises, step->premises);
  }
}

}  // namespace satoku::steps
