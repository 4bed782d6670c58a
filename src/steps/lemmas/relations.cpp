#include "steps/lemmas/relations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "steps/lemmas/onlookers.hpp"
#include "steps/relations/gloss.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_listed_fillings = 6;
constexpr std::size_t largest_listed_scope = 9;
constexpr std::size_t most_quick_work = 30'000;
constexpr std::size_t most_routine_work = 400'000;
constexpr std::size_t most_subjects_spelt_out = 6;  // for which such a name is argument enough
constexpr std::size_t most_links_at_a_cell = 16;
constexpr std::size_t most_words_of_faults = 45;
constexpr std::size_t most_quick_wires = 6'000;

// The candidates of the scope with as much forgotten as `suffices` allows: first only what was supposed, then also
// what took a step, and then also what the placed digits show.
std::array<Masks, 3> weakest_premises(const Findings& findings, const Subjects& subjects, const Ids& scope,
                                      const std::function<bool(const Masks&)>& suffices) {
  using Cost = Inquiry::Cost;
  Masks left = findings.left_of(scope);
  using Lack = std::tuple<std::size_t, std::size_t, Mask>;  // when it was last learnt, the place, the values
  std::vector<Lack> needed;
  const std::function<void(std::span<const Lack>)> forget_all = [&](std::span<const Lack> some) {
    for (const auto& [latest, place, values] : some) left[place] |= values;
    if (some.empty() || suffices(left)) return;
    for (const auto& [latest, place, values] : some) left[place] &= ~values;
    if (some.size() == 1) return needed.push_back(some[0]);
    forget_all(some.first(some.size() / 2));
    forget_all(some.subspan(some.size() / 2));
  };
  std::vector<bool> is_kept_whole(scope.size());
  std::array<Masks, 3> states;
  std::size_t phase = 0;
  for (const Cost cost : {Cost::supposed, Cost::a_step, Cost::on_the_board}) {
    std::vector<Lack> lacks;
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
    forget_all(lacks);
    for (const auto& [latest, place, values] : std::exchange(needed, {})) {
      is_kept_whole[place] = is_single(left[place]);  // "r1c1=3" reads better than the part of it that is needed
      for (const std::size_t rank : Ranks{is_kept_whole[place] || is_single(values) ? 0 : values}) {
        left[place] |= bit(rank);
        if (!suffices(left)) left[place] &= ~bit(rank);
      }
    }
    states.at(phase++) = left;
  }
  return states;
}

// All that stands before the conclusions.
struct Lead {
  std::string text;
  bool is_by_cases = false;  // so it holds for no other conclusions
};

class RelationLemma {
 public:
  RelationLemma(SharedRelation relation, const Rulebook& book, Voice voice)
      : relation_(std::move(relation)),
        scope_(relation_->scope),
        book_(book),
        voice_(std::move(voice)),
        onlookers_(book, scope_) {}

  void narrow(Findings& findings, bool skims) {
    if (!skims && relation_->is_settled(findings.left)) return;
    gather(findings);
    skims_ = skims;
    if (sift(own_)) {
      for (std::size_t place = 0; place < scope_.size(); ++place) findings.keep(scope_[place], own_[place]);
    } else {
      findings.clash(scope_.empty() ? 0 : scope_[0]);
    }
    findings.because([&] { return narrowing_reason(findings); });
  }

  // A value that every filling has.
  void lock(Findings& findings) {
    gather(findings);
    const Mask twice = Spread(scope_, findings.left).twice;
    if (twice == 0 || !relation_->narrow(own_)) return;
    for (const std::size_t rank : Ranks{twice & relation_->may_hold}) {
      const Mask all = onlookers_.places_of(bit(rank), findings.left);
      lock_in(all, rank, findings);
      for (std::size_t i = 0; relation_->may_need_twice && i < onlookers_.views().size(); ++i) {
        const Mask some = all & onlookers_.views()[i];
        if (size_of(some) > 1 && some != all) lock_in(some, rank, findings);
      }
    }
  }

