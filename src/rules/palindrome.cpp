// A line that mirrors itself.
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {

std::vector<Rule> palindromes() {
  return {
      pairwise(Pairing::mirrored, [](const Call&, Term a, Term b) { return a == b; }, "differ",
               {
                   .name = "palindrome",
                   .help = "The line reads the same from both ends.",
                   .example = "palindrome r2c3 r3c4 r4c5",
                   .look = {.form = Form::line,
                            .colour = "#b4b4b4",
                            .directed = false,
                            .wording = "The digits on the line read the same from both ends."},
               }),
  };
}

}  // namespace satoku::rules
