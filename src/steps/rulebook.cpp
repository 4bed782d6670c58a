#include "steps/rulebook.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

std::vector<Source> sources_with_statements(const Puzzle& puzzle, Board& board, const Clue* goal) {
  board.names.emplace();
  board.statements();
  return sources_of(puzzle, board, goal);
}

std::span<const Peer> peers_named(const std::vector<Peer>& peers, std::size_t subject) {
  const auto first = std::ranges::lower_bound(peers, subject, {}, &Peer::subject);
  return {first, std::find_if(first, peers.end(), [&](const Peer& peer) { return peer.subject != subject; })};
}

}  // namespace

void cite(Ids& sources, std::size_t source) {
  if (std::ranges::count(sources, source) == 0) sources.push_back(source);
}

// With a switch on each house, no rule can lean on one without a step saying so.
Rulebook::Rulebook(const Puzzle& of_puzzle, const Clue* goal, const std::stop_token& stop)
    : puzzle(of_puzzle),
      board(puzzle, stop, Switched::clues_and_houses),
      houses(puzzle.geometry.houses()),
      sources(sources_with_statements(of_puzzle, board, goal)),
      vocabulary(vocabulary_of(board, goal)),
      subjects(vocabulary.subjects),
      conjuncts(sources.size()),
      peers(subjects.size()),
      watchers(subjects.size()) {
  const Geometry& geometry = puzzle.geometry;
  for (const House& house : houses) {
    add_group({each(house.cells, [&](Cell cell) { return geometry.index_of(cell); }), groups.size(),
               geometry.may_be_empty ? subjects[0].mask_of(empty_value) : 0});
  }
  for (std::size_t source = 0; source < sources.size(); ++source) {
    if (!sources[source].holds.is_true()) split(board.model().node_of(sources[source].holds.term()), source);
  }
  for (std::vector<Peer>& list : peers) std::ranges::stable_sort(list, {}, &Peer::subject);
}

void Rulebook::split(const Node& statement, std::size_t source) {
  if (statement.op == Op::conjunction && !vocabulary.leaf(statement)) {
    for (const Node* part : statement.args) split(*part, source);
    return;
  }
  const Node& test = statement.op == Op::negation ? *statement.args[0] : statement;
  const bool is_equality = test.op == Op::equal && test.data[0] == 0;
  const auto ids = is_equality || statement.op == Op::distinct ? vocabulary.subjects_of(test.args) : std::nullopt;
  const auto is_alike = [&](std::size_t one) { return subjects[one].values == subjects[ids->front()].values; };
  if (ids && std::ranges::all_of(*ids, is_alike)) {
    if (statement.op != Op::equal) return add_group({*ids, source});
    twins.push_back({ids->front(), ids->back(), source});
  }
  conjuncts[source].push_back(&statement);
}

void Rulebook::add_group(Group group) {
  group.values = subjects[group.members[0]].values;
  group.is_full = group.exempt == 0 && group.members.size() >= group.values.size();
  for (const std::size_t a : group.members) {
    for (const std::size_t b : group.members) {
      if (a != b) peers[a].push_back({b, groups.size()});
    }
  }
  groups.push_back(std::move(group));
}

void Rulebook::add(Lemma lemma) {
  for (const std::size_t subject : lemma.scope) watchers[subject].push_back(lemmas.size());
  lemmas.push_back(std::move(lemma));
}

std::optional<std::size_t> Rulebook::sight(std::size_t a, std::size_t b, Mask value) const {
  for (const Peer& peer : peers_named(peers[a], b)) {
    const Group& group = groups[peer.group];
    if ((group.exempt & value) == 0 && is_seen(group.source)) return group.source;
  }
  return std::nullopt;
}

// One group that has them all is better than one for each.
void Rulebook::cite_sight(std::size_t subject, const Ids& places, Mask value, Ids& cited) const {
  for (const Peer& peer : peers_named(peers[subject], places[0])) {
    const Group& group = groups[peer.group];
    const auto is_member = [&](std::size_t place) { return std::ranges::count(group.members, place) > 0; };
    if ((group.exempt & value) == 0 && is_seen(group.source) && std::ranges::all_of(places, is_member))
      return cite(cited, group.source);
  }
  for (const std::size_t place : places) cite(cited, *sight(subject, place, value));
}

bool Rulebook::is_known_beside(const Group& group, std::size_t source) const {
  const Source& its = sources[group.source];
  const bool is_same_clue = group.source + 1 == source && its.kind == Source::Kind::clue &&
                            sources[source].kind == its.kind && sources[source].index == its.index;
  return group.exempt == 0 &&
         (group.source == source || is_same_clue || (its.shown_at.empty() && its.kind != Source::Kind::goal));
}

bool Rulebook::differ(std::size_t a, std::size_t b, std::size_t source) const {
  return std::ranges::any_of(peers_named(peers[a], b),
                             [&](const Peer& peer) { return is_known_beside(groups[peer.group], source); });
}

Ids Rulebook::grounds_to_differ(const Ids& some, std::size_t source) const {
  Ids grounds;
  for (const std::size_t a : some) {
    for (const std::size_t b : some) {
      const auto merit = [&](const Peer& peer) {
        const Group& group = groups[peer.group];
        const auto is_member = [&](std::size_t one) { return std::ranges::count(group.members, one) > 0; };
        return std::tuple(is_known_beside(group, source), group.source == source,
                          std::ranges::count(grounds, group.source), std::ranges::count_if(some, is_member));
      };
      if (a < b && differ(a, b, source))
        cite(grounds, groups[std::ranges::max(peers_named(peers[a], b), {}, merit).group].source);
    }
  }
  return grounds;
}

}  // namespace satoku::steps
