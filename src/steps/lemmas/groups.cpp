// The techniques of classic sudoku. They work on any group, such as a diagonal or a cage.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "encodings/model/expressions.hpp"
#include "steps/lemmas/lemmas.hpp"
#include "steps/lemmas/onlookers.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t largest_subset = 4;
constexpr std::size_t most_places_to_follow = 4;

std::string name_of(const Rulebook& book, const Group& group) {
  const Source& source = book.sources[group.source];
  const bool has_siblings = std::ranges::count(book.groups, group.source, &Group::source) > 1;
  return has_siblings ? fmt::format("the group of {} in {}", book.subjects[group.members[0]].noun, source.words)
                      : source.words;
}

// The members other than `places` lack the values.
void cite_confinement(const Group& group, Mask places, Mask values, Reason& reason) {
  for (std::size_t place = 0; place < group.members.size(); ++place) {
    if ((places & bit(place)) == 0) reason.premises.push_back({group.members[place], ~values});
  }
  cite(reason.sources, group.source);
}

// Calls `visit` with each choice of `count` of the sets, as bits, and their union, if that has no more than `count`.
template <class Visit>
void for_each_tight_choice(const Masks& sets, std::size_t count, Visit& visit, std::size_t from = 0, Mask chosen = 0,
                           Mask joint = 0) {
  if (size_of(chosen) == count) return visit(chosen, joint);
  for (std::size_t next = from; next < sets.size(); ++next) {
    if (size_of(sets[next]) > 1 && size_of(joint | sets[next]) <= count)
      for_each_tight_choice(sets, count, visit, next + 1, chosen | bit(next), joint | sets[next]);
  }
}

void find_hidden_singles(const Rulebook& book, std::size_t index, Findings& findings) {
  const Group& group = book.groups[index];
  Mask placed = 0;
  for (const std::size_t member : group.members) placed |= findings.is_placed(member) ? findings.left[member] : 0;
  for (const std::size_t rank :
       Ranks{bits_below(group.values.size()) & ~Spread(group.members, findings.left).twice & ~placed}) {
    const auto member =
        std::ranges::find_if(group.members, [&](std::size_t one) { return (findings.left[one] & bit(rank)) != 0; });
    const bool has_place = member != group.members.end();
    findings.place(has_place ? *member : group.members[0], has_place ? bit(rank) : 0);
    findings.because([&] {
      const std::string name = name_of(book, group);
      Reason reason{
          .method = Method::single,
          .text = has_place ? "only place in " + name : fmt::format("{} has no place for {}", name, group.values[rank]),
          .truth = Truth{.group = index, .rank = rank},
          .is_whole = !has_place};
      cite_confinement(group, has_place ? bit(static_cast<std::size_t>(member - group.members.begin())) : 0, bit(rank),
                       reason);
      return reason;
    });
  }
}

void find_locked(const Rulebook& book, std::size_t index, Onlookers& onlookers, Findings& findings) {
  const Group& group = book.groups[index];
  for (const std::size_t rank : Ranks{Spread(group.members, findings.left).twice}) {
    const Mask places = onlookers.places_of(bit(rank), findings.left);
    for (const std::size_t peer : onlookers.of(places, bit(rank), findings.left)) findings.keep(peer, ~bit(rank));
    findings.because([&] {
      Reason reason{.method = Method::locked, .truth = Truth{.group = index, .rank = rank}};
      onlookers.cite(places, bit(rank), *findings.inquiry, reason);
      const std::string name = name_of(book, group);
      const bool is_classic =
          book.is_house(group.source) && reason.sights.size() == 1 && book.is_house(reason.sights[0]);
      const char* const technique = !is_classic || findings.inquiry->is_supposed ? ""
                                    : book.is_box(group.source)                  ? "pointing: "
                                                                                 : "claiming: ";
      reason.text = fmt::format("{}in {}, {} fits only {}, so ", technique, name, group.values[rank],
                                nouns_of(book.subjects, onlookers.at(places), "or"));
      cite_confinement(group, places, bit(rank), reason);
      return reason;
    });
  }
}

