// From a list of arguments to a Call, or to one for each case where the solution decides a list's length or a numeral.
#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <optional>
#include <set>
#include <utility>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/networks.hpp"
#include "language/expression/operators.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

bool runs_from_edge(const Rule& rule) { return rule.shape == Shape::diagonal || rule.shape == Shape::line; }
bool takes_a_pair(const Rule& rule) { return rule.shape != Shape::groups && rule.max_cells == 2; }
bool has_fixed_length(const List& list) { return !list.refine && std::ranges::all_of(list.kept, &Expr::is_true); }

std::size_t required_parameters(const Rule& rule) {
  return static_cast<std::size_t>(std::ranges::count(rule.parameters, false, &Parameter::optional));
}

class RuleCall {
 public:
  struct Case {
    Expr applies;
    Call call;
  };

  RuleCall(Expansion& expansion, const Rule& rule, const Values& arguments) : expansion_(expansion), rule_(rule) {
    if (std::ranges::any_of(arguments, [](const Value& argument) { return argument.defined.is_false(); })) return;
    std::span<const Value> rest = arguments;
    take_groups(rest);
    if (rest.size() < required_parameters(rule) || rest.size() > rule.parameters.size()) {
      throw InputError(fmt::format("these arguments do not suit {}", function_name(rule.name)),
                       "write " + signature(rule));
    }
    std::size_t spare = rest.size() - required_parameters(rule);
    for (const Parameter& parameter : rule.parameters) {
      const bool given = !parameter.optional || spare > 0;
      if (parameter.optional && given) --spare;
      operands_.push_back(given ? operand(parameter, rest.front()) : Call::Operand());
      if (given) rest = rest.subspan(1);
    }
    for (Value& group : groups_) {
      group =
          Expansion::in_view(group, rule.traits.any_order || line_of(group) != nullptr ? View::bag : View::sequence);
      lists_.push_back(expansion_.numbers(group, defined_, View::bag));
    }
    split_numerals(0, true);
  }

  Expr statement() const {
    Exprs ways = each(cases_, [](const Case& one) { return one.applies && one.call.statement(); });
    for (const auto& [applies, call] : chosen_) {
      const Network* line = line_of(groups_.front());
      const Expr holds = line != nullptr
                             ? statement_on(call, *line)
                             : statement_on(call, lists_.front(), plain_cells(groups_.front()).value_or(Cells()));
      ways.push_back(applies && holds);
    }
    return defined_ && any_of(ways);
  }

  std::string finding(const Evaluator& solution) const {
    for (const Case& one : cases_) {
      if (solution.holds(defined_ && one.applies)) return finding_of(one.call, solution);
    }
    for (const auto& [applies, call] : chosen_) {
      if (!solution.holds(defined_ && applies)) continue;
      const Network* network = groups_.front().list->network.get();
      return network != nullptr ? finding_on(call, *network, solution) : "";
    }
    return "";
  }

 private:
  void take_groups(std::span<const Value>& arguments) {
    const auto take = [&](std::size_t count) {
      const auto taken = arguments.last(count);
      arguments = arguments.first(arguments.size() - count);
      return Values(taken.begin(), taken.end());
    };
    if (rule_.shape == Shape::none) return;
    if (rule_.min_cells == 0 && arguments.size() == required_parameters(rule_)) {
      groups_ = {expansion_.list(Values())};
      return;
    }
    if (rule_.shape == Shape::groups) {
      groups_ = take(arguments.size() - required_parameters(rule_));
      if (groups_.size() == 1 && !holds_numbers(Expansion::items(groups_.front(), View::set))) unwrap_groups();
    } else if (runs_from_edge(rule_) && arguments.size() > 1 && arguments.back().kind == Value::Kind::direction) {
      groups_ = {find_function("line", 2)->apply(expansion_, take(2))};
    } else if (takes_a_pair(rule_) && arguments.size() > 1 && arguments.back().kind != Value::Kind::list) {
      groups_ = {expansion_.list(take(2))};
    } else {
      groups_ = take(1);
    }
    for (Value& group : groups_) {
      if (!group.list) group = expansion_.list(Values{group});
      if (rule_.min_cells == 0 && group.list->items.empty()) {  // the rule would take it for the whole grid
        throw InputError(fmt::format("this list of cells for {} is empty", function_name(rule_.name)),
                         "give it a cell, or leave it out to speak of the whole grid");
      }
    }
  }

