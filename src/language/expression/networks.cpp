#include "language/expression/networks.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "puzzle/drawn_unknowns.hpp"

namespace satoku {
namespace {

// The cells in turn. Each is one that the solution chooses.
Value cells_in_order(Expansion& expansion, const Network& line) {
  const std::vector<Exprs> places = line.walk();
  const auto options = expansion.cells(line.cells()).list;
  const Term length = count(line.visits());
  expansion.spend(std::uint64_t{places.size()} * places.size());
  List ordered{.packed = true};
  for (const Exprs& there : places) {
    ordered.kept.push_back(length > static_cast<int>(ordered.items.size()));
    ordered.items.push_back(
        {.kind = Value::Kind::cell, .term = choice_among(there), .defined = true, .options = options});
  }
  return expansion.list(std::move(ordered));
}

// A step along a border has no cell of its own, so it is the list of those beside it.
Value steps_along_borders(Expansion& expansion, const Network& fence) {
  List steps{.network = std::make_shared<const Network>(fence), .made_of = List::MadeOf::borders};
  for (const auto& [from, to, present] : fence.links()) {
    const auto [a, b] = std::minmax(fence.cells()[from], fence.cells()[to]);
    Cells beside{a.row == b.row ? a + Step{-1, 0} : a + Step{0, -1}, a};
    std::erase_if(beside, [&](Cell cell) { return !expansion.geometry().contains(cell); });
    steps.add(expansion.cells(beside), present);
  }
  return expansion.list(std::move(steps));
}

// The pieces that start at each place of the line.
Value pieces_in_order(Expansion& expansion, const Network& whole, const Values& pieces, const Value& line) {
  std::vector<Exprs> entries(whole.cells().size());
  for (const Edge& step : whole.links()) entries[step.to].push_back(step.present);
  const Values starts = each(entries, [](const Exprs& steps) { return truth_value(!any_of(steps)); });
  const List& places = Expansion::items(line);
  List ordered;
  for (std::size_t i = 0; i < places.items.size(); ++i) {
    ordered.items.push_back(expansion.select(places.items[i].term, pieces));
    ordered.kept.push_back(places.kept[i] && expansion.truth(expansion.select(places.items[i].term, starts)));
  }
  return expansion.list(std::move(ordered));
}

}  // namespace

Value drawn_value(Expansion& expansion, int sheet) {
  const Unknown& unknown = expansion.board().puzzle().unknown(sheet);
  Network network = network_of(expansion.board(), sheet);
  if (unknown.moves == Unknown::Moves::borders) return steps_along_borders(expansion, network);
  return unknown.several ? pieces_of(expansion, std::move(network)) : cells_of_piece(expansion, std::move(network));
}

Value cells_of_piece(Expansion& expansion, Network piece) {
  const auto network = std::make_shared<const Network>(std::move(piece));
  List members{.items = each(network->cells(), cell_value), .kept = network->visits(), .network = network};
  if (network->kind() != Network::Kind::region) {
    members.view = View::bag;
    members.refine = expansion.later([network](Expansion& then, View) { return cells_in_order(then, *network); });
  }
  return expansion.list(std::move(members));
}

// Each piece is listed once for each of its cells. Then `all` speaks of the piece through a given cell, which a solver
// can use at once, and need not wait to learn which cell is its first.
Value pieces_of(Expansion& expansion, Network whole, const Value* line) {
  const auto network = std::make_shared<const Network>(std::move(whole));
  const Graph graph = network->graph();
  Values pieces;
  for (int vertex = 0; vertex < std::ssize(network->cells()); ++vertex)
    pieces.push_back(cells_of_piece(expansion, network->piece_at(graph, vertex)));

  const auto refine = [network, pieces, along = line == nullptr ? Value() : *line](Expansion& then, View view) {
    if (along.list && view == View::sequence) return pieces_in_order(then, *network, pieces, along);
    return then.list(List{.items = pieces, .kept = network->firsts(network->graph())});
  };
  return expansion.list(List{.items = pieces,
                             .kept = network->visits(),
                             .view = View::set,
                             .refine = expansion.later(refine),
                             .network = network,
                             .made_of = List::MadeOf::pieces});
}

const Network* line_of(const Value& list) {
  if (list.kind != Value::Kind::list || !list.list->network || list.list->made_of != List::MadeOf::cells)
    return nullptr;
  return list.list->network->kind() == Network::Kind::region ? nullptr : list.list->network.get();
}

Value stretches_of(Expansion& expansion, const Network& line, int length,
                   const std::function<Value(Expansion&)>& in_order) {
  List windows;
  for (const auto& [vertices, taken] : line.stretches(length))
    windows.add(expansion.cells(each(vertices, [&](int at) { return line.cells()[at]; })), taken);
  if (line.kind() == Network::Kind::path) {
    windows.view = View::bag;
    windows.refine = expansion.later([in_order](Expansion& then, View) { return in_order(then); });
  }
  return expansion.list(std::move(windows));
}

Network groups_among(Expansion& expansion, const Value& list, Expr& defined) {
  const List& contents = Expansion::items(list, View::set);
  const Geometry& geometry = expansion.geometry();
  std::map<int, Exprs> ways;  // for a cell to be in the list
  Exprs conditions{defined, list.defined};
  for (std::size_t i = 0; i < contents.items.size(); ++i) {
    const Value place = expansion.place_number(contents.items[i]);
    conditions.push_back(implies(contents.kept[i], place.defined));
    for (const int number : place.term.domain()) ways[number].push_back(contents.kept[i] && place.term == number);
  }
  defined = all_of(conditions);
  Cells cells;
  Exprs present;
  for (const auto& [number, options] : ways) {
    cells.push_back(geometry.cells().at(static_cast<std::size_t>(number)));
    present.push_back(any_of(options));
  }
  return Network::groups(cells, present);
}

}  // namespace satoku
