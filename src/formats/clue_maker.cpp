// Fills in a clue and validates it.
#include "formats/clue_maker.hpp"

#include <fmt/core.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "puzzle/validate.hpp"
#include "rules/registry.hpp"

namespace satoku {

Clue ClueMaker::begin(std::string_view rule, std::vector<Argument> arguments) const {
  Clue clue{.rule = find_rule(rule), .arguments = std::move(arguments), .place = place_, .text = text_};
  if (!clue.rule) throw std::logic_error(fmt::format("there is no rule named {}", rule));
  const std::vector<Parameter>& parameters = clue.rule->parameters;
  if (clue.arguments.size() < parameters.size()) clue.arguments.resize(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const int* number = std::get_if<int>(&clue.arguments[i]);
    if (number != nullptr && parameters[i].kind == Parameter::Kind::total) clue.arguments[i] = Domain{*number};
  }
  return clue;
}

Clue ClueMaker::validated(Clue clue) const {
  validate(clue, *puzzle_);
  return clue;
}

Clue ClueMaker::on_groups(std::string_view rule, std::vector<Argument> arguments, std::vector<Cells> groups) const {
  Clue clue = begin(rule, std::move(arguments));
  clue.groups = std::move(groups);
  return validated(std::move(clue));
}

Clue ClueMaker::on_cells(std::string_view rule, std::vector<Argument> arguments, Cells cells) const {
  return on_groups(rule, std::move(arguments), {std::move(cells)});
}

Clue ClueMaker::on_ray(std::string_view rule, std::vector<Argument> arguments, Cell first, Step step) const {
  Clue clue = begin(rule, std::move(arguments));
  clue.groups = {puzzle_->geometry.sight(first, step)};
  clue.step = step;
  return validated(std::move(clue));
}

Clue ClueMaker::on_grid(std::string_view rule, std::vector<Argument> arguments) const {
  return on_groups(rule, std::move(arguments), {});
}

Clue ClueMaker::of_parts(std::string_view rule, Clues parts) const {
  Clue clue = begin(rule, {});
  clue.parts = std::move(parts);
  return validated(std::move(clue));
}

Clues ClueMaker::disjoint_groups() const {
  const Geometry& geometry = puzzle_->geometry;
  if (!geometry.boxes.empty() && geometry.boxes == Geometry::standard(geometry.width).boxes) {
    return {on_grid("disjoint-sets")};
  }
  std::map<std::size_t, Cells> groups;
  for (const Cells& box : geometry.boxes) {
    for (std::size_t k = 0; k < box.size(); ++k) groups[k].push_back(box[k]);
  }
  Clues clues;
  clues.reserve(groups.size());
  for (const auto& group : groups) clues.push_back(on_cells("distinct", {}, group.second));
  return clues;
}

Clue ClueMaker::impossible() const {
  return on_cells("sum", {puzzle_->geometry.digits.max() + 1}, {puzzle_->geometry.cells().front()});
}

}  // namespace satoku
