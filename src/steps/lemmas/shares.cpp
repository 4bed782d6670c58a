// Each group fills its cells by itself, and a linear program asks all to agree on each cell's value. The prices of that
// agreement are the shares. They are rounded, and from there on all is exact.
#include "steps/lemmas/sums.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <unordered_map>

#include "encodings/model/expressions.hpp"
#include "solver/clp.hpp"
#include "steps/relations/digit_sets.hpp"

namespace satoku::steps {
namespace {

constexpr double leeway = 0.003;  // of an agreement. It puts a small price on every weight, so that few are used.
constexpr double heaviest_share = 64;

std::map<std::size_t, Weights> weights_by_group(const Weights& weights, const Rulebook& book, const Masks& left) {
  LinearProgram program;
  for (std::size_t subject = 0; subject < left.size(); ++subject) {
    const Domain& values = book.subjects[subject].values;
    program.columns.push_back(
        {{static_cast<double>(values[lowest(left[subject])]), static_cast<double>(values[highest(left[subject])])},
         static_cast<double>(weights.contains(subject) ? weights.at(subject) : 0)});
  }
  const auto new_row = [&](double least, double most) {
    program.rows.push_back({least, most});
    return static_cast<int>(program.rows.size()) - 1;
  };
  std::map<int, std::pair<std::size_t, std::size_t>> agreements;  // by row: the group and the subject
  for (std::size_t index = 0; index < book.groups.size(); ++index) {
    const Group& group = book.groups[index];
    const Domain& values = group.values;
    if (group.exempt != 0 || !book.is_seen(group.source) || values.size() > most_values_in_sets) continue;
    const std::vector<int> taken_once = each(values, [&](int) { return new_row(0, 1); });
    for (const std::size_t member : group.members) {
      if (is_single(left[member])) continue;
      const int filled = new_row(1, 1);
      const int agreement = new_row(-leeway, leeway);
      agreements[agreement] = {index, member};
      program.columns[member].entries.emplace_back(agreement, -1);
      for (const std::size_t rank : Ranks{left[member]}) {
        program.columns.push_back({{0, std::numeric_limits<double>::infinity()},
                                   0,
                                   {{taken_once[rank], 1}, {filled, 1}, {agreement, values[rank]}}});
      }
    }
  }
  std::vector<double> prices = solve_with_clp(program, book.board.model().stop());
  prices.resize(program.rows.size());
  std::map<std::size_t, Weights> shares;
  for (const auto& [row, place] : agreements) {
    const double price = prices[static_cast<std::size_t>(row)];
    if (std::abs(price) > 0.5 && std::abs(price) < heaviest_share)
      shares[place.first][place.second] = static_cast<int>(-std::lround(price));
  }
  return shares;
}

// Nothing if the subjects are to differ and cannot.
std::optional<int> least_total(const Weights& weights, const Claims& known, bool differ, const Subjects& subjects) {
  std::unordered_map<Mask, int> totals{{0, 0}};  // by the values taken
  for (const auto& [subject, values] : known) {
    const int weight = weights.contains(subject) ? weights.at(subject) : 0;
    if (weight == 0 && values == subjects[subject].all()) continue;
    for (const auto& [taken, total] : std::exchange(totals, {})) {
      for (const std::size_t rank : Ranks{values & ~taken}) {
        int& best = totals.try_emplace(differ ? taken | bit(rank) : 0, INT_MAX).first->second;
        best = std::min(best, total + weight * subjects[subject].values[rank]);
      }
    }
  }
  if (totals.empty()) return std::nullopt;
  return std::ranges::min(each(totals, [](const auto& entry) { return entry.second; }));
}

// False if its group cannot be filled.
bool find_least(Share& share, const Rulebook& book, const Masks& left) {
  const Weights& weights = share.least.weights;
  const std::size_t group = share.group;
  const Ids members =
      group == nothing ? each(weights, [](const auto& entry) { return entry.first; }) : book.groups[group].members;
  Claims known = each(members, [&](std::size_t subject) { return Claim{subject, left[subject]}; });
  const auto least = [&] { return least_total(weights, known, group != nothing, book.subjects); };
  const std::optional<int> bound = least();
  if (!bound) return false;
  const auto widen = [&](Claim& claim, Mask more) {
    const Mask before = std::exchange(claim.values, (claim.values | more) & book.subjects[claim.subject].all());
    if (claim.values != before && least() != bound) claim.values = before;
  };
  for (const bool is_weighted : {false, true}) {
    for (Claim& claim : known) {
      if (weights.contains(claim.subject) == is_weighted) widen(claim, ~Mask{0});
    }
  }
  for (Claim& claim : known) {
    if (is_single(claim.values)) continue;
    widen(claim, ~bits_below(lowest(claim.values)));
    widen(claim, bits_below(highest(claim.values)));
  }
  std::erase_if(known, [&](const Claim& claim) { return claim.values == book.subjects[claim.subject].all(); });
  share.least.total = *bound;
  share.premises = known;
  return true;
}

}  // namespace

std::vector<Share> shares_of(const Weights& weights, const Rulebook& book, const Masks& left) {
  std::map<std::size_t, Weights> parts = weights_by_group(weights, book, left);
  Weights rest = weights;
  std::set<std::size_t> whole;
  for (auto& [group, part] : parts) {
    const Ids& members = book.groups[group].members;
    const int common = part.begin()->second;
    const auto is_alike = [&, &own = part](std::size_t one) {
      return own.contains(one) ? own.at(one) == common : is_single(left[one]);
    };
    if (book.groups[group].is_full && std::ranges::all_of(members, is_alike)) {
      for (const std::size_t member : members) part[member] = common;
      whole.insert(group);
    }
    for (const auto& [subject, weight] : part) {
      if ((rest[subject] -= weight) == 0) rest.erase(subject);
    }
  }
  if (!rest.empty()) parts[nothing] = rest;
  if (std::ranges::all_of(rest, [&](const auto& entry) { return is_single(left[entry.first]); })) whole.insert(nothing);
  std::vector<Share> shares;
  for (const auto& [group, part] : parts) {
    shares.push_back({{part, 0, Comparison::Sign::at_least}, group, {}, whole.contains(group)});
    if (!find_least(shares.back(), book, left)) return {};
  }
  return shares;
}

}  // namespace satoku::steps
