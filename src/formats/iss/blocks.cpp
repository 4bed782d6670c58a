// Or, And and Replicate.
#include <fmt/core.h>

#include <cstddef>
#include <utility>

#include "formats/base64.hpp"
#include "formats/iss/constraint.hpp"

namespace satoku::iss {
namespace {

void read_children(const Constraint& c, Scope scope, Clues& clues) {
  for (const Node& child : c.node().children) Constraint(c.import(), scope, child, clues).read();
}

// Six bits a character, lowest first, for the cells from the origin on.
Cells replication_targets(const Constraint& c, Token bits, Cell origin) {
  Cells targets;
  for (std::size_t i = 0; i < 6 * bits.size(); ++i) {
    try {
      if ((base64_digit(bits[i / 6]) >> (i % 6) & 1U) == 0) continue;
    } catch (const InputError& error) {
      c.refuse(bits.substr(i / 6, 1), error.cause(), error.remedy());
    }
    const auto target = c.layout().at(origin.sheet, c.layout().index(origin) + static_cast<int>(i));
    if (!target) c.refuse(bits.substr(i / 6, 1), "a target lies beyond the last cell", "remove it");
    targets.push_back(*target);
  }
  return targets;
}

void read_and(Constraint& c) { read_children(c, {c.scope().shifts, c.scope().in_or}, c.clues()); }

void read_or(Constraint& c) {
  Clues branches;
  bool always = false;
  for (const Node& child : c.node().children) {
    Scope scope{c.scope().shifts, true};
    Clues branch;
    if (!Constraint(c.import(), scope, child, branch).read()) continue;
    if (branch.empty()) {
      always = true;
    } else if (branch.size() == 1) {
      branches.push_back(std::move(branch.front()));
    } else {
      const ClueMaker make = Constraint(c.import(), scope, child, branch).make();
      branches.push_back(make.of_parts("all-of", std::move(branch)));
    }
  }
  if (!always) c.add(branches.empty() ? c.make().impossible() : c.make().of_parts("any-of", std::move(branches)));
}

void read_replicate(Constraint& c) {
  const Token bits = c.rest().empty() ? Token() : c.take("targets");
  const Token name = c.rest().empty() ? Token() : c.take("origin");
  // An outer Replicate moves neither the origin nor the targets.
  const auto origin = name.empty() ? Cell{1, 1} : c.layout().cell(name);
  if (!origin) c.refuse(name, fmt::format("'{}' is no cell of this puzzle", abridged(name)), "name the origin");

  Scope scope{c.scope().shifts, c.scope().in_or};
  scope.shifts.push_back({*origin, *origin});
  const Cells targets = replication_targets(c, bits, *origin);
  if (targets.empty()) {
    Clues unused;  // a malformed template is an error all the same
    read_children(c, scope, unused);
  }
  for (const Cell target : targets) {
    scope.shifts.back().target = target;
    read_children(c, scope, c.clues());
  }
}

}  // namespace

Types block_types() {
  return {
      {"Or", nests | block, read_or},
      {"And", nests | block, read_and},
      {"Replicate", nests | block, read_replicate},
      {"Container", block, read_and},
  };
}

}  // namespace satoku::iss
