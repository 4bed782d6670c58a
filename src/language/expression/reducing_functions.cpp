// Functions that give one number or truth value.
#include <cstddef>
#include <cstdint>

#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/operators.hpp"
#include "puzzle/chosen_lists.hpp"

namespace satoku {
namespace {

// For each item: it is kept, and its truth is `wanted`.
Exprs kept_with_truth(Expansion& expansion, const Value& list, bool wanted, View view) {
  const List& contents = Expansion::items(list, view);
  expansion.spend(contents.items.size());
  Exprs found;
  for (std::size_t i = 0; i < contents.items.size(); ++i) {
    const Expr holds = expansion.truth(contents.items[i]);
    found.push_back(contents.kept[i] && (wanted ? holds : !holds));
  }
  return found;
}

Value apply_all(Expansion& expansion, const Values& args) {
  return truth_value(args[0].defined && !any_of(kept_with_truth(expansion, args[0], false, View::set)));
}

Value apply_any(Expansion& expansion, const Values& args) {
  return truth_value(args[0].defined && any_of(kept_with_truth(expansion, args[0], true, View::set)));
}

Value apply_count(Expansion& expansion, const Values& args) {
  return number_value(count(kept_with_truth(expansion, args[0], true, View::bag)), args[0].defined);
}

Value apply_len(Expansion& /*expansion*/, const Values& args) {
  return number_value(count(Expansion::items(args[0], View::bag).kept), args[0].defined);
}

template <Term (*Fold)(const Terms&), int Neutral>
Value apply_fold(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Term total = Fold(padded_with(expansion.numbers(args[0], defined, View::bag), Neutral));
  return number_value(total, defined);
}

template <bool Largest>
Value apply_extreme(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Selected list = expansion.numbers(args.size() == 1 ? args[0] : expansion.list(args), defined, View::set);
  if (list.items.empty()) return {};
  const Domain values = values_among(list.items);
  const Term extreme = Largest ? maximum(padded_with(list, values.min())) : minimum(padded_with(list, values.max()));
  return number_value(extreme, defined && any_of(list.kept));
}

Value apply_abs(Expansion& expansion, const Values& args) {
  const Value x = expansion.number(args[0]);
  return number_value(absolute(x.term), x.defined);
}

// For lists of lists: each item is kept, and equals a kept one before it.
Exprs repeated_items(Expansion& expansion, const List& list) {
  Exprs repeats;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    Exprs earlier;
    for (std::size_t j = 0; j < i; ++j)
      earlier.push_back(list.kept[j] && equal_values(expansion, list.items[i], list.items[j]));
    repeats.push_back(list.kept[i] && any_of(earlier));
  }
  return repeats;
}

Value apply_distinct(Expansion& expansion, const Values& args) {
  const List& list = Expansion::items(args[0], View::bag);
  Expr defined = wholly_defined(expansion, args[0]);
  const Expr differ = holds_numbers(list) ? distinct(expansion.numbers(args[0], defined, View::bag))
                                          : !any_of(repeated_items(expansion, list));
  return truth_value(defined && differ);
}

Value apply_count_distinct(Expansion& expansion, const Values& args) {
  const List& list = Expansion::items(args[0], View::bag);
  Expr defined = wholly_defined(expansion, args[0]);
  if (!holds_numbers(list)) {
    const Term repeats = count(repeated_items(expansion, list));
    return number_value(count(list.kept) - repeats, defined);
  }
  const Term different = count_distinct(expansion.numbers(args[0], defined, View::bag));
  return number_value(different, defined);
}

Value apply_leading(Expansion& expansion, const Values& args) {
  return number_value(leading(kept_with_truth(expansion, packed(expansion, args[0]), true, View::sequence)),
                      args[0].defined);
}

Value apply_cycle_order(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Selected list = expansion.numbers(packed(expansion, args[0]), defined);
  const Terms images = padded_with(list, 0);
  const Value start = expansion.number(args[1]);
  const Domain starts = start.term.domain();
  Values orders(images.size());
  for (int i = 1; i <= std::ssize(images); ++i) {
    if (starts.contains(i)) orders[i - 1] = number_value(cycle_order(images, i), list.kept[i - 1]);
  }
  defined = defined && start.defined;
  return provided(expansion.choose(start.term, orders), defined);
}

Domain label_names(Expansion& expansion, const Values& args, const Terms& labels) {
  if (args.size() == 1) {
    if (const auto declared = declared_values(labels)) return *declared;
    throw InputError("these labels are computed, so their names are not known",
                     "list them, as in in_first_appearance_order(xs, 1..9)");
  }
  const char* const what = "each name of a label";
  expansion.constant(truth_value(args[1].defined && all_of(Expansion::items(args[1]).kept)), what);
  return Domain(
      each(Expansion::items(args[1]).items, [&](const Value& name) { return expansion.constant(name, what); }));
}

Value apply_first_appearance(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Selected labels = expansion.numbers(args[0], defined);
  const Domain names = label_names(expansion, args, labels.items);
  expansion.spend(std::uint64_t{labels.items.size()} * names.size());
  return truth_value(defined && in_first_appearance_order(labels, names));
}

}  // namespace

std::vector<Function> reducing_functions() {
  return {
      {"true", {}, "It holds, and counts as 1.", [](Expansion&, const Values&) { return truth_value(true); }},
      {"false", {}, "It does not hold, and counts as 0.", [](Expansion&, const Values&) { return truth_value(false); }},
      {"all", {"conditions"}, "Every condition holds.", apply_all},
      {"any", {"conditions"}, "At least one condition holds.", apply_any},
      {"count", {"conditions"}, "How many of the conditions hold.", apply_count},
      {"leading", {"conditions"}, "How many conditions hold before the first that does not.", apply_leading},
      {"len", {"xs"}, "How many items the list has.", apply_len},
      {"sum", {"xs"}, "The sum of the items; 0 if there are none.", apply_fold<sum, 0>},
      {"product", {"xs"}, "The product of the items; 1 if there are none.", apply_fold<product, 1>},
      {"min", {"xs"}, "The smallest item; undefined if there are none.", apply_extreme<false>},
      {"min", {"a", "b"}, "The smaller of the two.", apply_extreme<false>},
      {"max", {"xs"}, "The largest item; undefined if there are none.", apply_extreme<true>},
      {"max", {"a", "b"}, "The larger of the two.", apply_extreme<true>},
      {"abs", {"x"}, "The number without its sign.", apply_abs},
      {"distinct", {"xs"}, "No two items are equal.", apply_distinct},
      {"count_distinct", {"xs"}, "How many different items the list has.", apply_count_distinct},
      {"cycle_order",
       {"xs", "i"},
       "After how many steps the walk i, xs[i], xs[xs[i]], ... returns to i; 0 if it never does.",
       apply_cycle_order},
      {"in_first_appearance_order",
       {"xs"},
       "The labels first appear in ascending order, so that renaming them gives no second solution.",
       apply_first_appearance},
      {"in_first_appearance_order",
       {"xs", "names"},
       "The same for computed labels: each name appears only after every lower one has.",
       apply_first_appearance},
  };
}

}  // namespace satoku
