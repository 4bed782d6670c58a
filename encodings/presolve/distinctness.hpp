// Which nodes are known to differ in every solution. This is all that the library knows of a grid.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <vector>

#include "encodings/presolve/domains.hpp"

namespace satoku {

class Distinctness {
 public:
  Distinctness() = default;  // knows nothing
  // Both require the nodes by id.
  Distinctness(const Nodes& nodes, const std::function<Domain(const Node&)>& values_of);
  Distinctness(const Nodes& nodes, const Domains& domains)
      : Distinctness(nodes, [&](const Node& node) { return domains[node]; }) {}

  // The `distinct` nodes that hold. Whatever relies on this class must also encode them.
  const Nodes& constraints() const { return constraints_; }

  // Such a constraint with as many values as members, so that it holds each value once.
  struct House {
    Nodes members;  // by id
    Domain values;
  };
  const std::vector<House>& houses() const { return houses_; }

  std::vector<const House*> houses_meeting(const Nodes& nodes) const;  // in the order of `houses`

  // Where a constraint shares two or more members with a group, and has others too.
  struct Meeting {
    const Node* constraint;
    Word members;        // by place in the group
    const House* house;  // if the constraint is one
  };
  std::vector<Meeting> meetings(const Nodes& group) const;  // requires at most 64 nodes

  bool differ(const Node* a, const Node* b) const;
  bool all_differ(const Nodes& nodes) const;
  // The nodes that differ from every one of `nodes`, by id.
  Nodes common_peers(const Nodes& nodes) const;
  // Splits the nodes into few groups that are each distinct, the largest first.
  std::vector<Nodes> groups(Nodes nodes) const;

 private:
  const Nodes& peers(const Node* node) const;

  Nodes constraints_;
  std::vector<House> houses_;
  std::map<const Node*, std::size_t> house_of_;  // by constraint
  std::vector<Nodes> memberships_;               // by node id: the constraints on it
  mutable std::vector<Nodes> peers_;             // by node id, found on demand
};

inline bool by_id(const Node* a, const Node* b) { return a->id < b->id; }

}  // namespace satoku
