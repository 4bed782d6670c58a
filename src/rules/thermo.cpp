// Lines whose values rise from the bulb.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {

std::vector<Rule> thermometers() {
  return {
      pairwise(Pairing::next, [](const Call&, Term a, Term b) { return a < b; }, "do not increase",
               {
                   .name = "thermo",
                   .min_cells = 2,
                   .help = "The values increase strictly from the bulb, which is the first cell.",
                   .example = "thermo r8c1-r2c1",
               }),
      pairwise(Pairing::next, [](const Call&, Term a, Term b) { return a <= b; }, "decrease",
               {
                   .name = "slow-thermo",
                   .min_cells = 2,
                   .help = "The values increase or stay the same from the bulb, which is the first cell.",
                   .example = "slow-thermo r2c2-r6c6",
               }),
  };
}

}  // namespace satoku::rules
