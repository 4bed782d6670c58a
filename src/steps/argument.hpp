// Reads the trail backwards, and keeps only what the end rests on: the lines of an argument, each with its reason.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "steps/prober.hpp"

namespace satoku::steps {

struct Premise {
  std::size_t subject;
  Mask values;
  std::size_t depth;  // it holds within the first so many suppositions
};

// A reason in its place in an argument.
struct Line : Reason {
  std::vector<Premise> supports;  // its premises, traced to what other lines say
  Claims argued;                  // the same, without what was known of their subjects before
  bool is_clash = false;
  int size = 1;
  std::size_t time = 0;  // the place of its event in the trail

  // A supposition, of a value or else that the goal fails, and the lines that lead from it to a clash.
  std::optional<Claim> supposed;
  std::vector<Line> branch;
  std::string technique;
};

using Lines = std::vector<Line>;

class Explainer {
 public:
  Explainer(Rulebook& book, Trail& trail, Prober& prober) : book_(book), trail_(trail), prober_(prober) {}

  // Of the argument that the supposition which starts at `from` has come to. Retracts it.
  int measure(std::size_t from);

  // These mark what an argument is to end in.
  void need(std::size_t change);
  std::optional<Line> clash();  // nothing if the line of the last change is one
  Line refutation(const std::optional<Claim>& claim, Strength strength);  // requires that it fails so
  Line relying(Line line);                                                // traces its premises

  // Undoes the trail, and marks nothing before `from`.
  Lines lines_since(std::size_t from);

  // From the whole trail, which stays as it is, the lines that no such call has given yet.
  Lines untold_lines();

  // These mark nothing.
  Line refutation_for_later(const Claim& claim, Strength strength);
  void trace_premises(Source& equation);  // to what steps will have said

  Lines found;  // that are too dear to find again; their premises are yet to be relied on

 private:
  Lines unwind(std::size_t from);
  void explain_event(std::size_t start, Lines& reversed);
  Lines branch_since(std::size_t from);
  Line lemma_line(std::size_t first, std::size_t end);
  Line naked_single(const Change& placement);
  void rely_on_outer_premises(const Line& line);
  void rely_on_equation(std::size_t source, Line& line);
  void supersede(const Claim& conclusion);
  void complete(Line& line, const Change& change);
  void need_value(std::size_t fixer, Mask value);
  void rely_on(const Claim& claim, Line& line);
  void rely_on_causes(const Claim& claim, Line& line);
  void rely_on_placement(std::size_t placement, Line& line);
  bool is_free(const Change& sight, std::size_t at) const;
  Inquiry::Origin origin_of(std::size_t subject, std::size_t rank) const;

  Rulebook& book_;
  Trail& trail_;
  Prober& prober_;
  struct Told {
    bool at_all = false;
    Mask values = 0;
    bool as_placed = false;
  };
  std::vector<Told> told_;  // by change
  std::size_t floor_ = 0;
  bool is_final_ = true;
};

}  // namespace satoku::steps
