// The syntax tree of the rule language.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "puzzle/error.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

struct Definition;
struct Function;
struct Layer;
struct Rule;

// What a `for` or a `let` binds: a name, or several that unpack a list.
struct Binder {
  std::string name;
  std::vector<Binder> parts;
  Place place;
  std::size_t slot = 0;  // in the frame of the enclosing definition
};

// A run of operators of one precedence is one node, so a long sum is no deep tree.
struct Syntax {
  enum class Kind {
    numeral,        // text
    quotation,      // text
    cell,           // cell
    name,           // text; the Program turns it into a local, an unknown or a call
    local,          // slot
    unknown,        // sheet
    call,           // text(operands)
    list,           // [operands]
    comprehension,  // the element, and then its clauses
    for_clause,     // for binder in operand
    if_clause,      // if operand
    index,          // a list, and then its subscripts
    range,          // first..last
    negative,       // -operand
    arithmetic,     // operands with operators between them
    comparison,     // likewise
    negation,       // not operand
    conjunction,
    disjunction,
    implication,
    conditional,  // if, then, else
    let,          // let binder = first in second
  };

  Kind kind = Kind::numeral;
  Place place;  // as much of it as is on its first line
  std::string text;
  Cell cell;
  std::vector<Syntax> operands;
  std::vector<std::string> operators;
  Binder binder;

  // The Program fills these in. A call has one of the pointers.
  std::size_t slot = 0;
  int sheet = 0;
  bool is_table = false;         // it is indexed, and is the same whatever the locals around it are
  bool may_mean_places = false;  // a comparison of digits, where one of places would be as natural
  const Definition* definition = nullptr;
  const Function* function = nullptr;
  const Rule* rule = nullptr;
  const Layer* layer = nullptr;

  bool is_local(std::size_t of_slot) const { return kind == Kind::local && slot == of_slot; }
};

// These go through the node and all within it, in the order of the text, but not into what it calls.
bool any_within(const Syntax& node, const auto& matches) {
  return matches(node) ||
         std::ranges::any_of(node.operands, [&](const Syntax& part) { return any_within(part, matches); });
}
void for_each_within(const Syntax& whole, const auto& visit) {
  // Without recursion, since `visit` may go on into a long chain of definitions.
  for (std::vector<const Syntax*> open{&whole}; !open.empty();) {
    const Syntax& node = *open.back();
    open.pop_back();
    visit(node);
    for (auto part = node.operands.rbegin(); part != node.operands.rend(); ++part) open.push_back(&*part);
  }
}

struct Definition {
  std::string name;  // as written
  std::vector<std::string> parameters;
  Syntax body;
  Place place;
  bool from_library = false;
};

}  // namespace satoku
