// A built-in rule shows what it compares a total with, and declares the range of any other number. Beyond those, all
// values are alike, so one stands in for them. A setter's rule may do anything with a number, so none stands in.
#include "queries/trials.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/board.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

constexpr std::size_t most_trials = 5'000;      // of one clue
constexpr std::size_t most_own_values = 1'000;  // a setter's rule may be slow to expand
constexpr std::size_t longest_open_list = 4;
constexpr int largest_small_number = 99;  // which is also the last look-and-say pair

std::vector<int> nearest_zero(const Domain& numbers, std::size_t most) {
  std::vector<int> kept = numbers.values();
  std::ranges::stable_sort(kept, {}, [](int number) { return std::abs(number); });
  kept.resize(std::min(kept.size(), most));
  std::ranges::sort(kept);
  return kept;
}

class Trier {
 public:
  Trier(const Clue& blank, const Meaning& puzzle, const std::stop_token& stop)
      : blank_(blank), core_(core_of(blank)), board_(puzzle, stop) {
    for (std::size_t index = 0; index < core_.arguments.size(); ++index) {
      if (is_to_fill(core_.arguments[index])) arguments_.push_back(index);
    }
    most_ = static_cast<std::size_t>(std::pow(most_trials, 1.0 / static_cast<double>(arguments_.size())));
  }

  Trials run() {
    trials_.gaps = each(arguments_, [&](std::size_t argument) {
      Gap gap = core_.rule->is_built_in() ? built_in_gap(argument) : own_gap();
      gap.place = open_at(argument).place;
      gap.covers_all = gap.covers_all && arguments_.size() == 1;
      return gap;
    });
    std::vector<int> chosen;
    try_all(chosen);
    if (trials_.gaps.front().tried.empty() && refusal_) throw InputError(*refusal_);
    return std::move(trials_);
  }

 private:
  using Kind = Parameter::Kind;

  const Open& open_at(std::size_t argument) const { return std::get<Open>(core_.arguments[argument]); }

  Clue filled(const std::vector<Argument>& values) const {
    Clue clue = blank_;
    for (std::size_t gap = 0; gap < values.size(); ++gap) {
      const std::size_t argument = arguments_[gap];
      const int* number = core_.rule->is_built_in() ? std::get_if<int>(&values[gap]) : nullptr;
      core_of(clue).arguments[argument] =
          number != nullptr ? with_number(open_at(argument), core_.rule->parameters[argument].kind, *number)
                            : values[gap];
    }
    return clue;
  }

  // Nothing if the rule refuses these values.
  std::optional<Expr> statement_with(const std::vector<Argument>& values) try {
    throw_if_stopped(board_.model().stop());
    const Clue clue = filled(values);
    validate(core_of(clue), board_.puzzle());
    return board_.statement(clue);
  } catch (const InputError& error) {
    refusal_ = error;
    return std::nullopt;
  }

  void try_all(std::vector<int>& chosen) {
    if (chosen.size() == trials_.gaps.size()) return try_one(chosen);
    for (int index = 0; index < std::ssize(trials_.gaps[chosen.size()].values); ++index) {
      chosen.push_back(index);
      try_all(chosen);
      chosen.pop_back();
    }
  }

  void try_one(const std::vector<int>& chosen) {
    std::vector<Argument> values;
    for (const Gap& gap : trials_.gaps) values.push_back(gap.values[chosen[values.size()]]);
    const std::optional<Expr> statement = statement_with(values);
    for (std::size_t at = 0; at < chosen.size(); ++at) {
      Gap& gap = trials_.gaps[at];
      if (statement) gap.tried = gap.tried | Domain{chosen[at]};
      gap.covers_all = gap.covers_all && statement;  // it may have been refused only for its size
    }
    if (statement && !statement->is_false()) trials_.open.push_back({filled(values), chosen});
  }

  // The clue's cells, or all that it may be about.
  Cells cells() const { return cells_named(core_).empty() ? board_.geometry().cells() : cells_named(core_); }
  Terms values() { return core_.layer ? board_.values(*core_.layer, cells()) : board_.digits(cells()); }

