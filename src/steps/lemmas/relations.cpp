#include "steps/lemmas/relations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "steps/lemmas/onlookers.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_listed_fillings = 6;
constexpr std::size_t largest_listed_scope = 9;
constexpr std::size_t most_quick_work = 30'000;
constexpr std::size_t most_routine_work = 400'000;
constexpr int last_turn = 1000;
constexpr std::size_t wires_of_a_house = 20;
constexpr std::size_t work_of_a_house = 10 * wires_of_a_house;  // most results are remembered

// The candidates of the scope with as much forgotten as `suffices` allows: first only what was supposed, then also
// what took a step, and then also what the placed digits show.
std::array<Masks, 3> weakest_premises(const Findings& findings, const Subjects& subjects, const Ids& scope,
                                      const std::function<bool(const Masks&)>& suffices) {
  using Cost = Inquiry::Cost;
  Masks left = each(scope, [&](std::size_t subject) { return findings.left[subject]; });
  const auto forget = [&](std::size_t place, Mask values) {
    left[place] |= values;
    if (suffices(left)) return true;
    left[place] &= ~values;
    return false;
  };
  std::vector<bool> is_kept_whole(scope.size());
  std::array<Masks, 3> states;
  std::size_t phase = 0;
  for (const Cost cost : {Cost::supposed, Cost::a_step, Cost::on_the_board}) {
    std::vector<std::tuple<std::size_t, std::size_t, Mask>> lacks;  // when it was last learnt, the place, the values
    for (std::size_t place = 0; place < scope.size() && (cost == Cost::supposed || findings.inquiry->is_final);
         ++place) {
      std::size_t latest = 0;
      Mask values = 0;
      for (const std::size_t rank : Ranks{subjects[scope[place]].all() & ~left[place]}) {
        const Inquiry::Origin origin = findings.inquiry->origin(scope[place], rank);
        if (origin.cost != cost) continue;
        latest = std::max(latest, origin.time);
        values |= bit(rank);
      }
      if (values != 0 && !is_kept_whole[place]) lacks.emplace_back(latest, place, values);
    }
    std::ranges::sort(lacks, std::greater());
    std::erase_if(lacks, [&](const auto& lack) { return forget(std::get<1>(lack), std::get<2>(lack)); });
    for (const auto& [latest, place, values] : lacks) {
      is_kept_whole[place] = is_single(left[place]);  // "r1c1=3" reads better than the part of it that is needed
      for (const std::size_t rank : Ranks{is_kept_whole[place] || is_single(values) ? 0 : values})
        forget(place, bit(rank));
    }
    states.at(phase++) = left;
  }
  return states;
}

class RelationLemma {
 public:
  RelationLemma(SharedRelation relation, const Rulebook& book, Voice voice)
      : relation_(std::move(relation)),
        scope_(relation_->scope),
        book_(book),
        voice_(std::move(voice)),
        onlookers_(book, scope_) {}

  void narrow(Findings& findings) {
    gather(findings);
    if (relation_->narrow(own_)) {
      for (std::size_t place = 0; place < scope_.size(); ++place) findings.keep(scope_[place], own_[place]);
    } else {
      findings.clash(scope_.empty() ? 0 : scope_[0]);
    }
    findings.because([&] { return narrowing_reason(findings); });
  }

  void check(Findings& findings) {
    gather(findings);
    if (!relation_->allows(own_)) findings.clash(scope_[0]);
    findings.because([&] { return narrowing_reason(findings); });
  }

  // A value that every filling has.
  void lock(Findings& findings) {
    gather(findings);
    Mask once = 0;
    Mask twice = 0;
    for (const Mask values : own_) {
      twice |= once & values;
      once |= values;
    }
    if (twice == 0 || !relation_->narrow(own_)) return;
    for (const std::size_t rank : Ranks{twice & relation_->may_hold}) {
      const Mask places = onlookers_.places_of(bit(rank), findings.left);
      const Ids& peers = onlookers_.of(places, bit(rank), findings.left);
      if (peers.empty()) continue;
      gather(findings);
      if (holds_without(own_, bit(rank))) continue;
      for (const std::size_t peer : peers) findings.keep(peer, ~bit(rank));
      findings.because([&] { return locking_reason(findings, places, rank); });
    }
  }

 private:
  void gather(const Findings& findings) {
    own_.clear();
    for (const std::size_t subject : scope_) own_.push_back(findings.left[subject]);
  }

  bool holds_without(Masks& left, Mask value) const {
    for (Mask& values : left) values &= ~value;
    return relation_->narrow(left);
  }

