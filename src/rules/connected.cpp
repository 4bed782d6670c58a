// Values that form one region.
#include <fmt/core.h>

#include "encodings/model/evaluator.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/call.hpp"

namespace satoku::rules {
namespace {

struct Shading {
  Term groups;
  Term size;
};

// The values are the rule's last parameter.
Shading shading_of(const Call& call) {
  const Cells cells = call.cells().empty() ? call.geometry().cells() : call.cells();
  const Domain wanted(call.numbers(call.rule().parameters.size() - 1));
  const Exprs shaded = each(call.values(cells), [&](Term value) { return member(value, wanted); });
  return {components(shaded, orthogonal_edges(cells)), count(shaded)};
}

std::string shading_finding(const Call& call, const Evaluator& grid) {
  const auto [groups, size] = shading_of(call);
  return fmt::format("{} cells hold those values, in {} groups", grid.value(size), grid.value(groups));
}

}  // namespace

std::vector<Rule> connected_values() {
  return {
      {
          .name = "connected",
          .parameters = {{.kind = Parameter::Kind::numbers, .name = "VALUES", .holds_values = true}},
          .shape = Shape::set,
          .min_cells = 0,
          .help = "The cells that hold one of the values form exactly one orthogonally connected group. Without a list "
                  "of cells, this is about the whole grid.",
          .example = "connected 1 3 5 7 9",
          .look = {.form = Form::words,
                   .wording = "The cells that hold any of the digits {} form one orthogonally connected group."},
          .build = [](const Call& call) { return shading_of(call).groups == 1; },
          .finding = shading_finding,
      },
      {
          .name = "connected-size",
          .parameters = {{Parameter::Kind::total, "SIZE"},
                         {.kind = Parameter::Kind::numbers, .name = "VALUES", .holds_values = true}},
          .shape = Shape::set,
          .min_cells = 0,
          .help = "As `connected`, and the group has this many cells.",
          .example = "connected-size 3 1 2 3 r1c1-r1c3 r2c1-r2c3",
          .look = {.form = Form::words,
                   .wording =
                       "The cells that hold any of the digits {2} form one orthogonally connected group of size {1}."},
          .build =
              [](const Call& call) {
                const auto [groups, size] = shading_of(call);
                return groups == 1 && call.total(0).matches(size);
              },
          .finding = shading_finding,
      },
  };
}

}  // namespace satoku::rules
