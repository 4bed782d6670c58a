#include "puzzle/chosen_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>

#include "puzzle/check.hpp"
#include "puzzle/drawn_unknowns.hpp"

namespace satoku {
namespace {

int window_of(const Call& call) { return call.rule().traits.window ? call.rule().traits.window(call) : 0; }

bool suits_length(const Rule& rule, std::size_t length) {
  const auto cells = static_cast<int>(length);
  return cells >= std::max(rule.min_cells, 1) && (rule.max_cells == 0 || cells <= rule.max_cells);
}

Terms part_of(const Terms& terms, int begin, int end) { return {terms.begin() + begin, terms.begin() + end}; }

// The kth smallest value is the first up to which more than k of them lie.
Packed sorted_values(const Selected& list, bool differ) {
  const Domain values = values_among(list.items);
  Exprs so_far;
  const Terms up_to = each(values, [&](int value) {
    Exprs holders;
    for (std::size_t i = 0; i < list.items.size(); ++i)
      holders.push_back(list.kept[i] && (differ ? list.items[i] == value : list.items[i] <= value));
    if (differ) so_far.push_back(any_of(holders));
    return count(differ ? so_far : holders);
  });
  Packed sorted{.length = up_to.back()};
  for (int place = 0; place < sorted.length.domain().max(); ++place) {
    const Term rank = choice_among(each(up_to, [&](Term number) { return number > place; }));
    sorted.items.push_back(tabulate(rank, [&](int position) { return values[position - 1]; }));
  }
  return sorted;
}

Expr by_length(const Call& call, const Packed& list, const std::function<Expr(const Terms&)>& holds) {
  const std::size_t longest = call.rule().traits.distinct ? values_among(list.items).size() : list.items.size();
  Exprs cases;
  std::optional<InputError> refusal;  // of a length, as of an odd one for an equality cage
  for (const int length : list.length.domain()) {
    const auto size = static_cast<std::size_t>(length);
    if (size > longest || !suits_length(call.rule(), size)) continue;
    try {
      cases.push_back(list.length == length && holds(part_of(list.items, 0, length)));
    } catch (const InputError& error) {
      refusal = error;
    }
  }
  if (cases.empty() && refusal) throw InputError(*refusal);
  return any_of(cases);
}

Expr in_order(const Call& call, const Packed& list) {
  const int window = window_of(call);
  if (window == 0) return by_length(call, list, [&](const Terms& values) { return call.on(values).statement(); });
  Exprs parts;
  for (int end = std::max(call.rule().min_cells, 1); end <= std::ssize(list.items); ++end) {
    const Expr holds = call.on(part_of(list.items, std::max(0, end - window), end)).statement();
    parts.push_back(implies(list.length >= end, holds));
  }
  return all_of(parts);
}

Expr from_some_start(const Call& call, Terms values) {
  if (call.rule().traits.round) return call.rule().traits.round(call.on(values));
  Exprs ways;
  for (int direction = 0; direction < 2; ++direction, std::ranges::reverse(values)) {
    for (std::size_t start = 0; start < values.size();
         ++start, std::rotate(values.begin(), values.begin() + 1, values.end()))
      ways.push_back(call.on(values).statement());
  }
  return any_of(ways);
}

Expr on_stretches(const Call& call, const Network& line, int window) {
  Exprs parts;
  for (int length = std::max(call.rule().min_cells, 1); length <= window; ++length) {
    for (const auto& [vertices, taken] : line.stretches(length, true))
      parts.push_back(implies(taken, call.on(each(vertices, [&](int at) { return line.cells()[at]; })).statement()));
  }
  return all_of(parts);
}

// A value that the layer lacks matters only where its cell is in the list.
Expr with_values_defined(const Call& call, const Cells& cells, const Exprs& kept, Expr statement) {
  Exprs parts{statement};
  for (std::size_t i = 0; call.layer() != nullptr && call.layer()->defined && i < cells.size(); ++i)
    parts.push_back(implies(kept[i], call.layer()->defined(call.board(), cells[i])));
  return all_of(parts);
}

}  // namespace

Terms padded_with(const Selected& list, Term neutral) {
  Terms terms = list.items;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!list.kept[i].is_true()) terms[i] = if_then_else(list.kept[i], terms[i], neutral);
  }
  return terms;
}