  Gap some_of(const Domain& numbers) const {
    const std::vector<int> kept = nearest_zero(numbers, most_);
    return {.values = {kept.begin(), kept.end()}};
  }

  // All numbers but these are alike.
  Gap all_of_and_one_more(const Domain& numbers) const {
    if (numbers.size() >= most_ || numbers.contains(max_magnitude)) return some_of(numbers);
    Gap gap = some_of(numbers | Domain{numbers.empty() ? 0 : numbers.max() + 1});
    gap.covers_all = true;
    gap.stand_in = numbers.size();
    return gap;
  }

  Gap built_in_gap(std::size_t argument) {
    const Parameter& parameter = core_.rule->parameters[argument];
    const Open& open = open_at(argument);
    const Domain small = Domain::range(0, largest_small_number);
    if (parameter.kind == Kind::numeral)
      return {.values = each(small, [&](int pair) { return with_number(open, Kind::numeral, pair); })};
    if (parameter.kind == Kind::total) {
      if (!open.before.empty()) return some_of(Domain::range(std::min(0, open.before.front()), open.before.front()));
      const std::optional<Domain> totals = compared_with_total();
      return totals ? all_of_and_one_more(*totals) : some_of(small);
    }
    if (parameter.range) return all_of_and_one_more(parameter.range(values()));
    if (!parameter.holds_values) return some_of(Domain::range(-largest_small_number, largest_small_number));
    return open == Open() ? lists() : all_of_and_one_more(values_among(values()));
  }

  std::optional<Domain> compared_with_total() {
    Domain compared;
    if (arguments_.size() > 1 || !statement_with({Open{.compared = &compared}})) return std::nullopt;
    return compared;
  }

  // In ascending order, and the shorter first.
  Gap lists() {
    const Domain held = values_among(values());
    Gap gap;
    std::vector<std::vector<int>> level{{}};
    std::size_t length = 0;
    for (; length < std::min(longest_open_list, cells().size()); ++length) {
      std::vector<std::vector<int>> longer;
      for (const std::vector<int>& list : level) {
        for (const int value : held) {
          if (longer.size() < most_ && (list.empty() || value >= list.back()))
            longer.emplace_back(list).push_back(value);
        }
      }
      if (length > 0 && gap.values.size() + longer.size() >= most_) break;
      gap.values.insert(gap.values.end(), longer.begin(), longer.end());
      level = std::move(longer);
    }
    // A rule that wants each listed value in a cell has no use for a longer list either.
    if (arguments_.size() == 1 && length == cells().size() && gap.values.size() < most_) {
      const std::optional<Expr> with_stranger = statement_with({std::vector{held.min(), held.max() + 1}});
      gap.covers_all = with_stranger && with_stranger->is_false();
    }
    return gap;
  }

  // Small numbers, and those that the rule may compute. 05 is tried only where it is not just 5.
  Gap own_gap() {
    Domain numbers = Domain::range(0, largest_small_number);
    if (arguments_.size() > 1) return some_of(numbers);
    const std::size_t first_node = board_.model().nodes().size();
    std::vector<Argument> numerals;
    for (const int number : numbers) {
      const std::optional<Expr> plain = statement_with({number});
      if (number > 9) continue;
      const Numeral numeral{fmt::format("0{}", number)};
      const std::optional<Expr> padded = statement_with({numeral});
      if (padded && (!plain || plain->term().key() != padded->term().key())) numerals.emplace_back(numeral);
    }
    const auto& nodes = board_.model().nodes();
    for (std::size_t id = first_node; id < nodes.size(); ++id) numbers = numbers | nodes[id].domain;
    Gap gap = some_of(Domain(nearest_zero(numbers, most_own_values)));
    gap.values.insert(gap.values.begin(), numerals.begin(), numerals.end());
    return gap;
  }

  const Clue& blank_;
  const Clue& core_;
  Board board_;
  std::vector<std::size_t> arguments_;  // of the core, those that are open
  std::size_t most_;                    // values for each of them
  std::optional<InputError> refusal_;
  Trials trials_;
};

}  // namespace

Trials trials_of(const Clue& blank, const Meaning& puzzle, const std::stop_token& stop) {
  return Trier(blank, puzzle, stop).run();
}

}  // namespace satoku
