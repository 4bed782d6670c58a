#include "steps/trim.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace satoku::steps {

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
void trim(Path& path, const Geometry& geometry) {
  std::set<Fact> needed;
  const auto canonical = [&](Fact fact) {
    const Domain& values = path.subjects[fact.subject].values;
    return fact.holds || values.size() != 2 ? fact : Fact{fact.subject, values.min() + values.max() - fact.value, true};
  };
  const auto is_needed = [&](const Fact& fact) {
    const bool is_goal = path.verdict == Path::Verdict::solved && fact.holds && path.subjects[fact.subject].is_answer;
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
    const auto in_use = static_cast<std::size_t>(std::ranges::count_if(step->facts, is_needed));
    if (in_use == 0 && step->settled.empty() && step->method != Deduction::Method::contradiction) continue;
    for (const Fact& premise : step->premises) needed.insert(canonical(premise));
    kept.push_back(std::move(*step));
  }
  path.steps.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

}  // namespace satoku::steps
