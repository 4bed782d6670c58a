// The Encoder's work on houses that overlap, such as a row and the boxes on it.
//
// "The overlap has this digit" gets a literal, and a house has each digit in exactly one of its overlaps (the triads of
// Dillon's tdoku). That takes half the clauses of stating each pair of cells, and unit propagation then finds a digit
// that a box confines to one row.
#include <algorithm>
#include <iterator>
#include <vector>

#include "encodings/encoder.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/translate/distinct.hpp"

namespace satoku {
namespace {

constexpr std::size_t min_cut_house = 6;  // in a smaller one the pairs are fewer
constexpr std::size_t max_cuts = 6;       // each states the whole house again

struct Cut {
  std::vector<Nodes> parts;
  Nodes rest;
};

// A row is cut once, by the boxes; a box twice, by the rows and by the columns.
std::vector<Cut> cuts_of(const Nodes& members, const std::vector<const Distinctness::House*>& houses) {
  std::vector<Cut> cuts;
  for (const Distinctness::House* other : houses) {
    Nodes shared;
    std::ranges::set_intersection(members, other->members, std::back_inserter(shared), by_id);
    if (shared.size() < 2 || shared.size() == members.size()) continue;
    auto cut =
        std::ranges::find_if(cuts, [&](const Cut& one) { return std::ranges::includes(one.rest, shared, by_id); });
    if (cut == cuts.end() && cuts.size() == max_cuts) continue;
    if (cut == cuts.end()) cut = cuts.insert(cut, {.rest = members});
    std::erase_if(cut->rest, [&](const Node* member) { return std::ranges::binary_search(shared, member, by_id); });
    cut->parts.push_back(std::move(shared));
  }
  return cuts;
}

}  // namespace

bool Encoder::require_house(const Node& statement) {
  if (statement.args.size() < min_cut_house) return false;
  const std::vector<const Distinctness::House*> houses = distinctness_.houses_meeting(statement.args);
  const auto found = std::ranges::find(houses, statement.args, &Distinctness::House::members);
  if (found == houses.end()) return false;
  const Distinctness::House* house = *found;
  const std::vector<Cut> cuts = cuts_of(house->members, houses);
  for (const auto& [parts, rest] : cuts) {
    const std::vector<Integers> groups = each(parts, [&](const Nodes& part) { return integers(part); });
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (overlaps_.insert(parts[i]).second) encode_distinct(cnf_, always, groups[i]);
    }
    const Integers others = integers(rest);
    for (const int value : house->values) {
      Lits places = each_is(others, value);
      for (const Integers& group : groups) places.push_back(cnf_.any(each_is(group, value)));
      cnf_.exactly_one(places);
    }
  }
  if (cuts.empty()) return false;
  // Implied, but it takes a fifth off the conflicts on hard killers.
  const Integers members = integers(house->members);
  for (const int value : house->values) cnf_.add(each_is(members, value));
  return true;
}

}  // namespace satoku
