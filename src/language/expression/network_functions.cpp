// Functions of paths, loops, regions and other sets of cells.
#include <cstddef>
#include <optional>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/networks.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/congruence.hpp"

namespace satoku {
namespace {

using MadeOf = List::MadeOf;

const Network& network_in(const Value& value, const char* wanted, bool (*suits)(const List&)) {
  if (value.kind == Value::Kind::list && value.list->network && suits(*value.list)) return *value.list->network;
  throw InputError(std::string("expected ") + wanted,
                   "declare one, as in `unknown rat is path`, and give its name here");
}

bool is_linear(const List& list) {
  return list.network->kind() != Network::Kind::region && list.made_of != MadeOf::borders;
}

const Network& through_cells(const Value& value) {
  return network_in(value, "a path, a loop or regions",
                    [](const List& list) { return list.made_of != MadeOf::borders; });
}

const Network& lines_in(const Value& value) { return network_in(value, "a path or a loop through cells", is_linear); }

const Network& fence_in(const Value& value) {
  return network_in(value, "a path or a loop by borders",
                    [](const List& list) { return list.made_of == MadeOf::borders; });
}

const Network& in_pieces(const Value& value) {
  return network_in(value, "regions, paths or loops", [](const List& list) { return list.made_of == MadeOf::pieces; });
}

// For a test on the network of the first argument, and one or two cells.
Value test_of_cell(Expansion& expansion, const Values& args, const std::function<Expr(Cell)>& test) {
  return provided(expansion.at_cell(args[1], [&](Cell cell) { return truth_value(test(cell)); }), args[0].defined);
}

Value test_of_pair(Expansion& expansion, const Values& args, const std::function<Expr(Cell, Cell)>& test) {
  return provided(expansion.at_cells(args[1], args[2], [&](Cell a, Cell b) { return truth_value(test(a, b)); }),
                  args[0].defined);
}

Value apply_links(Expansion& expansion, const Values& args) {
  const Network& network = through_cells(args[0]);
  if (line_of(args[0]) != nullptr && network.kind() == Network::Kind::path)
    return find_function("pairs", 1)->apply(expansion, args);
  List links;
  for (const auto& [from, to, present] : network.links())
    links.add(expansion.cells({network.cells()[from], network.cells()[to]}), present);
  return expansion.list(std::move(links), args[0].defined);
}

Value apply_visits(Expansion& expansion, const Values& args) {
  if (args[0].list && args[0].list->network) {
    const Network& network = through_cells(args[0]);
    return test_of_cell(expansion, args, [&](Cell cell) { return network.visits(cell); });
  }
  Expr defined = true;
  const Network cells = groups_among(expansion, args[0], defined);
  return provided(test_of_cell(expansion, args, [&](Cell cell) { return cells.visits(cell); }), defined);
}

Value apply_linked(Expansion& expansion, const Values& args) {
  const Network& network = through_cells(args[0]);
  return test_of_pair(expansion, args, [&](Cell a, Cell b) { return network.linked(a, b); });
}

Value apply_straight(Expansion& expansion, const Values& args) {
  const Network& lines = lines_in(args[0]);
  return test_of_cell(expansion, args, [&](Cell cell) { return lines.goes_straight(cell); });
}

Value apply_turns(Expansion& expansion, const Values& args) {
  const Network& lines = lines_in(args[0]);
  return test_of_cell(expansion, args,
                      [&](Cell cell) { return lines.degree(cell) == 2 && !lines.goes_straight(cell); });
}

Value apply_place_of(Expansion& expansion, const Values& args) {
  const Network& line = network_in(args[0], "one path or loop",
                                   [](const List& list) { return is_linear(list) && list.made_of == MadeOf::cells; });
  static const char callee = 0;
  const Value places = expansion.remembered(&callee, {args[0]}, [&] {
    const std::vector<Exprs> walk = line.walk();
    Values numbers;
    for (std::size_t at = 0; at < line.cells().size(); ++at)
      numbers.push_back(number_value(first_true(each(walk, [&](const Exprs& there) { return there[at]; }))));
    return expansion.list(std::move(numbers));
  });
  const auto place = [&](Cell cell) {
    const std::optional<int> at = line.vertex(cell);
    return at ? places.list->items[*at] : number_value(0);
  };
  return provided(expansion.at_cell(args[1], place), args[0].defined);
}

Value apply_segments(Expansion& expansion, const Values& args) {
  const Network& lines = lines_in(args[0]);
  if (expansion.geometry().boxes.empty()) throw InputError("this grid has no boxes", "give them with `boxes:`");
  const bool has_order = line_of(args[0]) != nullptr && lines.kind() == Network::Kind::path;
  return provided(pieces_of(expansion, lines.cut_at_boxes(expansion.geometry()), has_order ? args.data() : nullptr),
                  args[0].defined);
}

Value apply_inside(Expansion& expansion, const Values& args) {
  const Network& loop =
      network_in(args[0], "a loop", [](const List& list) { return list.network->kind() == Network::Kind::loop; });
  const bool on_borders = args[0].list->made_of == MadeOf::borders;
  return test_of_cell(expansion, args, [&](Cell cell) {
    return on_borders ? loop.encloses(cell) : loop.encloses(cell) && !loop.visits(cell);
  });
}

Value apply_separates(Expansion& expansion, const Values& args) {
  const Network& fence = fence_in(args[0]);
  return test_of_pair(expansion, args, [&](Cell a, Cell b) { return fence.separates(a, b); });
}

Value apply_sides(Expansion& expansion, const Values& args) {
  const Network& fence = fence_in(args[0]);
  return expansion.at_cell(args[1], [&](Cell cell) {
    Exprs sides;
    for (const Cell corner : {cell + Step{0, 1}, cell + Step{1, 0}})
      sides.insert(sides.end(), {fence.linked(cell, corner), fence.linked(corner, cell + Step{1, 1})});
    return number_value(count(sides));
  });
}

Value apply_region_of(Expansion& expansion, const Values& args) {
  const Network& whole = in_pieces(args[0]);
  const Graph graph = whole.graph();
  const auto piece = [&](Cell cell) {
    const std::optional<int> at = whole.vertex(cell);
    return at ? cells_of_piece(expansion, whole.piece_at(graph, *at)) : expansion.list(Values());
  };
  return provided(expansion.at_cell(args[1], piece), args[0].defined);
}

Value apply_same_region(Expansion& expansion, const Values& args) {
  const Network& whole = in_pieces(args[0]);
  return test_of_pair(expansion, args, [&](Cell a, Cell b) {
    const std::optional<int> one = whole.vertex(a);
    const std::optional<int> other = whole.vertex(b);
    return one && other ? whole.graph().joined(*one, *other) : Expr(false);
  });
}

Value apply_groups(Expansion& expansion, const Values& args) {
  Expr defined = true;
  Network whole = groups_among(expansion, args[0], defined);
  return provided(pieces_of(expansion, std::move(whole)), defined);
}

Value apply_group_of(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Network whole = groups_among(expansion, args[1], defined);
  const auto group = [&](Cell cell) {
    const std::optional<int> at = whole.vertex(cell);
    if (!at) return expansion.list(Values());
    const Graph graph = graph_around(*at, whole.visits(), orthogonal_edges(whole.cells()));
    return cells_of_piece(expansion, whole.piece_at(graph, *at));
  };
  return provided(expansion.at_cell(args[0], group), defined);
}

Value apply_components(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Network whole = groups_among(expansion, args[0], defined);
  return number_value(components(whole.visits(), orthogonal_edges(whole.cells())), defined);
}

Value apply_connected(Expansion& expansion, const Values& args) {
  const Value groups = apply_components(expansion, args);
  return truth_value(groups.defined && groups.term <= 1);
}

Value apply_same_shape(Expansion& expansion, const Values& args) {
  Expr defined = true;
  const Network a = groups_among(expansion, args[0], defined);
  const Network b = groups_among(expansion, args[1], defined);
  expansion.spend(a.cells().size() + b.cells().size());
  return truth_value(defined && congruent(a, b));
}

}  // namespace

std::vector<Function> network_functions() {
  return {
      {"links", {"path"}, "The steps of a path or a loop, as pairs of cells.", apply_links},
      {"visits", {"cells", "c"}, "The path, loop, region or other list of cells has c.", apply_visits},
      {"linked", {"path", "a", "b"}, "It steps between a and b, either way.", apply_linked},
      {"straight", {"path", "c"}, "It runs straight through c.", apply_straight},
      {"turns", {"path", "c"}, "It changes direction at c.", apply_turns},
      {"place_of", {"path", "c"}, "The cell's place along it, from 1; 0 if it is not there.", apply_place_of},
      {"segments", {"path"}, "The pieces into which the borders of the boxes cut it.", apply_segments},
      {"inside", {"loop", "c"}, "The loop runs around c.", apply_inside},
      {"sides", {"fence", "c"}, "How many sides of c a path or a loop by borders runs along.", apply_sides},
      {"separates", {"fence", "a", "b"}, "It runs along the side that a and b share.", apply_separates},
      {"region_of", {"regions", "c"}, "The cells of the region, path or loop that has c, or [].", apply_region_of},
      {"same_region", {"regions", "a", "b"}, "One of them has both cells.", apply_same_region},
      {"groups", {"cells"}, "The orthogonally connected groups among the cells.", apply_groups},
      {"group_of", {"c", "cells"}, "The one of those groups that has c, or [].", apply_group_of},
      {"components", {"cells"}, "How many orthogonally connected groups the cells form.", apply_components},
      {"connected", {"cells"}, "The cells form one orthogonally connected group, or none.", apply_connected},
      {"same_shape",
       {"xs", "ys"},
       "The two sets of cells match after turning, mirroring and moving.",
       apply_same_shape},
  };
}

}  // namespace satoku
