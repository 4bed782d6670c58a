// What a circuit says once the known values are put in. It reads only operations, so it has words for any rule.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "steps/relations/circuit.hpp"

namespace satoku::steps {

// The functions give nothing where they have no words for an operation, or too many.
class Gloss {
 public:
  // Nothing is known of a subject that is not in the scope.
  Gloss(Circuit& circuit, const Rulebook& book, const Ids& scope, const Masks& left);

  // What is still asked: "r4c4 = 3 (r1c1) + (2 if r2c2=2)". Unless it is to be exact, a long term may be given by its
  // values alone.
  std::optional<std::string> demand(bool is_exact);
  bool spoke_of_connection() const { return spoke_of_connection_; }  // that says little of a single cell

  // If a statement is false: "r1c3+r2c1 is 3–7, but must be 9". `it` is a place that needs no name.
  std::optional<std::string> fault(std::size_t it = nothing);

 private:
  using Gate = Circuit::Gate;
  enum class Binding { loose, product, tight };
  struct Phrase {
    std::string text;
    Binding binding = Binding::tight;
    bool shows_values = false;  // it starts with all that it can come to

    std::string bound(Binding least = Binding::product) const { return binding < least ? '(' + text + ')' : text; }
  };
  struct Sign {
    const char* symbol;  // "≤"
    const char* verb;    // "be at most"
  };
  struct Summand {
    const Gate* gate;
    int weight;
  };
  struct Side {
    std::vector<Summand> summands;
    int offset = 0;
  };
  struct Groups {  // of a side's summands, in the order in which they are said
    std::vector<Summand> fixed;
    Side known;  // said as one total
    std::vector<Summand> open;
    std::map<std::pair<int, std::string>, Ids> counted_alike;  // by weight and state
    std::map<std::pair<int, std::string>, Ids> added_alike;    // the digits that count only in a state
    Side rest;                                                 // said as one range
  };
  struct Sides {
    Side left;
    Sign sign;
    Side right;
    std::string values;  // in place of the right side
  };
  enum class Detail { totals, terms, full };

  template <class Write>
  std::optional<std::string> fitted(Detail least, Write write);

  const Gate& arg(const Gate& gate, std::size_t i) const { return circuit_.gates()[gate.args[i]]; }
  const Gate& chosen(const Gate& gate) const;
  const Subject& subject_at(std::size_t place) const { return book_.subjects[circuit_.scope()[place]]; }
  Ids places_under(const Gate& gate, bool only_open) const;
  std::string cells_text(const Ids& places) const;
  Mask values_for(const Gate& gate, std::size_t place, bool truth);
  std::string name_of(const Gate& gate);
  std::optional<std::pair<std::size_t, std::string>> digit_in_state(const Gate& gate) const;

  std::optional<std::pair<std::size_t, std::string>> counted_in(const Gate& gate, const Side& side);

  Phrase number(const Gate& gate);
  Phrase operation(const Gate& gate);
  Phrase function(const Gate& table);
  Groups grouped(const Side& side);
  Phrase sum(const Side& side);
  std::string span_text(const Side& side) const;
  void add_to(Side& side, const Gate& gate, int weight) const;
  Sides comparison(const Gate& gate, bool truth) const;

  static Phrase listed(const std::vector<Phrase>& parts, const char* conjunction, bool is_whole);
  Phrase statement(const Gate& gate, bool truth, bool is_whole = false);
  Phrase connective(const Gate& conjunction, bool truth, bool is_whole);
  std::string atom(const Gate& gate, bool truth, bool is_whole);
  std::string compared(const Gate& gate, bool truth);
  std::string why_not(const Gate& gate, bool truth);
  std::string why_not_compared(const Gate& gate, bool truth);
  std::string vertex_name(const Gate& graph, int vertex);
  std::string members_of(const Gate& graph);
  std::string split_of(const Gate& graph);
  std::string definition();
  std::string lost();

  Circuit& circuit_;
  const Rulebook& book_;
  Masks left_;
  Detail detail_ = Detail::full;
  std::size_t it_ = nothing;
  bool spoke_of_connection_ = false;
  int fuel_ = 0;  // for gates; it runs out, too, at one that has no words
};

// What some statements ask before anything is known.
std::optional<std::string> demand_of(const std::vector<const Node*>& statements, const Rulebook& book);

}  // namespace satoku::steps
