#include "steps/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/fog.hpp"
#include "steps/effort.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_words = 80;
constexpr std::size_t words_around = 6;  // a sentence, such as "Still supposing that"
constexpr std::size_t most_uses = 12;
constexpr std::size_t most_named_removals = 3;

// Givens in succession are one sentence. So are values, and lines with one reason, that do not rest on one another.
Lines merged(const Lines& lines, const Subjects& subjects) {
  constexpr std::size_t most_shared_notes = 8;
  Lines fewer;
  for (const Line& line : lines) {
    const auto is_bare = [&](const Line& one) {
      return one.method == line.method && !one.is_clash && one.sources.size() < most_uses - line.sources.size() &&
             (one.method == Method::given ||
              (one.method == Method::clue && one.text == fewer.back().text && one.text == line.text) ||
              (one.method == Method::value && one.conclusions.size() < most_shared_notes));
    };
    const auto is_just_concluded = [&](const Claim& note) {
      return std::ranges::count(fewer.back().conclusions, note.subject, &Claim::subject) > 0;
    };
    if (fewer.empty() || !is_bare(line) || !is_bare(fewer.back()) ||
        std::ranges::any_of(line.notes, is_just_concluded)) {
      fewer.push_back(line);
      fewer.back().branch = merged(line.branch, subjects);
    } else {
      Line& last = fewer.back();
      const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
      append(last.supports, line.supports);
      append(last.sources, line.sources);
      append(last.sights, line.sights);
      append(last.conclusions, line.conclusions);
      append(last.argued, line.argued);
      append(last.notes, line.notes);
    }
  }
  for (Line& line : fewer) line.text = with_notes(subjects, std::exchange(line.notes, {})) + line.text;
  return fewer;
}

}  // namespace

class Narrator::Teller {
 public:
  Teller(const Ids& rounds, const Path& path, const Rulebook& book)
      : rounds_(rounds), book_(book), subjects_(book.subjects), shown_(path.start), is_announced_(subjects_.size()) {
    // What a checker knows lacks the sight of anything but houses.
    known_ = path.start;
    for (std::size_t subject = 0; subject < subjects_.size(); ++subject)
      is_announced_[subject] = is_single(known_[subject]) && subjects_[subject].kind != Subject::Kind::digit;
    for (const auto& [cell, digit] : path.givens) {
      const std::size_t subject = book.puzzle.geometry.index_of(cell);
      is_announced_[subject] = true;
      learn(known_, {subject, subjects_[subject].mask_of(digit)}, nothing);
      learn(shown_, {subject, subjects_[subject].mask_of(digit)}, 0);
      lamps_.insert(cell);
    }
    scopes_.push_back({"", "", known_});
    start = shown_;
  }

  std::vector<Deduction> tell(const Lines& each_apart) {
    const Lines lines = merged(each_apart, subjects_);
    pieces_.clear();
    for (const Line& line : lines) {
      derive_equations(line);
      Ids stack{0};
      flatten(line, line, stack);
    }
    std::vector<Deduction> steps;
    for (std::size_t first = 0, end = 1; first < pieces_.size(); first = end++) {
      while (end < pieces_.size() && may_join(first, end)) ++end;
      if (word_count(text_of(first, end)) > most_words) abridge(pieces_[first]);
      steps.push_back(step_of(first, end));
    }
    return steps;
  }

  Masks start;

 private:
  // What is supposed, within what else. Scope 0 is the puzzle itself.
  struct Scope {
    std::string guard;  // an expression
    std::string words;
    Masks told;  // by the steps so far
  };

  struct ScopedClaim {
    std::size_t scope;
    Claim claim;
  };

  // One sentence, or one single. A step is some in succession.
  struct Piece {
    const Line* argument = nullptr;  // the outermost that it is part of; null for an equation
    std::size_t scope = 0;
    std::string opening;    // "Suppose r1c1 is 5. "
    std::string table;      // that it speaks of
    std::string preface;    // that table, for a reader who has not just seen it
    std::size_t recap = 0;  // the length of a recap, at the start of the preface or else of the text
    std::string text;
    std::string closing;  // " So r1c1 is not 5."
    bool is_brief = false;
    bool is_bare_clash = false;
    std::size_t closed = nothing;  // the scope that it ends
    std::vector<ScopedClaim> facts;
    std::vector<ScopedClaim> premises;
    Ids sources;
    std::size_t equation = nothing;  // that it derives
    std::string verdict;             // a fact about no one subject: the goal, or `false`
    Cells filled;
  };

