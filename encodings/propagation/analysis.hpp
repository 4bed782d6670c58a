// Traces a failure back to a nogood, in which one slot alone has lost values at the last level (Marques-Silva and
// Sakallah, 1996). Propagators give their reasons only now (Gent, Miguel and Moore, 2010).
#pragma once

#include <vector>

#include "encodings/propagation/reason.hpp"

namespace satoku::propagation {

// Appends earlier losses because of which the change at `time` took `values` from its slot. Requires no decision.
void explain_change(Store& store, Time time, Word values, std::vector<Loss>& blamed);
void explain_failure(Store& store, std::vector<Loss>& blamed);  // likewise

class Analysis {
 public:
  explicit Analysis(Store& store) : store_(store) {}

  // Requires a store that has failed. False if the failure rests on no level above `floor`.
  bool find_nogood(int floor);
  std::vector<Literal> nogood;  // first the literal that it will assert, and then one of `back_to`
  int back_to = 0;
  int glue = 0;
  std::vector<Literal> involved;  // the values that the conflict was about

  // Requires that `find_nogood` said no. The numbers of the decisions on which the failure rests.
  std::vector<std::uint32_t> decisions_to_blame();

 private:
  struct Trace {
    Word needed = 0;   // in the nogood so far
    Word implied = 0;  // by the rest of it, as far as is known
    Word free = 0;     // known not to be
    Word involved = 0;
    bool is_at_top = false;
  };

  void add_blamed();
  int enter_top_level();
  void resolve(Time time);
  bool is_implied(Time time, Word values, int depth);
  void write_nogood(Slot asserted);
  Trace& trace(Slot slot);

  Store& store_;
  std::vector<Trace> traces_;  // by slot
  std::vector<Slot> traced_;
  std::vector<Loss> blamed_;
  std::vector<int> levels_;
  Word level_set_ = 0;
  Time top_start_ = 0;
  int slots_at_top_ = 0;
};

}  // namespace satoku::propagation
