// Reads clues that hold other clues: blocks up to their `end`, and prefixes such as `not`.
#include <fmt/core.h>

#include <cstddef>
#include <utility>

#include "language/clue_reader.hpp"
#include "language/look_words.hpp"
#include "language/readers.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr int max_nesting = 100;
constexpr const char* block_form = "a block's name, each of its clues and its `end` take a line each";

class BlockReader {
 public:
  BlockReader(std::span<const Statement>& lines, Reading& reading, OwnRules& own_rules)
      : lines_(lines), reading_(reading), own_rules_(own_rules) {}

  Scanner next_line() {
    line_ = &lines_.front();
    lines_ = lines_.subspan(1);
    return line_->start;
  }

  int last_line() const {
    return line_->continuation.empty() ? line_->start.place_from(0).line : line_->continuation.back().number();
  }

  std::vector<Clue> statement(Scanner scanner, int depth) {
    const std::size_t begin = scanner.mark();
    Scanner ahead = scanner;
    const std::string word = ahead.name().value_or("");
    const Place place = ahead.place_from(begin);
    if (word == "end") throw InputError(place, "this `end` closes no block", "open one with `any-of` or `all-of`");
    if (kind_of(scanner) >= StatementKind::declaration) {
      throw InputError(place, "a declaration cannot be part of a clue", "move it to a line outside any block");
    }
    if (word == "require") return {read_requirement({scanner, line_->continuation}, reading_.puzzle)};
    if (!own_rules_.program()->named(word).empty())
      return styled({own_rules_.read_clue(scanner, reading_)}, scanner, begin);
    if (word == "draw") throw InputError(place, "this `draw` lacks its name or `as`", "write `draw NAME as line`");
    const auto rule = find_rule(word);
    if (!rule || (rule->shape != Shape::block && rule->shape != Shape::prefix))
      return styled(read_clues(scanner, reading_, *own_rules_.program()), scanner, begin);
    if (depth >= max_nesting) {
      throw InputError(place, fmt::format("clues are nested more than {} deep", max_nesting),
                       "merge some of the blocks");
    }

    Clue clue{.rule = rule, .place = place, .text = ahead.written_from(begin)};
    if (rule->shape == Shape::prefix) {
      clue.parts.push_back(part(ahead, depth + 1));
      clue.text += " " + clue.parts.front().text;
    } else {
      ahead.require_end(block_form);
      read_body(clue, depth + 1);
    }
    std::vector<Clue> clues;
    clues.push_back(std::move(clue));
    return clues;
  }

 private:
  // The place takes in the style, so that the two are deleted together.
  static std::vector<Clue> styled(std::vector<Clue> clues, Scanner& rest, std::size_t begin) {
    if (!rest.keyword("as")) return clues;
    clues.front().style = read_style(rest);
    clues.front().place = rest.place_from(begin);
    return clues;
  }

  // A line is one part, even if it holds several givens.
  Clue part(Scanner scanner, int depth) {
    std::vector<Clue> clues = statement(scanner, depth);
    if (clues.size() == 1) return std::move(clues.front());
    const std::size_t begin = scanner.mark();
    std::string text = scanner.rest();
    text.erase(text.find_last_not_of(" \t#", text.find('#')) + 1);
    return {.rule = all_of_rule(), .place = scanner.place_from(begin), .text = text, .parts = std::move(clues)};
  }

  void read_body(Clue& block, int depth) {
    while (!lines_.empty()) {
      Scanner scanner = next_line();
      if (scanner.keyword("end")) return scanner.require_end(block_form);
      block.parts.push_back(part(scanner, depth));
    }
    throw InputError(block.place, fmt::format("this {} has no `end`", block.rule->name),
                     "write `end` on a line after its last clue");
  }

  std::span<const Statement>& lines_;
  const Statement* line_ = nullptr;  // the last to be taken
  Reading& reading_;
  OwnRules& own_rules_;
};

}  // namespace

std::vector<Clue> read_statement(std::span<const Statement>& lines, Reading& reading, OwnRules& own_rules) {
  BlockReader reader(lines, reading, own_rules);
  std::vector<Clue> clues = reader.statement(reader.next_line(), 0);
  for (Clue& clue : clues) clue.last_line = reader.last_line();
  return clues;
}

}  // namespace satoku
