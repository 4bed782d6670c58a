// The operators of the rule language, on values. They throw InputError without a place.
#pragma once

#include <span>
#include <string_view>

#include "language/expression/expansion.hpp"

namespace satoku {

Value arithmetic(Expansion& expansion, std::string_view sign, const Value& a, const Value& b);
Expr compared(Expansion& expansion, std::string_view sign, const Value& a, const Value& b);  // false if undefined
Value range_of(Expansion& expansion, const Value& first, const Value& last);

// A scalar unknown, or the list of an unknown's entries.
Value unknown_value(Expansion& expansion, int sheet);
Value subscripted(Expansion& expansion, Value list, std::span<const Value> subscripts);

// The same list, with the kept items first.
Value packed(Expansion& expansion, const Value& list);

// Nothing in the value is undefined, at any depth.
Expr wholly_defined(Expansion& expansion, const Value& value);
// Requires that both are wholly defined wherever the result matters.
Expr equal_values(Expansion& expansion, const Value& a, const Value& b);

// Each item can stand for a number.
bool holds_numbers(const List& list);

}  // namespace satoku
