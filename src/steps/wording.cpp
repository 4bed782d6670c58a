#include "steps/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/write.hpp"
#include "steps/knowledge.hpp"
#include "steps/techniques.hpp"

namespace satoku::steps {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longest_quotation = 60;
constexpr std::size_t most_premises_named = 4;

// "a, b and c"
std::string series(const Words& items, const char* last = "and") {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last, items.back());
}

std::string either_of(const Domain& values, const char* last = "or") {
  return series(each(values, [](int value) { return std::to_string(value); }), last);
}

// "r1c1's order" and "r1c2's order" are "the orders of r1c1 and r1c2".
std::string joint_name(const Words& names) {
  const std::size_t mark = names.front().find("'s ");
  if (names.size() == 1 || mark == std::string::npos) return series(names);
  const std::string ending = names.front().substr(mark);
  if (!std::ranges::all_of(names, [&](const std::string& name) { return name.ends_with(ending); }))
    return series(names);
  const Words cells = each(names, [&](const std::string& name) { return name.substr(0, name.size() - ending.size()); });
  return fmt::format("the {}s of {}", ending.substr(3), series(cells));
}

// "r1c1 r1c2 have no 8" and "r1c1 r1c2 have no 9" are "r1c1 r1c2 have no 8 or 9".
std::string joint_tests(const Words& sentences) {
  std::vector<std::pair<std::string, Words>> groups;
  for (const std::string& sentence : sentences) {
    std::size_t cut = sentence.rfind(' ') + 1;
    // The second cell of a pair cannot start a list: "joins a and b and c" would say something else.
    const std::string_view opening = std::string_view(sentence).substr(0, cut);
    if (opening.ends_with(" and ") || opening.ends_with(" from ")) cut = sentence.size();
    auto group = std::ranges::find(groups, sentence.substr(0, cut), &std::pair<std::string, Words>::first);
    if (group == groups.end()) group = groups.insert(group, {sentence.substr(0, cut), {}});
    group->second.push_back(sentence.substr(cut));
  }
  const Words parts = each(groups, [](const auto& group) {
    return group.first + series(group.second, group.first.ends_with(" no ") ? "or" : "and");
  });
  return fmt::to_string(fmt::join(parts, "; "));
}

class Narrator {
 public:
  Narrator(const Path& path, const Puzzle& puzzle)
      : path_(path), puzzle_(puzzle), houses_(puzzle.geometry.houses()), left_(values_left(path, puzzle.geometry, 0)) {}

  std::string tell(const Deduction& step) {
    std::string text = argument_of(step);
    if (step.partly_hidden) text += " This leans on a clue that is partly in the fog.";
    for (const auto* facts : {&step.facts, &step.settled}) {
      for (const Fact& fact : *facts) narrow(left_, fact, path_, puzzle_.geometry);
    }
    return text;
  }

 private:
  const Subject& subject_of(const Fact& fact) const { return path_.subjects[fact.subject]; }
  const House* house_for(const Truth& truth) const { return house_of(truth, houses_, puzzle_.geometry); }

  std::string argument_of(const Deduction& step) const {
    if (step.balance) return balance_of(step);
    const std::string grounds = grounds_of(step);
    const std::string premises = premises_of(step);
    const std::string aside = premises.empty() ? "" : " (" + premises + ")";
    switch (step.method) {
      case Deduction::Method::singles:
        return singles_of(step);
      case Deduction::Method::direct:
        if (!grounds.empty()) return fmt::format("By {}{}: {}.", grounds, aside, statement_of(step.facts));
        return fmt::format("{}: {}.", premises.empty() ? "From the candidates" : "Since " + premises,
                           statement_of(step.facts));
      case Deduction::Method::chain:
        return chain_of(step);
      case Deduction::Method::search:
        return fmt::format("Go through the cases of {}: in all of them {}.",
                           grounds.empty() ? layers_of(step) : grounds, statement_of(step.facts));
      case Deduction::Method::sums:
      case Deduction::Method::contradiction:
        break;
    }
    if (step.dead_end) return fmt::format("Contradiction: {}.", lack_of(*step.dead_end));
    return fmt::format("Contradiction: {}{} cannot hold.", grounds.empty() ? "what is known" : grounds, aside);
  }

