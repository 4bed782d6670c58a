// What a setter's expression does with a list of cells, as far as its syntax shows. The functions take resolved syntax.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/slips.hpp"

namespace satoku {
namespace {

bool is_spelt_loop(const Syntax& node) {
  if (node.definition != nullptr && node.operands.empty()) return is_spelt_loop(node.definition->body);
  const auto is_cell = [](const Syntax& item) { return item.kind == Syntax::Kind::cell; };
  return node.kind == Syntax::Kind::list && std::ranges::all_of(node.operands, is_cell) &&
         closes_loop(each(node.operands, [](const Syntax& item) { return item.cell; }));
}

class ListTracker {
  using Kind = Syntax::Kind;

 public:
  using Slots = std::set<std::size_t>;  // the locals that hold the list

  explicit ListTracker(bool tracks_spelt_loops) : tracks_spelt_loops_(tracks_spelt_loops) {}

  ListUse use;

  void walk(const Syntax& node, Slots slots) {
    for (const Syntax& operand : node.operands) {
      walk(operand, slots);
      if (!holds_list(operand, slots)) continue;
      const auto position = static_cast<std::size_t>(&operand - node.operands.data());
      if (node.kind == Kind::let && position == 0 && node.binder.parts.empty()) {
        slots.insert(node.binder.slot);
      } else {
        note(node, position);
      }
    }
  }

  // The list, or one that has an item for each of its items.
  bool holds_list(const Syntax& node, const Slots& slots) const {
    if (node.kind == Kind::local) return slots.contains(node.slot);
    const auto holds = [&](const Syntax& operand) { return holds_list(operand, slots); };
    if (node.kind == Kind::comprehension) {
      return std::ranges::any_of(node.operands, [&](const Syntax& clause) {
        return clause.kind == Kind::for_clause && holds(clause.operands.front());
      });
    }
    static const std::set<std::string> item_by_item{"reversed", "zip", "enumerate"};
    if (node.function != nullptr)
      return item_by_item.contains(node.function->name) && std::ranges::any_of(node.operands, holds);
    return tracks_spelt_loops_ && is_spelt_loop(node);
  }

  void note(const Syntax& user, std::size_t position) {
    if (user.definition != nullptr) {
      const bool outside = std::exchange(tracks_spelt_loops_, false);
      if (followed_.emplace(user.definition, position).second) walk(user.definition->body, {position});
      tracks_spelt_loops_ = outside;
    } else if (user.rule != nullptr) {
      const Repeats repeats = repeats_under(*user.rule);
      use.counted = use.counted || repeats == Repeats::counted;
      use.ordered = use.ordered || repeats != Repeats::harmless;
    } else if (user.function != nullptr) {
      note_function(user);
    } else if (user.kind != Kind::for_clause) {
      use.ordered = true;
    }
  }

 private:
  void note_function(const Syntax& call) {
    static const std::set<std::string> counting{"sum",       "product",  "count",      "distinct",
                                                "all_pairs", "run_sums", "run_lengths"};
    static const std::set<std::string> indifferent{"all",    "any",      "min",       "max",        "count_distinct",
                                                   "visits", "reversed", "connected", "components", "groups"};
    const std::string& name = call.function->name;
    use.counted = use.counted || counting.contains(name);
    use.measured = use.measured || name == "len";
    use.ordered = use.ordered || (name != "len" && !indifferent.contains(name));
    if (name == "pairs") use.window = std::max(use.window, 2);
    if (name == "windows" && call.operands.front().kind == Kind::numeral)
      use.window = std::max(use.window, numeral_value(call.operands.front().text).term.constant());
  }

  bool tracks_spelt_loops_;
  std::set<std::pair<const Definition*, std::size_t>> followed_;
};

}  // namespace

// Beside an index, `len` only says where the list ends.
Repeats ListUse::repeats() const {
  if (counted || (measured && !ordered)) return Repeats::counted;
  return ordered ? Repeats::literal : Repeats::harmless;
}

std::optional<InputError> ListUse::slip_in_loop(const Place& place) const {
  if (repeats() == Repeats::counted)
    return InputError(place, "the first cell closes the loop, and would count twice", "leave out the last cell");
  if (window <= 2) return std::nullopt;
  return InputError(place, fmt::format("windows of {} would not go all the way round this loop", window),
                    fmt::format("repeat its first {} cells at the end", window - 1));
}

ListUse use_of_parameter(const Definition& definition, std::size_t parameter) {
  ListTracker tracker(false);
  tracker.walk(definition.body, {parameter});
  return tracker.use;
}

void refuse_counted_loops(const Syntax& expression) {
  for (std::size_t i = 0; i < expression.operands.size(); ++i) {
    const Syntax& operand = expression.operands[i];
    refuse_counted_loops(operand);
    ListTracker tracker(true);
    if (!tracker.holds_list(operand, {})) continue;
    tracker.note(expression, i);
    tracker.use.measured = false;  // an index may stand anywhere else
    if (const auto slip = tracker.use.slip_in_loop(operand.place))
      throw InputError(slip->place(), slip->cause(),
                       slip->remedy() + ", or if you mean this join it on, as in [a, b, c] + [a]");
  }
}

}  // namespace satoku
