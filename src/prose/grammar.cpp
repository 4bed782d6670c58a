#include "prose/grammar.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <iterator>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku::prose {
namespace {

using Part = Pattern::Kind;

constexpr std::size_t longest_synonym = 4;

std::vector<std::string> items_of(std::string_view list, const char* separators) {
  std::vector<std::string> items;
  for (std::string& item : boost::split(items, list, boost::is_any_of(separators))) boost::trim(item);
  std::erase(items, "");
  return items;
}

std::string singular(std::string word) {
  if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && word != "this") word.pop_back();
  return word;
}

std::string_view take_up_to(std::string_view& text, const char* ends) {
  const std::string_view taken = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(taken.size());
  return taken;
}

void take_closing(std::string_view& text) {
  if (text.empty()) throw std::logic_error("a bracket of the grammar is not closed");
  text.remove_prefix(1);
}

void add_alternative(Pattern& choice, Pattern alternative) {
  choice.kind = Part::choice;
  choice.parts.push_back(std::move(alternative));
}

}  // namespace

Grammar::Grammar(std::string_view text) {
  for (const std::string& line : items_of(boost::replace_all_copy(std::string(text), "\n  ", " "), "\n")) {
    std::string_view rest = line;
    if (line.starts_with('#')) continue;
    if (const std::size_t sign = line.find(" == "); sign != std::string::npos) {
      for (const std::string& other : items_of(rest.substr(sign + 4), ","))
        synonyms_[items_of(other, " ")] = line.substr(0, sign);
    } else if (line.starts_with("~ ")) {
      for (const std::string& word : items_of(rest.substr(2), " ")) fillers_.insert(singular(word));
    } else if (line.starts_with('@')) {
      topics_.push_back({items_of(rest.substr(1), "|?"), line.ends_with('?')});
    } else {
      const std::size_t equals = line.starts_with('$') ? line.find(' ') : 0;
      const bool is_named = equals > 0 && equals != std::string::npos && rest.substr(equals).starts_with(" = ");
      if (is_named) rest.remove_prefix(equals + 3);
      Phrases& phrases = topics_.empty() ? phrases_ : topics_.back().phrases;
      add_alternative(phrases[is_named ? line.substr(1, equals - 1) : "body"], parse_choice(rest));
      if (!rest.empty()) throw std::logic_error("a bracket of the grammar is not opened: " + line);
    }
  }
}

const Grammar& Grammar::english() {
  static const Grammar grammar(grammar_files().front().text);
  return grammar;
}

Pattern Grammar::parse_choice(std::string_view& text) const {
  Pattern choice;
  add_alternative(choice, parse_sequence(text));
  while (text.starts_with('|')) {
    text.remove_prefix(1);
    add_alternative(choice, parse_sequence(text));
  }
  return choice;
}

Pattern Grammar::parse_sequence(std::string_view& text) const {
  Pattern sequence;
  std::vector<Pattern>& parts = sequence.parts;
  while (true) {
    std::ranges::move(quotation(take_up_to(text, "()[]|*$<{")).parts, std::back_inserter(parts));
    if (text.empty() || std::string_view(")]|").find(text.front()) != std::string_view::npos) return sequence;
    const char opening = text.front();
    text.remove_prefix(1);
    if (opening == '*') {
      parts.back() = {Part::repetition, "", {parts.back()}};
    } else if (opening == '$') {
      parts.push_back({Part::phrase, std::string(take_up_to(text, " ()[]|*"))});
    } else if (opening == '(' || opening == '[') {
      parts.push_back(parse_choice(text));
      if (opening == '[') add_alternative(parts.back(), {});
      take_closing(text);
    } else {
      const bool is_denial = text.starts_with('!');
      const std::string name(take_up_to(text, ">}").substr(is_denial ? 1 : 0));
      parts.push_back({opening == '<' ? Part::slot : is_denial ? Part::denial : Part::fact, name});
      take_closing(text);
    }
  }
}

std::vector<Word> Grammar::simplified(std::vector<Word> words) const {
  std::vector<Word> simple;
  for (auto first = words.begin(); first != words.end();) {
    Word word{singular(first->text), first->before};
    auto last = first + 1;
    std::vector<std::string> run;
    for (auto end = first; end != words.end() && run.size() < longest_synonym;) {
      run.push_back((end++)->text);
      auto synonym = synonyms_.find(run);
      run.back() = singular(run.back());
      if (synonym == synonyms_.end()) synonym = synonyms_.find(run);
      if (synonym != synonyms_.end()) std::tie(word.text, last) = std::pair(synonym->second, end);
    }
    simple.push_back(std::move(word));
    first = last;
  }
  return simple;
}

Pattern Grammar::quotation(std::string_view sentence) const {
  if (sentence.find_first_not_of(' ') == std::string_view::npos) return {};
  return {.parts = each(simplified(words_of(sentence)), [](const Word& word) {
            return Pattern{Part::word, word.text};
          })};
}

const Pattern& Grammar::phrase(std::string_view name, const Topic& topic) const {
  for (const Phrases* phrases : {&topic.phrases, &phrases_}) {
    if (const auto found = phrases->find(name); found != phrases->end()) return found->second;
  }
  throw std::logic_error("the grammar has no phrase " + std::string(name));
}

Matcher::Matcher(const Grammar& grammar, std::vector<Word> words) : grammar_(grammar), words_(std::move(words)) {
  for (std::size_t at = 0; at < words_.size(); ++at) {
    places_[words_[at].text].set(at);
    // "Not all differ" is no way to say that none do.
    const bool is_denied = at > 0 && words_[at - 1].text == "not" && words_[at].text == "all";
    fillers_[at] = grammar.is_filler(words_[at].text) && !is_denied;
  }
}

Matcher::Places Matcher::past_fillers(Places places) const {
  for (Places step = places; (step = (step & fillers_) << 1).any();) places |= step;
  return places;
}

Matcher::Places Matcher::ends(const Pattern& pattern, Places starts, const Context& context) const {
  if (starts.none()) return starts;
  Places found;
  switch (pattern.kind) {
    case Part::word:
      if (const auto word = places_.find(pattern.text); word != places_.end())
        found = past_fillers(starts) & word->second;
      return found << 1;
    case Part::slot:
      starts = past_fillers(starts);
      for (std::size_t at = 0; at < words_.size(); ++at)
        found[at + 1] = starts[at] && context.fits(pattern.text, words_[at].text);
      return found;
    case Part::sequence:
      for (const Pattern& part : pattern.parts) {
        if ((starts = ends(part, starts, context)).none()) break;
      }
      return starts;
    case Part::choice:
      for (const Pattern& part : pattern.parts) found |= ends(part, starts, context);
      return found;
    case Part::repetition:
      for (found = starts; (starts = ends(pattern.parts.front(), starts, context) & ~found).any();) found |= starts;
      return found;
    case Part::phrase:
      return ends(grammar_.phrase(pattern.text, context.topic), starts, context);
    case Part::fact:
      return context.holds(pattern.text) ? starts : found;
    case Part::denial:
      return context.fails(pattern.text) ? starts : found;
  }
  return found;
}

}  // namespace satoku::prose