  void unwrap_groups() {
    const Value outer = groups_.front();
    if (!has_fixed_length(*outer.list)) throw varying("the number of groups");
    defined_ = outer.defined;
    groups_ = outer.list->items;
  }

  Call::Operand operand(const Parameter& parameter, const Value& value) {
    if (parameter.kind == Parameter::Kind::text) {
      if (value.kind != Value::Kind::text)
        throw wrong_kind("the " + parameter.name + " as text", value, "put it in quotes");
      if (parameter.validate) parameter.validate(*value.text);
      return *value.text;
    }
    if (parameter.kind == Parameter::Kind::numeral && value.text != nullptr) {
      if (value.text->empty() && value.kind == Value::Kind::number) {
        throw InputError("the solution cannot choose among numerals with a leading 0",
                         "put the whole call inside the `if`");
      }
      defined_ = defined_ && value.defined;
      return *value.text;
    }
    if (value.kind == Value::Kind::list &&
        (parameter.kind == Parameter::Kind::numbers || parameter.kind == Parameter::Kind::total)) {
      if (!has_fixed_length(*value.list)) throw varying("the length of the " + parameter.name);
      const Terms terms = expansion_.numbers(value, defined_).items;
      if (terms.empty())
        throw InputError(fmt::format("the {} of {} cannot be []", parameter.name, rule_.name), "list a number");
      if (parameter.kind == Parameter::Kind::numbers) return terms;
      return Domain(each(
          terms, [&](Term term) { return expansion_.constant(number_value(term), "each of a choice of totals"); }));
    }
    const Value number = expansion_.number(value);
    defined_ = defined_ && number.defined;
    return number.term;
  }

  // A numeral of the wrong form makes the call false.
  void split_numerals(std::size_t index, Expr applies) {
    if (index == operands_.size()) return split_lengths(applies);
    const bool is_numeral = rule_.parameters[index].kind == Parameter::Kind::numeral;
    if (const auto* open = is_numeral ? std::get_if<Term>(&operands_[index]) : nullptr) {
      const Term term = *open;
      for (const int value : term.domain()) {
        operands_[index] = std::to_string(value);
        split_numerals(index, applies && term == value);
      }
      operands_[index] = term;
    } else if (!is_numeral || is_well_formed(index)) {
      split_numerals(index + 1, applies);
    }
  }

