#include "steps/prober.hpp"

#include <algorithm>
#include <utility>

#include "encodings/limits.hpp"

namespace satoku::steps {

Prober::Prober(Rulebook& book, Trail& trail)
    : findings(trail.left(), trail.placements()), book_(book), trail_(trail), changed_in_(book.subjects.size()) {}

bool Prober::is_usable(const Lemma& lemma) const {
  return std::ranges::all_of(lemma.sources, [&](std::size_t source) { return book_.is_seen(source); });
}

void Prober::apply_findings() {
  trail_.begin_event();
  for (const auto& [claim, lemma, finding] : findings.found)
    trail_.apply({Change::Kind::lemma, claim.subject, claim.values, lemma, finding});
  findings.found.clear();
}

std::optional<int> Prober::follow(std::size_t from, Strength strength, int most_waves, bool tries_all) {
  const Pace slowest = strength == Strength::quick ? Pace::quick : Pace::slow;
  due_in_.resize(book_.lemmas.size());
  while (paces_.size() < book_.lemmas.size()) paces_.push_back(book_.lemmas[paces_.size()].pace);
  trail_.place_since(from, false);
  for (int wave = 1; !trail_.has_clash(); ++wave) {
    is_cut_off_ = from < trail_.size() || tries_all;
    if (wave > most_waves || !is_cut_off_) return std::nullopt;
    ++wave_;
    const auto call_up = [&](std::size_t lemma) {
      if (paces_[lemma] <= slowest && std::exchange(due_in_[lemma], wave_) != wave_)
        due_.at(static_cast<std::size_t>(paces_[lemma])).push_back(lemma);
    };
    for (std::size_t lemma = 0; tries_all && lemma < book_.lemmas.size(); ++lemma) call_up(lemma);
    tries_all = false;
    for (std::size_t at = from; at < trail_.size(); ++at) {
      const std::size_t subject = trail_.changes[at].subject;
      if (std::exchange(changed_in_[subject], wave_) != wave_) std::ranges::for_each(book_.watchers[subject], call_up);
    }
    // The first to remove a value is its cause, so the cheapest go first.
    std::ranges::sort(due_[0]);
    for (Ids& lemmas : due_) {
      for (const std::size_t lemma : lemmas) {
        if (is_usable(book_.lemmas[lemma])) run(lemma);
      }
      lemmas.clear();
    }

    // A clash is worth more than what else the wave brings.
    std::vector<Findings::Found>& found = findings.found;
    const auto clash = std::ranges::find_if(
        found, [&](const auto& one) { return (trail_.left()[one.claim.subject] & one.claim.values) == 0; });
    if (clash != found.end()) found = {*clash};
    const std::size_t earlier = std::exchange(from, trail_.size());
    const Ids naked = trail_.naked_since(earlier);
    std::erase_if(found, [&](const auto& one) {
      return std::ranges::count(naked, one.claim.subject) > 0 &&
             (trail_.left()[one.claim.subject] & one.claim.values) != 0;
    });
    apply_findings();
    trail_.place_since(earlier, true);
    if (trail_.has_clash()) return wave;
  }
  return 0;
}

std::optional<int> Prober::suppose(const std::optional<Claim>& claim, Strength strength, int most_waves) {
  if (heeds_stop) throw_if_stopped(book_.board.model().stop());
  const std::size_t from = trail_.size();
  trail_.suppose();
  if (claim) {
    trail_.apply({Change::Kind::supposed, claim->subject, claim->values});
  } else {
    goal_denied_at_ = from;
    book_.is_denying_goal = true;
    trail_.changes.push_back({.kind = Change::Kind::supposed, .subject = 0, .kept = ~Mask{0}, .event = from});
    trail_.look_along(static_cast<std::size_t>(std::ranges::find(book_.sources, Source::Kind::goal, &Source::kind) -
                                               book_.sources.begin()));
  }
  std::optional<int> waves = follow(from, strength, most_waves, !claim);
  for (int rounds = 1; !waves && strength == Strength::nested && rounds <= most_waves && refute_within(); ++rounds) {
    if (trail_.has_clash()) waves = rounds;
  }
  return waves;
}

// Rules out the values that fail soonest. False if none does.
bool Prober::refute_within() {
  const std::size_t start = trail_.size();
  std::vector<std::pair<int, Claim>> failures;
  Masks spared(trail_.left().size());
  int most_waves = INT32_MAX;
  for (const Claim& claim : open_values({})) {
    if (is_out_of_work()) return false;
    if ((spared[claim.subject] & claim.values) != 0) continue;
    const std::optional<int> waves = suppose(claim, Strength::quick, most_waves);
    if (waves) {
      failures.emplace_back(*waves, claim);
      most_waves = std::min(most_waves, *waves + 2);
    } else {
      spare_consequences(start, spared);
    }
    retract(start);
  }
  // Many values fail only by leaving a neighbour its other one, and that says it for them all.
  std::ranges::stable_sort(failures, {}, [&](const auto& failure) {
    return std::pair(failure.first, size_of(trail_.left()[failure.second.subject]));
  });
  for (const auto& [waves, claim] : failures) {
    const Mask left = trail_.left()[claim.subject];
    if (waves > most_waves || trail_.has_clash() || is_single(left) || (left & claim.values) == 0) continue;
    const std::size_t from = trail_.size();
    const bool fails = suppose(claim, Strength::quick).has_value();  // as it will when it is explained
    retract(from);
    if (!fails) continue;
    trail_.begin_event();
    trail_.apply(
        {Change::Kind::refuted, claim.subject, ~claim.values, nothing, static_cast<std::size_t>(Strength::quick)});
    follow(from, Strength::slow, INT32_MAX, false);
  }
  return trail_.size() > start;
}

void Prober::retract(std::size_t to) {
  trail_.undo(to);
  if (goal_denied_at_ != nothing && goal_denied_at_ >= to) {
    goal_denied_at_ = nothing;
    book_.is_denying_goal = false;
  }
}

void Prober::abandon() {
  findings.found.clear();
  findings.inquiry = nullptr;
  work_limit = UINT64_MAX;
  std::size_t end = trail_.size();
  while (end > 0 && trail_.depth_of(end - 1) > 0) --end;
  retract(end);
}

Claims Prober::open_values(const Masks& spared) const {
  Claims claims;
  for (std::size_t subject = 0; subject < trail_.left().size(); ++subject) {
    const Mask left = trail_.left()[subject];
    for (const std::size_t rank : Ranks{is_single(left) ? 0 : spared.empty() ? left : left & ~spared[subject]})
      claims.push_back({subject, bit(rank)});
  }
  return claims;
}

void Prober::spare_consequences(std::size_t from, Masks& spared) const {
  for (std::size_t at = from; at < trail_.size() && !is_cut_off_; ++at) {
    const Change& change = trail_.changes[at];
    if (change.kind == Change::Kind::placement) spared[change.subject] |= change.kept;
  }
}

}  // namespace satoku::steps
