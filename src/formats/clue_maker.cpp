// Fills in a clue and validates it.
#include "formats/clue_maker.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "puzzle/validate.hpp"
#include "rules/pair_text.hpp"
#include "rules/registry.hpp"

namespace satoku {

std::string spell_relation(const DigitRelation& allows, const Domain& digits) {
  std::vector<std::pair<int, int>> allowed;
  for (const int a : digits) {
    for (const int b : digits) {
      if (allows(a, b)) allowed.emplace_back(a, b);
    }
  }
  return spell_pairs(allowed);
}

Clue ClueMaker::completed(std::string_view rule, Clue clue) const {
  clue.rule = find_rule(rule);
  clue.place = place_;
  clue.text = text_;
  if (!clue.rule) throw std::logic_error(fmt::format("there is no rule named {}", rule));
  const std::vector<Parameter>& parameters = clue.rule->parameters;
  if (clue.arguments.size() < parameters.size()) clue.arguments.resize(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const int* number = std::get_if<int>(&clue.arguments[i]);
    if (number != nullptr && parameters[i].kind == Parameter::Kind::total) clue.arguments[i] = Domain{*number};
  }
  validate(clue, *puzzle_);
  return clue;
}

Clue ClueMaker::on_groups(std::string_view rule, std::vector<Argument> arguments, std::vector<Cells> groups) const {
  return completed(rule, {.arguments = std::move(arguments), .groups = std::move(groups)});
}

Clue ClueMaker::on_cells(std::string_view rule, std::vector<Argument> arguments, Cells cells) const {
  return on_groups(rule, std::move(arguments), {std::move(cells)});
}

Clue ClueMaker::on_ray(std::string_view rule, std::vector<Argument> arguments, Cell first, Step step) const {
  return completed(rule,
                   {.arguments = std::move(arguments), .groups = {puzzle_->geometry.sight(first, step)}, .step = step});
}

Clue ClueMaker::on_grid(std::string_view rule, std::vector<Argument> arguments) const {
  return on_groups(rule, std::move(arguments), {});
}

Clue ClueMaker::of_parts(std::string_view rule, Clues parts) const {
  return completed(rule, {.parts = std::move(parts)});
}

Clue ClueMaker::on_pairs(std::string_view rule, const std::string& relation, Cells cells) const {
  return relation.empty() ? impossible() : on_cells(rule, {relation}, std::move(cells));
}

Clues ClueMaker::disjoint_groups() const {
  const Geometry& geometry = puzzle_->geometry;
  if (!geometry.boxes.empty() && geometry.boxes == Geometry::standard(geometry.width).boxes) {
    return {on_grid("disjoint-sets")};
  }
  return each(by_position(geometry.boxes), [&](const Cells& group) { return on_cells("distinct", {}, group); });
}

Clue ClueMaker::impossible() const {
  return on_cells("sum", {puzzle_->geometry.digits.max() + 1}, {puzzle_->geometry.cells().front()});
}

}  // namespace satoku