 private:
  void gather(const Findings& findings) {
    own_.clear();
    for (const std::size_t subject : scope_) own_.push_back(findings.left[subject]);
  }

  bool sift(Masks& left) const { return skims_ ? relation_->skim(left) : relation_->narrow(left); }

  static Masks without(Masks left, Mask places, std::size_t rank) {
    for (const std::size_t place : Ranks{places}) left[place] &= ~bit(rank);
    return left;
  }

  void lock_in(Mask places, std::size_t rank, Findings& findings) {
    const Ids& peers = onlookers_.of(places, bit(rank), findings.left);
    if (peers.empty()) return;
    gather(findings);
    for (const std::size_t place : Ranks{places}) own_[place] &= ~bit(rank);
    if (relation_->narrow(own_)) return;
    for (const std::size_t peer : peers) findings.keep(peer, ~bit(rank));
    findings.because([&] { return locking_reason(findings, places, rank); });
  }

  Reason locking_reason(const Findings& findings, Mask places, std::size_t rank) const {
    const auto states = weakest_premises(findings, book_.subjects, scope_, [&](Masks left) {
      Masks lacking = without(left, places, rank);
      return relation_->narrow(left) && (relation_->may_hold & bit(rank)) != 0 && !relation_->narrow(lacking);
    });
    Masks used;
    Reason reason = reason_from(states, {}, findings, used);
    const Subject& first = book_.subjects[scope_[0]];
    const std::string digit = with_article(first.values[rank]);
    const std::string where = findings.inquiry->is_final ? nouns_of(book_.subjects, onlookers_.at(places), "or") : "";
    if (reason.method == Method::combinations) {
      reason.text = fmt::format("it has {} in {}, so ", digit, where);
      reason.follows_table = true;
    } else if (findings.inquiry->is_final) {
      used = without(used, places, rank);
      auto lack = relation_->account(used, {}, voice_.name);
      if (!lack && voice_.is_invented && !voice_.is_spelt_out) lack = {Method::clue, clash_text(used, false)};
      reason.table.clear();
      const char* const form = !lack                       ? "{0} needs {1} in {2}, so "
                               : relation_->may_need_twice ? "{3}. It needs another in {2}, so "
                                                           : "there is {1} in {2}, or else {3}. So ";
      reason.text = reason.recap + fmt::format(fmt::runtime(form), voice_.name, digit, where, lack ? lack->text : "");
    }
    onlookers_.cite(places, bit(rank), *findings.inquiry, reason);
    return reason;
  }

