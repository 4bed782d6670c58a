// From a puzzle to its model.
#include "puzzle/board.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "puzzle/drawn_unknowns.hpp"

namespace satoku {

Expr without_repeats(const Terms& values, bool may_be_empty) {
  if (!may_be_empty) return distinct(values);
  const Domain digits = values_among(values) - Domain{empty_value};
  return all_of(each(digits, [&](int digit) { return count(values, digit) <= 1; }));
}

Board::Board(const Meaning& puzzle, std::stop_token stop, Switched switched)
    : puzzle_(puzzle), model_(std::move(stop)) {
  const auto declare_sheet = [&](const Domain& domain, Role role) {
    const std::size_t entries = puzzle.entries(static_cast<int>(first_of_sheet_.size())).size();
    first_of_sheet_.push_back(model_.variables().size());
    for (std::size_t i = 0; i < entries; ++i) model_.variable(domain, role);
  };
  declare_sheet(geometry().values(), Role::answer);
  for (const Unknown& unknown : puzzle.unknowns) {
    declare_sheet(unknown.domain, unknown.helper ? Role::helper : Role::answer);
  }
  const auto add_switch = [&] { return switches_.emplace_back(model_.variable({0, 1}, Role::helper)); };
  while (switched != Switched::nothing && switches_.size() < puzzle.clues.size()) add_switch();
  for (House& house : geometry().houses()) {
    const bool certain = switched != Switched::clues_and_houses;
    const Expr is_on = certain ? Expr(true) : add_switch() == 1;
    model_.require(without_repeats(digits(house.cells), geometry().may_be_empty), is_on);
    if (certain && !geometry().may_be_empty) certain_houses_.push_back(std::move(house));
  }
  for (int sheet = 1; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    if (!puzzle.unknown(sheet).is_drawn()) continue;
    for (const Law& law : laws_of(*this, sheet)) model_.require(law.holds);
  }
}

std::size_t Board::index_of(Cell cell) const {
  if (cell.sheet == 0) return geometry().index_of(cell);
  const Unknown& unknown = puzzle_.unknown(cell.sheet);
  const std::size_t first = first_of_sheet_.at(cell.sheet);
  if (unknown.form == Unknown::Form::per_cell) return first + geometry().index_of(cell.on(0));
  return first + static_cast<std::size_t>((cell.row - 1) * unknown.width + cell.column - 1);
}

Term Board::digit(Cell cell) const { return model_.variables().at(index_of(cell)).term; }

Terms Board::digits(const Cells& cells) const {
  return each(cells, [&](Cell cell) { return digit(cell); });
}

Terms Board::values(const Layer& layer, const Cells& cells) {
  return each(cells, [&](Cell cell) { return layer.value(*this, cell); });
}

std::size_t Board::mirror(Term term) {
  model_.require(model_.variable(term.domain(), Role::helper) == term);
  return model_.variables().size() - 1;
}

std::size_t Board::mirror(Expr statement) {
  model_.require(iff(model_.variable({0, 1}, Role::helper) == 1, statement));
  return model_.variables().size() - 1;
}

Expr Board::statement(const Clue& clue) {
  if (clue.is_muted) return true;
  try {
    return Call(*this, clue).statement();
  } catch (const InputError& error) {
    // A fault in a setter's layer is placed in its definition.
    const bool in_layer = clue.layer && clue.rule->is_built_in() && !error.trail().empty();
    throw in_layer ? error.via(clue.place, "in this clue") : error.at(clue.place);
  } catch (const TooLarge& error) {
    throw InputError(clue.place, fmt::format("this clue is too large: {}", error.what()),
                     "split it, or use fewer cells or smaller numbers");
  }
}

const Exprs& Board::statements() {
  // Clues that repeat one another add no node, but take as long to build.
  const std::uint64_t most_words = model_.words_built() + max_model_words;
  while (statements_.size() < puzzle_.clues.size()) {
    const Clue& clue = puzzle_.clues[statements_.size()];
    if (model_.words_built() > most_words) {
      throw InputError(clue.place, "the clues up to here expand to too many expressions", "use fewer or shorter clues");
    }
    statements_.push_back(statement(clue));
  }
  return statements_;
}

std::size_t Board::first_switch() const {
  return switches_.empty() ? model_.variables().size() : static_cast<std::size_t>(switches_[0].node().data[0]);
}

Expr Board::is_present(const Clue& clue) const {
  return switches_.empty() ? Expr(true) : switches_.at(static_cast<std::size_t>(&clue - puzzle_.clues.data())) == 1;
}

void Board::require_clues() {
  auto statement = statements().begin();
  for (const Clue& clue : puzzle_.clues) model_.require(*statement++, is_present(clue));
}

}  // namespace satoku
