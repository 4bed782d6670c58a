// The linear part of a model, over 0/1 options: "this term has this value". A Pick says which.
//
// A node that depends on at most two variables is a function of their options, or of the options for their pair. That
// is how a count or a layer such as "the digit, doubled on a doubler" comes to share its columns with the houses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "encodings/presolve/domains.hpp"

namespace satoku {

struct Pick {
  std::vector<std::pair<const Node*, int>> values;  // of one term, or of two
  friend auto operator<=>(const Pick&, const Pick&) = default;
};

Expr as_statement(const Pick& option);

class Relaxation {
 public:
  using Form = std::map<std::size_t, std::int64_t>;  // a weight for each option, by its number

  struct Row {
    enum class Kind { sum, taken_once, link };
    Kind kind;
    std::size_t statement;  // that says so; a link holds by definition
    Form form;
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    std::int64_t known = 0;  // the terms that are fixed, which have been taken off both bounds
  };

  // It reads sums, comparisons and `distinct` under conjunctions, and passes over the rest. Throws Interrupted.
  Relaxation(const Exprs& statements, const Domains& domains, std::set<Pick> ruled_out = {});

  const std::vector<Pick>& options() const { return options_; }
  const std::vector<std::vector<std::size_t>>& choices() const { return choices_; }  // each takes exactly one option
  const std::vector<Row>& rows() const { return rows_; }
  bool is_too_large() const;  // then it is incomplete, though still true

 private:
  const Nodes& atoms_of(const Node& node);
  const std::vector<std::size_t>& choice_of(const Nodes& atoms);
  bool is_opaque(const Node& node);
  int value_of(const Node& node, const Pick& option) const;
  void add_value(const Node& node, std::int64_t weight, Form& form, std::int64_t& constant);
  void add_sum(Row row, const std::vector<std::pair<const Node*, int>>& terms);
  void add_distinct(const Node& node, std::size_t statement);
  void read(const Node& node, bool holds, std::size_t statement);

  const Domains& domains_;
  std::set<Pick> ruled_out_;
  std::map<const Node*, Nodes> atoms_;
  std::map<Nodes, std::vector<std::size_t>> choice_by_atoms_;
  std::vector<Pick> options_;
  std::vector<std::vector<std::size_t>> choices_;
  std::vector<Row> rows_;
};

}  // namespace satoku
