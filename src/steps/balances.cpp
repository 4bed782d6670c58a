#include "steps/balances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "encodings/linear/combination.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/distinctness.hpp"
#include "solver/clp.hpp"

namespace satoku::steps {
namespace {

Expr statement_of(Rulebook& book, std::size_t source) {
  if (!book.is_house(source)) return book.sources[source].holds;
  const Terms digits = each(book.groups[source].members, [&](std::size_t cell) { return book.vocabulary.terms[cell]; });
  return without_repeats(digits, book.puzzle.geometry.may_be_empty);
}

// `times` has for each source how often each of its sums is taken.
std::string balance_text(const std::map<std::size_t, std::vector<std::int64_t>>& times, std::int64_t asked,
                         std::int64_t spare, const Rulebook& book) {
  const bool is_ceiling = asked < 0;  // then all is said of the opposite sum
  std::array<Words, 3> names;         // added, taken away, and those that only keep digits apart
  for (const auto& [source, taken] : times) {
    const std::string& words = book.sources[source].words;
    const std::int64_t first = taken.empty() ? 0 : is_ceiling ? -taken[0] : taken[0];
    names.at(first > 0 || taken.size() > 1 ? 0
             : first < 0                   ? 1
                                           : 2)
        .push_back(taken.size() > 1      ? "sums of " + words
                   : std::abs(first) > 1 ? fmt::format("{}× {}", std::abs(first), words)
                                         : words);
  }
  names[2].emplace_back("the candidates");
  const std::string sum = names[0].empty()   ? "take away " + series(names[1])
                          : names[1].empty() ? "add up " + series(names[0])
                                             : fmt::format("add up {}, less {}", series(names[0]), series(names[1]));
  return fmt::format(
      "{}: that makes {}. By {}, those cells make at {} {}{}", sum, std::abs(asked), series(names[2]),
      is_ceiling ? "least" : "most", is_ceiling ? -asked - spare : asked + spare,
      spare < 0 ? "" : fmt::format(". With {} to spare, ", spare == 0 ? "nothing" : std::to_string(spare)));
}

std::optional<Line> balance_of(Rulebook& book, const Ids& sources, const Masks& left, const Domains& domains) {
  const std::stop_token& stop = book.board.model().stop();
  const Exprs statements = each(sources, [&](std::size_t source) { return statement_of(book, source); });
  const Relaxation relaxation(statements, domains);
  std::optional<Combination> found = tight_combination(relaxation, solve_with_clp, stop);
  if (found) found = whole_combination(relaxation, *found, solve_with_clp, stop);
  if (!found) return std::nullopt;

  Line line{.method = Method::sum, .is_clash = found->spare < 0};
  std::map<std::size_t, Mask> ruled_out;
  for (const Pick& pick : line.is_clash ? std::vector<Pick>() : found->ruled_out) {
    const auto subject = pick.values.size() == 1 ? book.vocabulary.subject_of(*pick.values[0].first) : std::nullopt;
    if (subject) ruled_out[*subject] |= book.subjects[*subject].mask_of(pick.values[0].second) & left[*subject];
  }
  for (const auto& [subject, values] : ruled_out) {
    if (values != 0) line.conclusions.push_back({subject, ~values});
  }
  if (line.conclusions.empty() && !line.is_clash) return std::nullopt;

  std::int64_t asked = 0;
  std::map<std::size_t, std::vector<std::int64_t>> times;
  for (std::size_t i = 0; i < found->times.size(); ++i) {
    const Relaxation::Row& row = relaxation.rows()[i];
    if (found->times[i] == 0 || row.kind == Relaxation::Row::Kind::link) continue;
    std::vector<std::int64_t>& taken = times[sources[row.statement]];
    if (row.kind != Relaxation::Row::Kind::sum || book.is_house(sources[row.statement])) continue;
    taken.push_back(found->times[i] / whole_time);
    asked += taken.back() * (*(found->times[i] > 0 ? row.least : row.most) + row.known);
  }
  if (std::ranges::all_of(times, [](const auto& entry) { return entry.second.empty(); })) return std::nullopt;
  line.sources = each(times, [](const auto& entry) { return entry.first; });
  line.size = static_cast<int>(std::max<std::size_t>(2, times.size()));
  line.text = balance_text(times, asked, (found->spare - (line.is_clash ? whole_time - 1 : 0)) / whole_time, book);

  // Of all the statements: one that is not added up may still have brought in a layer, with what is known of it.
  for (const Node* node : nodes_under(book.board.model(), statements)) {
    if (const auto subject = book.vocabulary.subject_of(*node)) line.premises.push_back({*subject, left[*subject], 0});
  }
  return line;
}

}  // namespace

std::optional<Line> find_balance(Rulebook& book, const Masks& left) {
  Ids sources;
  for (std::size_t source = 0; source < book.sources.size(); ++source) {
    const bool is_clue = book.sources[source].kind == Source::Kind::clue && !book.sources[source].holds.is_true();
    if (book.is_house(source) || (is_clue && book.is_seen(source))) sources.push_back(source);
    if (book.is_house(source)) statement_of(book, source);  // the domains must cover its nodes
  }
  Domains domains;
  domains.cover(book.board.model());
  for (std::size_t subject = 0; subject < left.size(); ++subject) {
    const Term term = book.vocabulary.terms[subject];
    if (!term.is_constant()) domains.set(term.node(), book.subjects[subject].among(left[subject]));
  }

  std::optional<Line> line = balance_of(book, sources, left, domains);
  const auto yield_of = [&](const Line& one) {
    std::size_t values = one.is_clash ? nothing : 0;
    for (const Claim& claim : one.conclusions) values += size_of(left[claim.subject] & ~claim.values);
    return values;
  };
  for (const std::size_t tried : line ? line->sources : Ids()) {
    Ids rest = line->sources;
    if (std::erase(rest, tried) == 0) continue;
    // A setter's one tight argument would otherwise fall apart into many loose ones.
    std::optional<Line> smaller = balance_of(book, rest, left, domains);
    if (smaller && yield_of(*smaller) >= yield_of(*line)) line = std::move(smaller);
  }
  return line;
}

}  // namespace satoku::steps
