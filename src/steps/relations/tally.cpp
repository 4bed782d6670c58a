#include "steps/relations/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "steps/relations/digit_sets.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_houses_of_a_tally = 4;

class Tally : public Relation {
 public:
  Tally(const Ids& members, std::vector<Ids> cliques, Mask counted, Domain counts, const Rulebook& book)
      : Relation(book), cliques_(std::move(cliques)), counted_(counted), counts_(std::move(counts)) {
    scope = members;
    is_worth_listing = false;
    may_need_twice = is_single(counted_) && counts_.min() > 1;
    gloss = fmt::format("{}{} of {} {} {}", counts_.fixed() ? "exactly " : "", values_text(counts_),
                        nouns_of(book.subjects, scope), counts_ == Domain{1} ? "is" : "are",
                        values_text(book.subjects[scope[0]].among(counted_)));
  }

  // The cliques that lose nothing, with as many as they can have or must.
  std::optional<Account> account(const Masks& left, const Claims& wanted, const std::string& name) override {
    Masks narrowed = left;
    if (filter(narrowed) && wanted.empty()) return std::nullopt;
    const auto is_filling = [&](const Claim& claim) { return (narrowed[claim.subject] & ~counted_) == 0; };
    const bool is_short = wanted.empty() ? whole_.most < counts_.max() : std::ranges::any_of(wanted, is_filling);
    Words bounds;
    for (const Ids& clique : cliques_) {
      const auto is_wanted = [&](const Claim& claim) { return std::ranges::count(clique, claim.subject) > 0; };
      const int bound = is_short ? room_in(clique, left).most : room_in(clique, left).least;
      if (bound == 0 || std::ranges::any_of(wanted, is_wanted)) continue;
      Ids some;
      for (const std::size_t place : clique) {
        if ((left[place] & counted_) != 0) some.push_back(scope[place]);
      }
      const Ids houses = book_.grounds_to_differ(some, nothing);
      bounds.push_back(fmt::format("{}{} give{} {} {}", nouns_of(book_.subjects, some),
                                   houses.size() == 1 ? " in " + book_.sources[houses[0]].words : "",
                                   some.size() > 1 ? "" : "s", is_short ? "at most" : "at least", bound));
    }
    const std::string text = fmt::to_string(fmt::join(bounds, "; "));
    if (name.empty()) return Account{Method::clue, text};
    if (bounds.empty() && wanted.empty()) return std::nullopt;
    const char* const link = bounds.empty() ? "" : wanted.empty() ? ", but " : ", and ";
    return Account{Method::sum, fmt::format("{} asks {}{}{}", name, demand_text(), link, text)};
  }

 private:
  struct Room {
    int least = 0;
    int most = 0;
    int sure = 0;  // the subjects that can have no other value
    int able = 0;
  };

  std::string demand_text() const {
    const std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    if (!is_single(counted_) || !counts_.fixed() || counts_.min() >= std::ssize(words)) return "that " + gloss;
    return fmt::format("for exactly {} {}{}", words.at(static_cast<std::size_t>(counts_.min())),
                       book_.subjects[scope[0]].values[lowest(counted_)], counts_.min() == 1 ? "" : "s");
  }

  Room room_in(const Ids& clique, std::span<const Mask> left) const {
    Room room;
    Mask offered = 0;
    for (const std::size_t place : clique) {
      offered |= left[place];
      room.sure += (left[place] & ~counted_) == 0 ? 1 : 0;
      room.able += (left[place] & counted_) != 0 ? 1 : 0;
    }
    room.least = std::max(room.sure, static_cast<int>(clique.size()) - std::popcount(offered & ~counted_));
    room.most = std::min(room.able, std::popcount(offered & counted_));
    return room;
  }

  bool filter(std::span<Mask> left) override {
    whole_ = {};
    for (const Ids& clique : cliques_) {
      const Room room = room_in(clique, left);
      if (room.least > room.most) return false;
      whole_.least += room.least;
      whole_.most += room.most;
    }
    const Domain counts = counts_ & Domain::range(whole_.least, whole_.most);
    if (counts.empty()) return false;
    may_hold = counted_;
    for (const Ids& clique : cliques_) {
      const Room room = room_in(clique, left);
      const bool needs_all = counts.min() - (whole_.most - room.most) >= room.able;
      const bool has_enough = counts.max() - (whole_.least - room.least) <= room.sure;
      for (const std::size_t place : clique) {
        if ((left[place] & counted_) == 0 || (left[place] & ~counted_) == 0) continue;
        if (needs_all || has_enough) left[place] &= needs_all ? counted_ : ~counted_;
      }
    }
    return true;
  }

  std::vector<Ids> cliques_;  // of places
  Mask counted_;
  Domain counts_;
  Room whole_;
};

}  // namespace

SharedRelation tally_in(const Node& statement, const Rulebook& book, std::size_t source) {
  if (statement.op != Op::member || book.vocabulary.leaf(statement)) return nullptr;
  const Node& count = *statement.args[0];
  if (!is_plain_sum(count) || book.vocabulary.leaf(count)) return nullptr;
  Ids members;
  for (const Node* test : count.args) {
    const Node& first = *count.args[0];
    const auto subject = test->op == Op::member ? book.vocabulary.subject_of(*test->args[0]) : std::nullopt;
    if (!subject || test->data != first.data || test->args[0]->domain != first.args[0]->domain) return nullptr;
    members.push_back(*subject);
  }
  Ids places(members.size());
  std::iota(places.begin(), places.end(), 0);
  const std::vector<Ids> cliques = cliques_among(book, members, places, source);
  Ids grounds;
  for (const Ids& clique : cliques) {
    for (const std::size_t ground :
         book.grounds_to_differ(each(clique, [&](std::size_t place) { return members[place]; }), source))
      cite(grounds, ground);
  }
  if (grounds.empty() || grounds.size() > most_houses_of_a_tally) return nullptr;
  Mask counted = 0;
  for (const int value : count.args[0]->data) counted |= book.subjects[members[0]].mask_of(value);
  const auto tally = std::make_shared<Tally>(members, cliques, counted, Domain(statement.data), book);
  tally->grounds = grounds;
  return tally;
}

}  // namespace satoku::steps