  // Said from the side where most clues are added, and not taken away.
  std::string balance_of(const Deduction& step) const {
    const Balance& balance = *step.balance;
    std::int64_t votes = 0;
    for (const auto& times : balance.times) votes += times.empty() ? 0 : times.front() > 0 ? 1 : -1;
    const std::int64_t sign = votes < 0 ? -1 : 1;
    Words added;
    Words taken_away;
    Words limits;
    for (std::size_t i = 0; i < step.clues.size(); ++i) {
      const std::string clue = quotation(step.clues[i]);
      const std::vector<std::int64_t>& times = balance.times[i];
      if (times.empty()) limits.push_back(clue);
      if (times.size() > 1) added.push_back("several sums of " + clue);
      if (times.size() != 1) continue;
      const std::int64_t often = std::abs(times.front());
      (times.front() * sign > 0 ? added : taken_away)
          .push_back(often == 1 ? clue : fmt::format("{} times {}", often, clue));
    }
    for (const std::size_t house : step.houses) limits.push_back(houses_[house].name);
    limits.emplace_back("the candidates");
    const std::string outcome =
        balance.spare < 0
            ? "That is a contradiction"
            : fmt::format("With {} to spare, {}", balance.spare == 0 ? "nothing" : std::to_string(balance.spare),
                          statement_of(step.facts));
    return fmt::format("Add up {}{}: that asks for {}. By {}, those cells give at {} {}. {}.", series(added),
                       taken_away.empty() ? "" : ", and take away " + series(taken_away), sign * balance.asked,
                       series(limits), sign > 0 ? "most" : "least", sign * (balance.asked + balance.spare), outcome);
  }

  std::string quotation(std::size_t index) const {
    const Clue& clue = puzzle_.clues[index];
    const bool is_imported = clue.text.starts_with('.') && clue.parts.empty();  // in ISS's notation
    const std::string text = is_imported ? write_clue(puzzle_, clue) : clue.text;
    if (text.size() <= longest_quotation) return "`" + text + "`";
    return fmt::format("the `{}` on line {}", clue.rule->name, clue.place.line);
  }

  std::string grounds_of(const Deduction& step) const {
    Words names = each(step.clues, [&](std::size_t clue) { return quotation(clue); });
    for (const std::size_t house : step.houses) names.push_back(houses_[house].name);
    return series(names);
  }

  std::string layers_of(const Deduction& step) const {
    std::set<std::size_t> subjects;
    for (const Fact& premise : step.premises) {
      if (subject_of(premise).kind == Subject::Kind::value) subjects.insert(premise.subject);
    }
    if (subjects.empty()) return "the candidates";
    return "what is left for " + joint_name(each(subjects, [&](std::size_t one) { return path_.subjects[one].words; }));
  }

  // Why a chain cannot go on, where no truth runs out.
  std::string clash_of(const Deduction& step) const {
    if (!step.clues.empty()) return step.clues.size() == 1 ? "breaks the clue" : "breaks the clues";
    std::vector<Fact> settled;
    for (const Fact& premise : step.premises) {
      if (subject_of(premise).kind != Subject::Kind::digit && left_[premise.subject].fixed())
        settled.push_back({premise.subject, left_[premise.subject].min(), true});
    }
    return settled.empty() ? "clashes with " + layers_of(step) : "cannot be, as " + statement_of(settled);
  }

  // Only what was settled is worth recalling: the rest is in the pencil marks.
  std::string premises_of(const Deduction& step) const {
    std::vector<Fact> settled;
    for (const Fact& premise : step.premises) {
      if (left_[premise.subject].fixed()) settled.push_back({premise.subject, left_[premise.subject].min(), true});
    }
    std::ranges::sort(settled);
    settled.erase(std::unique(settled.begin(), settled.end()), settled.end());
    return settled.empty() || settled.size() > most_premises_named ? "" : statement_of(settled);
  }

  // Subjects of which the same is said share a phrase, and each gets the shorter of "is" and "is not".
  std::string statement_of(const std::vector<Fact>& facts) const {
    std::map<std::size_t, Domain> after;
    for (const Fact& fact : facts) {
      Domain& values = after.try_emplace(fact.subject, left_[fact.subject]).first->second;
      values = fact.holds ? Domain{fact.value} : values - Domain{fact.value};
    }
    std::vector<std::pair<std::string, Words>> phrases;
    for (const auto& [index, values] : after) {
      const Subject& subject = path_.subjects[index];
      const Domain lost = left_[index] - values;
      std::string verb = values.empty()                                 ? " left without a candidate"
                         : lost.empty() || values.size() <= lost.size() ? " " + either_of(values)
                                                                        : " not " + either_of(lost);
      if (subject.kind == Subject::Kind::test) verb = "";
      auto phrase = std::ranges::find(phrases, verb, &std::pair<std::string, Words>::first);
      if (phrase == phrases.end()) phrase = phrases.insert(phrase, {verb, {}});
      phrase->second.push_back(verb.empty() && !values.contains(1) ? subject.denial : subject.words);
    }
    const Words parts = each(phrases, [](const auto& phrase) {
      const auto& [verb, names] = phrase;
      return verb.empty() ? joint_tests(names)
                          : fmt::format("{} {}{}", joint_name(names), names.size() > 1 ? "are" : "is", verb);
    });
    return fmt::to_string(fmt::join(parts, "; "));
  }

  Truth what_is_left_of(Truth truth) const {
    std::erase_if(truth.options, [&](const Fact& option) { return !left_[option.subject].contains(option.value); });
    return truth;
  }