  Reason narrowing_reason(const Findings& findings) const {
    const Inquiry& inquiry = *findings.inquiry;
    const bool is_clash = inquiry.wanted[0].values == 0;
    const Claims wanted = each(is_clash ? Claims() : inquiry.wanted, [&](const Claim& claim) {
      return Claim{index_in(scope_, claim.subject), claim.values};
    });
    const auto follows = [&](Masks left) {
      const auto is_met = [&](const Claim& claim) { return (left[claim.subject] & ~claim.values) == 0; };
      return !sift(left) || (!is_clash && std::ranges::all_of(wanted, is_met));
    };
    // Shaving a large scope again and again is slow, and each conclusion can be tried at once.
    const auto follows_at_once = [&](Masks left) {
      return is_clash ? !relation_->skim(left) : std::ranges::none_of(wanted, [&](const Claim& claim) {
        Masks otherwise = left;
        otherwise[claim.subject] &= ~claim.values;
        return otherwise[claim.subject] != 0 && relation_->skim(otherwise);
      });
    };
    const Masks actual = findings.left_of(scope_);
    const bool is_large = scope_.size() > largest_listed_scope;
    const auto states = !skims_ && is_large && follows_at_once(actual)
                            ? weakest_premises(findings, book_.subjects, scope_, follows_at_once)
                            : weakest_premises(findings, book_.subjects, scope_, follows);
    Masks used;
    Reason reason = reason_from(states, wanted, findings, used);
    bool says_only_the_wanted = false;
    reason.is_whole = is_clash;
    if (const auto repeat = is_clash && inquiry.is_final ? repeat_in(used, reason.sources) : std::nullopt) {
      reason.text = *repeat;
      reason.table = reason.recap = "";
    } else if (reason.method != voice_.method) {
      reason.text += is_clash ? "" : ", so ";
    } else if (inquiry.is_final) {
      reason.is_whole = is_clash && voice_.lead.empty();
      const Lead lead = reason.is_whole ? Lead{clash_text(used)} : lead_of(used, wanted);
      reason.text += lead.text;
      says_only_the_wanted = lead.is_by_cases;
    }
    if (is_clash) return reason;

    // A solver notes all that the same argument gives.
    const bool notes_all = !is_large && !says_only_the_wanted;
    if (notes_all && !sift(used)) used = actual;
    for (const Claim& claim : wanted) used[claim.subject] &= claim.values;
    for (std::size_t place = 0; place < scope_.size(); ++place) {
      const bool is_wanted = std::ranges::count(wanted, place, &Claim::subject) > 0;
      if (is_wanted || (!inquiry.is_supposed && notes_all && (reason.premises[place].values & ~used[place]) != 0))
        reason.conclusions.push_back({scope_[place], used[place]});
    }
    return reason;
  }

  Gloss gloss_of(const Masks& left) const {
    if (!circuit_ && relation_->defined != nothing) circuit_.emplace(book_, relation_->defined);
    if (!circuit_) circuit_.emplace(book_, relation_->statements);
    return {*circuit_, book_, scope_, left};
  }

  // A relation that knows its houses may be the first to see it.
  std::optional<std::string> repeat_in(const Masks& left, Ids& sources) const {
    for (std::size_t a = 0; a < left.size(); ++a) {
      for (std::size_t b = 0; b < a && is_single(left[a]); ++b) {
        const auto sight = left[a] == left[b] ? book_.sight(scope_[a], scope_[b], left[a]) : std::nullopt;
        if (!sight) continue;
        cite(sources, *sight);
        return repeat_text(book_.subjects, {scope_[b], scope_[a]}, left[a], book_.sources[*sight].words);
      }
    }
    return std::nullopt;
  }

  bool is_name_enough() const {
    return voice_.is_spelt_out &&
           scope_.size() <= (voice_.law.empty() ? most_subjects_spelt_out : most_links_at_a_cell);
  }

  std::string clash_text(const Masks& left, bool may_widen = true) const {
    if (voice_.method == Method::value) return "those do not go together";
    if (is_name_enough()) return voice_.name + " fails";
    if (const auto fault = gloss_of(left).fault())
      return relation_->defined != nothing ? *fault : fmt::format("{} fails: {}", voice_.name, *fault);
    for (std::size_t place = 0; place < left.size() && left.size() <= largest_listed_scope; ++place) {
      if (const auto faults = size_of(left[place]) < 2 ? std::nullopt : faults_text(left, {{place, 0}})) return *faults;
    }
    const auto demand = gloss_of(left).demand(false);
    if (const auto need =
            !may_widen || (demand && relation_->is_exact && scope_.size() > 2) ? std::nullopt : unmet_need(left))
      return *need;
    return demand ? fmt::format("{} asks that {}, and no {} do so", voice_.name, *demand,
                                relation_->is_exact ? "different candidates" : "candidates")
                  : voice_.name + " cannot hold";
  }