void find_subsets(const Rulebook& book, const Group& group, std::size_t count, Findings& findings) {
  const Subject& first = book.subjects[group.members[0]];
  const Onlookers members(book, group.members);
  const char* const size_name = std::array{"pair", "triple", "quad"}.at(count - 2);
  const auto naked = [&](Mask places, Mask values) {
    if ((values & group.exempt) != 0) return;
    for (const std::size_t other : members.at(bits_below(group.members.size()) & ~places))
      findings.keep(other, ~values);
    findings.because([&] {
      return Reason{Method::subset,
                    fmt::format("naked {}: in {}, {} hold {}, so ", size_name, name_of(book, group),
                                nouns_of(book.subjects, members.at(places)), values_text(first.among(values), "and")),
                    each(members.at(places),
                         [&](std::size_t member) {
                           return Claim{member, values};
                         }),
                    {group.source}};
    });
  };
  for_each_tight_choice(findings.left_of(group.members), count, naked);
  if (!group.is_full) return;

  const auto hidden = [&](Mask values, Mask places) {
    for (const std::size_t member : members.at(places)) findings.keep(member, values);
    findings.because([&] {
      Reason reason{Method::subset,
                    fmt::format("hidden {}: in {}, {} fit only {}, so ", size_name, name_of(book, group),
                                values_text(first.among(values), "and"), nouns_of(book.subjects, members.at(places)))};
      cite_confinement(group, places, values, reason);
      return reason;
    });
  };
  Masks places(first.values.size());
  for (std::size_t rank = 0; rank < places.size(); ++rank) places[rank] = members.places_of(bit(rank), findings.left);
  for_each_tight_choice(places, count, hidden);
}

// The groups from `base` on are the rows of a square grid and those from `cover` its columns, or the other way round.
void find_fish(const Rulebook& book, std::size_t base, std::size_t cover, std::size_t count, Findings& findings) {
  const std::size_t side = book.groups[base].members.size();
  for (std::size_t rank = 0; rank < side; ++rank) {
    const auto names = [&](std::size_t first, Mask lines) {
      Words numbers;
      for (const std::size_t line : Ranks{lines}) numbers.push_back(std::to_string(line + 1));
      return fmt::format("{}s {}", to_string(book.houses[first].kind), series(numbers));
    };
    const auto fish = [&](Mask lines, Mask crossing) {
      for (const std::size_t across : Ranks{crossing}) {
        for (const std::size_t line : Ranks{bits_below(side) & ~lines})
          findings.keep(book.groups[base + line].members[across], ~bit(rank));
      }
      findings.because([&] {
        Reason reason{
            Method::fish,
            fmt::format("{}: in {}, {} fits only {}, so ", std::array{"X-wing", "swordfish", "jellyfish"}.at(count - 2),
                        names(base, lines), book.groups[base].values[rank], names(cover, crossing))};
        for (const std::size_t line : Ranks{lines})
          cite_confinement(book.groups[base + line], crossing, bit(rank), reason);
        for (const std::size_t across : Ranks{crossing}) cite(reason.sources, cover + across);
        return reason;
      });
    };
    Masks places(side);
    for (std::size_t line = 0; line < side; ++line)
      places[line] = Onlookers(book, book.groups[base + line].members).places_of(bit(rank), findings.left);
    for_each_tight_choice(places, count, fish);
  }
}

void add_fish(Rulebook& book) {
  const Geometry& geometry = book.puzzle.geometry;
  const std::size_t side = geometry.digits.size();
  if (!geometry.is_rectangle() || geometry.rows.size() != side || geometry.columns.size() != side ||
      !book.groups[0].is_full)
    return;
  const Ids cells = each(geometry.cells(), [&](Cell cell) { return geometry.index_of(cell); });
  for (std::size_t count = 2; count <= std::min(largest_subset, side / 2); ++count) {
    book.add({cells, {}, static_cast<int>(count), Pace::never_supposed, [&book, side, count](Findings& findings) {
                find_fish(book, 0, side, count, findings);
                find_fish(book, side, 0, count, findings);
              }});
  }
}

// Subjects that are all equal, and the sources that say so.
struct Family {
  Ids members;
  Ids sources;
};

