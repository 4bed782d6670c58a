#include "steps/argument.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "queries/search.hpp"
#include "steps/techniques.hpp"

namespace satoku::steps {
namespace {

using Kind = Change::Kind;

void add_premise(Line& line, const Premise& premise) {
  const auto same = std::ranges::find_if(line.supports, [&](const Premise& other) {
    return other.subject == premise.subject && other.depth == premise.depth;
  });
  if (same == line.supports.end()) {
    line.supports.push_back(premise);
  } else {
    same->values &= premise.values;
  }
}

std::string exhausted(const Subject& subject) {
  return fmt::format("{} has no {} left", noun_of(subject), subject.kind == Subject::Kind::digit ? "digit" : "value");
}

int total_size(const Lines& lines) {
  int size = 0;
  for (const Line& line : lines) size += line.size;
  return std::max(size, 1);
}

}  // namespace

void Explainer::need(std::size_t change) {
  if (change < floor_) return;
  trail_.changes[change].is_needed = true;
  trail_.changes[change].needed = trail_.changes[change].removed;
}

// A placed digit leaves the rest of its houses without a step.
bool Explainer::is_free(const Change& sight, std::size_t at) const {
  return trail_.depth_of(at) == 0 && book_.is_house(book_.groups[sight.detail].source);
}

Inquiry::Origin Explainer::origin_of(std::size_t subject, std::size_t rank) const {
  using Cost = Inquiry::Cost;
  const std::size_t placement = trail_.placements()[subject];
  if (placement != nothing && trail_.depth_of(placement) == 0) return {Cost::on_the_board, placement};
  const std::size_t at = trail_.cause(subject, rank);
  const Change& change = trail_.changes[at];
  if (trail_.depth_of(at) > 0) return {Cost::supposed, at};
  return {change.kind == Kind::given || (change.kind == Kind::sight && is_free(change, at)) ? Cost::on_the_board
                                                                                            : Cost::a_step,
          at};
}

void Explainer::rely_on_placement(std::size_t placement, Line& line) {
  need(placement);
  add_premise(line, {trail_.changes[placement].subject, trail_.changes[placement].kept, trail_.depth_of(placement)});
}

void Explainer::rely_on(const Claim& claim, Line& line) {
  const Mask all = book_.subjects[claim.subject].all();
  const std::size_t placement = trail_.placements()[claim.subject];
  if ((all & ~claim.values) == 0) {
    add_premise(line, {claim.subject, all, 0});  // that an order is not 0
  } else if (placement != nothing && (is_single(claim.values & all) || trail_.depth_of(placement) == 0)) {
    rely_on_placement(placement, line);
  } else {
    rely_on_causes(claim, line);
  }
}

void Explainer::rely_on_causes(const Claim& claim, Line& line) {
  for (const std::size_t rank : Ranks{book_.subjects[claim.subject].all() & ~claim.values}) {
    const std::size_t at = trail_.cause(claim.subject, rank);
    Change& change = trail_.changes[at];
    if (change.kind == Kind::sight && !is_free(change, at)) {
      rely_on_placement(change.by, line);
      cite(line.sights, book_.groups[change.detail].source);
      continue;
    }
    if (change.kind == Kind::sight) {
      need(change.by);
    } else if (at >= floor_) {
      change.is_needed = true;
      change.needed |= bit(rank);
    }
    add_premise(line, {claim.subject, ~bit(rank), trail_.depth_of(at)});
  }
}

void Explainer::rely_on_equation(std::size_t source, Line& line) {
  for (const Claim& premise : book_.sources[source].premises) rely_on(premise, line);
  for (const std::size_t ground : book_.sources[source].grounds) rely_on_equation(ground, line);
}

void Explainer::trace_premises(Source& equation) {
  floor_ = trail_.size();
  const Line line = relying({{.premises = equation.premises}});
  floor_ = 0;
  equation.premises = each(line.supports, [](const Premise& one) { return Claim{one.subject, one.values}; });
  for (const std::size_t source : line.sights) cite(equation.grounds, source);
}

void Explainer::need_value(std::size_t fixer, Mask value) {
  if (fixer == nothing || fixer < floor_) return;
  trail_.changes[fixer].is_needed = true;
  trail_.changes[fixer].placed = value;
}

// With what was known of the subject, the line says all that is needed of the change.
void Explainer::complete(Line& line, const Change& change) {
  Claim& conclusion = *std::ranges::find(line.conclusions, change.subject, &Claim::subject);
  const Mask wanted = change.placed != 0 ? change.placed : ~change.needed;
  line.argued.push_back(conclusion);
  rely_on_causes({change.subject, ~conclusion.values | wanted}, line);
  conclusion.values &= wanted;
}

// Whatever later line needs a value to be gone can have that from this one, so an earlier line may be spare.
void Explainer::supersede(const Claim& conclusion) {
  for (const std::size_t rank :
       Ranks{book_.subjects[conclusion.subject].all() & ~conclusion.values & ~trail_.left()[conclusion.subject]}) {
    Change& earlier = trail_.changes[trail_.cause(conclusion.subject, rank)];
    if (earlier.kind == Kind::sight) continue;
    earlier.needed &= ~bit(rank);
    earlier.is_needed = earlier.needed != 0 || earlier.placed != 0;
  }
}

Line Explainer::lemma_line(std::size_t first, std::size_t end) {
  const Change head = trail_.changes[first];
  const bool is_clash = trail_.changes[end - 1].kept == 0;
  Claims conclusions;
  Inquiry inquiry{.finding = head.detail,
                  .is_final = is_final_,
                  .is_supposed = trail_.depth_of(first) > 0,
                  .origin = [&](std::size_t subject, std::size_t rank) { return origin_of(subject, rank); }};
  for (std::size_t at = is_clash ? end - 1 : first; at < end; ++at) {
    const Change& change = trail_.changes[at];
    if (!change.is_needed) continue;
    inquiry.wanted.push_back({change.subject, change.placed != 0 || is_clash ? change.kept : ~change.needed});
    conclusions.push_back({change.subject, change.kept});
  }
  prober_.findings.inquiry = &inquiry;
  prober_.run(head.by);
  prober_.findings.inquiry = nullptr;
  if (!inquiry.answer) throw SelfCheckFailed("a deduction could not be found again");

  Line line{std::move(*inquiry.answer)};
  line.is_clash = is_clash;
  line.size = book_.lemmas[head.by].size;
  if (inquiry.is_supposed && line.method == Method::locked) ++line.size;   // a link of several cells
  if (inquiry.is_supposed && line.method == Method::value) line.size = 0;  // the same thing in other words
  if (line.conclusions.empty()) line.conclusions = std::move(conclusions);
  for (const Claim& conclusion : inquiry.is_supposed || line.is_clash ? Claims() : line.conclusions)
    supersede(conclusion);
  line = relying(std::move(line));
  for (const std::size_t source : is_final_ ? line.sources : Ids()) rely_on_equation(source, line);
  if (line.is_clash) {
    // It may have argued only about the values that the subject still had.
    rely_on_causes({line.conclusions[0].subject, ~line.conclusions[0].values}, line);
    if (!line.is_whole) line.text += exhausted(book_.subjects[line.conclusions[0].subject]);
    line.conclusions.clear();
  }
  for (std::size_t at = first; at < end && !line.is_clash; ++at) {
    if (trail_.changes[at].is_needed) complete(line, trail_.changes[at]);
  }
  return line;
}

Line Explainer::naked_single(const Change& placement) {
  const bool is_digit = book_.subjects[placement.subject].kind == Subject::Kind::digit;
  Line line{{.method = Method::single,
             .text = is_digit ? "last candidate" : "last value",
             .conclusions = {{placement.subject, placement.kept}},
             .truth = Truth{.subject = placement.subject}}};
  rely_on_causes(line.conclusions[0], line);
  return line;
}

Line Explainer::relying(Line line) {
  for (const Claim& premise : std::exchange(line.premises, {})) rely_on(premise, line);
  return line;
}

void Explainer::explain_event(std::size_t start, Lines& reversed) {
  trail_.rewind(start);
  if (trail_.depth_of(start) == 0) book_.now = start;
  for (std::size_t at = start; at < std::min(trail_.size(), told_.size()) && floor_ == 0 && trail_.depth_of(at) == 0;
       ++at) {
    Change& change = trail_.changes[at];
    Told& told = told_[at];
    if (!change.is_needed) continue;
    change.is_needed = !told.at_all || (!told.as_placed && (change.placed != 0 || (change.needed & ~told.values) != 0));
    told = {true, told.values | change.needed, told.as_placed || change.placed != 0};
  }
  for (std::size_t first = trail_.size(); first > start;) {
    const std::size_t end = first--;
    const Change last = trail_.changes[first];
    const auto is_of_the_same_finding = [&](const Change& other) {
      return (last.kind == Kind::lemma || last.kind == Kind::searched) && other.kind == last.kind &&
             other.by == last.by && other.detail == last.detail;
    };
    while (first > start && is_of_the_same_finding(trail_.changes[first - 1])) --first;
    const auto run = std::span(trail_.changes).subspan(first, end - first);
    if (std::ranges::none_of(run, &Change::is_needed)) continue;

    Line line;
    if (last.kind == Kind::lemma) {
      line = lemma_line(first, end);
    } else if (last.kind == Kind::searched) {
      line = relying(found[last.by]);
      for (const Change& change : run) {
        if (change.is_needed && !line.is_clash) complete(line, change);
      }
    } else if (last.kind == Kind::refuted) {
      trail_.changes.resize(first);
      line = last.by != nothing ? found[last.by]
                                : refutation(Claim{last.subject, last.removed}, static_cast<Strength>(last.detail));
      if (last.by != nothing) rely_on_outer_premises(line);
      line.conclusions = {{last.subject, last.kept}};
      complete(line, last);
    } else if (last.kind == Kind::placement && last.by != nothing && trail_.changes[last.by].kind == Kind::sight) {
      line = naked_single(last);
    } else {
      if (last.kind == Kind::placement) need_value(last.by, last.kept);
      continue;
    }
    line.time = start;
    reversed.push_back(std::move(line));
  }
  trail_.changes.resize(start);
}

std::optional<Line> Explainer::clash() {
  const Change last = trail_.changes.back();
  if (last.kept == 0) {
    need(trail_.size() - 1);
    return std::nullopt;
  }
  const Subject& subject = book_.subjects[last.subject];
  const std::size_t fixer = trail_.fixer(last.subject);
  const std::size_t placement = trail_.placements()[last.subject];
  const bool is_told = placement != nothing || (fixer != nothing && trail_.changes[fixer].kind != Kind::sight);
  Line line{{Method::contradiction}};
  line.is_clash = true;
  line.size = is_told ? 0 : 1;
  line.time = last.event;
  rely_on_causes({last.subject, ~last.removed}, line);
  if (placement != nothing) {
    rely_on_placement(placement, line);
  } else if (is_told) {
    need_value(fixer, last.removed);
    add_premise(line, {last.subject, last.removed, trail_.depth_of(fixer)});
  } else {
    rely_on_causes({last.subject, last.removed}, line);
    line.truth = Truth{.subject = last.subject};
  }
  if (!is_final_) return line;

  if (last.kind != Kind::sight && !is_told && is_single(last.removed) && subject.states[0].empty()) {
    line.text = fmt::format("but {} has nothing left but {}", noun_of(subject), subject.values[lowest(last.removed)]);
  } else if (last.kind != Kind::sight) {
    const Mask lacking = last.kept & subject.all();
    const bool is_denial = size_of(lacking) < size_of(last.removed);
    line.text = "but " + remarks_text(book_.subjects, {{last.subject, is_denial ? lacking : last.removed, is_denial}});
  } else if (is_told) {
    const std::size_t source = book_.groups[last.detail].source;
    line.text = repeat_text(book_.subjects, {trail_.changes[last.by].subject, last.subject}, last.removed,
                            book_.sources[source].words);
    cite(line.sources, source);
  } else {
    line.text = exhausted(subject);
  }
  return line;
}

Lines Explainer::unwind(std::size_t from) {
  Lines lines;
  while (trail_.size() > from) explain_event(std::max(from, trail_.changes.back().event), lines);
  std::ranges::reverse(lines);
  return lines;
}

Lines Explainer::branch_since(std::size_t from) {
  std::optional<Line> end = clash();
  Lines lines = unwind(from);
  prober_.retract(from);
  if (end) lines.push_back(std::move(*end));
  return lines;
}

Line Explainer::refutation(const std::optional<Claim>& claim, Strength strength) {
  const std::size_t from = trail_.size();
  if (!prober_.suppose(claim, strength)) throw SelfCheckFailed("a supposition did not fail again");
  Line line{{Method::chain}};
  line.time = from;
  line.supposed = claim;
  line.branch = branch_since(from);
  line.size = total_size(line.branch);
  if (is_final_) line.technique = technique_of(line, book_, trail_.left());
  return line;
}

Line Explainer::refutation_for_later(const Claim& claim, Strength strength) {
  floor_ = trail_.size();
  Line line = refutation(claim, strength);
  floor_ = 0;
  return line;
}

void Explainer::rely_on_outer_premises(const Line& line) {
  Line unused;
  for (const Premise& premise : line.supports) {
    if (premise.depth == 0) rely_on({premise.subject, premise.values}, unused);
  }
  for (const Line& inner : line.branch) rely_on_outer_premises(inner);
}

int Explainer::measure(std::size_t from) {
  floor_ = from;
  is_final_ = false;
  const int size = total_size(branch_since(from));
  floor_ = 0;
  is_final_ = true;
  return size;
}

Lines Explainer::lines_since(std::size_t from) {
  floor_ = from;
  is_final_ = true;
  Lines lines = unwind(from);
  floor_ = 0;
  book_.now = nothing - 1;
  return lines;
}

Lines Explainer::untold_lines() {
  Trail whole = trail_;
  for (Change& change : whole.changes)
    std::tie(change.is_needed, change.needed, change.placed) = std::tuple(false, 0, 0);
  told_.resize(trail_.size());
  Lines lines = lines_since(0);
  trail_ = std::move(whole);
  return lines;
}

}  // namespace satoku::steps
