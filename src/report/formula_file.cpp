#include <fmt/core.h>

#include "encodings/plain/plain.hpp"
#include "puzzle/counted.hpp"
#include "queries/formula.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

std::string meaning_of_entries(const Unknown& unknown) {
  const char* meaning = unknown.form == Unknown::Form::path   ? "a path steps from a to b"
                        : unknown.form == Unknown::Form::loop ? "a loop steps between a and b"
                                                              : "a and b are in one region";
  const bool on_borders = unknown.moves == Unknown::Moves::borders;
  return fmt::format("{}[a,b] is 1 if {}{}.", unknown.name, meaning,
                     on_borders ? ", which stand for their top left corners" : "");
}

}  // namespace

std::string program_version() { return "satoku " SATOKU_VERSION; }

void write_formula(std::ostream& out, const Puzzle& puzzle, const Cnf& cnf, const Board& board, FormulaKind kind,
                   const std::stop_token& stop) {
  // A plain formula is the same in every release, to the byte.
  std::vector<std::string> comments{kind.is_plain ? fmt::format("satoku, plain profile {}", plain_profile)
                                                  : program_version()};
  if (!puzzle.shown.title.empty()) comments.push_back("title: " + puzzle.shown.title);
  if (!puzzle.shown.author.empty()) comments.push_back("author: " + puzzle.shown.author);
  for (const OpenPart& part : puzzle.open.parts) comments.push_back("still open: " + part.words);
  for (const auto& guess : puzzle.open.recognition.guesses) comments.push_back("guessed: " + guess.name());
  if (kind.blocking_clauses > 0) {
    comments.push_back(fmt::format("The formula ends with {}.", counted(kind.blocking_clauses, "blocking clause")));
  }
  comments.emplace_back("Each cell has a line of value=variable pairs. All later variables are auxiliary.");
  for (const Unknown& unknown : puzzle.unknowns) {
    if (unknown.is_drawn() && !kind.is_plain) comments.push_back(meaning_of_entries(unknown));
  }
  for (const std::string& line : variable_map(board)) comments.push_back("cell " + line);
  write_dimacs(out, cnf, comments, kind.is_plain ? std::vector<int>() : answer_variables(board), stop);
}

}  // namespace satoku
