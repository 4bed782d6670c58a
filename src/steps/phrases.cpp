#include "steps/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <span>
#include <tuple>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_words_of_notes = 40;

bool has_states(const Subject& subject) { return !subject.states[0].empty(); }

// Three or more cells in succession along a row or a column are one item, as in a clue.
Words runs_of(const Subjects& subjects, Ids some) {
  const auto find = [&](std::size_t from, Step step) {
    const Subject& last = subjects[from];
    return std::ranges::find_if(some, [&](std::size_t other) {
      return last.cells.size() == 1 && subjects[other].cells == Cells{last.cells[0] + step};
    });
  };
  std::ranges::sort(some);
  Words items;
  while (!some.empty()) {
    Ids run{some.front()};
    for (const Step step : {Step{0, 1}, Step{1, 0}}) {
      Ids line{some.front()};
      for (auto next = find(line.back(), step); next != some.end(); next = find(line.back(), step))
        line.push_back(*next);
      if (line.size() > std::max<std::size_t>(2, run.size())) run = line;
    }
    items.push_back(subjects[run[0]].noun + (run.size() > 1 ? '-' + subjects[run.back()].noun : ""));
    std::erase_if(some, [&](std::size_t one) { return std::ranges::count(run, one) > 0; });
  }
  return items;
}

std::string predicate_of(const Subject& subject, const Remark& remark) {
  if (has_states(subject) && is_single(remark.values))
    return subject.states.at(lowest(remark.values) ^ (remark.is_denial ? 1U : 0U));
  if (remark.instead_of != 0)
    return fmt::format("not {} but {}", values_text(subject.among(remark.instead_of)),
                       values_text(subject.among(remark.values)));
  if (remark.long_gone != 0)
    return fmt::format("{} ({} being gone)", values_text(subject.among(remark.values)),
                       values_text(subject.among(remark.long_gone), "and"));
  return (remark.is_denial ? "not " : "") + values_text(subject.among(remark.values));
}

}  // namespace

std::string series(const Words& items, const char* conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(std::span(items).first(items.size() - 1), ", "), conjunction, items.back());
}

std::string capitalised(std::string sentence) {
  const std::string first = sentence.substr(0, sentence.find_first_of(" ,:"));
  const bool is_word = std::ranges::all_of(first, [](unsigned char c) { return std::islower(c) != 0 || c == '-'; });
  if (!first.empty() && is_word) sentence[0] = static_cast<char>(std::toupper(sentence[0]));
  return sentence;
}

std::string spaced(std::string name) {
  std::ranges::replace_if(
      name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  return name;
}

std::size_t word_count(const std::string& text) { return static_cast<std::size_t>(std::ranges::count(text, ' ')) + 1; }

std::string values_text(const Domain& values, const char* conjunction) {
  Words items;
  for (std::size_t first = 0; first < values.size(); ++first) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    items.push_back(std::to_string(values[first]));
    if (last < first + 3) continue;
    items.back() += fmt::format("{}{}", values.min() < 0 ? " to " : "–", values[last]);
    first = last;
  }
  return series(items, conjunction);
}

std::string with_article(int value) {
  return fmt::format("{} {}", value == 8 || value == 11 || value == 18 ? "an" : "a", value);
}

std::string noun_of(const Subject& subject) {
  return subject.aspect.empty() ? subject.noun : subject.noun + "'s " + subject.aspect;
}

std::string token_of(const Subject& subject) {
  if (has_states(subject)) return fmt::format("[{} {}]", subject.noun, subject.states[1]);
  return subject.aspect.empty() ? subject.noun : fmt::format("{}({})", subject.function, subject.noun);
}

std::string nouns_of(const Subjects& subjects, const Ids& some, const char* conjunction) {
  const Subject& first = subjects[some.front()];
  const auto is_alike = [&](std::size_t one) {
    return subjects[one].aspect == first.aspect && subjects[one].states == first.states;
  };
  if (some.size() == 1) return noun_of(first);
  if (!std::ranges::all_of(some, is_alike))
    return series(each(some, [&](std::size_t one) { return token_of(subjects[one]); }), conjunction);
  const std::string nouns = series(runs_of(subjects, some), conjunction);
  return first.aspect.empty() ? nouns : fmt::format("the {}s of {}", first.aspect, nouns);
}