  std::string subjects_of(const std::vector<Truth>& truths) const {
    std::set<std::size_t> subjects;
    for (const Truth& truth : truths) {
      for (const Fact& option : truth.options) subjects.insert(option.subject);
    }
    return series(each(subjects, [&](std::size_t subject) { return path_.subjects[subject].words; }));
  }

  std::string place_of(const Truth& truth) const {
    const House* house = house_for(truth);
    return house != nullptr ? house->name : "the set of " + subjects_of({truth});
  }

  std::string lack_of(const Truth& truth) const {
    const Fact& first = truth.options.front();
    if (truth.options.size() == 1) return fmt::format("{} cannot be {}", subject_of(first).words, first.value);
    if (truth.is_of_subject()) return fmt::format("nothing is left for {}", subject_of(first).words);
    return fmt::format("{} has no place for {}", place_of(truth), first.value);
  }

  std::string why_last(const Truth& truth) const {
    return truth.is_of_subject() ? "its last candidate" : "only place in " + place_of(truth);
  }

  std::string singles_of(const Deduction& step) const {
    const Fact& first = step.facts.front();
    if (step.facts.size() == 1 && step.truths[0].is_of_subject())
      return fmt::format("Naked single: {} can only be {}.", subject_of(first).words, first.value);
    if (step.facts.size() == 1) {
      return fmt::format("Hidden single: in {}, {} fits only {}.", place_of(step.truths[0]), first.value,
                         subject_of(first).words);
    }
    Words singles;
    for (std::size_t i = 0; i < step.facts.size(); ++i)
      singles.push_back(fmt::format("{} ({})", statement_of({step.facts[i]}), why_last(step.truths[i])));
    return fmt::format("Singles: {}.", fmt::join(singles, ", "));
  }

  // The pattern that a named technique rests on; empty for a chain.
  std::string pattern_of(Technique::Shape shape, const Deduction& step, const std::vector<Truth>& truths) const {
    std::vector<int> values;
    for (const Truth& truth : truths) {
      for (const Fact& option : truth.options) values.push_back(option.value);
    }
    const std::string digits = either_of(Domain(values), "and");
    if (shape == Technique::Shape::chain) return "";
    if (shape == Technique::Shape::naked_subset) return fmt::format("{} hold {}", subjects_of(truths), digits);
    Words places = each(step.truths, [&](const Truth& truth) { return place_of(truth); });
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return fmt::format("in {}, {} {} only {}", series(places), digits, places.size() < truths.size() ? "fit" : "fits",
                       subjects_of(truths));
  }

  std::string chain_of(const Deduction& step) const {
    const std::vector<Truth> truths = each(step.truths, [&](const Truth& truth) { return what_is_left_of(truth); });
    const auto houses = each(step.truths, [&](const Truth& truth) { return house_for(truth); });
    const auto [shape, name] =
        step.is_plain && step.clues.empty() ? technique_of(truths, houses, puzzle_.geometry) : Technique();
    if (const std::string pattern = pattern_of(shape, step, truths); !pattern.empty())
      return fmt::format("{}: {}, so {}.", name, pattern, statement_of(step.facts));

    Words links;
    for (auto link = step.chain.begin(); link != step.chain.end();) {
      if (link->last_option_of) {
        links.push_back(fmt::format("{} ({})", statement_of({link->fact}), why_last(*link->last_option_of)));
        ++link;
        continue;
      }
      std::vector<Fact> forced;
      for (; link != step.chain.end() && !link->last_option_of; ++link) forced.push_back(link->fact);
      links.push_back(statement_of(forced));
    }
    const std::string clues = series(each(step.clues, [&](std::size_t clue) { return quotation(clue); }));
    std::string outcome =
        links.empty() ? "That " + clash_of(step) : fmt::format("Then {}, ", fmt::join(links, ", then "));
    if (!links.empty()) outcome += step.dead_end ? "and " + lack_of(*step.dead_end) : "which " + clash_of(step);
    if (links.empty() && step.dead_end) outcome = "Then " + lack_of(*step.dead_end);

    const Fact& first = step.facts.front();
    const Domain& values = subject_of(first).values;
    const Fact assumed{first.subject, first.holds ? values.min() + values.max() - first.value : first.value, true};
    const std::string opening = !clues.empty() ? "With " + clues + ", suppose"
                                : name.empty() ? "Suppose"
                                               : name + ": suppose";
    return fmt::format("{} {}. {}. So {}{}.", opening, statement_of({assumed}), outcome,
                       step.facts.size() > 1 ? "by this and the like, " : "", statement_of(step.facts));
  }

  const Path& path_;
  const Puzzle& puzzle_;
  std::vector<House> houses_;
  std::vector<Domain> left_;  // before the step being told
};

}  // namespace

std::vector<std::string> wording_of(const Path& path, const Puzzle& puzzle) {
  Narrator narrator(path, puzzle);
  return each(path.steps, [&](const Deduction& step) { return narrator.tell(step); });
}

}  // namespace satoku::steps
