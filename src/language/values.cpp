#include "language/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "encodings/limits.hpp"

namespace satoku {

std::optional<Open> read_open_value(Scanner& scanner) {
  const std::size_t begin = scanner.mark();
  return scanner.symbol("?") ? std::optional(Open{scanner.place_from(begin)}) : std::nullopt;
}

std::optional<Open> read_open_total(Scanner& scanner) {
  const std::size_t begin = scanner.mark();
  auto open = read_open_value(scanner);
  if (!open) return std::nullopt;
  const std::string forms = "a '?' may start a total, as in ?..12 or ?|15";
  if (scanner.symbol("...") || scanner.symbol(".."))
    open->before = {scanner.required(scanner.number(), "a number", forms)};
  if (scanner.symbol("|")) open->after = scanner.required(read_total(scanner), "a number", forms).values();
  open->place = scanner.place_from(begin);
  constexpr int highest_open_range = 10'000;  // the generator spells out the range for each value that it tries
  if (!open->before.empty() && open->before.front() > highest_open_range)
    throw InputError(open->place, "this range is too wide for a '?'", fmt::format("end it by {}", highest_open_range));
  return open;
}

void refuse_open_values(const std::vector<Clue>& clues) {
  for (const Clue& clue : clues) {
    refuse_open_values(clue.parts);
    for (const Argument& argument : clue.arguments) {
      if (const auto* open = std::get_if<Open>(&argument)) throw open->refusal();
    }
  }
}

std::string write_value(const Meaning& puzzle, const Clue& clue, std::size_t index) {
  const auto* open = std::get_if<Open>(&clue.arguments[index]);
  if (open == nullptr || *open == Open()) return puzzle.spell(clue.arguments[index]);
  const bool is_total = clue.rule->parameters[index].kind == Parameter::Kind::total;
  std::string text = "?";
  if (!open->before.empty()) text = is_total ? "?.." + puzzle.spell(open->before) : puzzle.spell(open->before) + " ?";
  if (open->after.empty()) return text;
  return text + (is_total ? '|' + puzzle.spell(Domain(open->after)) : ' ' + puzzle.spell(open->after));
}

Argument numeral_argument(const std::string& spelling) {
  int number = 0;
  std::from_chars(spelling.data(), spelling.data() + spelling.size(), number);
  const bool fits = std::to_string(number) == spelling && number >= -max_magnitude && number <= max_magnitude;
  return fits ? Argument(number) : Argument(Numeral{spelling});
}

std::optional<Domain> read_total(Scanner& scanner) {
  const std::string forms = "a total is 15, a choice such as 10|15, or a range such as 10..15";
  const std::size_t begin = scanner.mark();
  const auto number = [&] { return scanner.required(scanner.number(), "a number", forms); };
  if (!Scanner(scanner).number()) return std::nullopt;

  std::vector<int> values;
  for (bool more = true; more; more = scanner.symbol("|")) {
    const int low = number();
    const int high = scanner.symbol("...") || scanner.symbol("..") ? number() : low;
    if (low > high) {
      throw InputError(scanner.place_from(begin), "this range runs backwards", fmt::format("write {}..{}", high, low));
    }
    if (values.size() + static_cast<std::size_t>(high - low) >= max_domain_size) {
      throw InputError(scanner.place_from(begin), "this range is too wide",
                       fmt::format("keep it to {} values", max_domain_size));
    }
    for (int value = low; value <= high; ++value) values.push_back(value);
  }
  const bool touching = scanner.mark() == scanner.position();
  if (touching && (Scanner(scanner).symbol("-") || Scanner(scanner).symbol("."))) {
    throw scanner.expected("the end of the total", forms);
  }
  return Domain(values);
}

int kings_moves_between(Cell a, Cell b) { return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column)); }

std::optional<Cells> straight_run(Cell from, Cell to) {
  const int length = kings_moves_between(from, to);
  const Step step{(to.row - from.row) / std::max(length, 1), (to.column - from.column) / std::max(length, 1)};
  Cells run;
  while (std::ssize(run) < length) run.push_back(from = from + step);
  return from == to ? std::optional(run) : std::nullopt;
}

}  // namespace satoku