  Reason locking_reason(const Findings& findings, Mask places, std::size_t rank) const {
    const auto states = weakest_premises(findings, book_.subjects, scope_, [&](Masks left) {
      for (std::size_t place = 0; place < left.size(); ++place) {
        if ((places & bit(place)) == 0 && (left[place] & bit(rank)) != 0) return false;
      }
      return !holds_without(left, bit(rank));
    });
    Masks used;
    Reason reason = reason_from(states, {}, findings, used);
    const Subject& first = book_.subjects[scope_[0]];
    const std::string digit = with_article(first.values[rank]);
    const std::string where = findings.inquiry->is_final ? nouns_of(book_.subjects, onlookers_.at(places), "or") : "";
    if (reason.method == Method::combinations) {
      reason.text = fmt::format("it has {} in {}, so ", digit, where);
    } else if (findings.inquiry->is_final) {
      for (Mask& values : used) values &= ~bit(rank);
      const auto lack = relation_->account(used, {}, voice_.name);
      reason.table.clear();
      reason.text = notes_of(reason.premises, findings) +
                    (lack ? fmt::format("without {}, {}. It has one in {}, so ", digit, lack->text, where)
                          : fmt::format("{} needs {} in {}, so ", voice_.name, digit, where));
    }
    onlookers_.cite(places, bit(rank), *findings.inquiry, reason);
    return reason;
  }

  Reason narrowing_reason(const Findings& findings) const {
    const Inquiry& inquiry = *findings.inquiry;
    const bool is_clash = inquiry.wanted[0].values == 0;
    const Claims wanted = each(is_clash ? Claims() : inquiry.wanted, [&](const Claim& claim) {
      return Claim{static_cast<std::size_t>(std::ranges::find(scope_, claim.subject) - scope_.begin()), claim.values};
    });
    const auto follows = [&](Masks left) {
      const auto is_met = [&](const Claim& claim) { return (left[claim.subject] & ~claim.values) == 0; };
      return !relation_->narrow(left) || (!is_clash && std::ranges::all_of(wanted, is_met));
    };
    const auto follows_at_once = [&](const Masks& left) {
      return is_clash ? !relation_->allows(left) : std::ranges::none_of(wanted, [&](const Claim& claim) {
        Masks otherwise = left;
        otherwise[claim.subject] &= ~claim.values;
        return otherwise[claim.subject] != 0 && relation_->allows(otherwise);
      });
    };
    const Masks actual = each(scope_, [&](std::size_t subject) { return findings.left[subject]; });
    const auto states = scope_.size() > largest_listed_scope && follows_at_once(actual)
                            ? weakest_premises(findings, book_.subjects, scope_, follows_at_once)
                            : weakest_premises(findings, book_.subjects, scope_, follows);
    Masks used;
    Reason reason = reason_from(states, wanted, findings, used);
    const bool has_account = reason.method != voice_.method;
    if (is_clash) {
      if (!has_account) reason.text += voice_.lead.empty() ? voice_.name + " cannot hold" : voice_.lead;
      return reason;
    }
    reason.text += has_account ? ", so " : voice_.lead.empty() ? voice_.name + " means that " : voice_.lead;

    // A solver notes all that the same argument gives.
    if (!relation_->narrow(used)) used = actual;
    for (const Claim& claim : wanted) used[claim.subject] &= claim.values;
    for (std::size_t place = 0; place < scope_.size(); ++place) {
      const bool is_wanted = std::ranges::count(wanted, place, &Claim::subject) > 0;
      if (is_wanted || (!inquiry.is_supposed && (reason.premises[place].values & ~used[place]) != 0))
        reason.conclusions.push_back({scope_[place], used[place]});
    }
    return reason;
  }

  // Rests on the weakest of the states for which there is a short account.
  Reason reason_from(const std::array<Masks, 3>& states, const Claims& wanted, const Findings& findings,
                     Masks& used) const {
    Reason reason{.method = voice_.method, .sources = voice_.sources};
    for (const std::size_t ground : relation_->grounds) cite(reason.sources, ground);
    used = states.back();
    for (const Masks& state : {states[2], states[1], states[0]}) {
      if (!findings.inquiry->is_final || !voice_.lead.empty()) break;
      if (const auto account = account_of(state, wanted, reason.sources)) {
        reason.method = account->method;
        reason.text = account->text;
        used = state;
        break;
      }
    }
    for (std::size_t place = 0; place < scope_.size(); ++place) reason.premises.push_back({scope_[place], used[place]});
    if (findings.inquiry->is_final) reason.text = notes_of(reason.premises, findings) + reason.text;
    if (reason.method != voice_.method) reason.table = reason.text;
    return reason;
  }

