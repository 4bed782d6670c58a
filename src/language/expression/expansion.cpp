// Conversions between values, and choices that the solution makes among them. A chosen cell stays a choice among a few
// cells, so `boxes[c][3]` is one element node over nine digits, and not an index into the whole grid.
#include "language/expression/expansion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_expansion_steps = 4'000'000;
constexpr std::size_t steps_an_item = 3;  // an item takes memory as well as time
constexpr int max_value_depth = 100;

// element(index, ...) of the `part` of each option. An option that the index cannot name, or that has no such part, is
// of no concern. If the others agree, the index is not needed.
template <class Part>
Term pick_part(Term index, const Values& options, Part part) {
  const Domain reach = index.domain();
  std::vector<std::optional<Term>> terms(options.size());
  std::optional<Term> first;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (reach.contains(static_cast<int>(i) + 1)) terms[i] = part(options[i]);
    if (!first) first = terms[i];
  }
  const Terms filled = each(terms, [&](const auto& term) { return term.value_or(first.value_or(0)); });
  const auto agrees = [&](Term term) { return term.key() == first.value_or(0).key(); };
  return std::ranges::all_of(filled, agrees) ? first.value_or(0) : element(index, filled);
}

bool is_nothing(const Value& value) { return value.kind == Value::Kind::nothing; }

}  // namespace

Value numeral_value(const std::string& spelling) {
  int number = 0;
  const auto failure = std::from_chars(spelling.data(), spelling.data() + spelling.size(), number).ec;
  const bool fits = failure == std::errc() && number <= max_magnitude && number >= -max_magnitude;
  return {fits ? Value::Kind::number : Value::Kind::text, fits ? number : 1, true, {}, &spelling};
}

Value provided(Value value, Expr condition) {
  if (!condition.is_true()) value.defined = value.defined && condition;
  return value;
}

InputError wrong_kind(const std::string& wanted, const Value& value, const std::string& remedy) {
  constexpr std::array kinds{"undefined", "a number", "true or false", "a cell", "a direction", "text", "a list"};
  const bool is_entry = value.kind == Value::Kind::cell && value.cell.sheet != 0;
  return {fmt::format("expected {}, but this is {}", wanted,
                      is_entry ? "an unknown's value" : kinds.at(static_cast<std::size_t>(value.kind))),
          remedy};
}

Expansion::Expansion(Board& board, const Layer* layer) : board_(board), layer_(layer) {
  if (!board.memo().has_value()) board.memo().emplace<Memo>();
  memo_ = &std::any_cast<Memo&>(board.memo());
}

void Expansion::spend(std::uint64_t steps) {
  throw_if_stopped(board_.model().stop());
  memo_->steps += steps;
  if (memo_->steps <= max_expansion_steps) return;
  throw InputError(fmt::format("the rules take more than {} steps to expand", max_expansion_steps),
                   "use shorter lists or fewer nested loops");
}

Value Expansion::number(const Value& value) {
  switch (value.kind) {
    case Value::Kind::nothing:
    case Value::Kind::number:
    case Value::Kind::truth:
      return number_value(value.term, value.defined);
    case Value::Kind::cell: {
      const Value found = spread(value, [&](const Value& one) {
        return layer_ != nullptr && one.cell.sheet == 0 ? on_layer(*layer_, one.cell)
                                                        : number_value(board_.digit(one.cell));
      });
      return number_value(found.term, found.defined);
    }
    case Value::Kind::list:
      throw wrong_kind("one value", value, "reduce it with all, any, sum or count, or take an item with [ ]");
    case Value::Kind::text:
      if (value.term.constant() != 0) {
        throw InputError("this number is too large", fmt::format("keep it between -{0} and {0}", max_magnitude));
      }
      throw wrong_kind("a number", value, "text is only for the rules that take it");
    case Value::Kind::direction:
      break;
  }
  throw wrong_kind("a number", value, "a direction is for ray and line");
}

Expr Expansion::truth(const Value& value) {
  const Value found = number(value);
  const Expr holds = value.kind == Value::Kind::truth ? Expr(found.term) : found.term != 0;
  return found.defined.is_true() ? holds : found.defined && holds;
}

int Expansion::constant(const Value& value, const char* what) {
  const Value found = number(value);
  if (found.term.is_constant() && found.defined.is_true()) return found.term.constant();
  throw InputError(fmt::format("{} must be a number that does not depend on the solution", what),
                   "go through its values with `for`");
}

Value Expansion::on_layer(const Layer& layer, Cell cell) {
  const Term term = layer.value(board_, cell);
  return number_value(term, layer.defined ? layer.defined(board_, cell) : Expr(true));
}

