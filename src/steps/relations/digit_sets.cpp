#include "steps/relations/digit_sets.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

namespace satoku::steps {
namespace {

// A set of sets, which is emptied by taking a new stamp.
struct SetMarks {
  std::vector<std::uint64_t> stamps = std::vector<std::uint64_t>(bit(most_values_in_sets));
  std::uint64_t stamp = 0;

  bool has(Mask set) const { return stamps[set] == stamp; }
  bool add(Mask set) { return std::exchange(stamps[set], stamp) != stamp; }
};

SetMarks& fresh_marks() {
  thread_local SetMarks marks;
  ++marks.stamp;
  return marks;
}

}  // namespace

std::span<const Mask> DigitSets::reach(std::span<const Mask> left) {
  SetMarks& marks = fresh_marks();
  sets_.assign(1, 0);
  starts_.assign(1, 0);
  for (const Mask values : left) {
    const std::size_t from = starts_.back();
    starts_.push_back(sets_.size());
    for (std::size_t at = from; at < starts_.back(); ++at) {
      const Mask set = sets_[at];
      for (const std::size_t rank : Ranks{values & ~set}) {
        if (left.size() == 1 || marks.add(set | bit(rank))) sets_.push_back(set | bit(rank));
      }
    }
  }
  return std::span(sets_).subspan(starts_.back());
}

void DigitSets::support(const Masks& sets, std::span<Mask> left) const {
  if (left.size() == 1) {
    left[0] = 0;
    for (const Mask set : sets) left[0] |= set;
    return;
  }
  SetMarks& marks = fresh_marks();
  for (const Mask set : sets) marks.add(set);
  for (std::size_t place = left.size(); place-- > 0;) {
    Mask kept = 0;
    for (std::size_t at = starts_[place]; at < starts_[place + 1]; ++at) {
      for (const std::size_t rank : Ranks{left[place] & ~sets_[at]}) {
        if (!marks.has(sets_[at] | bit(rank))) continue;
        kept |= bit(rank);
        marks.add(sets_[at]);
      }
    }
    left[place] = kept;
  }
}

std::vector<Ids> cliques_among(const Rulebook& book, const Ids& scope, Ids places, std::size_t source) {
  std::vector<Ids> cliques;
  while (!places.empty()) {
    Ids best{places[0]};
    // The members of a group first, since a pair that it lacks may shut them out.
    for (const std::size_t first : places) {
      if (book.subjects[scope[first]].values.size() > most_values_in_sets) continue;
      Ids tried;
      for (const Peer& peer : book.peers[scope[first]]) {
        if (std::ranges::count(tried, peer.group) > 0 || std::ranges::count(scope, peer.subject) == 0) continue;
        tried.push_back(peer.group);
        Ids order = places;
        std::stable_partition(order.begin(), order.end(), [&](std::size_t place) {
          return std::ranges::count(book.groups[peer.group].members, scope[place]) > 0;
        });
        Ids clique;
        for (const std::size_t place : order) {
          const auto differs = [&](std::size_t other) { return book.differ(scope[place], scope[other], source); };
          if (std::ranges::all_of(clique, differs)) clique.push_back(place);
        }
        if (clique.size() > best.size()) best = std::move(clique);
      }
      if (best.size() == places.size()) break;
    }
    std::erase_if(places, [&](std::size_t place) { return std::ranges::count(best, place) > 0; });
    std::ranges::sort(best);
    cliques.push_back(std::move(best));
  }
  std::ranges::sort(cliques);
  return cliques;
}

bool is_one_clique(const Rulebook& book, const Ids& scope, std::size_t source) {
  if (scope.size() > most_values_in_sets) return false;
  Ids places(scope.size());
  std::iota(places.begin(), places.end(), 0);
  return scope.size() > 1 && cliques_among(book, scope, places, source).size() == 1;
}

}  // namespace satoku::steps