  // What the other subjects leave for one, which it does not have.
  std::optional<std::string> unmet_need(const Masks& left) const {
    std::optional<Claim> narrowest;
    for (std::size_t place = 0; place < left.size() && left.size() <= most_links_at_a_cell; ++place) {
      Masks widened = left;
      widened[place] = book_.subjects[scope_[place]].all();
      if (widened == left || !sift(widened) || (widened[place] & left[place]) != 0) continue;
      if (!narrowest || size_of(widened[place]) <= size_of(narrowest->values)) narrowest = {place, widened[place]};
    }
    if (!narrowest) return std::nullopt;
    Masks widened = left;
    widened[narrowest->subject] = book_.subjects[scope_[narrowest->subject]].all();
    const auto account = relation_->account(widened, {*narrowest}, voice_.name);
    return fmt::format("{}{}, which it is not", account ? account->text + ", so " : lead_of(widened, {*narrowest}).text,
                       remarks_text(book_.subjects, {{scope_[narrowest->subject], narrowest->values}}));
  }

  // What would go wrong with each value that is ruled out.
  std::optional<std::string> faults_text(const Masks& left, const Claims& wanted) const {
    std::map<std::string, std::map<std::size_t, Mask>> by_fault;
    const auto note_fault = [&](std::size_t place, Mask values) {
      Masks otherwise = left;
      otherwise[place] = values;
      Gloss gloss = gloss_of(otherwise);
      const auto fault = gloss.fault(index_in(circuit_->scope(), scope_[place]));
      if (fault) by_fault[*fault][scope_[place]] |= values;
      return fault.has_value();
    };
    for (const auto& [place, values] : wanted) {
      if ((left[place] & ~values) == 0 || note_fault(place, left[place] & ~values)) continue;
      for (const std::size_t rank : Ranks{left[place] & ~values}) {
        if (!note_fault(place, bit(rank))) return std::nullopt;
      }
    }
    const Words cases = each(by_fault, [&](const auto& entry) {
      const std::vector<Remark> remarks = each(entry.second, [&](const auto& tried) {
        const Mask others = book_.subjects[tried.first].all() & ~tried.second;
        const bool is_denial = is_single(others) && !is_single(tried.second);
        return Remark{tried.first, is_denial ? others : tried.second, is_denial};
      });
      return fmt::format("if {}, then {}", remarks_text(book_.subjects, remarks, " or ", true), entry.first);
    });
    const std::string text = fmt::to_string(fmt::join(cases, "; "));
    if (cases.empty() || word_count(text) > most_words_of_faults) return std::nullopt;
    return relation_->defined != nothing ? text : fmt::format("by {}, {}", voice_.name, text);
  }

  // How the wanted claims come about: by the arithmetic that is left, or by what would go wrong without them.
  Lead lead_of(const Masks& left, const Claims& wanted) const {
    if (!voice_.lead.empty() || voice_.method == Method::value) return {voice_.lead};
    const bool is_familiar =
        relation_->work == 0 || (relation_->statements.size() > 1 && scope_.size() <= most_links_at_a_cell);
    const bool is_plain =
        scope_.size() < 2 || (voice_.is_spelt_out ? is_name_enough() : !voice_.is_invented && is_familiar);
    if (is_plain) return {voice_.law.empty() ? voice_.name + " means that " : voice_.law + ", so "};
    Gloss gloss = gloss_of(left);
    auto demand = gloss.demand(true);
    if (!demand || gloss.spoke_of_connection()) {
      if (const auto faults = faults_text(left, wanted)) return {*faults + ". So ", true};
      demand = gloss_of(left).demand(false);
    }
    const bool is_the_conclusion =
        demand && wanted.size() == 1 &&
        *demand == remarks_text(book_.subjects, {{scope_[wanted[0].subject], wanted[0].values}});
    if (demand && relation_->defined != nothing) return {*demand + ", so "};
    return {demand && !is_the_conclusion && *demand != voice_.gloss
                ? fmt::format("{} asks that {}, so ", voice_.name, *demand)
                : voice_.name + " means that "};
  }

  Claims claims_of(const Masks& left) const {
    Claims claims;
    for (std::size_t place = 0; place < scope_.size(); ++place) claims.push_back({scope_[place], left[place]});
    return claims;
  }