  // With `time`, also by the groups that are seen by then, other than houses.
  void learn(Masks& masks, const Claim& claim, std::size_t time) const {
    masks[claim.subject] &= claim.values;
    if (!is_single(claim.values)) return;
    for (const auto& [peer, index] : book_.peers[claim.subject]) {
      const Group& group = book_.groups[index];
      const Source& source = book_.sources[group.source];
      const bool counts = source.kind == Source::Kind::house ||
                          (time != nothing && source.kind == Source::Kind::clue && source.since <= time);
      if (counts && (group.exempt & claim.values) == 0) masks[peer] &= ~claim.values;
    }
  }

  void derive_equations(const Line& line) {
    for (const Line& inner : line.branch) derive_equations(inner);
    for (const std::size_t index : line.sources) derive(index);
  }

  void derive(std::size_t index) {
    const Source& source = book_.sources[index];
    if (source.kind != Source::Kind::equation || !derived_.insert(index).second) return;
    for (const std::size_t ground : source.grounds) derive(ground);
    pieces_.push_back({.text = capitalised(source.derivation) + '.',
                       .premises = each(source.premises,
                                        [](const Claim& claim) {
                                          return ScopedClaim{0, claim};
                                        }),
                       .sources = source.grounds,
                       .equation = index});
    if (index + 1 < book_.sources.size() && book_.sources[index + 1].continues) derive(index + 1);
  }

  // Says what is left where that is shorter than what goes.
  std::vector<Remark> conclude(const Line& line, std::size_t scope, Piece& piece) {
    std::vector<Remark> remarks;
    std::vector<Claim> learnt;
    for (const auto& [subject, values] : line.conclusions) {
      const Mask before = known_[subject];
      const Mask own = values & subjects_[subject].all();
      const Mask left = (own & before) == 0 ? own : own & before;
      const Mask gone = before & ~own;
      if (scope == 0 && gone == 0 && (is_announced_[subject] || !is_single(left))) continue;
      // Within a supposition, what the candidates before it leave may be gone by now.
      const bool says_what_goes =
          scope == 0 ? size_of(left) > size_of(gone) && !is_single(left) : size_of(own) > size_of(gone) + 1;
      const bool is_denial = (says_what_goes && gone != 0) || left == 0 || ((own & before) == 0 && !is_single(own));
      const Claim fact{subject, is_denial ? own : left};
      if (!is_denial && left != own) piece.premises.push_back({0, {subject, before | ~own}});
      remarks.push_back({subject, is_denial ? gone : left, is_denial});

      // A reader who has not the candidates at hand needs to see what the argument itself rules out.
      const auto argued = std::ranges::find(line.argued, subject, &Claim::subject);
      const Mask direct = (argued == line.argued.end() ? own : argued->values) & subjects_[subject].all();
      if (!is_denial && size_of(direct) > 2 * size_of(left) && size_of(before & ~direct) <= most_named_removals)
        remarks.back().instead_of = before & ~direct;
      if (!is_denial && size_of(direct & ~left) <= most_named_removals && line.method != Method::single)
        remarks.back().long_gone = direct & ~left;
      piece.facts.push_back({scope, fact});
      if (is_single(fact.values) && !subjects_[subject].cells.empty())
        piece.filled.push_back(subjects_[subject].cells[0]);
      if (scope != 0) continue;
      known_[subject] &= fact.values;
      learnt.push_back(fact);
      is_announced_[subject] = is_announced_[subject] || is_single(fact.values);
    }
    // No conclusion may lean on what another one sees, for the line does not cite that house.
    for (const Claim& fact : learnt) learn(known_, fact, nothing);
    return remarks;
  }

