// Components of a bounded size, by reachability within a distance (after Gebser, Janhunen and Rintanen, 2014).
//
// "Joined to the source" spreads along every edge, so it holds throughout the source's component. It holds nowhere
// else, since it needs a neighbour that is a step nearer, and no vertex of a component of k is over k - 1 steps away.
// Size: for each source, the edges within reach times k. Strength: a vertex is joined as soon as a way to it is
// present, and is cut off as soon as no way within the bound is left. (A closed edge is a way while both its ends may
// be joined.)
#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "encodings/cnf/clauses.hpp"
#include "encodings/translate/elimination.hpp"

namespace satoku {

class Reach {
 public:
  // The component of each source in `largest` must have at most so many vertices, and each `closed` edge must be
  // present wherever its ends are joined. Neither is trusted: an assignment that breaks one is at worst ruled out.
  Reach(Clauses& cnf, Lits vertices, const std::vector<Link>& edges, const std::vector<bool>& closed,
        std::map<int, int> largest);

  // Nothing if neither is a source. Requires two different vertices.
  std::optional<Lit> joined(int a, int b);

 private:
  struct Exit {
    int to;
    Lit present;
    bool closed;
  };

  void explore(int source);
  std::vector<std::set<int>> rings_around(int source) const;
  void spread(int source, const Lits& member);
  void justify(int source, const Lits& member, const std::vector<std::set<int>>& rings);

  Clauses& cnf_;
  Lits vertices_;
  std::vector<std::vector<Exit>> exits_;  // of each vertex
  std::map<int, int> largest_;
  std::set<int> explored_;
  std::map<std::pair<int, int>, Lit> joined_;
};

}  // namespace satoku
