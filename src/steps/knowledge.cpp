#include "steps/knowledge.hpp"

#include "encodings/model/expressions.hpp"
#include "steps/trim.hpp"

namespace satoku::steps {
namespace {

std::vector<Fact> facts_until(const Path& path, std::size_t steps) {
  std::vector<Fact> facts = path.givens;
  for (std::size_t i = 0; i < steps; ++i) {
    facts.insert(facts.end(), path.steps[i].facts.begin(), path.steps[i].facts.end());
    facts.insert(facts.end(), path.steps[i].settled.begin(), path.steps[i].settled.end());
  }
  return facts;
}

}  // namespace

void narrow(std::vector<Domain>& left, const Fact& fact, const Path& path, const Geometry& geometry) {
  for (const Fact& ban : fact.holds ? free_consequences(fact, path.subjects, geometry) : std::vector{fact})
    left[ban.subject] = left[ban.subject] - Domain{ban.value};
}

std::vector<Domain> values_left(const Path& path, const Geometry& geometry, std::size_t steps) {
  std::vector<Domain> left = each(path.subjects, [](const Subject& subject) { return subject.values; });
  for (const Fact& fact : facts_until(path, steps)) narrow(left, fact, path, geometry);
  return left;
}

std::vector<Fact> placements(const Path& path, std::size_t steps) {
  std::vector<Fact> facts = facts_until(path, steps);
  std::erase_if(facts, [](const Fact& fact) { return !fact.holds; });
  return facts;
}

}  // namespace satoku::steps