  bool is_well_formed(std::size_t index) const {
    const auto* text = std::get_if<std::string>(&operands_[index]);
    try {
      if (text != nullptr && rule_.parameters[index].validate) rule_.parameters[index].validate(*text);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  void split_lengths(Expr applies) {
    if (std::ranges::all_of(groups_, [](const Value& group) { return has_fixed_length(*group.list); })) {
      Call call(expansion_.board(), rule_, operands_, each(lists_, [](const Selected& list) { return list.items; }));
      locate(call);
      add_case(applies, std::move(call));
      return;
    }
    if (groups_.size() > 1) throw varying("the length of one of several groups");
    if (!is_pinned())
      return chosen_.push_back({applies, Call(expansion_.board(), rule_, operands_, expansion_.layer())});

    const Packed front = pack(lists_.front());
    for (const int length : front.length.domain()) {
      add_case(applies && front.length == length,
               Call(expansion_.board(), rule_, operands_, {Terms(front.items.begin(), front.items.begin() + length)}));
    }
  }

  // Certificate profile 1 has a plain case for each length of a filtered list that is never too short.
  bool is_pinned() const {
    const bool is_filtered = !groups_.front().list->network &&
                             std::ranges::none_of(expansion_.board().puzzle().unknowns, &Unknown::is_drawn);
    return is_filtered && !rule_.traits.selected &&
           std::ranges::count_if(lists_.front().kept, &Expr::is_true) >= std::max(rule_.min_cells, 1);
  }

  std::optional<Cells> plain_cells(const Value& group) const {
    Cells cells;
    for (const Value& item : group.list->items) {
      if (item.kind != Value::Kind::cell || item.options || (item.cell.sheet != 0 && expansion_.layer() != nullptr))
        return std::nullopt;
      cells.push_back(item.cell);
    }
    return cells;
  }

  void add_case(Expr applies, Call call) {
    expansion_.spend(call.values().size() + 1);
    cases_.push_back({applies, std::move(call)});
  }

  // A rule may know where its cells are only if a clue could have named them.
  void locate(Call& call) const {
    std::vector<Cells> cells;
    std::set<Cell> seen;
    for (const Value& group : groups_) {
      const std::optional<Cells> named = plain_cells(group);
      if (!named) return;
      for (const Cell cell : cells.emplace_back(*named)) {
        if (!seen.insert(cell).second && rule_.shape == Shape::set) return;
      }
    }
    const std::optional<Step> step = runs_from_edge(rule_) ? step_of(cells.front()) : Step();
    if (step) call.locate(std::move(cells), *step, expansion_.layer());
  }

  std::optional<Step> step_of(const Cells& cells) const {
    const Geometry& geometry = expansion_.geometry();
    for (const auto& [name, step] : directions) {
      if (is_diagonal(step) != (rule_.shape == Shape::diagonal) || cells.front().sheet != 0) continue;
      if (geometry.starts_sight(cells.front(), step) && cells == geometry.sight(cells.front(), step)) return step;
    }
    return std::nullopt;
  }

  InputError varying(const std::string& what) const {
    return {fmt::format("for {}, {} cannot depend on the solution", function_name(rule_.name), what),
            "state the rule with all, count or pairs, which take a list of any length"};
  }

  Expansion& expansion_;
  const Rule& rule_;
  std::vector<Call::Operand> operands_;
  Values groups_;
  std::vector<Selected> lists_;  // the groups as numbers
  Expr defined_ = true;
  std::vector<Case> cases_;
  std::vector<Case> chosen_;  // these have no list as yet
};

}  // namespace

bool is_callable(const Rule& rule) { return rule.shape != Shape::block && rule.shape != Shape::prefix; }

bool takes_arguments(const Rule& rule, std::size_t count) {
  const bool has_cells = rule.shape != Shape::none;
  if (!is_callable(rule) || count < required_parameters(rule) + (has_cells && rule.min_cells > 0 ? 1 : 0)) return false;
  const std::size_t for_cells = runs_from_edge(rule) || takes_a_pair(rule) ? 2 : 1;
  return rule.shape == Shape::groups || count <= rule.parameters.size() + (has_cells ? for_cells : 0);
}

std::string signature(const Rule& rule) {
  std::vector<std::string> names = each(rule.parameters, [](const Parameter& parameter) {
    const std::string name = boost::algorithm::to_lower_copy(parameter.name, std::locale::classic());
    return parameter.optional ? "[" + name + "]" : name;
  });
  if (rule.shape != Shape::none) names.emplace_back(rule.shape == Shape::groups ? "cells, cells, ..." : "cells");
  return signature(function_name(rule.name), names);
}

Expr call_rule(Expansion& expansion, const Rule& rule, const Values& arguments) {
  return RuleCall(expansion, rule, arguments).statement();
}

std::string finding_of_call(Expansion& expansion, const Rule& rule, const Values& arguments,
                            const Evaluator& solution) {
  return RuleCall(expansion, rule, arguments).finding(solution);
}

}  // namespace satoku
