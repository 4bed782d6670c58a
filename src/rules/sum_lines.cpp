// Lines whose parts have equal sums: region sum lines, zippers, and sum lines and loops.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/validate.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

std::vector<Terms> box_segments_of(const Call& call) {
  if (call.geometry().boxes.empty()) throw InputError("region-sum needs boxes", "give the puzzle a `boxes:` line");
  const Cells cells = call.cells();
  std::vector<Terms> segments;
  int previous_box = -1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto located = sole_box(call.geometry(), cells[i]);
    const int box = located ? located->box : 0;
    if (std::exchange(previous_box, box) != box) segments.emplace_back();
    segments.back().push_back(call.values()[i]);
  }
  return segments;
}

// Each step between two segments passes the sum on.
Expr segments_have_one_sum(const Call& call, const Network& line) {
  if (call.geometry().boxes.empty()) throw InputError("region-sum needs boxes", "give the puzzle a `boxes:` line");
  const Network cut = line.cut_at_boxes(call.geometry());
  const Graph graph = cut.graph();
  Terms sums;
  for (int vertex = 0; vertex < std::ssize(cut.cells()); ++vertex) {
    const Network segment = cut.piece_at(graph, vertex);
    sums.push_back(sum(padded_with({call.values(segment.cells()), segment.visits()}, 0)));
  }
  return all_of(
      each(line.links(), [&](const Edge& step) { return implies(step.present, sums[step.from] == sums[step.to]); }));
}

std::vector<Terms> zipper_teeth_of(const Call& call) {
  const Terms& values = call.values();
  std::vector<Terms> teeth;
  for (std::size_t i = 0; i < values.size() / 2; ++i) teeth.push_back({values[i], values[values.size() - 1 - i]});
  if (values.size() % 2 == 1) teeth.push_back({values[values.size() / 2]});
  return teeth;
}

// Completes a rule whose parts have one sum.
Rule with_equal_parts(std::vector<Terms> (*parts_of)(const Call&), Rule rule) {
  rule.build = [=](const Call& call) { return have_one_sum(parts_of(call)); };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    const auto sums = each(parts_of(call), [&](const Terms& part) { return grid.value(sum(part)); });
    return fmt::format("{} make the sums {}", listed(call, grid), fmt::join(sums, ", "));
  };
  return rule;
}

// The state is the sum of the open segment, which may close on reaching the total. A loop is entered in the middle of
// a segment, so it has a copy of the machine for each sum that it may start with, and must end with.
Expr splits_into_segments(const Call& call, bool loop) {
  const int total = setting_of(call, 1);
  const Domain alphabet = values_among(call.values());
  const std::int64_t length = std::ssize(call.values());
  const int low = checked_value(length * std::min(0, alphabet.min()));
  const int high = checked_value(std::min(length * std::max(0, alphabet.max()), std::int64_t{total} - 1 - low));
  const int width = high - low + 1;
  const int copies = loop ? width : 1;
  if (std::int64_t{copies} * width > static_cast<std::int64_t>(max_table_size / alphabet.size())) {
    throw TooLarge("a segment has too many partial sums");
  }

  std::vector<Automaton::State> states;
  for (int copy = 0; copy < copies; ++copy) {
    const int start = loop ? low + copy : 0;
    const auto state_of = [&](int open) { return copy * width + open - low; };
    for (int open = low; open <= high; ++open) {
      Automaton::State state{.initial = open == start, .accepting = open == start};
      for (const int value : alphabet) {
        const int next = open + value;
        if (next == total) state.transitions.push_back({value, state_of(0)});
        if (next >= low && next <= high) state.transitions.push_back({value, state_of(next)});
      }
      states.push_back(std::move(state));
    }
  }
  return accepts(std::make_shared<const Automaton>(std::move(states)), call.values());
}

// Into one segment or more.
Expr splits_as_loop(const Call& call) {
  const Expr splits = splits_into_segments(call, true);
  return values_among(call.values()).min() <= 0 ? splits && sum(call.values()) > 0 : splits;
}

// A sum line needs no segment, even if it is drawn as a loop. But a loop has two cells in one row, so where those
// differ it has a segment anyway, and certificate profile 1 says so.
Expr splits_as_closed_line(const Call& call) {
  const Geometry& geometry = call.geometry();
  const bool has_segment = call.layer() == nullptr && geometry.grids().size() == 1 && !geometry.rows.empty() &&
                           !call.board().certain_houses().empty();
  return has_segment ? splits_as_loop(call) : splits_into_segments(call, true);
}

std::string segments_finding(const Call& call, const Evaluator& grid) {
  return fmt::format("{} do not split into sums of {}", listed(call, grid), call.number(0));
}

}  // namespace

std::vector<Rule> sum_lines() {
  return {
      with_equal_parts(box_segments_of,
                       {
                           .name = "region-sum",
                           .traits = {.along = segments_have_one_sum},
                           .help = "Box borders cut the line into segments with equal sums. Each visit to a box is a "
                                   "segment, so start a loop at a border and do not repeat its first cell.",
                           .example = "region-sum r1c2-r1c8",
                           .look = {.form = Form::line,
                                    .colour = "#74c2ff",
                                    .directed = false,
                                    .wording = "Box borders cut the line into segments that all have the same sum."},
                       }),
      with_equal_parts(zipper_teeth_of,
                       {
                           .name = "zipper",
                           .help = "Each two cells equally far from the middle have the same sum. A middle cell holds "
                                   "that sum.",
                           .example = "zipper r1c1-r1c5",
                           .look = {.form = Form::line,
                                    .colour = "#b3a4f5",
                                    .directed = false,
                                    .wording = "Each two digits equally far from the middle of the line have the same "
                                               "sum. A middle cell holds that sum."},
                       }),
      {
          .name = "sum-line",
          .noun = "sum line",
          .parameters = {{.kind = Parameter::Kind::number, .name = "TOTAL", .range = sums_of}},
          .traits = {.round = splits_as_closed_line},
          .help = "The line splits into segments that each sum to the total. Zeros need no segment.",
          .example = "sum-line 10 r1c1-r1c5",
          .look = {.form = Form::line,
                   .colour = "#b5bd6a",
                   .directed = false,
                   .wording = "The line splits into segments that each sum to its number.",
                   .repeats = true},
          .build = [](const Call& call) { return splits_into_segments(call, false); },
          .finding = segments_finding,
      },
      {
          .name = "sum-loop",
          .parameters = {{.kind = Parameter::Kind::number, .name = "TOTAL", .range = sums_of}},
          .traits = {.round = splits_as_loop},
          .help = "The closed loop splits into one or more segments that each sum to the total. Do not repeat the "
                  "first cell.",
          .example = "sum-loop 10 r1c3 r1c4 r2c4 r2c3",
          .look = {.form = Form::line,
                   .colour = "#cfa57c",
                   .directed = false,
                   .wording = "The loop splits into segments that each sum to its number.",
                   .repeats = true,
                   .closed = true},
          .build = splits_as_loop,
          .finding = segments_finding,
      },
  };
}

}  // namespace satoku::rules
