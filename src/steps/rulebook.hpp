// A puzzle as a player knows it: its subjects, its sources, which subjects differ, and the lemmas that apply.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <stop_token>
#include <vector>

#include "puzzle/board.hpp"
#include "steps/lemma.hpp"
#include "steps/phrases.hpp"
#include "steps/sources.hpp"
#include "steps/vocabulary.hpp"

namespace satoku::steps {

// Subjects with the same values, no two of which have the same one.
struct Group {
  Ids members;
  std::size_t source;
  Mask exempt = 0;       // an empty cell may repeat
  bool is_full = false;  // so every value occurs
  Domain values;
};

struct Peer {
  std::size_t subject;
  std::size_t group;
};

// Two subjects that are equal.
struct Twins {
  std::size_t a;
  std::size_t b;
  std::size_t source;
};

class Rulebook {
 public:
  // Has no lemmas yet. The puzzle must outlive it. Throws InputError, TooLarge or Interrupted.
  Rulebook(const Puzzle& of_puzzle, const Clue* goal, const std::stop_token& stop);

  void add(Lemma lemma);

  bool is_seen(std::size_t source) const {
    return sources[source].kind == Source::Kind::goal ? is_denying_goal : sources[source].since <= now;
  }
  bool is_house(std::size_t source) const { return sources[source].kind == Source::Kind::house; }
  bool is_box(std::size_t source) const { return is_house(source) && houses[source].kind == House::Kind::box; }

  // The source by which two subjects cannot both have this value, as far as a player has seen.
  std::optional<std::size_t> sight(std::size_t a, std::size_t b, Mask value) const;

  // Adds the sources by which a subject sees all of `places`.
  void cite_sight(std::size_t subject, const Ids& places, Mask value, Ids& cited) const;

  // What a player of `source` knows for sure to differ, wherever the fog lies. That may be `nothing`.
  bool differ(std::size_t a, std::size_t b, std::size_t source) const;
  Ids grounds_to_differ(const Ids& some, std::size_t source) const;  // of every such pair among them

  const Puzzle& puzzle;
  Board board;
  std::vector<House> houses;  // they are the first sources and the first groups
  std::vector<Source> sources;
  Vocabulary vocabulary;
  const Subjects& subjects;
  std::vector<std::vector<const Node*>> conjuncts;  // by source: what it says besides its groups

  std::vector<Group> groups;
  std::vector<std::vector<Peer>> peers;  // by subject: ascending, and for each peer by group
  std::vector<Twins> twins;
  std::deque<Lemma> lemmas;
  std::vector<Ids> watchers;  // by subject: the lemmas that have it in scope

  std::size_t now = nothing - 1;  // a place of the trail, while an earlier step is explained
  bool is_denying_goal = false;

  // What reasoning has cost so far, in arguments that a gate has read. Unlike a clock, it gives one path everywhere.
  mutable std::uint64_t work = 0;

 private:
  void split(const Node& statement, std::size_t source);
  void add_group(Group group);
  bool is_known_beside(const Group& group, std::size_t source) const;
};

void cite(Ids& sources, std::size_t source);  // once

}  // namespace satoku::steps
