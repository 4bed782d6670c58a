// Lines that keep values apart: neighbours on a whisper, and the ends of a between or a lockout line.
#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/sequences.hpp"
#include "rules/wording.hpp"

namespace satoku::rules {
namespace {

Expr apart_by(int least, Term a, Term b) {
  return relation(a, b, [&](int x, int y) { return std::abs(x - y) >= least; });
}

int usual_whisper(const Geometry& geometry) { return static_cast<int>(geometry.digits.size() + 1) / 2; }

Expr whispers(const Call& call, Term a, Term b) {
  return apart_by(setting_of(call, 0, usual_whisper(call.geometry())), a, b);
}

// The smaller and the larger end are terms of their own, so bounds propagate before it is known which end is which.
Expr between_ends(const Call& call) {
  const Terms& values = call.values();
  if (values.size() == 2) return true;
  const Terms ends{values.front(), values.back()};
  Exprs parts{apart_by(2, ends[0], ends[1])};
  for (std::size_t i = 1; i + 1 < values.size(); ++i) {
    parts.push_back(minimum(ends) < values[i] && values[i] < maximum(ends));
  }
  return all_of(parts);
}

Expr lockout(const Call& call) {
  const Terms& values = call.values();
  const Terms ends{values.front(), values.back()};
  Exprs parts{apart_by(std::max(1, setting_of(call, 0, 4)), ends[0], ends[1])};
  for (std::size_t i = 1; i + 1 < values.size(); ++i) {
    parts.push_back(values[i] < minimum(ends) || values[i] > maximum(ends));
    parts.push_back(values[i] != ends[0] && values[i] != ends[1]);  // implied, and needs only one end to be known
  }
  return all_of(parts);
}

std::string whisper_in_words(const Clue& clue, const Geometry& geometry) {
  return number_or(usual_whisper(geometry))(clue, geometry);
}

}  // namespace

std::vector<Rule> whisper_lines() {
  const Parameter difference{
      .kind = Parameter::Kind::number, .name = "DIFFERENCE", .optional = true, .range = differences_of};
  return {
      pairwise(Pairing::next, whispers, "are too close",
               {
                   .name = "whisper",
                   .parameters = {difference},
                   .min_cells = 2,
                   .help = "Neighbours on the line differ by at least the difference. The default is half the number "
                           "of digits, rounded up: 5 for nine.",
                   .example = "whisper 4 r1c1-r1c4",
                   .look = {.form = Form::line,
                            .colour = "#67e067",
                            .directed = false,
                            .wording = "Neighbouring digits on the line differ by at least {}.",
                            .detail = whisper_in_words},
               }),
      {
          .name = "between",
          .min_cells = 2,
          .help = "The values between the two ends of the line lie strictly between the values of the ends.",
          .example = "between r1c1-r1c5",
          .look = {.form = Form::line,
                   .colour = "#a0a0a0",
                   .start = Mark::circle,
                   .end = Mark::circle,
                   .directed = false,
                   .wording = "The digits along the line lie strictly between the digits in its two circles."},
          .build = between_ends,
      },
      {
          .name = "lockout",
          .parameters = {difference},
          .min_cells = 2,
          .help = "The two ends differ, by at least the difference (default 4). Every other value is below both ends "
                  "or above both.",
          .example = "lockout r1c1-r1c4",
          .look = {.form = Form::line,
                   .colour = "#6f9be8",
                   .start = Mark::diamond,
                   .end = Mark::diamond,
                   .directed = false,
                   .wording = "The digits in the two diamonds are unequal and differ by at least {}. Every other digit "
                              "on the line is below both or above both.",
                   .detail = number_or(4)},
          .build = lockout,
      },
  };
}

}  // namespace satoku::rules
