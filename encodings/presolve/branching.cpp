#include "encodings/presolve/branching.hpp"

#include <algorithm>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// In the units of Fixpoint::work.
constexpr std::size_t variables_scanned_a_unit = 64;
constexpr std::size_t nodes_evaluated_a_unit = 16;

class Branching {
 public:
  Branching(Presolved& presolved, std::size_t enough, std::size_t max_work)
      : model_(presolved.model()),
        fixpoint_(presolved.fixpoint()),
        enough_(enough),
        last_work_(fixpoint_.work() + max_work) {}

  std::optional<std::vector<Assignment>> run() {
    if (!explore() && solutions_.size() < enough_) return std::nullopt;
    return std::move(solutions_);
  }

 private:
  // False if it stopped short of the end of this subtree.
  bool explore() {
    const Node* variable = fewest_values();
    if (variable == nullptr) return visit_leaf();
    for (const int value : Domain(fixpoint_.domains()[*variable])) {
      own_work_ += 1 + model_.variables().size() / variables_scanned_a_unit;
      if (fixpoint_.work() + own_work_ > last_work_) return false;
      const bool exhausted = !fixpoint_.assume(*variable, {value}) || explore();
      fixpoint_.undo();
      if (!exhausted) return false;
    }
    return true;
  }

  const Node* fewest_values() const {
    const Domains& domains = fixpoint_.domains();
    const Node* best = nullptr;
    for (const Variable& variable : model_.variables()) {
      const Node& node = variable.term.node();
      if (!domains[node].fixed() && (best == nullptr || domains[node].size() < domains[*best].size())) best = &node;
    }
    return best;
  }

  bool visit_leaf() {
    Assignment leaf =
        each(model_.variables(), [&](const Variable& one) { return fixpoint_.domains()[one.term.node()].min(); });
    own_work_ += model_.nodes().size() / nodes_evaluated_a_unit;
    const auto has_its_answer = [&](const Assignment& known) { return model_.same_answer(known, leaf); };
    if (std::ranges::none_of(solutions_, has_its_answer) && Evaluator(model_, leaf).satisfied()) {
      solutions_.push_back(std::move(leaf));
    }
    return solutions_.size() < enough_;
  }

  const Model& model_;
  Fixpoint& fixpoint_;
  std::size_t enough_;
  std::size_t last_work_;
  std::size_t own_work_ = 0;
  std::vector<Assignment> solutions_;
};

}  // namespace

std::optional<std::vector<Assignment>> solve_by_branching(Presolved& presolved, std::size_t enough,
                                                          std::size_t max_work) {
  if (presolved.refuted()) return std::vector<Assignment>();
  return Branching(presolved, enough, max_work).run();
}

}  // namespace satoku