Value Expansion::in_view(Value value, View view) {
  if (!value.list || value.list->view >= view) return value;
  std::shared_ptr<const List>& known = value.list->refined[view];
  if (!known) known = in_view(value.list->refine(view), view).list;
  value.list = std::shared_ptr(known);
  return value;
}

std::function<Value(View)> Expansion::later(std::function<Value(Expansion&, View)> work) const {
  return [&board = board_, layer = layer_, work = std::move(work)](View view) {
    Expansion then(board, layer);
    return work(then, view);
  };
}

Value Expansion::place_number(const Value& cell) {
  return at_cell(cell, [&](Cell one) { return number_value(static_cast<int>(board_.index_of(one))); });
}

const List& Expansion::items(const Value& value, View view) {
  static const List none{.packed = true};
  if (value.list) return value.list->view >= view ? *value.list : *in_view(value, view).list;  // which `refined` keeps
  if (is_nothing(value)) return none;
  throw wrong_kind("a list", value, "write [a, b], or `VALUE for NAME in LIST`");
}

Selected Expansion::numbers(const Value& value, Expr& defined, View view) {
  const List& contents = items(value, view);
  spend(contents.items.size());
  Selected selected{.kept = contents.kept};
  Exprs conditions{defined, value.defined};
  for (std::size_t i = 0; i < contents.items.size(); ++i) {
    const Value item = number(contents.items[i]);
    selected.items.push_back(item.term);
    if (!item.defined.is_true()) conditions.push_back(implies(contents.kept[i], item.defined));
  }
  defined = all_of(conditions);
  return selected;
}

Value Expansion::list(Values items) {
  const std::size_t length = items.size();
  return list(List{.items = std::move(items), .kept = Exprs(length, true)});
}

Value Expansion::list(List contents, Expr defined) {
  spend(steps_an_item * (contents.items.size() + 1));
  List made{.packed = contents.packed,
            .sheet = contents.sheet,
            .view = contents.view,
            .refine = std::move(contents.refine),
            .network = std::move(contents.network),
            .made_of = contents.made_of};
  for (std::size_t i = 0; i < contents.items.size(); ++i) {
    if (contents.kept[i].is_false()) continue;
    const Value& item = made.items.emplace_back(std::move(contents.items[i]));
    made.kept.push_back(contents.kept[i]);
    for (const List* inner : {item.list.get(), item.options.get()}) {
      if (inner != nullptr) made.depth = std::max(made.depth, inner->depth + 1);
    }
  }
  if (made.depth > max_value_depth) {
    throw InputError(fmt::format("lists or indices are nested more than {} deep", max_value_depth), "flatten some");
  }
  made.packed = made.packed || std::ranges::all_of(made.kept, &Expr::is_true);
  return {.kind = Value::Kind::list, .defined = defined, .list = std::make_shared<const List>(std::move(made))};
}

Value Expansion::cells(const Cells& cells) { return list(each(cells, cell_value)); }

Value Expansion::also_list(Value value, Values items) {
  value.list = list(std::move(items)).list;
  return value;
}

Value Expansion::choose(Term index, const Values& options) {
  const Expr in_range = member(index, Domain::range(1, static_cast<int>(options.size())));
  return provided(select(index, options), in_range);
}

Value Expansion::select(Term index, const Values& options) {
  if (index.is_constant()) {
    return index.constant() >= 1 && index.constant() <= std::ssize(options) ? options[index.constant() - 1] : Value();
  }
  spend(options.size());
  const Domain reach = index.domain();
  Values open(options.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (reach.contains(static_cast<int>(i) + 1)) open[i] = options[i];
  }
  const auto every = [&](Value::Kind kind) {
    return std::ranges::all_of(open, [&](const Value& option) { return is_nothing(option) || option.kind == kind; });
  };
  if (every(Value::Kind::nothing)) return {};
  if (std::ranges::any_of(open, [](const Value& option) { return option.kind == Value::Kind::list; }))
    return select_list(index, open);

  Value chosen;
  if (std::ranges::all_of(open, [](const Value& option) { return is_nothing(option) || option.list; })) {
    chosen.list = select_list(index, open).list;
  }
  if (every(Value::Kind::cell) || every(Value::Kind::direction)) {
    chosen.kind = every(Value::Kind::cell) ? Value::Kind::cell : Value::Kind::direction;
    chosen.term = index;
    chosen.options = list(open).list;
  } else {
    chosen.kind = every(Value::Kind::truth) ? Value::Kind::truth : Value::Kind::number;
    static const std::string lost_spelling;
    if (std::ranges::any_of(open, has_leading_zero)) chosen.text = &lost_spelling;
    for (Value& option : open) option = is_nothing(option) ? option : number(option);
    chosen.term = pick_part(index, open, [](const Value& option) {
      return is_nothing(option) ? std::nullopt : std::optional(option.term);
    });
  }
  chosen.defined = Expr(pick_part(index, open, [](const Value& option) { return option.defined.term(); }));
  return chosen;
}

