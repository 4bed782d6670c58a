#include "encodings/translate/cycle_walk.hpp"

#include "encodings/translate/comparison.hpp"
#include "encodings/translate/table.hpp"

namespace satoku {

IntegerPtr encode_cycle_walk(Clauses& cnf, const Integers& images, int start) {
  constexpr int ended = 0;  // the walk has come home, or has left the points
  const int points = static_cast<int>(images.size());
  Integers successors{constant_integer(cnf, ended)};
  for (const IntegerPtr& image : images) {
    successors.push_back(encode_function(cnf, *image, [&](int v) { return v >= 1 && v <= points ? v : ended; }));
  }
  IntegerPtr position = successors[start];
  successors[start] = successors[ended];

  Lits home_after{position->is(start)};
  for (int steps = 2; steps <= points; ++steps) {
    IntegerPtr next = new_one_hot(cnf, Domain::range(ended, points));
    for (const int point : position->domain()) encode_equal(cnf, position->is(point), *successors[point], 0, *next);
    position = std::move(next);
    home_after.push_back(position->is(start));
  }
  cnf.at_most_one(home_after);
  home_after.insert(home_after.begin(), ~cnf.any(home_after));
  return one_hot(cnf, Domain::range(0, points), home_after);
}

}  // namespace satoku
