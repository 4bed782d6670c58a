// One vertex of the expression graph. Every node is a total function of its arguments, which is why any constraint
// can be guarded, negated or counted. (`joined` reads the arguments of its argument, so that all pairs share a graph.)
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

class Automaton;
class Model;

enum class Op {
  // numbers     arguments              data
  constant,     //                      the value
  variable,     //                      its index
  linear,       // x...                 a weight for each x, then an offset
  maximum,      // x...
  table,        // x, or x y            the results, row by row over the arguments' domains
  element,      // index item...        the index of the first item
  cycle_order,  // image...             the starting point
  components,   // vertex... edge...    the two ends of each edge
  first_true,   // statement...         the result for each, then for none
  // statements
  member,       // x                    the set
  equal,        // x y                  k, for x + k == y
  less_equal,   // x y                  k, for x + k <= y
  negation,     // statement
  conjunction,  // statement...
  distinct,     // x...
  automaton,    // x...
  joined,       // components           two vertices of that graph
  acyclic,      // arc...               the two ends of each arc, then the number of vertices
};

struct Node {
  Op op = Op::constant;
  std::vector<const Node*> args;
  std::vector<int> data;
  std::shared_ptr<const Automaton> automaton;
  Domain domain;

  Model* model = nullptr;
  std::size_t id = 0;  // arguments have lower ids
  std::size_t depth = 0;

  bool is_statement() const { return op >= Op::member; }
};

// The item of an `element` node that an index names; null if it names none.
inline const Node* indexed_arg(const Node& element, int index) {
  const int at = index - element.data[0] + 1;
  return at >= 1 && at < std::ssize(element.args) ? element.args[at] : nullptr;
}

// Of a `components` node.
inline std::size_t vertex_count(const Node& graph) { return graph.args.size() - graph.data.size() / 2; }

// A linear node whose weights are all 1 and whose offset is 0.
inline bool is_plain_sum(const Node& node) {
  return node.op == Op::linear && node.data.back() == 0 && std::ranges::count(node.data, 1) == std::ssize(node.args);
}

}  // namespace satoku
