// The sentences that setters use for the usual rules. english.txt has them, and explains their notation.
#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "language/libraries.hpp"
#include "prose/sentences.hpp"

namespace satoku::prose {

const std::vector<EmbeddedFile>& grammar_files();

struct Pattern {
  enum class Kind { word, sequence, choice, repetition, phrase, slot, fact, denial };

  Kind kind = Kind::sequence;
  std::string text;
  std::vector<Pattern> parts;
};

using Phrases = std::map<std::string, Pattern, std::less<>>;

// The ways to state one rule, or with no keys to state none.
struct Topic {
  std::vector<std::string> keys;  // of the clues that it is about: "whisper", "white-dot 1" or "sum as line"
  bool is_partial = false;        // it says less than those clues do
  Phrases phrases;                // its statements are `body`
};

class Grammar {
 public:
  explicit Grammar(std::string_view text);  // throws std::logic_error
  static const Grammar& english();

  // With one word for each set of synonyms, and no plurals.
  std::vector<Word> simplified(std::vector<Word> words) const;
  Pattern quotation(std::string_view sentence) const;

  const std::vector<Topic>& topics() const { return topics_; }
  const Pattern& phrase(std::string_view name, const Topic& topic) const;
  bool is_filler(const std::string& word) const { return fillers_.contains(word); }

 private:
  Pattern parse_choice(std::string_view& text) const;
  Pattern parse_sequence(std::string_view& text) const;

  std::map<std::vector<std::string>, std::string> synonyms_;
  std::set<std::string> fillers_;
  Phrases phrases_;
  std::vector<Topic> topics_;
};

// Runs patterns over one sentence, from many places at once, so that no pattern can make it backtrack.
class Matcher {
 public:
  static constexpr std::size_t most_words = 127;
  using Places = std::bitset<most_words + 1>;  // bit i lies before word i

  // What the patterns ask about the puzzle.
  struct Context {
    const Topic& topic;
    std::function<bool(const std::string& slot, const std::string& word)> fits;
    std::function<bool(const std::string& fact)> holds;
    std::function<bool(const std::string& fact)> fails;
  };

  Matcher(const Grammar& grammar, std::vector<Word> words);  // requires at most so many

  const std::vector<Word>& words() const { return words_; }
  Places past_fillers(Places places) const;
  Places ends(const Pattern& pattern, Places starts, const Context& context) const;

 private:
  const Grammar& grammar_;
  std::vector<Word> words_;
  std::map<std::string, Places, std::less<>> places_;
  Places fillers_;
};

}  // namespace satoku::prose