Expr statement_on(const Call& call, const Selected& list, const Cells& cells) {
  const Rule& rule = call.rule();
  if (rule.traits.selected) return rule.traits.selected(cells.empty() ? call.on(list.items) : call.on(cells), list);
  if (rule.traits.neutral) return any_of(list.kept) && call.on(padded_with(list, *rule.traits.neutral)).statement();
  if (window_of(call) == 1) {
    Exprs parts;
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const Call one = cells.empty() ? call.on(Terms{list.items[i]}) : call.on(Cells{cells[i]});
      parts.push_back(implies(list.kept[i], one.statement()));
    }
    return all_of(parts);
  }
  if (list.items.empty()) return window_of(call) > 0;
  const Expr holds = in_order(call, rule.traits.any_order ? sorted_values(list, rule.traits.distinct) : pack(list));
  if (!rule.traits.distinct) return holds;
  const Expr differ = distinct(list);
  if (rule.traits.of_set) {
    const Term size = count_distinct(list);
    const Domain sizes = size.domain().where([&](int one) { return suits_length(rule, one); });
    const Expr simpler = all_of({differ, member(size, sizes), rule.traits.of_set(list)});
    call.board().model().equate(holds && differ, simpler);
  }
  return holds && differ;
}

Expr statement_on(const Call& call, const Network& network) {
  const ListTraits& traits = call.rule().traits;
  const int window = window_of(call);
  const bool is_loop = network.kind() == Network::Kind::loop;
  const Selected members{call.on(network.cells()).values(), network.visits()};
  const auto whole = [&](Expr statement) {
    return with_values_defined(call, network.cells(), members.kept, statement);
  };

  if (network.kind() == Network::Kind::region || traits.any_order || window == 1)
    return whole(statement_on(call, members, network.cells()));
  if (traits.along) return whole(traits.along(call.on(Cells()), network));
  if (window > 0 && (is_loop || window <= widest_local_window)) return whole(on_stretches(call, network, window));

  const Packed line{
      each(network.walk(), [&](const Exprs& there) { return element(choice_among(there), members.items); }),
      count(members.kept)};
  if (!is_loop) return whole(in_order(call, line));
  return whole(by_length(call, line, [&](const Terms& values) { return from_some_start(call, values); }));
}

Expr statement_on_unknown(const Call& call, int sheet) {
  const Network network = network_of(call.board(), sheet);
  const Unknown& unknown = call.board().puzzle().unknown(sheet);
  const int window = window_of(call);
  const bool is_local = window > 0 && window <= widest_local_window && network.kind() != Network::Kind::region;
  if (!unknown.several || is_local) return statement_on(call, network);

  const Graph graph = network.graph();
  Exprs parts;
  for (int vertex = 0; vertex < std::ssize(network.cells()); ++vertex)
    parts.push_back(implies(network.visits()[vertex], statement_on(call, network.piece_at(graph, vertex))));
  return all_of(parts);
}

std::string finding_on(const Call& call, const Network& network, const Evaluator& solution) {
  for (Cells cells : network.traced(solution)) {
    const std::string piece = fmt::format("from {}", to_string(cells.front()));
    const int window = window_of(call);
    if (!suits_length(call.rule(), cells.size())) {
      if (window == 0) return fmt::format("{} it has {} cell{}", piece, cells.size(), cells.size() == 1 ? "" : "s");
      continue;
    }
    const bool is_loop = network.kind() == Network::Kind::loop;
    for (int i = 1; is_loop && i < window; ++i) cells.push_back(cells[i - 1]);
    for (int way = is_loop && window > 0 ? 2 : 1; way > 0; --way, std::ranges::reverse(cells)) {
      try {
        const Call plain = call.on(cells);
        if (!solution.holds(plain.statement())) return fmt::format("{}: {}", piece, finding_of(plain, solution));
      } catch (const InputError& refusal) {
        return fmt::format("{}: {}", piece, refusal.cause());
      }
    }
  }
  return "does not hold";
}

}  // namespace satoku
