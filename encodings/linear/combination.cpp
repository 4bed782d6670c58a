#include "encodings/linear/combination.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

using Row = Relaxation::Row;

constexpr double infinity = std::numeric_limits<double>::infinity();
// Within these three, no total passes 2^63.
constexpr std::int64_t max_entry = 1 << 12;
constexpr double max_times = 1 << 26;
constexpr std::size_t max_entries = 200'000;

constexpr int max_whole_times = 4;

// The rows and then the choices, with a column for each option and nothing to minimise.
LinearProgram program_of(const Relaxation& relaxation) {
  LinearProgram program;
  program.columns.assign(relaxation.options().size(), {.range = {0, infinity}});
  for (const Row& row : relaxation.rows()) {
    for (const auto& [option, weight] : row.form)
      program.columns[option].entries.emplace_back(program.rows.size(), weight);
    program.rows.push_back({row.least ? static_cast<double>(*row.least) : -infinity,
                            row.most ? static_cast<double>(*row.most) : infinity});
  }
  for (const std::vector<std::size_t>& choice : relaxation.choices()) {
    for (const std::size_t option : choice) program.columns[option].entries.emplace_back(program.rows.size(), 1);
    program.rows.push_back({1, 1});
  }
  return program;
}

// Each option is its column plus a common floor, which is maximised. A sum may be missed at a price, so that there is
// always a solution.
LinearProgram highest_floor(const Relaxation& relaxation) {
  LinearProgram program = program_of(relaxation);
  const auto price = static_cast<double>(program.columns.size());
  std::map<int, double> totals;
  for (const LinearProgram::Column& column : program.columns) {
    for (const auto& [row, weight] : column.entries) totals[row] += weight;
  }
  for (int row = 0; row < std::ssize(relaxation.rows()); ++row) {
    if (relaxation.rows()[row].kind != Row::Kind::sum) continue;
    for (const double sign : {1, -1}) program.columns.push_back({{0, infinity}, price, {{row, sign}}});
  }
  program.columns.push_back({{-infinity, 1}, -price, {totals.begin(), totals.end()}});
  return program;
}

// The most that the other rows let the sums give, if they are taken so many times.
LinearProgram highest_total(const Relaxation& relaxation, const std::map<std::size_t, double>& times) {
  LinearProgram program = program_of(relaxation);
  for (const auto& [row, often] : times) {
    program.rows[row] = {-infinity, infinity};
    for (const auto& [option, weight] : relaxation.rows()[row].form)
      program.columns[option].cost -= often * static_cast<double>(weight);
  }
  return program;
}

// Nothing beyond max_times, so that even a solver gone wrong cannot cause an overflow.
std::vector<std::int64_t> rounded(const std::vector<double>& prices, double scale) {
  return each(prices, [&](double price) -> std::int64_t {
    return std::abs(price * scale) <= max_times ? std::llround(price * scale) : 0;
  });
}

// The rows, times their multipliers, ask for a total. Each choice gives the most that it can, and the rest is to spare.
Combination combine(const Relaxation& relaxation, std::vector<std::int64_t> times) {
  Combination sum{.times = std::move(times), .costs = std::vector<std::int64_t>(relaxation.options().size())};
  for (std::size_t i = 0; i < sum.times.size(); ++i) {
    const Row& row = relaxation.rows()[i];
    const std::optional<std::int64_t> bound = sum.times[i] > 0 ? row.least : row.most;
    if (!bound) sum.times[i] = 0;
    sum.spare -= sum.times[i] * bound.value_or(0);
    for (const auto& [option, weight] : row.form) sum.costs[option] -= sum.times[i] * weight;
  }
  for (const std::vector<std::size_t>& choice : relaxation.choices()) {
    if (choice.empty()) continue;
    const std::int64_t least = std::ranges::min(each(choice, [&](std::size_t option) { return sum.costs[option]; }));
    sum.spare -= least;
    for (const std::size_t option : choice) sum.costs[option] -= least;
  }
  for (std::size_t option = 0; option < sum.costs.size() && sum.spare >= 0; ++option) {
    if (sum.costs[option] > sum.spare) sum.ruled_out.push_back(relaxation.options()[option]);
  }
  return sum;
}

bool is_worth_solving(const Relaxation& relaxation) {
  std::size_t entries = 0;
  bool has_sum = false;
  for (const Row& row : relaxation.rows()) {
    const auto is_wide = [](std::int64_t value) { return std::abs(value) > max_entry; };
    if (is_wide(row.least.value_or(0)) || is_wide(row.most.value_or(0))) return false;
    if (std::ranges::any_of(row.form, [&](const auto& entry) { return is_wide(entry.second); })) return false;
    entries += row.form.size();
    has_sum = has_sum || row.kind != Row::Kind::taken_once;
  }
  return has_sum && entries <= max_entries && !relaxation.is_too_large();
}

}  // namespace

std::optional<Combination> tight_combination(const Relaxation& relaxation, const LinearSolver& solver,
                                             const std::stop_token& stop) {
  if (!is_worth_solving(relaxation)) return std::nullopt;
  std::vector<double> prices = solver(highest_floor(relaxation), stop);
  prices.resize(relaxation.rows().size());
  const double dearest = std::abs(std::ranges::max(prices, {}, [](double price) { return std::abs(price); }));
  Combination found = combine(relaxation, rounded(prices, max_times / (2 * dearest)));
  return found.spare < 0 || !found.ruled_out.empty() ? std::optional(std::move(found)) : std::nullopt;
}

std::optional<Combination> whole_combination(const Relaxation& relaxation, const Combination& near,
                                             const LinearSolver& solver, const std::stop_token& stop) {
  std::map<std::size_t, double> shares;
  double largest = 0;
  for (std::size_t row = 0; row < near.times.size(); ++row) {
    if (relaxation.rows()[row].kind != Row::Kind::sum) continue;
    largest = std::max(largest, std::abs(shares[row] = static_cast<double>(near.times[row])));
  }
  for (int most = 1; most <= max_whole_times && largest > 0; ++most) {
    std::map<std::size_t, double> times = shares;
    for (auto& entry : times) entry.second = std::round(entry.second * most / largest);
    std::vector<double> prices = solver(highest_total(relaxation, times), stop);
    prices.resize(relaxation.rows().size());
    for (const auto& [row, often] : times) prices[row] = often;
    Combination found = combine(relaxation, rounded(prices, whole_time));
    if (found.spare < 0 || (near.spare >= 0 && !found.ruled_out.empty())) return found;
  }
  return std::nullopt;
}

}  // namespace satoku
