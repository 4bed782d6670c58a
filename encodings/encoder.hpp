// Walks the expression graph and hands each node to its translation, once.
//
// A number is defined unconditionally: it is a total function of its arguments, so its clauses lose no solution. A
// statement is enforced under a guard, and only in the directions that its uses need (Plaisted and Greenbaum, 1986).
// Presolved domains are only ever imposed, never trusted, so a fault in presolve cannot add a solution.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "encodings/cnf/integer.hpp"
#include "encodings/presolve/component_bounds.hpp"
#include "encodings/presolve/distinctness.hpp"
#include "encodings/translate/components.hpp"
#include "encodings/translate/reach.hpp"
#include "encodings/translate/totalizer.hpp"

namespace satoku {

class Encoder {
 public:
  // Lays out the model's variables as Numbering says. Without `structure` it has no digit sets for cages. It trusts
  // `distinctness`, whose constraints the caller must require first.
  Encoder(Clauses& cnf, const Model& model, const Domains& domains, const Distinctness& distinctness,
          const std::map<const Node*, ComponentBounds>& component_bounds, bool structure);

  void require(const Node& statement) { enforce(always, statement, true); }
  Lits values_of(const Node& term);  // in the order of its domain

 private:
  struct Encoded {
    IntegerPtr integer;
    std::array<std::optional<Lit>, 2> implying;  // false, true
    bool imposed = false;                        // the value that presolve found has been enforced
    bool two_sided = false;                      // a statement whose negation is as cheap as itself
  };

  // encode_statements.cpp
  void enforce(Lit guard, const Node& statement, bool value);
  void translate(Lit guard, const Node& statement, bool value);
  Lit implying(const Node& statement, bool value);
  Lit literal(const Node& statement);  // equivalent to the statement
  std::optional<Lit> existing_literal(const Node& statement);
  void enforce_all(Lit guard, const Nodes& statements);
  void enforce_not_all(Lit guard, const Nodes& statements);
  void enforce_member(Lit guard, const Node& term, const Domain& set);
  bool enforce_cage(Lit guard, const Node& statement, const Nodes& siblings);
  bool is_small_binary(const Node& term) const;

  // encode_terms.cpp
  void lay_out_variables(const Model& model);
  const IntegerPtr& integer(const Node& term);
  Integers integers(std::span<const Node* const> terms);
  IntegerPtr define(const Node& term);
  IntegerPtr define_table(const Node& term);
  IntegerPtr define_element(const Node& term);
  IntegerPtr define_cycle_order(const Node& term);

  // encode_graphs.cpp
  Lits literals(std::span<const Node* const> statements);
  Lits vertices(const Node& graph) { return literals(std::span(graph.args).first(vertex_count(graph))); }
  std::vector<Link> links(const Node& graph);
  Components& components_of(const Node& graph);
  Reach* reach_of(const Node& graph);  // null if no component of it is known to be small
  Lit joined(const Node& statement);
  void enforce_acyclic(Lit guard, const Node& statement, bool value);

  // encode_sums.cpp
  IntegerPtr define_linear(const Node& term);
  void add_group(const Nodes& group, int weight, std::vector<Addend>& addends);
  void link_to_houses(const Nodes& group);

  // encode_houses.cpp
  bool require_house(const Node& statement);  // false, with nothing added, unless it is a house that others cut

  Clauses& cnf_;
  const Domains& domains_;
  const Distinctness& distinctness_;
  const std::map<const Node*, ComponentBounds>& component_bounds_;
  bool structure_;
  std::vector<Encoded> encoded_;              // by node id
  std::map<Nodes, Integers> cycle_orders_;    // of each permutation
  std::map<Nodes, IntegerPtr> group_totals_;  // of each distinct group
  std::map<const Node*, Components> graphs_;
  std::map<const Node*, Reach> reaches_;
  std::set<Nodes> linked_groups_;
  std::set<Nodes> overlaps_;  // of houses, whose terms have been made to differ
};

}  // namespace satoku