  void add_grounds(const Line& line, const Ids& stack, Piece& piece) const {
    for (const auto& [subject, values, depth] : line.supports)
      piece.premises.push_back({stack.at(depth), {subject, values}});
    for (const Ids* sources : {&line.sources, &line.sights}) {
      for (const std::size_t source : *sources) cite(piece.sources, source);
    }
  }

  // That houses have no repeat goes without saying.
  std::string sights_text(const Line& line) const {
    Words names;
    for (const std::size_t source : line.sights) {
      if (!book_.is_house(source) && std::ranges::count(line.sources, source) == 0)
        names.push_back(book_.sources[source].words);
    }
    return names.empty() ? "" : "no repeat by " + series(names);
  }

  const std::string& goal() const { return std::ranges::find(book_.sources, Source::Kind::goal, &Source::kind)->text; }

  std::size_t words_at_most(const Line& line) const {
    std::vector<Remark> remarks;
    for (const auto& [subject, values] : line.conclusions) {
      if ((known_[subject] & values) != 0) remarks.push_back({subject, known_[subject] & values, false, 0, bit(0)});
    }
    const std::string preface = line.follows_table ? line.table : "";
    return word_count(preface + line.text + remarks_text(subjects_, remarks) + sights_text(line));
  }

  // From cells that a line does not visit, to its links there.
  bool only_closes_cells(const Line& line) const {
    const auto is_off = [&](std::size_t id, Mask values, std::size_t cells) {
      const Subject& subject = subjects_[id];
      return subject.kind == Subject::Kind::test && subject.cells.size() == cells && (values & subject.mask_of(1)) == 0;
    };
    const auto is_cell_or_idle = [&](const Premise& one) {
      return one.values == subjects_[one.subject].all() || is_off(one.subject, one.values, 1);
    };
    const auto is_link = [&](const Claim& one) { return is_off(one.subject, one.values, 2); };
    return line.method == Method::value && line.conclusions.size() > 2 &&
           std::ranges::all_of(line.supports, is_cell_or_idle) && std::ranges::all_of(line.conclusions, is_link);
  }

  void flatten(const Line& line, const Line& argument, Ids& stack) {
    if (line.method == Method::chain) return flatten_supposition(line, argument, stack);
    if (line.conclusions.size() > 1 && !only_closes_cells(line) &&
        words_at_most(line) + word_count(scopes_[stack.back()].words) + words_around > most_words) {
      // Too much for one step, so half of it is said apart.
      const auto half = static_cast<std::ptrdiff_t>(line.conclusions.size() / 2);
      Line first = line;
      Line rest = line;
      first.conclusions.erase(first.conclusions.begin() + half, first.conclusions.end());
      rest.conclusions.erase(rest.conclusions.begin(), rest.conclusions.begin() + half);
      const std::size_t told = pieces_.size();
      flatten(first, argument, stack);
      if (pieces_.size() > told) {
        rest.table = rest.recap = "";
        rest.follows_table = false;
        rest.text = "by the same argument, ";
      }
      return flatten(rest, argument, stack);
    }
    Piece piece{
        .argument = &argument, .scope = stack.back(), .is_brief = line.method == Method::single && !line.is_clash};
    piece.is_bare_clash = line.method == Method::contradiction;
    piece.table = line.table;
    piece.recap = line.recap.size();
    if (line.follows_table) piece.preface = capitalised(line.table) + ". ";
    add_grounds(line, stack, piece);
    const std::vector<Remark> remarks = conclude(line, stack.back(), piece);
    if (remarks.empty() && !line.conclusions.empty()) return;
    const std::string sights = sights_text(line);
    const std::string aside = sights.empty() ? "" : " (" + sights + ")";
    if (piece.is_brief) {
      piece.text =
          fmt::format("{} ({}{}{})", remarks_text(subjects_, remarks), line.text, sights.empty() ? "" : "; ", sights);
    } else if (line.is_clash) {
      piece.text = capitalised(line.text) + aside + '.';
      if (stack.size() == 1) piece.verdict = "false";
    } else if (only_closes_cells(line)) {
      piece.text = capitalised(line.text) + "so is each step to or from there.";
    } else {
      if (remarks.empty()) piece.verdict = goal();
      piece.text = capitalised(line.text) + (remarks.empty() ? '`' + goal() + '`' : remarks_text(subjects_, remarks)) +
                   aside + '.';
    }
    pieces_.push_back(std::move(piece));
  }

