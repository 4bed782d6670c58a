// What each name means. The setter's names shadow the built-in ones, except inside a shipped library, which must mean
// the same in every puzzle.
#include "language/expression/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "language/charset.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/misreadings.hpp"
#include "language/line.hpp"
#include "language/scanner.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/suggest.hpp"
#include "puzzle/validate.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_definition_depth = 200;

class Resolver {
  using Kind = Syntax::Kind;

 public:
  Resolver(const Program& program, const Meaning& puzzle, bool from_library, std::vector<std::string> parameters = {})
      : program_(program), puzzle_(puzzle), from_library_(from_library), locals_(std::move(parameters)) {}

  // Gives the lowest slot that the node reads.
  std::size_t resolve(Syntax& node) {
    const std::size_t outer = locals_.size();
    std::size_t lowest = outer;
    const auto resolve_part = [&](Syntax& part) { lowest = std::min(lowest, resolve(part)); };
    if (node.kind == Kind::comprehension) {
      for (Syntax& clause : std::span(node.operands).subspan(1)) {
        resolve_part(clause.operands.front());
        if (clause.kind == Kind::for_clause) bind(clause.binder);
      }
      resolve_part(node.operands.front());
    } else if (node.kind == Kind::let) {
      resolve_part(node.operands.front());
      bind(node.binder);
      resolve_part(node.operands.back());
    } else {
      if (node.kind == Kind::cell) placed(node.place, [&] { validate_cell(node.cell, puzzle_); });
      if ((node.kind == Kind::name || node.kind == Kind::call) && !look_up(node)) throw unresolved(node);
      if (node.kind == Kind::local) lowest = node.slot;
      for (Syntax& operand : node.operands) {
        resolve_part(operand);
        if (node.kind == Kind::index && &operand == &node.operands.front())
          operand.is_table = lowest == outer && !operand.operands.empty();
      }
    }
    if (!from_library_) mark_tests_of_place(node);
    locals_.resize(outer);
    return lowest;
  }

 private:
  void bind(Binder& binder) {
    for (Binder& part : binder.parts) bind(part);
    if (!binder.parts.empty()) return;
    binder.slot = locals_.size();
    locals_.push_back(binder.name);
  }

  bool look_up(Syntax& node) const {
    if (from_library_) {
      return as_local(node, true) || as_definition(node, true, true) || as_built_in(node) || as_unknown(node, false) ||
             as_definition(node, false, false);
    }
    for (const bool exact : {true, false}) {
      if (as_local(node, exact) || as_unknown(node, exact) || as_definition(node, exact, false)) return true;
    }
    return as_built_in(node);
  }

  static bool matches(const Syntax& node, const std::string& name, bool exact) {
    return exact ? name == node.text : clue_name(name) == clue_name(node.text);
  }

  bool as_local(Syntax& node, bool exact) const {
    for (std::size_t slot = locals_.size(); node.kind == Kind::name && slot-- > 0;) {
      if (!matches(node, locals_[slot], exact)) continue;
      node.kind = Kind::local;
      node.slot = slot;
    }
    return node.kind == Kind::local;
  }

  bool as_unknown(Syntax& node, bool exact) const {
    for (std::size_t i = 0; node.kind == Kind::name && i < puzzle_.unknowns.size(); ++i) {
      if (!matches(node, puzzle_.unknowns[i].name, exact)) continue;
      node.kind = Kind::unknown;
      node.sheet = static_cast<int>(i) + 1;
    }
    return node.kind == Kind::unknown;
  }

  bool as_definition(Syntax& node, bool exact, bool library_only) const {
    for (const Definition* definition : program_.named(node.text)) {
      if (definition->parameters.size() != node.operands.size() || (library_only && !definition->from_library))
        continue;
      if (!matches(node, definition->name, exact)) return false;  // it still shadows those after it
      node.kind = Kind::call;
      node.definition = definition;
      return true;
    }
    return false;
  }

  static bool as_built_in(Syntax& node) {
    const std::string name = clue_name(node.text);
    const auto rule = find_rule(name);
    const auto layer = find_layer(name);
    node.function = find_function(name, node.operands.size());
    if (node.function == nullptr && layer && node.operands.size() == 1) {
      node.layer = layer.get();
    } else if (node.function == nullptr && rule && takes_arguments(*rule, node.operands.size())) {
      node.rule = rule.get();
    } else if (node.function == nullptr) {
      return false;
    }
    node.kind = Kind::call;
    return true;
  }

  std::vector<std::string> forms_of(const std::string& name) const {
    std::vector<std::string> forms;
    for (const Definition* definition : program_.named(name))
      forms.push_back(signature(definition->name, definition->parameters));
    for (const Function& function : all_functions()) {
      if (clue_name(function.name) == name) forms.push_back(signature(function.name, function.parameters));
    }
    if (const auto rule = find_rule(name); rule && is_callable(*rule)) forms.push_back(signature(*rule));
    if (find_layer(name)) forms.push_back(signature(function_name(name), {"cell"}));
    return forms;
  }

  // The name that the node and what follows it make in a clue, where a - joins words. Empty if that means nothing.
  std::string hyphenated_name_at(const Syntax& node) const {
    if (!node.place.source || node.place.column < 1) return "";
    const std::u32string source = from_utf8(*node.place.source);
    const Line rest("", 0, source.substr(std::min(source.size(), static_cast<std::size_t>(node.place.column) - 1)));
    const std::string name = Scanner(rest).name().value_or("");
    const auto has_it = [&](const Unknown& unknown) { return clue_name(unknown.name) == name; };
    const bool is_known = !forms_of(name).empty() || std::ranges::any_of(puzzle_.unknowns, has_it);
    return is_known && name.starts_with(clue_name(node.text) + '-') ? name : "";
  }

