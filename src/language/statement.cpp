// Where a statement ends.
#include "language/statement.hpp"

#include <cstddef>

#include "language/unknowns.hpp"

namespace satoku {
namespace {

struct LineContent {
  std::string text;
  int opened = 0;  // brackets, less those that it closes
};

LineContent content_of(Scanner scanner) {
  const std::size_t begin = scanner.mark();
  int opened = 0;
  while (!scanner.at_end()) {
    if (scanner.symbol("(") || scanner.symbol("[")) {
      ++opened;
    } else if (scanner.symbol(")") || scanner.symbol("]")) {
      --opened;
    } else {
      scanner.skip_piece();
    }
  }
  return {scanner.position() > begin ? scanner.written_from(begin) : "", opened};
}

}  // namespace

bool may_continue(Scanner scanner) {
  if (is_draw_statement(scanner)) return true;
  while (scanner.keyword("not")) {
  }
  return scanner.keyword("define") || scanner.keyword("require");
}

Statement take_statement(std::span<const Line>& lines) {
  const Scanner start(lines.front());
  lines = lines.subspan(1);
  if (!may_continue(start)) return {start};

  std::size_t length = 0;
  std::size_t indented = 0;
  int open = content_of(start).opened;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Scanner next(lines[i]);
    if (next.at_end()) continue;
    if (is_language_statement(next) || (open <= 0 && (next.mark() <= start.mark() || is_declaration(next)))) break;
    open += content_of(next).opened;
    if (indented == length && next.mark() > start.mark()) indented = i + 1;
    length = i + 1;
  }
  // A bracket that is never closed should be the error, and not whatever comes after it.
  if (open > 0) length = indented;
  const Statement statement{start, lines.first(length)};
  lines = lines.subspan(length);
  return statement;
}

bool is_draw_statement(Scanner scanner) { return scanner.keyword("draw") && scanner.name() && scanner.keyword("as"); }

bool is_language_statement(Scanner scanner) {
  return is_draw_statement(scanner) || scanner.keyword("define") || scanner.keyword("require") ||
         scanner.keyword("include");
}

std::string text_of(const Statement& statement) {
  std::string text = content_of(statement.start).text;
  for (const Line& line : statement.continuation) {
    if (!line.is_blank()) text += " " + content_of(Scanner(line)).text;
  }
  return text;
}

}  // namespace satoku
