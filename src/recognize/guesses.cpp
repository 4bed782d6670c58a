// The signs of one look are judged together. A clause that names their colour decides; failing that, one that names no
// colour; failing that, custom.
#include "recognize/guesses.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/read.hpp"
#include "puzzle/colour.hpp"
#include "recognize/negative_rule.hpp"
#include "recognize/readings.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

// A clause that states a reading.
struct Mention {
  const Reading* reading;
  std::size_t clause;
  Head head;
};

// Our source of a rule that is not built in, read for this board.
std::shared_ptr<const Puzzle> preamble_of(const Reading& reading, const Puzzle& puzzle) {
  Puzzle preamble{{.geometry = puzzle.geometry, .layers = all_layers()}};
  const Document source(reading.definition, "<recognized>");
  add_sudoku({&source, 1}, preamble);
  return std::make_shared<const Puzzle>(std::move(preamble));
}

class Guesser {
 public:
  Guesser(const Puzzle& puzzle, const std::vector<Sign>& signs, const Prose& prose)
      : puzzle_(puzzle), prose_(prose), owners_(puzzle.shown.artwork.size()) {
    for (const Sign& sign : signs) looks_[sign.motif][sign.colour()].push_back(&sign);
  }

  std::vector<Guess> guess() {
    for (const bool by_custom : {false, true}) {
      for (const auto& [motif, inks] : looks_) by_custom ? follow_custom(motif) : follow_words(motif);
    }
    for (const Reading& reading : all_readings()) {
      if (reading.gather == Reading::Gather::unmarked) add_negative(reading);
    }
    std::erase_if(guesses_, [](const Guess& one) { return one.clues.empty() && one.stands(); });
    return std::move(guesses_);
  }

 private:
  // Of those that differ only in their clause, the first.
  std::vector<Mention> mentions_of(Motif motif) const {
    std::vector<Mention> mentions;
    std::set<std::pair<std::string, std::vector<std::string>>> seen;
    std::set<std::size_t> quoted;  // they have the very words of one of our rules
    for (const Reading& reading : all_readings()) {
      if (motif_of(reading.model()) != motif || reading.gather == Reading::Gather::unmarked) continue;
      for (std::size_t index = 0; index < prose_.clauses.size(); ++index) {
        const Clause& clause = prose_.clauses[index];
        if (quoted.contains(index) || !clause.says(reading.phrase) || (!reading.is_quotation && clause.says(denials)))
          continue;
        if (reading.is_quotation) quoted.insert(index);
        Head head = reading.head;
        if (head.number == Head::stated) {
          const std::vector<int> numbers = clause.numbers_after(reading.phrase);
          if (numbers.empty()) continue;
          head.number = numbers.front();
        }
        if (seen.emplace(head.name(), clause.colours).second) mentions.push_back({&reading, index, head});
      }
    }
    return mentions;
  }

  // The inks that a colour's name may mean, among the signs of a motif that are still free.
  const std::set<std::string>& inks_named(Motif motif, const std::string& colour) {
    const auto [entry, is_new] = named_.try_emplace({motif, colour});
    if (!is_new) return entry->second;
    std::set<std::string> inks;
    for (const auto& [ink, signs] : looks_.at(motif)) {
      if (!ink.empty() && !free_of(signs).empty()) inks.insert(ink);
    }
    return entry->second = inks_meant(colour, inks);
  }

  std::set<std::string> inks_named(Motif motif, const Clause& clause) {
    std::set<std::string> inks;
    for (const std::string& colour : clause.colours)
      std::ranges::copy(inks_named(motif, colour), std::inserter(inks, inks.end()));
    return inks;
  }

