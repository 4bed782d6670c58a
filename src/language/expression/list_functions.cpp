// Functions that make a list from lists.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/networks.hpp"
#include "language/expression/operators.hpp"

namespace satoku {
namespace {

Value apply_reversed(Expansion& expansion, const Values& args) {
  if (const Network* line = line_of(args[0]); line != nullptr && line->kind() == Network::Kind::path)
    return provided(cells_of_piece(expansion, line->reversed()), args[0].defined);
  const List& list = Expansion::items(args[0]);
  return expansion.list(List{{list.items.rbegin(), list.items.rend()}, {list.kept.rbegin(), list.kept.rend()}},
                        args[0].defined);
}

Value apply_first(Expansion& expansion, const Values& args) {
  const Value length = expansion.number(args[0]);
  const auto whole = packed(expansion, args[1]).list;
  List front{whole->items, whole->kept, whole->packed};  // no longer an unknown or a region
  for (int i = 0; i < std::ssize(front.kept); ++i) front.kept[i] = front.kept[i] && length.term > i;
  return expansion.list(std::move(front), length.defined && args[1].defined);
}

Value windows_of(Expansion& expansion, int width, const Value& list) {
  if (width < 1) throw InputError(fmt::format("a window cannot have {} items", width), "give it 1 or more");
  const Network* line = line_of(list);
  if (line != nullptr && (width <= widest_local_window || line->kind() == Network::Kind::loop)) {
    const auto in_order = [=](Expansion& then) { return windows_of(then, width, packed(then, list)); };
    return provided(stretches_of(expansion, *line, width, in_order), list.defined);
  }
  const auto front = packed(expansion, list).list;
  List windows{.packed = true};
  for (int end = width; end <= std::ssize(front->items); ++end)
    windows.add(expansion.list(Values(front->items.begin() + (end - width), front->items.begin() + end)),
                front->kept[end - 1]);
  return expansion.list(std::move(windows), list.defined);
}

Value apply_pairs(Expansion& expansion, const Values& args) { return windows_of(expansion, 2, args[0]); }

Value apply_windows(Expansion& expansion, const Values& args) {
  return windows_of(expansion, expansion.constant(args[0], "the length of a window"), args[1]);
}

Value apply_all_pairs(Expansion& expansion, const Values& args) {
  const List& list = Expansion::items(args[0]);
  List pairs;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    for (std::size_t j = i + 1; j < list.items.size(); ++j)
      pairs.add(expansion.list(Values{list.items[i], list.items[j]}), list.kept[i] && list.kept[j]);
  }
  return expansion.list(std::move(pairs), args[0].defined);
}

Value apply_zip(Expansion& expansion, const Values& args) {
  const auto xs = packed(expansion, args[0]).list;
  const auto ys = packed(expansion, args[1]).list;
  List pairs{.packed = true};
  for (std::size_t i = 0; i < std::min(xs->items.size(), ys->items.size()); ++i)
    pairs.add(expansion.list(Values{xs->items[i], ys->items[i]}), xs->kept[i] && ys->kept[i]);
  return expansion.list(std::move(pairs), args[0].defined && args[1].defined);
}

Value apply_enumerate(Expansion& expansion, const Values& args) {
  const List& list = Expansion::items(args[0]);
  List pairs{.kept = list.kept, .packed = list.packed};
  Term position = 1;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    pairs.items.push_back(expansion.list(Values{number_value(position), list.items[i]}));
    position = position + (list.packed ? Term(1) : list.kept[i].term());
  }
  return expansion.list(std::move(pairs), args[0].defined);
}

// Requires packed lists. An item outside every run may be undefined.
Value runs_of(Expansion& expansion, const Value& values, const Value& conditions) {
  const List& xs = *values.list;
  const List& tests = *conditions.list;
  Terms terms;
  Exprs in_run;
  Exprs defined{values.defined, conditions.defined};
  for (std::size_t i = 0; i < std::min(xs.items.size(), tests.items.size()); ++i) {
    const Value item = expansion.number(xs.items[i]);
    terms.push_back(item.term);
    in_run.push_back(all_of({xs.kept[i], tests.kept[i], expansion.truth(tests.items[i])}));
    defined.push_back(implies(in_run.back(), item.defined));
  }
  expansion.spend(std::uint64_t{terms.size()} * terms.size());
  const Selected sums = run_sums(terms, in_run);
  return expansion.list(List{each(sums.items, [](Term total) { return number_value(total); }), sums.kept},
                        all_of(defined));
}

Value apply_run_sums(Expansion& expansion, const Values& args) {
  const Value values = packed(expansion, args[0]);
  const Value conditions = packed(expansion, args[1]);
  const Term length = count(values.list->kept);
  const Expr matching = length == count(conditions.list->kept);
  if (matching.is_false() && values.defined.is_true() && conditions.defined.is_true()) {
    throw InputError(fmt::format("run_sums has {} conditions for {} values", conditions.list->items.size(),
                                 values.list->items.size()),
                     "give one for each");
  }
  return provided(runs_of(expansion, values, conditions), matching);
}

Value apply_run_lengths(Expansion& expansion, const Values& args) {
  const Value conditions = packed(expansion, args[0]);
  return runs_of(expansion, expansion.list(Values(conditions.list->items.size(), number_value(1))), conditions);
}

}  // namespace

std::vector<Function> list_functions() {
  return {
      {"reversed", {"xs"}, "The list from its last item to its first.", apply_reversed},
      {"first", {"n", "xs"}, "The first n items, or all if there are fewer.", apply_first},
      {"pairs", {"xs"}, "Each item with the next.", apply_pairs},
      {"all_pairs", {"xs"}, "Each item with each later one.", apply_all_pairs},
      {"windows", {"n", "xs"}, "Every stretch of n items in a row.", apply_windows},
      {"zip", {"xs", "ys"}, "The pairs of items at the same position, as far as the shorter list goes.", apply_zip},
      {"enumerate", {"xs"}, "The pairs of a position, from 1, and its item.", apply_enumerate},
      {"run_sums", {"xs", "conditions"}, "The sum of each longest run of items whose conditions hold.", apply_run_sums},
      {"run_lengths", {"conditions"}, "The length of each longest run of conditions that hold.", apply_run_lengths},
  };
}

}  // namespace satoku
