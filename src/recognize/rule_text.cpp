#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <map>
#include <set>
#include <span>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/read.hpp"
#include "recognize/guesses.hpp"
#include "recognize/readings.hpp"
#include "recognize/stages.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

constexpr const char* legend = "the legend";

std::vector<std::string> parts_of(const std::string& sentence) {
  std::vector<std::string> parts;
  for (std::string& part : boost::split(parts, sentence, boost::is_any_of(";")))
    boost::trim(part, std::locale::classic());
  return parts;
}

}  // namespace

std::vector<Guess> spelt_clues(const Prose& prose, const Puzzle& puzzle, std::vector<Clue>& clues) {
  std::map<std::string, Guess> by_rule;
  for (const std::string& sentence : prose.sentences) {
    for (const std::string& text : parts_of(sentence)) {
      const std::optional<Clue> clue = read_legend_clue(text, puzzle);
      if (!clue) continue;
      const std::string& rule = clues.emplace_back(*clue).rule->name;
      by_rule.try_emplace(rule, Guess{{rule, legend, sentence}, rule}).first->second.add({*clue});
    }
  }
  return each(by_rule, [](const auto& entry) { return entry.second; });
}

std::vector<prose::Account> account_with(const Puzzle& puzzle, std::vector<Guess>& guesses) {
  std::set<std::string> rules;
  std::set<std::string> spelt;
  for (const Guess* guess : standing(guesses)) {
    rules.insert(guess->rule);
    if (guess->source == legend) spelt.insert(guess->clues.begin(), guess->clues.end());
  }
  std::vector<prose::Account> accounts = prose::account_for_rules(with_guesses(puzzle, standing(guesses)), rules);
  for (prose::Account& account : accounts) {
    if (std::ranges::all_of(parts_of(account.sentence), [&](const std::string& part) { return spelt.contains(part); }))
      account.is_open = false;
  }
  return accounts;
}

void follow_sentences(const Puzzle& puzzle, std::vector<Guess>& guesses) {
  for (const prose::Account& account : account_with(puzzle, guesses))
    std::erase_if(guesses, [&](const Guess& guess) { return account.denied.contains(guess.rule); });

  std::vector<Guess> supposed = guesses;
  for (const auto& rule : all_rules()) {
    const auto is_its_clue = [&](const Clue& clue) { return clue.rule == rule; };
    const bool is_global = rule->shape == Shape::none && rule->parameters.empty() && rule->look.form == Form::words;
    if (is_global && !rule->is("all-kropki-given") && !rule->is("all-xv-given") &&
        std::ranges::none_of(puzzle.clues, is_its_clue))
      supposed.emplace_back(Guess{{rule->name, "the rule text"}, rule->name})
          .add({{.rule = rule, .place = {"<recognized>"}, .text = rule->name}});
  }
  const std::vector<prose::Account> accounts = account_with(puzzle, supposed);
  for (Guess& guess : std::span(supposed).subspan(guesses.size())) {
    const auto states_it = [&](const prose::Account& account) { return account.stated.contains(guess.rule); };
    const auto account = std::ranges::find_if(accounts, states_it);
    if (account == accounts.end()) continue;
    guess.sentence = account->sentence;
    guesses.push_back(std::move(guess));
  }
}

bool is_doubtful(const Guess& guess, const Puzzle& puzzle, const std::vector<prose::Account>& accounts) {
  const std::string& rule = guess.rule_name;
  // Custom alone will do only where a stored solution has tested it.
  bool is_stated = guess.signs.empty() || (guess.sentence.empty() && !puzzle.open.stored_solution.empty());
  for (const prose::Account& account : accounts) {
    is_stated = is_stated || account.stated.contains(rule);
    if (!account.is_open) continue;
    const auto is_about_it = [&](const Clause& clause) {
      if (clause.says(changes_of_rules)) return true;
      if (guess.signs.empty()) return clause.says(rule.substr(rule.find('-') + 1)) && guess.source != legend;
      return std::ranges::any_of(guess.signs, [&](const Sign* sign) { return speaks_of(clause, *sign); });
    };
    if (account.sentence == guess.sentence || std::ranges::any_of(Prose({account.sentence}).clauses, is_about_it))
      return true;
  }
  // Whether the digits of a cage may repeat need not be said where they cannot.
  const std::vector<House> houses = puzzle.geometry.houses();
  const auto is_in_one_house = [&](const Sign* sign) {
    return std::ranges::any_of(houses,
                               [&](const House& house) { return std::ranges::includes(house.cells, sign->cells); });
  };
  return guess.is_ambiguous || !(is_stated || (rule == "cage" && !guess.sentence.empty() &&
                                               std::ranges::all_of(guess.signs, is_in_one_house)));
}

std::optional<Guess> guess_digits(const Prose& prose, const Puzzle& puzzle) {
  const Domain& present = puzzle.geometry.digits;
  for (std::size_t index = 0; index < prose.clauses.size() && puzzle.open.stored_solution.empty(); ++index) {
    const Clause& clause = prose.clauses[index];
    const std::vector<int> numbers =
        clause.says(digits_phrase) ? clause.numbers_after(digits_phrase) : std::vector<int>();
    if (numbers.size() < 2 || numbers[0] > 1 || numbers[1] > 9) continue;
    const Domain digits = Domain::range(numbers[0], numbers[1]);
    if (digits == present || digits.size() < present.size()) break;
    const std::string header = fmt::format("digits: {}..{}", numbers[0], numbers[1]);
    return Guess{{header, "the rule text", prose.sentences[clause.sentence], {header}}, "digits", digits};
  }
  return std::nullopt;
}

}  // namespace satoku::recognize
