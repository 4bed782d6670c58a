#include "rules/repeats.hpp"

#include <algorithm>
#include <map>

namespace satoku {

Repeats repeats_under(const Rule& rule) {
  static const std::map<std::string, Repeats> exceptions{
      {"chaos-arrow", Repeats::harmless},    {"chaos-count", Repeats::harmless}, {"slow-thermo", Repeats::harmless},
      {"count-distinct", Repeats::harmless}, {"automaton", Repeats::literal},    {"clone", Repeats::literal},
      {"double-arrow", Repeats::literal},    {"pairs", Repeats::literal},        {"palindrome", Repeats::literal},
      {"value-indexer", Repeats::literal},   {"regex", Repeats::literal},        {"weighted-sum", Repeats::literal},
  };
  if (const auto exception = exceptions.find(rule.name); exception != exceptions.end()) return exception->second;
  if (!rule.traits.window) return Repeats::counted;
  return rule.traits.any_order ? Repeats::harmless : Repeats::steps;
}

std::string how_to_write_loop(const Rule& rule) {
  if (rule.is("sum-line")) return "write `sum-loop`, and leave out the last cell";
  if (rule.is("region-sum")) return "start the loop where it enters a box, and name each cell once";
  return "leave out the last cell";
}

bool takes_loop(const Rule& rule) {
  if (rule.look.start != Mark::none || rule.look.end != Mark::none || rule.max_cells > 0) return false;
  const Repeats repeats = repeats_under(rule);
  return repeats == Repeats::steps || rule.shape == Shape::set || rule.look.closed || rule.is("region-sum");
}

Cells loop_as_written(const Rule& rule, Cells loop, const Geometry& geometry) {
  if (repeats_under(rule) == Repeats::steps && !rule.look.closed && !rule.is("region-sum")) return loop;
  loop.pop_back();
  if (!rule.is("region-sum")) return loop;
  const auto box_of = [&](Cell cell) { return geometry.locate(cell) ? geometry.locate(cell)->box : 0; };
  for (std::size_t turns = 0; turns < loop.size() && box_of(loop.front()) == box_of(loop.back()); ++turns)
    std::rotate(loop.begin(), loop.begin() + 1, loop.end());
  return loop;
}

}  // namespace satoku