  // Of many premises, those that the placed digits show need no words.
  std::string notes_of(Claims premises, const Findings& findings) const {
    std::erase_if(premises, [&](const Claim& claim) { return claim.values == book_.subjects[claim.subject].all(); });
    if (premises.size() <= largest_listed_scope) return with_notes(book_.subjects, premises);
    const auto is_on_the_board = [&](const Claim& claim) {
      for (const std::size_t rank : Ranks{book_.subjects[claim.subject].all() & ~claim.values}) {
        if (findings.inquiry->origin(claim.subject, rank).cost != Inquiry::Cost::on_the_board) return false;
      }
      return book_.subjects[claim.subject].kind == Subject::Kind::digit;
    };
    const std::string placed = std::erase_if(premises, is_on_the_board) > 0 ? "given the digits placed, " : "";
    return placed + with_notes(book_.subjects, premises);
  }

  std::optional<Relation::Account> account_of(const Masks& left, const Claims& wanted, Ids& sources) const {
    if (auto account = relation_->account(left, wanted, voice_.name)) return account;
    const auto open = std::ranges::count_if(left, [](Mask values) { return !is_single(values); });
    const auto is_unlike = [&](std::size_t one) {
      const Subject& subject = book_.subjects[one];
      return !subject.states[0].empty() || subject.aspect != book_.subjects[scope_[0]].aspect;
    };
    if (!relation_->is_worth_listing || open < 2 || scope_.size() < 3 || scope_.size() > largest_listed_scope ||
        std::ranges::any_of(scope_, is_unlike))
      return std::nullopt;
    const std::size_t own = voice_.sources.empty() ? 0 : voice_.sources[0];
    const auto fillings = fillings_of(*relation_, left, apart_among(book_, scope_, own), most_listed_fillings);
    if (!fillings || fillings->size() < 2 || fillings->size() > most_listed_fillings) return std::nullopt;
    for (const std::size_t ground : book_.grounds_to_differ(scope_, own)) cite(sources, ground);
    return Relation::Account{Method::combinations, fmt::format("by {}, {}", voice_.name,
                                                               fillings_text(book_.subjects, scope_, left, *fillings))};
  }

  SharedRelation relation_;
  const Ids& scope_;
  const Rulebook& book_;
  Voice voice_;
  Onlookers onlookers_;
  Masks own_;
};

}  // namespace

std::vector<Lemma> lemmas_of(const SharedRelation& relation, const Rulebook& book, const Voice& voice, int size) {
  const auto shared = std::make_shared<RelationLemma>(relation, book, voice);
  const Ids& scope = relation->scope;
  const bool is_slow = relation->work > most_quick_work;
  const Pace pace = is_slow ? Pace::never_supposed : size > 1 ? Pace::slow : Pace::quick;
  std::vector<Lemma> lemmas{
      {scope, voice.sources, size, pace, [shared](Findings& findings) { shared->narrow(findings); }}};
  lemmas[0].work += relation->work / work_of_a_house;
  lemmas[0].turn = !is_slow ? 0 : relation->work > most_routine_work ? last_turn : 2;
  if (is_slow && size == 1) {
    const Pace of_check = relation->wires < 3'000             ? Pace::quick
                          : relation->wires < most_quick_work ? Pace::slow
                                                              : Pace::never_supposed;
    lemmas.push_back({scope, voice.sources, size, of_check, [shared](Findings& findings) { shared->check(findings); },
                      1 + relation->wires / wires_of_a_house});
  }
  const auto is_alike = [&](std::size_t one) {
    return !book.peers[one].empty() && book.subjects[one].values == book.subjects[scope[0]].values;
  };
  if (!is_slow && scope.size() > 1 && scope.size() <= largest_listed_scope && std::ranges::all_of(scope, is_alike)) {
    const bool knows_held = relation->is_exact || !relation->gloss.empty();
    lemmas.push_back({scope, voice.sources, size,
                      knows_held ? pace
                      : size > 1 ? Pace::never_supposed
                                 : std::max(pace, Pace::slow),
                      [shared](Findings& findings) { shared->lock(findings); }});
  }
  return lemmas;
}

void add_lemmas(Rulebook& book, const SharedRelation& relation, const Voice& voice, int size) {
  for (Lemma& lemma : lemmas_of(relation, book, voice, size)) book.add(std::move(lemma));
}

}  // namespace satoku::steps
