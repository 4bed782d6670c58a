// Turns arguments into numbers and cells, and says what is wrong with those that are neither.
#include "formats/iss/constraint.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku::iss {
namespace {

// A few nested Replicates can ask for more clues than any memory holds.
constexpr std::size_t max_import_megabytes = 512;
constexpr std::size_t max_quoted_arguments = 200;

std::string quotation(std::string_view head, Tokens arguments) {
  std::string text(head);
  for (const Token argument : arguments.first(std::min(arguments.size(), max_quoted_arguments))) {
    text += '~';
    text += abridged(argument);
  }
  return arguments.size() > max_quoted_arguments ? text + "~..." : text;
}

}  // namespace

Constraint::Constraint(Import& import, Scope& scope, const Node& node, Clues& clues)
    : import_(&import),
      scope_(&scope),
      node_(&node),
      clues_(&clues),
      rest_(node.arguments),
      maker_(import.puzzle, node.source->place(node.text),
             quotation(node.text.substr(0, node.text.find('~')), node.arguments)) {}

bool Constraint::read() {
  spend(sizeof(Clue) + node_->text.size());
  check_grid();
  try {
    node_->type->read(*this);
  } catch (const Refusal&) {
    throw;
  } catch (const InputError& error) {
    // An error of a rule or a decoder does not know the type yet.
    if (node_->type->has(block)) throw;
    throw Refusal(error.at(node_->source->place(node_->text)).place(),
                  fmt::format("{}: {}", node_->type->name, error.cause()), error.remedy());
  }
  if (!rest_.empty()) {
    refuse(rest_.front(), fmt::format("'{}' is an argument too many", abridged(rest_.front())), "remove it");
  }
  return !empty_;
}

void Constraint::check_grid() const {
  const Type& type = *node_->type;
  const Geometry& grid = geometry();
  const auto require = [&](unsigned trait, bool met, const char* what) {
    if (type.has(trait) && !met) refuse(fmt::format("this needs {}", what), "remove it, or change the .Shape");
  };
  require(houses, !grid.rows.empty(), "a sudoku grid, not a raw one");
  require(square, grid.height == grid.width, "a square grid");
  require(nine_digits, grid.digits.size() == 9, "nine digits");
  require(from_one, grid.digits.min() == 1, "digits that start at 1");
}

void Constraint::spend(std::size_t bytes) const {
  import_->bytes += bytes;
  if (import_->bytes > max_import_megabytes << 20U) {
    refuse(fmt::format("the puzzle expands to over {} MB", max_import_megabytes), "replicate less");
  }
}

Token Constraint::take(std::string_view what) {
  if (rest_.empty()) refuse(fmt::format("the {} is missing", what), "add it after a ~");
  const Token token = rest_.front();
  rest_ = rest_.subspan(1);
  return token;
}

int Constraint::number(Token token, std::string_view what) const {
  constexpr int limit = 100'000;
  const auto value = integer(token);
  if (!value || *value > limit || *value < -limit) {
    refuse(token, fmt::format("'{}' is no {}", abridged(token), what),
           fmt::format("write a whole number of at most {}", limit));
  }
  return *value;
}

std::vector<int> Constraint::numbers(Tokens tokens, std::string_view what) const {
  return each(tokens, [&](Token token) { return number(token, what); });
}

Cell Constraint::cell(Token token) const {
  auto found = layout().cell(token);
  if (!found) {
    refuse(token, fmt::format("'{}' is no cell of this puzzle", abridged(token)),
           fmt::format("name a cell of the {}x{} grid, as in R1C1, or one that a .Var declares", geometry().height,
                       geometry().width));
  }
  for (const auto& [origin, target] : scope_->shifts) {
    if (found->sheet != origin.sheet) {
      refuse(token, fmt::format("{} and the origin of Replicate are in different groups of cells", token),
             "keep to the origin's group");
    }
    const Step from = layout().position(origin);
    const Step to = layout().position(*found);
    found = layout().moved(target, {to.rows - from.rows, to.columns - from.columns});
    if (!found) {
      refuse(token, fmt::format("Replicate moves {} off the grid", token),
             fmt::format("remove the target {}", import_->puzzle.name_of(target)));
    }
  }
  return *found;
}

Cells Constraint::cells(Tokens tokens) const {
  return each(tokens, [&](Token token) { return cell(token); });
}

std::vector<Cells> Constraint::segments(Tokens tokens) const {
  std::vector<Cells> groups(tokens.empty() ? 0 : 1);
  for (const Token token : tokens) {
    if (token == "-") {
      groups.emplace_back();
    } else {
      groups.back().push_back(cell(token));
    }
  }
  return groups;
}

void Constraint::focus(std::string_view head, Tokens part) {
  const Token stretch(part.front().data(), part.back().data() + part.back().size());
  maker_ = ClueMaker(import_->puzzle, node_->source->place(stretch), quotation(head, part));
}

void Constraint::occupy(const std::string& slot, const std::string& content) {
  const auto [entry, fresh] = scope_->slots.emplace(fmt::format("{} {}", node_->type->name, slot), content);
  if (!fresh && entry->second != content) {
    refuse(fmt::format("there is another one for {}, which ISS would drop in favour of this one", slot),
           node_->type->has(nests) ? "remove one of them, or put one between .And and .End to keep both"
                                   : "remove one of them");
  }
}

void Constraint::add(Clue clue) {
  std::size_t bytes = sizeof(Clue) + clue.text.size();
  for (const Cells& group : clue.groups) bytes += sizeof(Cell) * group.size();
  for (const Argument& argument : clue.arguments) {
    if (const auto* text = std::get_if<std::string>(&argument)) bytes += text->size();
  }
  spend(bytes);
  clues_->push_back(std::move(clue));
}

void Constraint::add(std::string_view rule, std::vector<Argument> arguments, Cells cells) {
  add(maker_.on_cells(rule, std::move(arguments), std::move(cells)));
}

}  // namespace satoku::iss
