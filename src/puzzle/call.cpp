// A rule's operands, in the form that the rule asks for.
#include "puzzle/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

struct AsOperand {
  Call::Operand operator()(std::monostate /*absent*/) const { return {}; }
  Call::Operand operator()(int number) const { return Term(number); }
  Call::Operand operator()(const Domain& total) const { return total; }
  Call::Operand operator()(const std::vector<int>& numbers) const { return Terms(numbers.begin(), numbers.end()); }
  Call::Operand operator()(const std::string& text) const { return text; }
  Call::Operand operator()(const Numeral& numeral) const { return numeral.digits; }
  Call::Operand operator()(Cell unknown) const { return board.digit(unknown); }
  Call::Operand operator()(const Open& open) const {
    if (open.compared == nullptr) throw open.refusal();
    return open.compared;
  }

  const Board& board;
};

}  // namespace

Call::Call(Board& board, const Clue& clue)
    : board_(&board),
      rule_(clue.rule.get()),
      clue_(&clue),
      layer_(clue.layer.get()),
      cell_groups_(clue.groups),
      step_(clue.step),
      parts_(clue.parts) {
  for (const Argument& argument : clue.arguments) operands_.push_back(std::visit(AsOperand{board}, argument));
  for (std::size_t group = 0; group < clue.groups.size(); ++group) {
    if (std::ranges::count(clue.drawings, group, &NamedDrawing::group) == 0) add_group(values(clue.groups[group]));
  }
}

const NamedDrawing* Call::drawing() const {
  return clue_ != nullptr && rule_->is_built_in() && !clue_->drawings.empty() ? &clue_->drawings.front() : nullptr;
}

Call::Call(Board& board, const Rule& rule, std::vector<Operand> operands, const Layer* layer)
    : board_(&board), rule_(&rule), layer_(layer), operands_(std::move(operands)) {
  validate_parameter_count(rule, operands_.size());
}

Call Call::on(const Cells& cells) const {
  Call other(*board_, *rule_, operands_, layer_);
  other.cell_groups_ = {cells};
  other.add_group(other.values(cells));
  return other;
}

Call Call::on(Terms values) const {
  Call other(*board_, *rule_, operands_, layer_);
  other.add_group(std::move(values));
  return other;
}

Call::Call(Board& board, const Rule& rule, std::vector<Operand> operands, std::vector<Terms> groups)
    : board_(&board), rule_(&rule), operands_(std::move(operands)) {
  validate_parameter_count(rule, operands_.size());
  validate_cell_counts(rule, each(groups, [](const Terms& group) { return group.size(); }));
  for (Terms& group : groups) add_group(std::move(group));
}

void Call::locate(std::vector<Cells> groups, Step step, const Layer* layer) {
  cell_groups_ = std::move(groups);
  step_ = step;
  layer_ = layer;
}

Expr Call::statement() const {
  if (drawing() != nullptr) return statement_on_unknown(*this, drawing()->sheet);
  const Expr holds = rule_->build(*this);
  const Expr whole = defined_.empty() ? holds : holds && values_defined();
  board_->model().imply(whole, implied());
  return whole;
}

Expr Call::implied() const {
  if (!rule_->implied) return true;
  const Call reader = *this;  // the values that only it reads need not be defined for the rule to hold
  const Expr follows = rule_->implied(reader);
  return implies(reader.values_defined(), follows);
}

Expr Call::values_defined() const { return all_of(defined_); }

void Call::add_group(Terms group) {
  values_.insert(values_.end(), group.begin(), group.end());
  value_groups_.push_back(std::move(group));
}

Cells Call::cells() const {
  Cells all;
  for (const Cells& group : cell_groups()) all.insert(all.end(), group.begin(), group.end());
  return all;
}

const std::vector<Cells>& Call::cell_groups() const {
  if (!cell_groups_) throw needs_cells();
  return *cell_groups_;
}

Step Call::step() const {
  if (!has_cells()) throw needs_cells();
  return step_;
}

Exprs Call::parts() const {
  return each(parts_, [&](const Clue& part) { return board_->statement(part); });
}

Term Call::value(Cell cell) const {
  if (layer_ == nullptr) return board_->digit(cell);
  if (layer_->defined) defined_.push_back(layer_->defined(*board_, cell));
  return layer_->value(*board_, cell);
}

Terms Call::values(const Cells& cells) const {
  return each(cells, [&](Cell cell) { return value(cell); });
}

bool Call::has(std::size_t index) const { return !std::holds_alternative<std::monostate>(operands_.at(index)); }

Term Call::term(std::size_t index) const {
  const Operand& operand = operands_.at(index);
  if (const auto* single = std::get_if<Term>(&operand)) return *single;
  if (const auto* choice = std::get_if<Domain>(&operand); choice != nullptr && choice->fixed()) return choice->min();
  throw misfit(index, "one number");
}

Terms Call::terms(std::size_t index) const {
  if (const auto* list = std::get_if<Terms>(&operands_.at(index))) return *list;
  return has(index) ? Terms{term(index)} : Terms{};
}

Total Call::total(std::size_t index) const {
  if (const auto* choice = std::get_if<Domain>(&operands_.at(index))) return Total(*choice);
  if (auto* const* compared = std::get_if<Domain*>(&operands_.at(index))) return Total(*compared);
  return Total(term(index));
}

int Call::number(std::size_t index) const { return constant(term(index), index); }

std::vector<int> Call::numbers(std::size_t index) const {
  return each(terms(index), [&](Term operand) { return constant(operand, index); });
}

std::string Call::text(std::size_t index) const {
  if (const auto* spelt = std::get_if<std::string>(&operands_.at(index))) return *spelt;
  if (rule_->parameters.at(index).kind != Parameter::Kind::numeral) throw misfit(index, "text");
  return std::to_string(number(index));
}

int Call::constant(Term operand, std::size_t index) const {
  if (!operand.is_constant()) throw misfit(index, "a number that does not depend on the solution");
  return operand.constant();
}

InputError Call::misfit(std::size_t index, const std::string& wanted) const {
  return {fmt::format("the {} of {} must be {}", rule_->parameters.at(index).name, rule_->name, wanted),
          "for example: " + rule_->example};
}

InputError Call::needs_cells() const {
  return {fmt::format("{} depends on where its cells are, so it cannot take computed values", rule_->name),
          "give it cells of the grid"};
}

}  // namespace satoku
