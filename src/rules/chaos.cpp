// Chaos construction: the regions are part of the answer, as a label in each cell.

#include <cstdlib>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/call.hpp"
#include "puzzle/validate.hpp"
#include "rules/conditions.hpp"

namespace satoku::rules {
namespace {

class Regions {
 public:
  explicit Regions(const Call& call) : cells_(call.geometry().cells()), labels_(call.values()) {
    require_filled_cells(call);
    names_ = declared_values(labels_).value_or(Domain());
    if (names_.empty() || labels_.size() != cells_.size() || cells_.size() % names_.size() != 0) {
      throw InputError(
          "chaos-construction needs an unknown label for each cell, and regions of one size",
          "declare, for nine regions, `unknown region[cell] in 1..9` and write `chaos-construction region`");
    }
    size_ = static_cast<int>(cells_.size() / names_.size());
    digits_ = call.board().digits(cells_);
    values_ = call.geometry().digits;
  }

  // Renaming the regions must not make a new solution.
  Expr labelled_in_order() const { return in_first_appearance_order({labels_, Exprs(labels_.size(), true)}, names_); }

  Expr equal_in_size() const {
    return all_of(each(names_, [&](int name) { return count(labels_, name) == size_; }));
  }

  // No pair of a label and a digit comes twice. With full regions that is one large house.
  Expr without_repeats() const {
    Terms pairs;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      pairs.push_back(tabulate(labels_[i], digits_[i], [&](int label, int digit) {
        return static_cast<int>(names_.rank(label) * values_.size() + values_.rank(digit));
      }));
    }
    return distinct(pairs);
  }

  // Label by label. One count of components for all the labels together is smaller, but far slower.
  Expr in_one_piece() const {
    const std::vector<Edge> edges = orthogonal_edges(cells_);
    return all_of(each(names_, [&](int name) {
      return components(each(labels_, [&](Term label) { return label == name; }), edges) == 1;
    }));
  }

  // Implied: a cell shares its region with a neighbour, and with no cell that is too far away.
  Expr compact() const {
    Exprs parts;
    for (std::size_t a = 0; a < cells_.size(); ++a) {
      Exprs mates;
      for (std::size_t b = 0; b < cells_.size(); ++b) {
        const int distance = std::abs(cells_[a].row - cells_[b].row) + std::abs(cells_[a].column - cells_[b].column);
        if (distance == 1) mates.push_back(labels_[a] == labels_[b]);
        if (distance >= size_ && a < b) parts.push_back(labels_[a] != labels_[b]);
      }
      if (size_ > 1) parts.push_back(any_of(mates));
    }
    return all_of(parts);
  }

 private:
  Cells cells_;
  Terms labels_;
  Terms digits_;
  Domain names_;
  Domain values_;
  int size_ = 0;
};

Expr chaos_construction(const Call& call) {
  const Regions regions(call);
  return all_of({regions.labelled_in_order(), regions.equal_in_size(), regions.without_repeats(),
                 regions.in_one_piece(), regions.compact()});
}

std::string chaos_finding(const Call& call, const Evaluator& grid) {
  const Regions regions(call);
  if (!grid.holds(regions.equal_in_size())) return "the regions differ in size";
  if (!grid.holds(regions.in_one_piece())) return "a region is in several pieces";
  if (!grid.holds(regions.without_repeats())) return "a digit repeats in a region";
  return "the labels do not first appear in ascending order";
}

// The first group, which is the one cell that holds the count.
Term counter_of(const Call& call) {
  const std::vector<Terms>& groups = call.value_groups();
  if (groups.size() < 2 || groups[0].size() != 1)
    throw misuse(call.rule(), "takes one cell, a '/', and then region labels");
  return groups[0][0] + call.term(0);
}

Domain offsets_of(const Terms& values) {
  const Domain counter = values.front().domain();
  return Domain::range(1 - counter.max(), static_cast<int>(values.size()) - counter.min());
}

Expr chaos_arrow(const Call& call) {
  const Term counter = counter_of(call);
  const std::vector<Terms>& groups = call.value_groups();
  Terms lengths{1};
  for (auto arm = groups.begin() + 1; arm != groups.end(); ++arm) {
    if (arm->front().key() != groups[1].front().key()) {
      throw InputError("the arms of a chaos-arrow start in different cells", "start each arm with the same label");
    }
    Exprs joined;
    for (std::size_t i = 1; i < arm->size(); ++i) joined.push_back((*arm)[i] == (*arm)[i - 1]);
    lengths.push_back(leading(joined));
  }
  return counter == sum(lengths);
}

Expr chaos_count(const Call& call) {
  const Term counter = counter_of(call);
  const Terms labels(call.values().begin() + 1, call.values().end());
  return counter == count(labels, labels.front());
}

}  // namespace

std::vector<Rule> chaos() {
  return {
      {
          .name = "chaos-construction",
          .help =
              "The cells are the entries of `unknown region[cell] in 1..N`, and label N connected regions of one size "
              "in which no digit repeats. Regions are numbered as they first appear in reading order. Use it with "
              "`boxes: none`.",
          .example = "unknown region[cell] in 1..9\nchaos-construction region",
          .look = {.form = Form::words,
                   .wording =
                       "Divide the grid into orthogonally connected regions of equal size, in which no digit repeats."},
          .build = chaos_construction,
          .finding = chaos_finding,
      },
      {
          .name = "chaos-arrow",
          .parameters = {{.kind = Parameter::Kind::number, .name = "OFFSET", .range = offsets_of}},
          .shape = Shape::groups,
          .min_cells = 2,
          .help =
              "The first cell, plus the offset, counts the cells along the arms up to the first border of the region. "
              "The arms list region labels, and start in one cell, which counts once.",
          .example = "unknown region[cell] in 1..9\nchaos-arrow 0 r1c1 / region[r1c1] region[r1c2] region[r1c3]",
          .look = {.form = Form::words,
                   .wording = "The digit in the first cell, plus {}, counts the cells along the listed arms up to the "
                              "first border of a region. The cell where the arms start counts once."},
          .build = chaos_arrow,
      },
      {
          .name = "chaos-count",
          .parameters = {{.kind = Parameter::Kind::number, .name = "OFFSET", .range = offsets_of}},
          .shape = Shape::groups,
          .min_cells = 2,
          .help = "The first cell, plus the offset, counts the listed region labels that equal the first of them.",
          .example = "unknown region[cell] in 1..9\nchaos-count 0 r1c1 / region[r1c1] region[r1c2] region[r2c1]",
          .look = {.form = Form::words,
                   .wording = "The digit in the first cell, plus {}, counts the cells after the slash that are in the "
                              "same region as the first of them."},
          .build = chaos_count,
      },
  };
}

}  // namespace satoku::rules
