// Where a statement ends.
#include "language/statement.hpp"

#include <cstddef>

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

StatementKind kind_of(Scanner scanner) {
  using enum StatementKind;
  if (scanner.at_end()) return blank;
  Scanner rest = scanner;
  const std::string word = rest.name().value_or("");
  if (word == "unknown" || word == "helper") return declaration;
  if (word == "draw" && rest.name() && rest.keyword("as")) return draw;  // or else a setter's rule has that name
  if (word == "define") return definition;
  if (word == "include") return include;
  if (word == "require") return requirement;
  return key_before_colon(scanner).empty() ? other : header;
}

std::string key_before_colon(Scanner scanner) {
  const std::string key = scanner.phrase();
  return scanner.symbol(":") ? key : "";
}

bool may_continue(Scanner scanner) {
  if (kind_of(scanner) == StatementKind::draw) return true;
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
    const StatementKind kind = kind_of(next);
    // Within brackets, `unknown` and `helper` may be names.
    const bool has_keyword = kind == StatementKind::declaration ? open <= 0 : kind >= StatementKind::requirement;
    if (has_keyword || (open <= 0 && next.mark() <= start.mark())) break;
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

std::string text_of(const Statement& statement) {
  std::string text = content_of(statement.start).text;
  for (const Line& line : statement.continuation) {
    if (!line.is_blank()) text += " " + content_of(Scanner(line)).text;
  }
  return text;
}

}  // namespace satoku