  // Rests on the weakest of the states for which there is an account, unless the placed digits make it shorter.
  Reason reason_from(const std::array<Masks, 3>& states, const Claims& wanted, const Findings& findings,
                     Masks& used) const {
    Reason reason{.method = voice_.method, .sources = voice_.sources};
    for (const std::size_t ground : relation_->grounds) cite(reason.sources, ground);
    used = states.back();
    std::size_t shortest = nothing;
    const bool has_words = findings.inquiry->is_final && voice_.lead.empty() && voice_.method != Method::value;
    for (std::size_t i = states.size(); has_words && i-- > 0 && (i > 0 || reason.text.empty());) {
      Ids sources = reason.sources;
      const auto account = account_of(states.at(i), wanted, sources);
      const std::size_t length =
          account ? (notes_of(claims_of(states.at(i)), findings) + account->text).size() : nothing;
      if (length >= shortest) continue;
      shortest = length;
      std::tie(reason.method, reason.text, reason.sources, used) =
          std::tie(account->method, account->text, sources, states.at(i));
    }
    reason.premises = claims_of(used);
    if (voice_.method == Method::value) reason.notes = reason.premises;
    if (findings.inquiry->is_final && reason.notes.empty()) reason.recap = notes_of(reason.premises, findings);
    reason.text = reason.recap + reason.text;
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
    if (!relation_->is_worth_listing || open < 2 || (scope_.size() < 3 && !wanted.empty()) ||
        scope_.size() > largest_listed_scope || std::ranges::any_of(scope_, is_unlike))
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
  bool skims_ = false;
  mutable std::optional<Circuit> circuit_;  // for glosses
};

}  // namespace

std::vector<Lemma> lemmas_of(const SharedRelation& relation, const Rulebook& book, const Voice& voice, int size) {
  const auto shared = std::make_shared<RelationLemma>(relation, book, voice);
  const Ids& scope = relation->scope;
  const bool is_slow = relation->work > most_quick_work;
  const Pace pace = is_slow ? Pace::never_supposed : size > 1 ? Pace::slow : Pace::quick;
  std::vector<Lemma> lemmas;
  if (is_slow && size == 1) {
    lemmas.push_back({scope, voice.sources, size, relation->wires < most_quick_wires ? Pace::quick : Pace::slow,
                      [shared](Findings& findings) { shared->narrow(findings, true); }});
  }
  lemmas.push_back({scope, voice.sources, size, pace, [shared](Findings& findings) { shared->narrow(findings, false); },
                    !is_slow                             ? 0
                    : relation->work > most_routine_work ? Lemma::last_turn
                                                         : 2});
  const auto is_alike = [&](std::size_t one) {
    return !book.peers[one].empty() && book.subjects[one].values == book.subjects[scope[0]].values;
  };
  if (!is_slow && voice.method != Method::value && scope.size() > 1 && scope.size() <= largest_listed_scope &&
      std::ranges::all_of(scope, is_alike)) {
    const bool knows_held = relation->is_exact || !relation->gloss.empty();
    lemmas.push_back({scope, voice.sources, size,
                      knows_held ? pace
                      : size > 1 ? Pace::never_supposed
                                 : std::max(pace, Pace::slow),
                      [shared](Findings& findings) { shared->lock(findings); }});
  }
  return lemmas;
}

std::vector<Lemma> lemmas_of(const Comparison& sum, const Rulebook& book, std::size_t source, std::string lead) {
  const SharedRelation relation = relation_of(sum.as_sum(book.subjects), book, source);
  if (!relation) return {};
  return lemmas_of(relation, book, {"the sum " + sum.text(book.subjects), {source}, std::move(lead)});
}

void add_lemmas(Rulebook& book, const SharedRelation& relation, const Voice& voice, int size) {
  for (Lemma& lemma : lemmas_of(relation, book, voice, size)) book.add(std::move(lemma));
}

}  // namespace satoku::steps
