// Arithmetic, comparison and indexing.
#include "language/expression/operators.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/networks.hpp"

namespace satoku {
namespace {

bool is_list(const Value& value) { return value.kind == Value::Kind::list; }

List joined_lists(const Value& front, const Value& back) {
  const List& b = Expansion::items(back);  // this may build nodes
  const List& a = Expansion::items(front);
  List both{a.items, a.kept};
  both.items.insert(both.items.end(), b.items.begin(), b.items.end());
  both.kept.insert(both.kept.end(), b.kept.begin(), b.kept.end());
  return both;
}

Selected plain_numbers(Expansion& expansion, const Value& list) {
  Expr defined = true;
  return expansion.numbers(list, defined);
}

Expr kept_at(const List& list, std::size_t i) { return i < list.kept.size() ? list.kept[i] : Expr(false); }

Term direction_code(Expansion& expansion, const Value& value) {
  return expansion.in_direction(value, [](Step step) { return number_value(3 * step.rows + step.columns); }).term;
}

Expr less_value(Expansion& expansion, const Value& a, const Value& b) {
  expansion.spend();
  if (!is_list(a) && !is_list(b)) {
    const Term left = expansion.number(a).term;
    return left < expansion.number(b).term;
  }
  if (holds_numbers(Expansion::items(a)) && holds_numbers(Expansion::items(b))) {
    const Selected left = plain_numbers(expansion, a);
    return lists_less(left, plain_numbers(expansion, b));
  }
  const auto xs = packed(expansion, a).list;
  const auto ys = packed(expansion, b).list;
  const std::size_t shared = std::min(xs->items.size(), ys->items.size());
  Expr less = kept_at(*ys, shared) && !kept_at(*xs, shared);
  for (std::size_t i = shared; i-- > 0;) {
    const Expr later = equal_values(expansion, xs->items[i], ys->items[i]) && less;
    less = ys->kept[i] && any_of({!xs->kept[i], less_value(expansion, xs->items[i], ys->items[i]), later});
  }
  return less;
}

Expr is_among(Expansion& expansion, const Value& value, const List& list) {
  const auto is_fixed = [](const Value& item) { return item.kind == Value::Kind::number && item.term.is_constant(); };
  if (std::ranges::all_of(list.kept, &Expr::is_true) && std::ranges::all_of(list.items, is_fixed) &&
      !list.items.empty()) {
    return member(expansion.number(value).term,
                  Domain(each(list.items, [](const Value& item) { return item.term.constant(); })));
  }
  if (!value.list && std::ranges::any_of(list.items, is_list)) {
    throw InputError("this looks for one value among lists",
                     "a range is a list already, so write `x in 1..3` without brackets, or `x in (1..3) + [7]`");
  }
  Exprs ways;
  for (std::size_t i = 0; i < list.items.size(); ++i)
    ways.push_back(list.kept[i] && equal_values(expansion, value, list.items[i]));
  return any_of(ways);
}

Expr comparison_holds(Expansion& expansion, std::string_view sign, const Value& a, const Value& b) {
  if (sign == "==") return equal_values(expansion, a, b);
  if (sign == "!=") return !equal_values(expansion, a, b);
  if (sign == "in") return is_among(expansion, a, Expansion::items(b, View::set));
  if (sign == "not in") return !is_among(expansion, a, Expansion::items(b, View::set));
  if (sign == "<") return less_value(expansion, a, b);
  if (sign == ">") return less_value(expansion, b, a);
  const Value& low = sign == "<=" ? a : b;
  const Value& high = sign == "<=" ? b : a;
  if (is_list(a) || is_list(b)) return !less_value(expansion, high, low);
  const Term bound = expansion.number(low).term;
  return bound <= expansion.number(high).term;
}

Value item_at(Expansion& expansion, const Value& list, const Value& subscript) {
  const Value index = expansion.number(subscript);
  const Value front = packed(expansion, list);
  const List& contents = *front.list;
  if (index.term.is_constant()) {
    const int position = index.term.constant();
    if (position < 1 || position > std::ssize(contents.items)) return {};
    return provided(contents.items[position - 1], all_of({list.defined, index.defined, contents.kept[position - 1]}));
  }
  if (std::ranges::all_of(contents.kept, &Expr::is_true)) {
    const Expr defined = list.defined && index.defined;
    return provided(expansion.choose(index.term, contents.items), defined);
  }
  const Expr present = expansion.truth(expansion.choose(index.term, each(contents.kept, truth_value)));
  const Expr defined = all_of({list.defined, index.defined, present});
  return provided(expansion.select(index.term, contents.items), defined);
}

// Undefined unless the cells are neighbours.
Value entry_between(Expansion& expansion, int sheet, const Value& first, const Value& second) {
  return expansion.at_cells(first, second, [&](Cell a, Cell b) {
    const std::optional<Cell> entry = expansion.board().puzzle().entry_between(sheet, a, b);
    return entry ? cell_value(*entry) : Value();
  });
}

Value rows_of_unknown(Expansion& expansion, const List& entries, const Unknown& unknown) {
  return expansion.remembered(&unknown.height, {}, [&] {
    std::vector<Values> table(unknown.height, Values(unknown.width));
    for (const Value& entry : entries.items) table[entry.cell.row - 1][entry.cell.column - 1] = entry;
    return expansion.list(each(table, [&](const Values& row) { return expansion.list(row); }));
  });
}

Value moved_to_front(Expansion& expansion, const Value& list) {
  const List& contents = Expansion::items(list);
  expansion.spend(std::uint64_t{contents.items.size()} * contents.items.size());

  // Numbers move themselves. Anything else is fetched by its position.
  const bool plain = std::ranges::all_of(contents.items, [](const Value& item) {
    return item.kind == Value::Kind::number && item.defined.is_true() && !item.list && !has_leading_zero(item);
  });
  Selected moving{.kept = contents.kept};
  for (const Value& item : contents.items)
    moving.items.push_back(plain ? item.term : Term(static_cast<int>(moving.items.size()) + 1));
  const Packed moved = pack(moving);
  List front{.packed = true};
  for (const Term term : moved.items) {
    front.kept.push_back(moved.length > static_cast<int>(front.items.size()));
    front.items.push_back(plain ? number_value(term) : expansion.select(term, contents.items));
  }
  return expansion.list(std::move(front), list.defined);
}

}  // namespace

Value arithmetic(Expansion& expansion, std::string_view sign, const Value& a, const Value& b) {
  if (sign == "+" && (is_list(a) || is_list(b))) {
    const Expr defined = a.defined && b.defined;
    return expansion.list(joined_lists(a, b), defined);
  }
  if (a.kind == Value::Kind::nothing || b.kind == Value::Kind::nothing) return {};
  const Value x = expansion.number(a);
  const Value y = expansion.number(b);
  const Expr defined = x.defined && y.defined;
  if (sign == "-") return number_value(x.term - y.term, defined);
  if (sign == "*") return number_value(x.term * y.term, defined);
  if (sign != "+") {
    const Term result = sign == "/" ? floor_divide(x.term, y.term) : floor_modulo(x.term, y.term);
    return number_value(result, defined && y.term != 0);
  }
  Value total = number_value(x.term + y.term, defined);
  if (a.list && b.list) total.list = expansion.list(joined_lists(a, b)).list;
  return total;
}

Expr compared(Expansion& expansion, std::string_view sign, const Value& a, const Value& b) {
  if (a.kind == Value::Kind::nothing || b.kind == Value::Kind::nothing) return false;
  return all_of({comparison_holds(expansion, sign, a, b), wholly_defined(expansion, a), wholly_defined(expansion, b)});
}

Value range_of(Expansion& expansion, const Value& first, const Value& last) {
  const Value low = expansion.number(first);
  const Value high = expansion.number(last);
  const int least = low.term.domain().min();
  const int most = high.term.domain().max();
  expansion.spend(2 * static_cast<std::uint64_t>(std::max<std::int64_t>(0, std::int64_t{most} - least)));
  List range{.packed = low.term.is_constant()};
  const bool fixed = low.term.is_constant() && high.term.is_constant();
  for (int value = least; value <= most; ++value)
    range.add(number_value(value), fixed ? Expr(true) : all_of({low.term <= value, high.term >= value}));
  return expansion.list(std::move(range), low.defined && high.defined);
}

Value unknown_value(Expansion& expansion, int sheet) {
  const Meaning& puzzle = expansion.board().puzzle();
  const Unknown& unknown = puzzle.unknown(sheet);
  if (unknown.form == Unknown::Form::scalar) return cell_value({.sheet = sheet});
  return expansion.remembered(&unknown, {}, [&] {
    if (unknown.is_drawn()) return drawn_value(expansion, sheet);
    const Values entries = each(puzzle.entries(sheet), cell_value);
    return expansion.list(List{.items = entries, .kept = Exprs(entries.size(), true), .sheet = sheet});
  });
}

Value subscripted(Expansion& expansion, Value list, std::span<const Value> subscripts) {
  for (; !subscripts.empty(); subscripts = subscripts.subspan(1)) {
    if (const int sheet = Expansion::items(list).sheet; sheet != 0) {
      const Unknown& unknown = expansion.board().puzzle().unknown(sheet);
      if (unknown.form == Unknown::Form::per_edge && subscripts.size() == 2) {
        return provided(entry_between(expansion, sheet, subscripts[0], subscripts[1]), list.defined);
      }
      if (unknown.form == Unknown::Form::per_edge) {
        throw InputError(fmt::format("{} has a value between each two neighbours", unknown.name),
                         fmt::format("write {}[CELL, CELL]", unknown.name));
      }
      if (subscripts.size() > 1) {
        list = provided(rows_of_unknown(expansion, *list.list, unknown), list.defined);
      } else if (unknown.form == Unknown::Form::per_cell) {
        const auto entry = [&](Cell cell) { return cell_value(cell.on(sheet)); };
        return provided(expansion.at_cell(subscripts.front(), entry), list.defined);
      } else if (unknown.height > 1) {
        throw InputError(fmt::format("{} has rows and columns", unknown.name),
                         fmt::format("write {}[ROW, COLUMN]", unknown.name));
      }
    }
    list = item_at(expansion, list, subscripts.front());
  }
  return list;
}

Value packed(Expansion& expansion, const Value& list) {
  const List& contents = Expansion::items(list);
  if (list.kind == Value::Kind::nothing) return expansion.list(List(), false);
  if (contents.packed) return Expansion::in_view(list, View::sequence);
  static const char callee = 0;
  return expansion.remembered(&callee, {list}, [&] { return moved_to_front(expansion, list); });
}

Expr wholly_defined(Expansion& expansion, const Value& value) {
  expansion.spend();
  if (value.kind == Value::Kind::cell && expansion.layer() != nullptr) return expansion.number(value).defined;
  if (!is_list(value)) return value.defined;
  Exprs conditions{value.defined};
  for (std::size_t i = 0; i < value.list->items.size(); ++i) {
    const Expr defined = wholly_defined(expansion, value.list->items[i]);
    if (!defined.is_true()) conditions.push_back(implies(value.list->kept[i], defined));
  }
  return all_of(conditions);
}

Expr equal_values(Expansion& expansion, const Value& a, const Value& b) {
  expansion.spend();
  if (a.kind == Value::Kind::text && b.kind == Value::Kind::text) return *a.text == *b.text;
  if (a.kind == Value::Kind::direction || b.kind == Value::Kind::direction) {
    const Term left = direction_code(expansion, a);
    return left == direction_code(expansion, b);
  }
  if (!is_list(a) && !is_list(b)) {
    const Term left = expansion.number(a).term;
    return left == expansion.number(b).term;
  }
  if (holds_numbers(Expansion::items(a)) && holds_numbers(Expansion::items(b))) {
    const Selected left = plain_numbers(expansion, a);
    return lists_equal(left, plain_numbers(expansion, b));
  }
  const auto xs = packed(expansion, a).list;
  const auto ys = packed(expansion, b).list;
  Exprs conditions;
  for (std::size_t i = 0; i < std::max(xs->items.size(), ys->items.size()); ++i) {
    conditions.push_back(iff(kept_at(*xs, i), kept_at(*ys, i)));
    if (i >= xs->items.size() || i >= ys->items.size()) continue;
    conditions.push_back(implies(xs->kept[i], equal_values(expansion, xs->items[i], ys->items[i])));
  }
  return all_of(conditions);
}

bool holds_numbers(const List& list) {
  return std::ranges::none_of(list.items, [](const Value& item) {
    return is_list(item) || item.kind == Value::Kind::direction || item.kind == Value::Kind::text;
  });
}

}  // namespace satoku
