// What the grammar may ask about a puzzle.
#pragma once

#include <compare>
#include <map>
#include <set>
#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku::prose {

// The clues that a player would take for one rule.
struct ClueKind {
  std::string rule;
  Form form;
  std::string figure;  // the same for kinds that only their colour tells apart
  std::string colour;
  std::string amount;  // of a line or a dot: the 5 of a whisper

  bool has_key(const std::string& key) const;  // see Topic

  friend auto operator<=>(const ClueKind&, const ClueKind&) = default;
};

struct Facts {
  explicit Facts(const Puzzle& puzzle);

  // `kind` may be null, for a topic that is about none.
  bool fits(const std::string& slot, const std::string& word, const ClueKind* kind) const;
  bool is_sole(const ClueKind& kind) const;  // no other rule has its figure

  const Geometry& board;
  std::set<ClueKind> kinds;
  std::set<std::string> names;                 // english.txt lists them
  std::map<std::string, std::string> wording;  // each sentence that we would write, and its rule
};

}  // namespace satoku::prose