  void flatten_supposition(const Line& line, const Line& argument, Ids& stack) {
    const std::size_t outer = stack.back();
    const std::string expression = line.supposed
                                       ? expression_of(subjects_[line.supposed->subject], line.supposed->values)
                                       : "not (" + goal() + ")";
    const std::string words = line.supposed ? remarks_text(subjects_, {{line.supposed->subject, line.supposed->values}})
                                            : '`' + goal() + "` fails";
    const auto within = [&](const std::string& more, const std::string& own) {
      return outer == 0 ? own : more + " and " + own;
    };
    stack.push_back(scopes_.size());
    scopes_.push_back({within(scopes_[outer].guard, expression), within(scopes_[outer].words, words)});
    const std::size_t first = pieces_.size();
    for (const Line& inner : line.branch) flatten(inner, argument, stack);

    Piece& opener = pieces_[first];
    const std::string name = line.technique.empty() ? "" : line.technique + ": ";
    opener.opening =
        capitalised(fmt::format("{}suppose {}{}. ", name, outer == 0 ? "" : "also that ", words)) + opener.opening;
    opener.scope = outer;
    const Cells& at = subjects_[line.supposed ? line.supposed->subject : 0].cells;
    if (line.supposed && !at.empty()) opener.filled.insert(opener.filled.begin(), at[0]);

    Piece& closer = pieces_.back();
    closer.closed = stack.back();
    stack.pop_back();
    add_grounds(line, stack, closer);
    if (!line.supposed) closer.verdict = goal();
    const std::vector<Remark> remarks = conclude(line, outer, closer);
    if (line.supposed && remarks.empty()) {  // another line has said so by the way
      pieces_.resize(first);
      return;
    }
    closer.closing = " So " + (line.supposed ? remarks_text(subjects_, remarks) : '`' + goal() + "` holds") + '.';
  }

  // The argument matters more than its recap, which the premises hold anyway.
  static void abridge(Piece& piece) {
    if (piece.recap > 0) (piece.preface.empty() ? piece.text : piece.preface).replace(0, piece.recap, "By now, ");
  }

