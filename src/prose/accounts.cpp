#include "prose/accounts.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "prose/facts.hpp"
#include "prose/grammar.hpp"

namespace satoku::prose {
namespace {

using Places = Matcher::Places;

// A topic, and the clues that make it true of this puzzle.
struct Subject {
  const Topic* topic;
  const ClueKind* kind;
  std::string rule;  // that it states in full, if any
};

class Accountant {
 public:
  Accountant(const Puzzle& puzzle, const std::set<std::string>& more_facts) : facts_(puzzle) {
    facts_.names.insert(more_facts.begin(), more_facts.end());
    for (const Topic& topic : grammar_.topics()) {
      if (topic.keys.empty()) subjects_.push_back({&topic, nullptr});
      for (const ClueKind& kind : facts_.kinds) {
        if (std::ranges::any_of(topic.keys, [&](const std::string& key) { return kind.has_key(key); }))
          subjects_.push_back({&topic, &kind, topic.is_partial ? "" : kind.rule});
      }
    }
    for (const auto& [wording, rule] : facts_.wording) {
      Topic& quoted = quoted_.emplace_back(Topic{{rule}});
      Pattern& sentences = quoted.phrases["wording"] = {Pattern::Kind::choice};
      for (const std::string& sentence : sentences_of(wording)) sentences.parts.push_back(grammar_.quotation(sentence));
      quoted.phrases["body"] = {Pattern::Kind::phrase, "legend"};
      subjects_.push_back({&quoted, nullptr, rule});
    }
  }

  Account account_for(const std::string& sentence) const {
    Account account{sentence};
    std::vector<Word> words = grammar_.simplified(words_of(sentence));
    if (words.size() > Matcher::most_words) return account;
    const Matcher matcher(grammar_, std::move(words));
    std::set<std::string> obstacles;
    const auto fails = [&](const std::string& fact) {
      if (facts_.names.contains(fact)) obstacles.insert(fact);
      return !facts_.names.contains(fact);
    };
    if (auto stated = read(matcher, fails)) return {sentence, false, std::move(*stated)};
    for (const std::string& obstacle : obstacles) {
      const auto fails_or_is_it = [&](const std::string& fact) {
        return fact == obstacle || !facts_.names.contains(fact);
      };
      if (read(matcher, fails_or_is_it)) account.denied.insert(obstacle);
    }
    return account;
  }

 private:
  // The rules that it states, if it is a chain of true statements from end to end.
  std::optional<std::set<std::string>> read(const Matcher& matcher,
                                            const std::function<bool(const std::string&)>& fails) const {
    const std::vector<Word>& words = matcher.words();
    const Topic no_topic;
    const auto run = [&](std::string_view phrase, Places starts, const Subject& subject) {
      const Topic& topic = *subject.topic;
      const auto fits = [&](const std::string& slot, const std::string& word) {
        return facts_.fits(slot, word, subject.kind);
      };
      const auto holds = [&](const std::string& fact) {
        if (fact == "is line") return subject.kind != nullptr && subject.kind->form == Form::line;
        if (fact != "meant") return facts_.names.contains(fact);
        const Matcher::Context plain{topic, fits, [](const std::string&) { return false; }, fails};
        return subject.kind != nullptr &&
               (facts_.is_sole(*subject.kind) || matcher.ends(grammar_.phrase("name", topic), ~Places(), plain).any());
      };
      return matcher.ends(grammar_.phrase(phrase, topic), starts, {topic, fits, holds, fails});
    };
    // What follows a rule and a colon is about that rule alone, so only its own topic may go on there.
    Places commas = Places().set(words.size());
    Places colons;
    for (std::size_t at = 1; at < words.size(); ++at) {
      const Places here = Places().set(at);
      colons[at] = words[at].before == Word::Gap::colon;
      commas[at] = !colons[at] && (words[at].before == Word::Gap::comma || run("link", here, {&no_topic}).any());
    }
    std::set<std::string> stated;
    Places reached = Places().set(0);
    for (Places fresh = reached; fresh.any(); reached |= fresh) {
      const Places starts = run("opening", fresh, {&no_topic});
      fresh.reset();
      for (const Subject& subject : subjects_) {
        const Places ends = matcher.past_fillers(run("statement", starts, subject)) &
                            (subject.topic->keys.empty() ? commas | colons : commas);
        if (ends.any() && !subject.rule.empty()) stated.insert(subject.rule);
        fresh |= ends & ~reached;
      }
    }
    return reached[words.size()] ? std::optional(stated) : std::nullopt;
  }

  const Grammar& grammar_ = Grammar::english();
  Facts facts_;
  std::deque<Topic> quoted_;
  std::vector<Subject> subjects_;
};

bool has_unread_text(const Puzzle& puzzle) {
  return std::ranges::count(puzzle.open.parts, OpenPart::Kind::rule_text, &OpenPart::kind) > 0;
}

}  // namespace

std::vector<Account> account_for_rules(const Puzzle& puzzle, const std::set<std::string>& more_facts) {
  const Accountant accountant(puzzle, more_facts);
  return each(sentences_of(puzzle.shown.rules), [&](const std::string& one) { return accountant.account_for(one); });
}

void read_rule_text(Puzzle& puzzle, const std::vector<Account>& accounts) {
  if (!has_unread_text(puzzle)) return;
  std::erase_if(puzzle.open.parts, [](const OpenPart& part) { return part.kind == OpenPart::Kind::rule_text; });
  for (const auto& [sentence, is_open, stated, denied] : accounts) {
    // A sentence that takes a rule away may add solutions, so no stored solution can settle it.
    if (!denied.empty()) {
      puzzle.open.parts.push_back(
          {OpenPart::Kind::rule, *denied.begin(), "the clash of the clues with “" + sentence + "”"});
    } else if (is_open) {
      puzzle.open.parts.push_back({OpenPart::Kind::sentence, "rules", sentence});
    }
  }
}

void read_rule_text(Puzzle& puzzle) {
  if (has_unread_text(puzzle)) read_rule_text(puzzle, account_for_rules(puzzle));
}

}  // namespace satoku::prose