  void follow_words(Motif motif) {
    const auto& inks = looks_.at(motif);
    std::set<std::string> spoken_for;
    std::vector<Mention> colourless;
    for (const Mention& mention : mentions_of(motif)) {
      const Clause& clause = prose_.clauses[mention.clause];
      const std::set<std::string> named = inks_named(motif, clause);
      for (const std::string& ink : named) add(mention, inks.at(ink));
      spoken_for.insert(named.begin(), named.end());
      if (named.empty() && (clause.colours.empty() || motif != Motif::line)) colourless.push_back(mention);
    }
    // "Renban lines: ..." and "Purple lines hold consecutive digits" are one rule, which has its lines already.
    std::erase_if(colourless, [&](const Mention& mention) {
      return std::ranges::any_of(guesses_, [&](const Guess& guess) { return guess.rule == mention.head.name(); });
    });
    std::set<std::string> colours_of_lines;
    for (const Clause& clause : prose_.clauses) {
      if (motif == Motif::line && clause.says("line"))
        colours_of_lines.insert(clause.colours.begin(), clause.colours.end());
    }
    for (const Mention& mention : colourless) {
      const std::string& usual = mention.reading->model().look.colour;
      const bool has_choice = motif == Motif::line && colourless.size() > 1 && !usual.empty();
      const std::set<std::string> customary = has_choice ? inks_named(motif, usual) : std::set<std::string>();
      for (const auto& [ink, signs] : inks) {
        const auto names_it = [&, &drawn = ink](const std::string& colour) {
          return inks_named(motif, colour).contains(drawn);
        };
        const bool is_other =
            spoken_for.contains(ink) || (inks.size() > 1 && std::ranges::any_of(colours_of_lines, names_it));
        if (!customary.empty() ? customary.contains(ink) && !spoken_for.contains(ink) : !is_other) add(mention, signs);
      }
    }
  }

  // Where the text speaks of a sign in words that we do not know, only a stored solution makes custom safe to try.
  void follow_custom(Motif motif) {
    for (const Reading& reading : all_readings()) {
      if (!reading.is_customary || motif_of(reading.model()) != motif) continue;
      const auto speaks = [&](const Clause& clause) { return clause.says(first_term(reading.phrase)); };
      if (puzzle_.open.stored_solution.empty() && std::ranges::any_of(prose_.clauses, speaks)) continue;
      for (const auto& [ink, signs] : looks_.at(motif)) {
        const bool is_mark = motif == Motif::disc || motif == Motif::square;
        if (is_mark && colour_name(ink) != "grey") continue;
        Signs unread = signs;
        std::erase_if(unread, [&](const Sign* sign) { return owners_[sign->body.front()].has_value(); });
        add({&reading, prose_.clauses.size(), reading.head}, unread);
      }
    }
  }

  // No sign of another motif has taken their drawings.
  Signs free_of(Signs signs) const {
    std::erase_if(signs, [&](const Sign* sign) {
      return std::ranges::any_of(sign->body,
                                 [&](std::size_t part) { return owners_[part].value_or(sign->motif) != sign->motif; });
    });
    return signs;
  }

  Guess& guess_for(const Mention& mention, const std::string& source) {
    const auto [entry, is_new] = indexes_.try_emplace({mention.head.name(), source}, guesses_.size());
    if (is_new) guesses_.push_back({{mention.head.name(), source}, mention.head.rule});
    Guess& guess = guesses_[entry->second];
    if (mention.clause == prose_.clauses.size()) return guess;
    if (guess.sentence.empty()) guess.sentence = prose_.sentences[prose_.clauses[mention.clause].sentence];
    return guess;
  }

  void add(const Mention& mention, const Signs& candidates) {
    Signs signs = free_of(candidates);
    const Reading& reading = *mention.reading;
    std::erase_if(signs, [&](const Sign* sign) { return !value_of(reading, *sign, puzzle_.geometry); });
    if (signs.empty()) return;
    const auto preamble = reading.definition.empty() ? nullptr : preamble_of(reading, puzzle_);
    const auto rule = preamble ? find_rule(*preamble, reading.head.rule) : find_rule(reading.head.rule);
    std::vector<GuessedClue> clues;
    std::string objection;
    try {
      clues = clues_for(reading, rule, mention.head.number, signs, puzzle_);
      if (clues.empty()) return;
    } catch (const InputError& error) {
      objection = error.cause();
    }
    Guess& guess = guess_for(mention, look_in_words(*signs.front()) + 's');
    guess.preamble = preamble;
    if (guess.stands()) guess.objection = objection;
    for (GuessedClue& one : clues) {
      if (spelt_.insert(one.clue.text).second) guess.add(std::move(one));
    }
    for (const Sign* sign : signs) {
      guess.signs.push_back(sign);
      for (const std::size_t part : sign->parts()) owners_[part] = owners_[part].value_or(sign->motif);
    }
  }