// The family's value is somewhere in the group, but not where one of its members can see.
void follow(const Rulebook& book, const Family& family, const Group& group, Findings& findings) {
  const std::size_t head = family.members[0];
  const Mask own = findings.left[head];
  Reason reason{Method::equal, "", {{head, own}}, family.sources};
  Ids places;
  Mask offered = 0;
  for (const std::size_t member : group.members) {
    const auto seen_from =
        std::ranges::find_if(family.members, [&](std::size_t one) { return book.sight(one, member, own).has_value(); });
    if (seen_from != family.members.end()) {
      cite(reason.sources, *book.sight(*seen_from, member, own));
      continue;
    }
    reason.premises.push_back({member, findings.left[member]});
    offered |= findings.left[member];
    if ((findings.left[member] & own) != 0) places.push_back(member);
  }
  findings.keep(head, places.empty() ? 0 : offered);
  if (places.size() == 1) findings.keep(places[0], own);
  findings.because([&] {
    cite(reason.sources, group.source);
    reason.is_whole = places.empty();
    const Words clues = each(family.sources, [&](std::size_t source) { return book.sources[source].words; });
    reason.text =
        fmt::format("by {}, {} are equal. In {} that digit {}", series(clues), nouns_of(book.subjects, family.members),
                    name_of(book, group),
                    places.empty() ? "has no place" : "fits only " + nouns_of(book.subjects, places, "or") + ", so ");
    return reason;
  });
}

void add_families(Rulebook& book) {
  std::map<std::size_t, Family> families;  // by their first member
  std::map<std::size_t, std::size_t> heads;
  for (const auto& [a, b, source] : book.twins) {
    if (book.sources[source].kind == Source::Kind::goal || (heads.contains(a) && heads.contains(b))) continue;
    const std::size_t head = heads.contains(a) ? heads[a] : heads.contains(b) ? heads[b] : a;
    heads[a] = heads[b] = head;
    for (const std::size_t member : {a, b}) cite(families[head].members, member);
    cite(families[head].sources, source);
  }
  for (const auto& entry : families) {
    const Family& family = entry.second;
    for (const Group& group : book.groups) {
      const auto is_unseen = [&](std::size_t member) {
        return std::ranges::none_of(family.members,
                                    [&](std::size_t one) { return book.differ(one, member, family.sources[0]); });
      };
      if (!group.is_full || std::ranges::find_first_of(group.members, family.members) != group.members.end() ||
          static_cast<std::size_t>(std::ranges::count_if(group.members, is_unseen)) > most_places_to_follow ||
          group.values != book.subjects[entry.first].values) {
        continue;
      }
      Lemma lemma{group.members, family.sources, 2, Pace::slow,
                  [&book, family, &group](Findings& findings) { follow(book, family, group, findings); }};
      lemma.scope.push_back(family.members[0]);
      lemma.sources.push_back(group.source);
      book.add(std::move(lemma));
    }
  }
}

}  // namespace

void add_group_lemmas(Rulebook& book) {
  // A single is easiest to see in a box, and boxes are the last houses.
  Ids order;
  for (std::size_t index = 0; index < book.groups.size(); ++index) {
    if (book.groups[index].members.size() <= mask_bits)
      order.insert(book.is_house(book.groups[index].source) ? order.begin() : order.end(), index);
  }
  for (const std::size_t index : order) {
    const Group& group = book.groups[index];
    if (group.is_full) {
      book.add({group.members, {group.source}, 1, Pace::single, [&book, index](Findings& findings) {
                  find_hidden_singles(book, index, findings);
                }});
      book.add({group.members,
                {group.source},
                1,
                Pace::quick,
                [&book, index, onlookers = Onlookers(book, group.members)](Findings& findings) mutable {
                  find_locked(book, index, onlookers, findings);
                }});
    }
    for (std::size_t count = 2; count <= largest_subset && count < group.members.size(); ++count) {
      book.add({group.members,
                {group.source},
                static_cast<int>(count),
                count < largest_subset ? Pace::slow : Pace::never_supposed,
                [&book, &group, count](Findings& findings) { find_subsets(book, group, count, findings); }});
    }
  }
  add_fish(book);
  add_families(book);
}

}  // namespace satoku::steps