  std::size_t round_of(const Piece& piece) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(rounds_, piece.argument->time) - rounds_.begin());
  }

  static bool is_single_of_round(const Piece& piece) {
    return piece.is_brief && piece.argument->method == Method::single;
  }

  bool places_digit(const Piece& piece) const {
    return std::ranges::any_of(piece.facts, [&](const ScopedClaim& fact) {
      return fact.scope == 0 && is_single(fact.claim.values) &&
             subjects_[fact.claim.subject].kind == Subject::Kind::digit;
    });
  }

  // What a placed digit takes from its houses is known only from the next step on.
  bool may_join(std::size_t first, std::size_t next) const {
    const Piece& last = pieces_[next - 1];
    const Piece& piece = pieces_[next];
    const auto is_routine = [&](const Piece& one) {
      return one.argument != nullptr && one.argument->size <= 1 && one.argument->method != Method::chain &&
             !is_single_of_round(one) && !one.argument->is_clash;
    };
    const bool is_same_argument = piece.argument != nullptr && piece.argument == last.argument;
    const bool is_same_round =
        is_single_of_round(last) && is_single_of_round(piece) && round_of(last) == round_of(piece);
    const bool applies_equation = next == first + 1 && is_routine(piece) &&
                                  std::ranges::count(piece.sources, last.equation) > 0 &&
                                  !book_.sources[last.equation].continues;
    const bool goes_on = is_routine(pieces_[first]) && is_routine(piece) && !places_digit(last);
    if (!is_same_argument && !is_same_round && !applies_equation && !goes_on) return false;
    // A clash stays with the line that brings it about.
    const std::size_t end = next + (next + 1 < pieces_.size() && pieces_[next + 1].is_bare_clash ? 2 : 1);
    return uses_of(std::span(pieces_).subspan(first, end - first)).size() <= most_uses &&
           word_count(text_of(first, end)) <= most_words;
  }

  std::string text_of(std::size_t first, std::size_t end) const {
    std::string text;
    if (pieces_[first].scope != 0) text = fmt::format("Still supposing that {}. ", scopes_[pieces_[first].scope].words);
    for (std::size_t at = first; at < end; ++at) {
      const Piece& piece = pieces_[at];
      const auto is_listed = [&](std::size_t other) {
        return other < end && pieces_[other].is_brief && pieces_[other].opening.empty();
      };
      const bool goes_on = at > first && is_listed(at) && pieces_[at - 1].is_brief;
      text += piece.opening + (at > first && pieces_[at - 1].table == piece.table ? "" : piece.preface);
      if (piece.is_brief && !goes_on)
        text += !is_single_of_round(piece) ? "Then " : end > first + 1 ? "Singles: " : "Single: ";
      text += piece.text +
              (!piece.is_brief     ? ""
               : is_listed(at + 1) ? ","
                                   : ".") +
              piece.closing + (at + 1 < end ? " " : "");
    }
    return text;
  }

  std::vector<Use> uses_of(std::span<const Piece> pieces) const {
    std::set<std::size_t> sources;
    for (const Piece& piece : pieces) sources.insert(piece.sources.begin(), piece.sources.end());
    std::vector<Use> uses;
    for (const Source::Kind kind : {Source::Kind::clue, Source::Kind::house}) {
      for (const std::size_t index : sources) {
        const Source& source = book_.sources[index];
        if (source.kind == kind) uses.push_back({kind == Source::Kind::house, source.index, source.text});
      }
    }
    return uses;
  }

  std::string spelt(std::size_t scope, std::size_t subject, Mask values) const {
    const std::string expression = expression_of(subjects_[subject], values);
    return scope == 0 ? expression : fmt::format("{} -> {}", scopes_[scope].guard, expression);
  }

  using ByScope = std::map<std::pair<std::size_t, std::size_t>, Mask>;  // and subject

  void add_premises(std::span<const Piece> pieces, Deduction& step) const {
    ByScope premises;
    std::set<std::size_t> orders;
    Ids equations;
    for (const Piece& piece : pieces) {
      for (const auto& [scope, claim] : piece.premises) {
        // The rest of it is shown within this step.
        const Mask told = scopes_[scope].told.empty() ? ~Mask{0} : scopes_[scope].told[claim.subject];
        premises.try_emplace({scope, claim.subject}, ~Mask{0}).first->second &= claim.values | told;
      }
      for (const auto* claims : {&piece.premises, &piece.facts}) {
        for (const auto& [scope, claim] : *claims) {
          if (subjects_[claim.subject].kind == Subject::Kind::order) orders.insert(claim.subject);
        }
      }
      for (const std::size_t source : piece.sources) {
        if (book_.sources[source].kind == Source::Kind::equation && source != pieces[0].equation)
          cite(equations, source);
      }
    }
    for (const auto& [key, values] : premises) {
      const Subject& subject = subjects_[key.second];
      if ((subject.all() & ~values) == 0) continue;
      step.premises.push_back(spelt(key.first, key.second, values));
      step.subjects.push_back(key.second);
      step.premises_at.insert(step.premises_at.end(), subject.cells.begin(), subject.cells.end());
    }
    for (const std::size_t order : orders) step.premises.push_back(subjects_[order].name + " >= 1");
    for (const std::size_t source : equations) step.premises.push_back(book_.sources[source].text);
  }

  void add_facts(std::span<const Piece> pieces, Deduction& step) {
    ByScope facts;
    const Masks before = shown_;
    for (const Piece& piece : pieces) {
      if (piece.equation != nothing) step.facts.push_back(book_.sources[piece.equation].text);
      if (!piece.verdict.empty()) step.facts.push_back(piece.verdict);
      for (const auto& [scope, claim] : piece.facts) {
        if (std::ranges::count(pieces, scope, &Piece::closed) > 0) continue;
        facts.try_emplace({scope, claim.subject}, ~Mask{0}).first->second &= claim.values;
        Masks& told = scopes_[scope].told;
        told.resize(subjects_.size(), ~Mask{0});
        told[claim.subject] &= claim.values;
        if (scope != 0) continue;
        learn(told, claim, nothing);
        learn(shown_, claim, piece.argument->time);
      }
    }
    for (const auto& [key, values] : facts) {
      const Subject& subject = subjects_[key.second];
      step.facts.push_back(spelt(key.first, key.second, values));
      step.subjects.push_back(key.second);
      step.concluded_at.insert(step.concluded_at.end(), subject.cells.begin(), subject.cells.end());
      if (key.first != 0 || subject.kind != Subject::Kind::digit || !is_single(values & subject.all())) continue;
      step.placed.emplace_back(subject.cells[0], subject.values[lowest(values)]);
      if (book_.puzzle.geometry.digits.contains(step.placed.back().second)) lamps_.insert(subject.cells[0]);
    }
    for (std::size_t subject = 0; subject < shown_.size(); ++subject) {
      if (shown_[subject] != before[subject]) step.learnt.push_back({subject, shown_[subject]});
    }
  }

  double effort_of(std::size_t at) const {
    const Piece& piece = pieces_[at];
    if (piece.argument == nullptr)
      return book_.sources[piece.equation].continues ? 0 : effort_of_size(book_.sources[piece.equation].size);
    if (at > 0 && pieces_[at - 1].argument == piece.argument) return 0;
    if (!is_single_of_round(piece)) return effort_of_size(piece.argument->size);
    const std::size_t group = piece.argument->truth->group;
    const bool opens_round =
        at == 0 || !is_single_of_round(pieces_[at - 1]) || round_of(pieces_[at - 1]) != round_of(piece);
    // A round has its hidden singles first.
    return effort_of_single(opens_round, group == nothing,
                            group != nothing && book_.is_box(book_.groups[group].source));
  }

  Deduction step_of(std::size_t first, std::size_t end) {
    const std::span<const Piece> pieces(&pieces_[first], end - first);
    const Line* const argument = pieces[0].argument;
    Deduction step{
        .method = argument == nullptr                                        ? Method::sum
                  : argument->is_clash && argument->method != Method::search ? Method::contradiction
                                                                             : argument->method,
        .text = text_of(first, end),
        .technique = argument == nullptr ? "" : argument->technique,
        .uses = uses_of(pieces),
        .size = std::max(1, argument == nullptr ? book_.sources[pieces[0].equation].size : argument->size),
        .continues = argument == nullptr ? book_.sources[pieces[0].equation].continues : pieces[0].scope != 0};
    const std::set<Cell> lit = book_.puzzle.shown.fog ? lit_cells(book_.puzzle, lamps_) : std::set<Cell>();
    for (const Use& use : step.uses) {
      for (const Cell cell : use.is_house || !book_.puzzle.shown.fog
                                 ? Cells()
                                 : cells_showing(book_.puzzle, book_.puzzle.clues[use.index]))
        step.partly_hidden = step.partly_hidden || !lit.contains(cell);
    }
    for (std::size_t at = first; at < end; ++at) {
      step.effort += effort_of(at);
      if (step.method == Method::chain) std::ranges::copy(pieces_[at].filled, std::back_inserter(step.chain));
    }
    add_premises(pieces, step);
    add_facts(pieces, step);
    return step;
  }

  const Ids& rounds_;
  const Rulebook& book_;
  const Subjects& subjects_;
  Masks known_;  // by the pieces so far
  Masks shown_;  // by the steps so far, with all that a placed value takes from its peers
  std::vector<bool> is_announced_;
  std::set<Cell> lamps_;
  std::vector<Scope> scopes_;
  std::vector<Piece> pieces_;
  std::set<std::size_t> derived_;
};

Narrator::Narrator(const Ids& rounds, const Path& path, const Rulebook& book)
    : teller_(std::make_unique<Teller>(rounds, path, book)) {}

Narrator::~Narrator() = default;

const Masks& Narrator::start() const { return teller_->start; }

std::vector<Deduction> Narrator::tell(const Lines& lines) { return teller_->tell(lines); }

}  // namespace satoku::steps
