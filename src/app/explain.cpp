#include "app/explain.hpp"

#include <fmt/format.h>

#include "language/charset.hpp"
#include "language/unknowns.hpp"
#include "puzzle/total.hpp"

namespace satoku::app {
namespace {

Hypothesis read_hypothesis(const std::string& argument, const Puzzle& puzzle) {
  const std::string form = "write one cell or entry of an unknown, and one value, as in r3c4=5";
  const Line line("<argument>", 1, decode_text(argument, "<argument>"));
  Scanner scanner(line);
  const Scanner start = scanner;
  const std::optional<Cells> cells = read_named_cells(scanner, puzzle);
  if (!cells || cells->size() != 1) throw start.expected("one cell", form);
  if (!scanner.symbol("=")) throw scanner.expected("'=' and a value", form);
  const std::size_t begin = scanner.mark();
  const std::optional<int> value = scanner.number();
  if (!value) throw scanner.expected("a value", form);
  if (!scanner.at_end()) throw scanner.expected("nothing more", form);

  const Cell cell = cells->front();
  const Domain values =
      cell.sheet == 0 ? puzzle.geometry.values() : puzzle.unknowns[static_cast<std::size_t>(cell.sheet - 1)].domain;
  if (!values.contains(*value)) {
    throw InputError(scanner.place_from(begin), fmt::format("{} is not a value of {}", *value, puzzle.name_of(cell)),
                     fmt::format("write one of {}", spell_total(values)));
  }
  return {cell, *value};
}

}  // namespace

Explained explain(const Puzzle& puzzle, const std::optional<std::string>& hypothesis, const LayerNames& show,
                  Job& job) {
  Explained result;
  const auto assumed = hypothesis ? std::optional(read_hypothesis(*hypothesis, puzzle)) : std::nullopt;
  if (assumed) result.hypothesis = fmt::format("{}={}", puzzle.name_of(assumed->cell), assumed->value);
  const Answer answer = answer_query(puzzle, show, job, [&] {
    result.explanation = satoku::explain(puzzle, job, assumed);
    return result.explanation.outcome;
  });
  result.views = answer.views;
  if (!assumed || result.explanation.broken_anyway) result.verdict = answer.outcome.verdict;
  return result;
}

}  // namespace satoku::app
