#include "encodings/translate/cycle_partition.hpp"

#include <set>

#include "encodings/model/expressions.hpp"
#include "encodings/translate/comparison.hpp"
#include "encodings/translate/digit_sets.hpp"
#include "encodings/translate/totalizer.hpp"

namespace satoku {
namespace {

// Beyond this many points there are too many cycle types to list.
constexpr int max_points_for_types = 25;

// A relation on the points, which count from 0 here.
using Matrix = std::vector<Lits>;

Matrix new_equivalence(Clauses& cnf, std::size_t points) {
  Matrix same(points, Lits(points, always));
  for (std::size_t i = 0; i < points; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      same[i][j] = same[j][i] = ~cnf.fresh();  // a solver tries "true" first, and short cycles say more
      for (std::size_t k = 0; k < j; ++k) {
        cnf.add({~same[i][j], ~same[j][k], same[i][k]});
        cnf.add({~same[i][j], same[j][k], ~same[i][k]});
        cnf.add({same[i][j], ~same[j][k], ~same[i][k]});
      }
    }
  }
  return same;
}

// The permutation without its highest point: what mapped to that point maps to its image instead.
Matrix splice_out_highest(Clauses& cnf, const Matrix& maps) {
  const std::size_t highest = maps.size() - 1;
  Matrix spliced(highest);
  for (std::size_t i = 0; i < highest; ++i) {
    spliced[i] = cnf.fresh(highest);
    for (std::size_t j = 0; j < highest; ++j) {
      cnf.implies(maps[i][j], spliced[i][j]);
      cnf.add({~maps[i][highest], ~maps[highest][j], spliced[i][j]});
      cnf.add({~spliced[i][j], maps[i][j], maps[i][highest]});
      cnf.add({~spliced[i][j], maps[i][j], maps[highest][j]});
    }
  }
  return spliced;
}

void make_classes_cycles(Clauses& cnf, Matrix maps, const Matrix& same) {
  for (; maps.size() > 1; maps = splice_out_highest(cnf, maps)) {
    const std::size_t highest = maps.size() - 1;
    for (std::size_t j = 0; j < highest; ++j) {
      cnf.implies(maps[highest][j], same[highest][j]);
      cnf.implies(maps[j][highest], same[highest][j]);
      cnf.implies(maps[highest][highest], ~same[highest][j]);
    }
  }
}

// Implied clauses that get from the images to the orders and back without counting.
void add_shortcuts(Clauses& cnf, const Matrix& maps, const Matrix& same, const Integers& orders) {
  const int points = static_cast<int>(orders.size());
  for (int i = 0; i < points; ++i) {
    cnf.implies(maps[i][i], orders[i]->is(1));
    cnf.implies(orders[i]->is(1), maps[i][i]);
    for (int j = 0; j < i; ++j) {
      cnf.implies(maps[i][j], same[i][j]);
      cnf.implies(maps[j][i], same[i][j]);
      encode_equal(cnf, same[i][j], *orders[i], 0, *orders[j]);
      // Order 2 is a swap.
      cnf.add({~maps[i][j], ~maps[j][i], orders[i]->is(2)});
      cnf.add({~maps[i][j], maps[j][i], ~orders[i]->is(2)});
      cnf.add({maps[i][j], ~maps[j][i], ~orders[i]->is(2)});
      // There is room for only one cycle of more than half the points.
      for (int k = points / 2 + 1; k <= points; ++k) cnf.add({~orders[i]->is(k), ~orders[j]->is(k), same[i][j]});
    }
  }
}

// The sets of lengths, up to `longest`, of cycles that cover `points` points; each joined to `lengths`.
void collect_cycle_lengths(int points, int longest, ValueSet lengths, std::set<ValueSet>& found) {
  if (points == 0) found.insert(lengths);
  for (int length = std::min(points, longest); length > 0; --length) {
    collect_cycle_lengths(points - length, length, lengths | 1U << (length - 1), found);
  }
}

// Implied: the orders that occur fit into one permutation.
void require_cycle_type(Clauses& cnf, const Integers& orders) {
  const int points = static_cast<int>(orders.size());
  if (points > max_points_for_types) return;
  std::set<ValueSet> types;
  collect_cycle_lengths(points, points, 0, types);
  select_set(cnf, always, presence(cnf, orders, Domain::range(1, points)), {types.begin(), types.end()});
}

}  // namespace

Integers encode_cycle_partition(Clauses& cnf, const Integers& images) {
  const std::size_t points = images.size();
  const Domain range = Domain::range(1, static_cast<int>(points));
  const Matrix maps = each(images, [&](const IntegerPtr& x) { return each(range, [&](int v) { return x->is(v); }); });
  Integers orders;
  const Matrix same = new_equivalence(cnf, points);
  make_classes_cycles(cnf, maps, same);

  for (std::size_t i = 0; i < points; ++i) {
    orders.push_back(new_one_hot(cnf, range));
    encode_equal(cnf, always, *orders[i], 0, *encode_count(cnf, same[i]));
  }
  add_shortcuts(cnf, maps, same, orders);
  require_cycle_type(cnf, orders);
  return orders;
}

}  // namespace satoku
