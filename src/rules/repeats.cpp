#include "rules/repeats.hpp"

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

}  // namespace satoku