  // "All such dots are given" is about the marks of the clause before it.
  void add_negative(const Reading& reading) {
    const Rule& rule = reading.model();
    const Motif motif = motif_of(rule);
    const bool is_dot = motif != Motif::edge_label;
    const auto is_drawn = [&](const Guess& guess) { return guess.rule == rule.name; };
    const bool has_marks = std::ranges::any_of(guesses_, is_drawn);
    for (std::size_t index = 0; index < prose_.clauses.size(); ++index) {
      const Clause& clause = prose_.clauses[index];
      if (std::ranges::none_of(all_given_phrases, [&](std::string_view phrase) { return clause.says(phrase); }))
        continue;
      const Clause& subject = index == 0 || clause.says(edge_mark_words) ? clause : prose_.clauses[index - 1];
      const bool is_about_all_dots = is_dot && has_marks && subject.says("dot|kropki & !white|black");
      if (!subject.says(reading.phrase) && !is_about_all_dots) continue;
      Guess& guess = guess_for({&reading, index, {"no unmarked " + rule.name}}, "the rule text");
      guess.preamble = std::make_shared<const Puzzle>(
          negative_rule(rule, is_dot ? "dotted_edges" : "lettered_edges", marked_edges(is_dot), puzzle_.geometry));
      guess.add({guess.preamble->clues.front()});
      return;
    }
  }

  std::set<Cells> marked_edges(bool dots) const {
    const auto counts = [&](Motif motif) {
      return dots ? motif >= Motif::white_dot && motif <= Motif::coloured_dot : motif == Motif::edge_label;
    };
    std::set<Cells> edges;
    for (const auto& [motif, inks] : looks_) {
      for (const auto& [ink, signs] : inks) {
        for (const Sign* sign : counts(motif) ? signs : Signs()) edges.insert(sign->cells);
      }
    }
    for (const Clue& clue : puzzle_.clues) {
      if (!counts(motif_of(*clue.rule))) continue;
      const auto [first, second] = std::ranges::minmax(clue.groups.front());
      edges.insert(Cells{first, second});
    }
    return edges;
  }

  const Puzzle& puzzle_;
  const Prose& prose_;
  std::map<Motif, std::map<std::string, Signs>> looks_;  // by ink
  std::vector<std::optional<Motif>> owners_;             // of each drawing
  std::map<std::pair<Motif, std::string>, std::set<std::string>> named_;
  std::map<std::pair<std::string, std::string>, std::size_t> indexes_;  // in guesses_
  std::set<std::string> spelt_;
  std::vector<Guess> guesses_;
};

}  // namespace

void Guess::add(GuessedClue clue) {
  clues.push_back(clue.clue.text);
  made.push_back(std::move(clue));
}

std::vector<Guess> make_guesses(const Puzzle& puzzle, const std::vector<Sign>& signs, const Prose& prose) {
  return Guesser(puzzle, signs, prose).guess();
}

std::string look_in_words(const Sign& sign) {
  return (sign.colour().empty() ? "" : colour_name(sign.ink) + ' ') + std::string(traits_of(sign.motif).noun);
}

bool speaks_of(const Clause& clause, const Sign& sign) {
  constexpr double kindred_colour_gap = 45;
  if (sign.colour().empty() || clause.colours.empty()) return clause.says(traits_of(sign.motif).phrase);
  return std::ranges::any_of(clause.colours, [&](const std::string& colour) {
    return colour_distance(colour, sign.ink) < kindred_colour_gap;
  });
}

Suspects standing(std::vector<Guess>& guesses) {
  Suspects all;
  for (Guess& guess : guesses) {
    if (guess.stands() && !guess.digits) all.push_back(&guess);
  }
  return all;
}

Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses) {
  for (const Guess* guess : guesses) {
    for (const GuessedClue& one : guess->made) puzzle.clues.push_back(one.clue);
  }
  return puzzle;
}

}  // namespace satoku::recognize
