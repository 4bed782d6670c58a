// Lines whose values rise from the bulb.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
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
                   .look = {.form = Form::line,
                            .colour = "#cccccc",
                            .filled = true,
                            .start = Mark::circle,
                            .directed = true,
                            .wording = "Digits increase along a thermometer from its bulb."},
               }),
      pairwise(Pairing::next, [](const Call&, Term a, Term b) { return a <= b; }, "decrease",
               {
                   .name = "slow-thermo",
                   .min_cells = 2,
                   .help = "The values increase or stay the same from the bulb, which is the first cell.",
                   .example = "slow-thermo r2c2-r6c6",
                   .look = {.form = Form::line,
                            .colour = "#ecd0a4",
                            .filled = true,
                            .start = Mark::circle,
                            .directed = true,
                            .wording = "Digits increase or stay the same along a thermometer from its bulb."},
               }),
  };
}

}  // namespace satoku::rules