std::string note_of(const Subject& subject, Mask values) {
  if (has_states(subject)) return subject.noun + ' ' + subject.states.at(lowest(values));
  const Domain in = subject.among(values);
  const Domain out = subject.among(~values);
  if (in.size() > 2 && in.max() < out.min()) return fmt::format("{}≤{}", token_of(subject), in.max());
  if (in.size() > 2 && in.min() > out.max()) return fmt::format("{}≥{}", token_of(subject), in.min());
  const bool is_denial = out.size() < in.size();
  return fmt::format("{}{}{}", token_of(subject), is_denial ? "≠" : "=", fmt::join(is_denial ? out : in, "/"));
}

std::string with_notes(const Subjects& subjects, const Claims& claims) {
  Words notes;
  std::vector<Remark> states;
  std::map<std::size_t, Mask> merged;
  for (const auto& [subject, values] : claims) merged.try_emplace(subject, values).first->second &= values;
  std::map<std::pair<std::string, std::vector<int>>, Ids> alike;  // by aspect and candidates
  const auto fellows = [&](std::size_t subject, Mask values) -> Ids& {
    return alike[{subjects[subject].aspect, subjects[subject].among(values).values()}];
  };
  for (const auto& [subject, values] : merged) {
    const bool is_open = !is_single(values) && (subjects[subject].all() & ~values) != 0;
    if (subjects[subject].cells.size() == 1 && is_open) fellows(subject, values).push_back(subject);
  }
  Words lists;
  for (const auto& [subject, values] : merged) {
    const Subject& own = subjects[subject];
    if ((own.all() & ~values) == 0) continue;
    const Ids& some = fellows(subject, values);
    const bool is_denial = size_of(own.all() & ~values) < size_of(own.all() & values);
    if (has_states(own)) {
      states.push_back({subject, values});
    } else if (some.size() < 3 || own.cells.size() != 1) {
      notes.push_back(note_of(own, values));
    } else if (subject == some[0]) {
      lists.push_back(
          fmt::format("{} {} {} {}", is_denial ? "no" : "only", fmt::join(own.among(is_denial ? ~values : values), "/"),
                      own.aspect.empty() ? "in" : "among", nouns_of(subjects, some, is_denial ? "or" : "and")));
    }
  }
  Words parts;
  if (!notes.empty()) lists.insert(lists.begin(), series(notes));
  if (!lists.empty()) parts.push_back(fmt::format("with {}", fmt::join(lists, ", and ")));
  if (!states.empty()) parts.push_back("as " + remarks_text(subjects, states, " and "));
  if (parts.empty()) return "";
  const std::string text = fmt::to_string(fmt::join(parts, ", and "));
  return word_count(text) > most_words_of_notes ? "with what is known so far, " : text + ", ";
}

std::string remarks_text(const Subjects& subjects, const std::vector<Remark>& remarks, const char* between,
                         bool are_alternatives) {
  struct Clause {
    std::string aspect;
    std::string predicate;
    Ids subjects;
  };
  std::vector<Clause> clauses;
  for (const Remark& remark : remarks) {
    const Subject& subject = subjects[remark.subject];
    const std::string predicate = predicate_of(subject, remark);
    auto clause = std::ranges::find_if(clauses, [&](const Clause& one) {
      return std::tie(one.aspect, one.predicate) == std::tie(subject.aspect, predicate);
    });
    if (clause == clauses.end()) clause = clauses.insert(clause, {subject.aspect, predicate});
    clause->subjects.push_back(remark.subject);
  }
  const Words texts = each(clauses, [&](const Clause& clause) {
    return fmt::format("{} {} {}", nouns_of(subjects, clause.subjects, are_alternatives ? "or" : "and"),
                       clause.subjects.size() > 1 && !are_alternatives ? "are" : "is", clause.predicate);
  });
  return fmt::to_string(fmt::join(texts, between));
}

std::string repeat_text(const Subjects& subjects, const Ids& both, Mask value, const std::string& against) {
  return fmt::format("{} are both {}, against {}", nouns_of(subjects, both), subjects[both[0]].values[lowest(value)],
                     against);
}

std::string expression_of(const Subject& subject, Mask values) {
  const Domain in = subject.among(values);
  const Domain out = subject.among(~values);
  if (subject.kind == Subject::Kind::test && in.fixed()) return (in.min() == 0 ? "not " : "") + subject.name;
  if (in.fixed()) return fmt::format("{} == {}", subject.name, in.min());
  if (out.fixed()) return fmt::format("{} != {}", subject.name, out.min());
  const bool is_denial = out.size() < in.size() && !out.empty();
  return fmt::format("{} {}in [{}]", subject.name, is_denial ? "not " : "", fmt::join(is_denial ? out : in, ", "));
}

}  // namespace satoku::steps
