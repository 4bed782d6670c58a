#include "steps/open_steps.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "steps/narration.hpp"

namespace satoku::steps {

std::vector<Deduction> open_steps(Walker& walker, const Path& path, std::optional<int> max_size) {
  const int largest = max_size.value_or(Agenda::largest_pattern);
  const Rulebook& book = walker.book;
  Trail& trail = walker.trail;
  const std::size_t from = trail.size();
  walker.derive_equations();

  // Each is the changes of one finding.
  std::multimap<int, std::vector<Change>> moves;
  for (std::size_t index = 0; index < book.lemmas.size(); ++index) {
    const Lemma& lemma = book.lemmas[index];
    const int size = lemma.pace == Pace::single ? Agenda::singles : std::max(lemma.size, lemma.size_to_derive);
    if (size > largest || !walker.prober.is_usable(lemma)) continue;
    walker.prober.run(index);
    std::map<std::size_t, std::vector<Change>> findings;
    for (const auto& [claim, by, finding] : std::exchange(walker.prober.findings.found, {}))
      findings[finding].push_back({Change::Kind::lemma, claim.subject, claim.values, by, finding});
    for (auto& [finding, changes] : findings) moves.emplace(size, std::move(changes));
  }
  for (const std::size_t naked : trail.naked_since(0))
    moves.emplace(Agenda::singles, std::vector{Change{Change::Kind::placement, naked, trail.left()[naked]}});
  const bool needs_no_guess = !moves.empty();
  for (const Claim& claim : walker.prober.open_values({})) {
    if (!walker.prober.suppose(claim, Strength::quick, largest)) {
      walker.prober.retract(from);
    } else if (const int size = walker.explainer.measure(from); size <= largest) {
      moves.emplace(size + 1, std::vector{Change{Change::Kind::refuted, claim.subject, ~claim.values}});
    }
  }

  std::vector<Deduction> steps;
  Masks left = trail.left();
  std::vector<bool> is_placed(left.size());
  for (const auto& [size, changes] : moves) {
    const auto is_news = [&, is_single_step = size == Agenda::singles](const Change& change) {
      return !is_placed[change.subject] && (is_single_step || (left[change.subject] & ~change.kept) != 0);
    };
    if (std::ranges::none_of(changes, is_news)) continue;
    trail.begin_event();
    for (const Change& change : changes) {
      if (change.kind != Change::Kind::placement) trail.apply(change);
      if (change.kind == Change::Kind::placement) trail.place(change.subject);
    }
    trail.place_since(from, false);
    const std::vector<Change> made(trail.changes.begin() + static_cast<std::ptrdiff_t>(from), trail.changes.end());
    for (std::size_t at = from; at < trail.size(); ++at) {
      if (trail.changes[at].kind != Change::Kind::sight) walker.explainer.need(at);
    }
    const Lines lines = walker.explainer.lines_since(from);
    // Nearly any two steps in a row can be told as a supposition.
    if (needs_no_guess && changes[0].kind == Change::Kind::refuted && lines[0].technique.empty()) continue;
    for (const Change& change : made) {
      left[change.subject] &= change.kept;
      is_placed[change.subject] = is_placed[change.subject] || change.kind == Change::Kind::placement;
    }
    std::ranges::move(Narrator(walker.rounds, path, book).tell(lines), std::back_inserter(steps));
  }
  return steps;
}

}  // namespace satoku::steps