// Position by position. A shorter option leaves the last positions out.
Value Expansion::select_list(Term index, const Values& options) {
  List chosen{.packed = true};
  std::size_t longest = 0;
  for (const Value& option : options) {
    longest = std::max(longest, items(option).items.size());
    chosen.packed = chosen.packed && items(option).packed;
  }
  for (std::size_t i = 0; i < longest; ++i) {
    const auto has = [&](const Value& option) { return i < items(option).items.size(); };
    chosen.items.push_back(select(
        index, each(options, [&](const Value& option) { return has(option) ? items(option).items[i] : Value(); })));
    chosen.kept.emplace_back(pick_part(index, options, [&](const Value& option) {
      return is_nothing(option) ? std::nullopt : std::optional(has(option) ? items(option).kept[i].term() : Term(0));
    }));
  }
  return list(std::move(chosen),
              Expr(pick_part(index, options, [](const Value& option) { return option.defined.term(); })));
}

Value Expansion::spread(const Value& value, const std::function<Value(const Value&)>& function) {
  spend();
  if (is_nothing(value)) return {};
  if (!value.options) return provided(function(value), value.defined);
  const Values results = each(value.options->items, [&](const Value& option) { return spread(option, function); });
  return provided(select(value.term, results), value.defined);
}

Value Expansion::at_cell(const Value& value, const std::function<Value(Cell)>& function) {
  return spread(value, [&](const Value& one) {
    if (one.kind == Value::Kind::cell && one.cell.sheet == 0) return function(one.cell);
    throw wrong_kind("a cell of the grid", one, "give a cell such as r1c1 or cell(r, c), or a variable that holds one");
  });
}

Value Expansion::at_cells(const Value& first, const Value& second, const std::function<Value(Cell, Cell)>& function) {
  return at_cell(first, [&](Cell a) { return at_cell(second, [&](Cell b) { return function(a, b); }); });
}

Value Expansion::in_direction(const Value& value, const std::function<Value(Step)>& function) {
  return spread(value, [&](const Value& one) {
    if (one.kind == Value::Kind::direction) return function(directions.at(one.term.constant()).step);
    throw wrong_kind("a direction", one, "write up, down, left, right, up_left, up_right, down_left or down_right");
  });
}

Value Expansion::remembered(const void* callee, const Values& arguments, const std::function<Value()>& compute) {
  Key key{reinterpret_cast<std::intptr_t>(callee), reinterpret_cast<std::intptr_t>(layer_)};
  for (const Value& argument : arguments) append_key(argument, key);
  if (const auto known = memo_->results.find(key); known != memo_->results.end()) return known->second;
  spend(steps_an_item);
  Value result = compute();
  memo_->results.emplace(std::move(key), result);
  return result;
}

void Expansion::append_key(const Value& value, Key& key) {
  spend();
  key.insert(key.end(), {static_cast<int>(value.kind), value.term.key(), value.defined.term().key()});
  if (value.kind == Value::Kind::cell) key.insert(key.end(), {value.cell.row, value.cell.column, value.cell.sheet});
  key.push_back(value.text == nullptr ? -1 : std::ssize(*value.text));
  if (value.text != nullptr) key.insert(key.end(), value.text->begin(), value.text->end());
  for (const List* inner : {value.list.get(), value.options.get()}) {
    key.push_back(inner == nullptr ? 0 : identity_of(*inner));
  }
}

// A list is read once, however often it is passed on.
int Expansion::identity_of(const List& list) {
  if (list.identity != 0) return list.identity;
  auto& known = memo_->list_identities;
  const int next = static_cast<int>(known.size()) + 1;
  if (list.network || list.refine) return list.identity = known[{-1, next}] = next;  // its items do not tell all
  Key key{list.sheet};
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    key.push_back(list.kept[i].term().key());
    append_key(list.items[i], key);
  }
  list.identity = known.try_emplace(std::move(key), static_cast<int>(known.size()) + 1).first->second;
  return list.identity;
}

}  // namespace satoku