  InputError unresolved(const Syntax& node) const {
    if (const std::string name = hyphenated_name_at(node); !name.empty()) {
      Place place = node.place;
      place.length = static_cast<int>(name.size());
      return {place, fmt::format("in an expression, the - of '{}' is a minus", name),
              fmt::format("did you mean '{}'?", function_name(name))};
    }
    std::vector<std::string> names = locals_;
    for (const Unknown& unknown : puzzle_.unknowns) names.push_back(unknown.name);
    if (std::ranges::any_of(names, [&](const std::string& name) { return matches(node, name, false); })) {
      return {node.place, fmt::format("'{}' is not a function", node.text), "index it with [ ], or multiply with *"};
    }
    // `x` and `v` are rules, but far more often variables that are out of scope.
    const auto forms = forms_of(clue_name(node.text));
    if (!forms.empty() && (node.kind == Kind::call || node.text.size() > 1)) {
      return {node.place, fmt::format("{} does not take {}", node.text, counted(node.operands.size(), "argument")),
              fmt::format("write {}", fmt::join(forms, " or "))};
    }
    for (const Definition& definition : program_.definitions()) names.push_back(definition.name);
    for (const Function& function : all_functions()) names.push_back(function.name);
    for (const auto& layer : all_layers()) names.push_back(function_name(layer->name));
    for (const auto& rule : all_rules()) {
      if (is_callable(*rule) && rule->name.size() > 1) names.push_back(function_name(rule->name));
    }
    const std::string otherwise = node.kind == Kind::call
                                      ? "`satoku rules` lists the functions, and `define` adds one"
                                      : "declare it with `unknown` or `define`; in an expression a name has _ for -";
    return {node.place, fmt::format("there is no {} '{}'", node.kind == Kind::call ? "function" : "name", node.text),
            node.text.size() > 1 ? suggest(node.text, names, otherwise)
                                 : "bind it with `for`, or declare it with `unknown`"};
  }

  const Program& program_;
  const Meaning& puzzle_;
  bool from_library_;
  std::vector<std::string> locals_;  // by slot
};

// A depth-first search of the calls.
class RecursionCheck {
 public:
  void visit(const Definition& definition, const Place& call) {
    if (cleared_.contains(&definition)) return;
    if (const auto earlier = std::ranges::find(path_, &definition); earlier != path_.end()) {
      std::string loop;
      for (auto step = earlier; step != path_.end(); ++step) loop += (*step)->name + " -> ";
      throw InputError(call,
                       fmt::format("{} is defined in terms of itself ({}{})", definition.name, loop, definition.name),
                       "a definition cannot recurse, so use `for` over a list, or give it another name");
    }
    if (path_.size() >= max_definition_depth) {
      throw InputError(call, fmt::format("definitions call each other more than {} deep", max_definition_depth),
                       "merge some of them");
    }
    path_.push_back(&definition);
    for (std::vector<const Syntax*> open{&definition.body}; !open.empty();) {
      const Syntax& node = *open.back();
      open.pop_back();
      if (node.definition != nullptr) visit(*node.definition, node.place);
      for (const Syntax& operand : node.operands) open.push_back(&operand);
    }
    path_.pop_back();
    cleared_.insert(&definition);
  }

 private:
  std::vector<const Definition*> path_;
  std::set<const Definition*> cleared_;
};

void refuse_clash(const Definition& definition, const Program& program, const Meaning& puzzle) {
  const std::string remedy = "rename one; letter case makes no difference";
  for (const Definition* other : program.named(definition.name)) {
    if (other->parameters.size() == definition.parameters.size() && other->from_library == definition.from_library) {
      throw InputError(definition.place,
                       fmt::format("{} is already defined at {}", definition.name, to_string(other->place)), remedy);
    }
  }
  if (definition.from_library || !definition.parameters.empty()) return;
  for (const Unknown& unknown : puzzle.unknowns) {
    if (clue_name(unknown.name) == clue_name(definition.name))
      throw InputError(definition.place, fmt::format("{} is already an unknown", unknown.name), remedy);
  }
}

}  // namespace

std::string clue_name(std::string_view name) {
  std::string spelt(name);
  for (char& letter : spelt) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '_') letter = '-';
  }
  return spelt;
}

Program::Program(std::vector<Definition> definitions, const Meaning& puzzle) : definitions_(std::move(definitions)) {
  for (const Definition& definition : definitions_) {
    refuse_clash(definition, *this, puzzle);
    by_name_.emplace(clue_name(definition.name), &definition);
  }
  for (Definition& definition : definitions_) {
    Resolver(*this, puzzle, definition.from_library, definition.parameters).resolve(definition.body);
  }
  RecursionCheck recursion;
  for (const Definition& definition : definitions_) recursion.visit(definition, definition.place);
}

void Program::resolve(Syntax& expression, const Meaning& puzzle, bool from_library) const {
  Resolver(*this, puzzle, from_library).resolve(expression);
}

std::vector<const Definition*> Program::named(std::string_view name) const {
  std::vector<const Definition*> found;
  for (auto [entry, end] = by_name_.equal_range(clue_name(name)); entry != end; ++entry) found.push_back(entry->second);
  std::ranges::stable_sort(found, {}, &Definition::from_library);
  return found;
}

}  // namespace satoku
