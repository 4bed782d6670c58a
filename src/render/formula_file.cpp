#include "render/formula_file.hpp"

#include <fmt/core.h>

#include "encodings/plain/plain.hpp"
#include "queries/formula.hpp"
#include "render/text.hpp"

namespace satoku {

std::string program_version() { return "satoku " SATOKU_VERSION; }

void write_formula(std::ostream& out, const Cnf& cnf, const Board& board, FormulaKind kind,
                   const std::stop_token& stop) {
  // A plain formula is the same in every release, to the byte.
  std::vector<std::string> comments{kind.is_plain ? fmt::format("satoku, plain profile {}", plain_profile)
                                                  : program_version()};
  if (!board.puzzle().title.empty()) comments.push_back("title: " + board.puzzle().title);
  if (!board.puzzle().author.empty()) comments.push_back("author: " + board.puzzle().author);
  for (const std::string& rule : board.puzzle().ignored) comments.push_back("left out: " + rule);
  if (kind.blocking_clauses > 0) {
    comments.push_back(fmt::format("The formula ends with {}.", counted(kind.blocking_clauses, "blocking clause")));
  }
  comments.emplace_back("Each cell has a line of value=variable pairs. All later variables are auxiliary.");
  for (const std::string& line : variable_map(board)) comments.push_back("cell " + line);
  write_dimacs(out, cnf, comments, stop);
}

}  // namespace satoku
