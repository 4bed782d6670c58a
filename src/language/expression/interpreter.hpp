// Expands resolved syntax into the expressions of a Board's model.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "encodings/model/evaluator.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/syntax.hpp"

namespace satoku {

// The values of the parameters and other locals, by slot.
using Frame = Values;

// The functions throw InputError, placed at the innermost expression and with the calls that led there.
class Interpreter {
 public:
  Interpreter(Board& board, const Layer* layer) : expansion_(board, layer) {}

  Expansion& expansion() { return expansion_; }

  Value value(const Syntax& node, Frame& frame);
  Expr truth(const Syntax& node, Frame& frame);
  Values operands(const Syntax& node, Frame& frame);
  Value apply(const Definition& definition, const Values& arguments);
  void bind(const Binder& binder, const Value& bound, Frame& frame);

  // Binds the variables of a comprehension in each way, and calls `visit` with the condition that keeps that item.
  // Returns where the lists that it goes through are defined.
  Expr for_each_item(const Syntax& comprehension, Frame& frame, const std::function<void(Expr)>& visit);

 private:
  Value expand(const Syntax& node, Frame& frame);
  Value call(const Syntax& node, Frame& frame);
  Value comprehension(const Syntax& node, Frame& frame, View view);
  Value chain(const Syntax& node, Frame& frame);
  Value conditional(const Syntax& node, Frame& frame);
  Expr comparison(const Syntax& node, Frame& frame);
  Expr every(const Syntax& node, Frame& frame, bool wanted);

  struct Loop {
    const std::function<void(Expr)>& visit;
    View wanted;
    View cheapest = View::sequence;  // of the lists that it has gone through
  };
  Expr run_clauses(std::span<const Syntax> clauses, Expr kept, Frame& frame, Loop& loop);

  Expansion expansion_;
  int depth_ = 0;
};

// diagnosis.cpp, for `check`: "for c = r1c3: `c + 1 < r2c2` compares 5 with 2". Requires that it is false there.
std::string why_false(Interpreter& interpreter, const Syntax& node, Frame frame, const Evaluator& solution);

}  // namespace satoku
