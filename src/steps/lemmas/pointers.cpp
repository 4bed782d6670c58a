// A value that is looked up: some subject names a target, and the value is the target's.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "encodings/model/expressions.hpp"
#include "encodings/model/node.hpp"
#include "steps/lemmas/lemmas.hpp"
#include "steps/lemmas/onlookers.hpp"

namespace satoku::steps {
namespace {

class Pointer {
 public:
  // There is a target for each value of the index. Where that is the index itself, it points at itself.
  Pointer(const Rulebook& book, std::size_t result, std::size_t index, const Ids& targets)
      : book_(book), result_(result), index_(index), targets_(targets), onlookers_(book, targets) {}

  void operator()(Findings& findings) {
    const Masks& left = findings.left;
    Mask ways = 0;
    Mask results = 0;
    for (const std::size_t way : Ranks{left[index_]}) {
      const Mask offer = offer_of(way, left);
      ways |= (offer & left[result_]) != 0 ? bit(way) : 0;
      results |= offer;
    }
    findings.keep(index_, ways);
    findings.because([&] { return why_not(findings); });
    findings.keep(result_, results);
    findings.because([&] { return why_result(findings); });
    if (is_single(left[index_]) && targets_[lowest(left[index_])] != index_) {
      const std::size_t target = targets_[lowest(left[index_])];
      findings.keep(target, left[result_]);
      findings.because([&] {
        return Reason{
            Method::pointer,
            fmt::format("the {} in {} points at {}, and must find {} there, so ", value_of(lowest(left[index_])),
                        noun(index_), noun(target), values_text(book_.subjects[result_].among(left[result_]))),
            {{index_, left[index_]}, {result_, left[result_]}}};
      });
    } else if (is_single(left[result_]) && ways != 0 && ways == left[index_]) {
      for (const std::size_t peer : onlookers_.of(ways, left[result_], left)) findings.keep(peer, ~left[result_]);
      findings.because([&] {
        Reason reason{Method::pointer,
                      fmt::format("with {}, it points at {} in {}, so ", note_of(book_.subjects[index_], ways),
                                  with_article(value_of(lowest(left[result_]))),
                                  nouns_of(book_.subjects, onlookers_.at(ways), "or")),
                      {{index_, ways}, {result_, left[result_]}}};
        onlookers_.cite(ways, left[result_], *findings.inquiry, reason);
        return reason;
      });
    }
  }

 private:
  int value_of(std::size_t rank) const { return book_.subjects[index_].values[rank]; }
  std::string noun(std::size_t subject) const { return noun_of(book_.subjects[subject]); }

  // What it would find that way.
  Mask offer_of(std::size_t way, const Masks& left) const {
    if (targets_[way] == index_) return bit(way);
    const Mask offer = left[targets_[way]];
    return (offer & bit(way)) != 0 && book_.sight(index_, targets_[way], bit(way)) ? offer & ~bit(way) : offer;
  }

  // It would find none of `values` in any of these ways. Gives the words for it.
  std::string cite_lacks(Mask ways, Mask values, Reason& reason) const {
    Words parts;
    Words targets;
    Mask plain = 0;
    for (const std::size_t way : Ranks{ways}) {
      const std::size_t target = targets_[way];
      if (target == index_) {
        parts.push_back(fmt::format("{} would point at itself", with_article(value_of(way))));
        continue;
      }
      const std::size_t sight =
          (values & bit(way)) != 0 ? book_.sight(index_, target, bit(way)).value_or(nothing) : nothing;
      reason.premises.push_back({target, sight != nothing ? ~values | bit(way) : ~values});
      if (sight != nothing) cite(reason.sources, sight);
      if (sight != nothing) {
        const Domain others = book_.subjects[target].among(values & ~bit(way));
        parts.push_back(fmt::format(
            "{} would point at {}, which cannot be {}a second {} in {}", with_article(value_of(way)), noun(target),
            others.empty() ? "" : values_text(others) + ", nor ", value_of(way), book_.sources[sight].words));
      } else {
        plain |= bit(way);
        targets.push_back(noun(target));
      }
    }
    const Subject& index = book_.subjects[index_];
    if (plain != 0) {
      const Words digits = each(index.among(plain), [](int digit) { return std::to_string(digit); });
      parts.push_back(fmt::format("{} would point at {}, which cannot be {}", series(digits, "or"),
                                  series(targets, "or"), values_text(index.among(values))));
    }
    return fmt::to_string(fmt::join(parts, "; "));
  }

  Reason why_not(const Findings& findings) const {
    const Mask needed = findings.left[result_];
    const Mask ruled_out = findings.left[index_] & ~findings.inquiry->wanted[0].values;
    Reason reason{.method = Method::pointer, .premises = {{result_, needed}}};
    const std::string ways = cite_lacks(ruled_out, needed, reason);
    reason.text = fmt::format("{} must point at a cell that holds {}, but as its digit {}. So ", noun(index_),
                              values_text(book_.subjects[result_].among(needed)), ways);
    reason.conclusions = {{index_, ~ruled_out}};
    return reason;
  }

  Reason why_result(const Findings& findings) const {
    const Mask ways = findings.left[index_];
    const Mask ruled_out = findings.left[result_] & ~findings.inquiry->wanted[0].values;
    Reason reason{.method = Method::pointer, .premises = {{index_, ways}}, .conclusions = {{result_, ~ruled_out}}};
    const std::size_t sole = targets_[lowest(ways)];
    if (is_single(ways) && sole != index_ && is_single(findings.left[sole])) {
      reason.premises.push_back({sole, findings.left[sole]});
      reason.conclusions = {{result_, findings.left[sole]}};
      reason.text = fmt::format("the {} in {} points at the {} in {}, so ", value_of(lowest(ways)), noun(index_),
                                value_of(lowest(findings.left[sole])), noun(sole));
      return reason;
    }
    reason.text =
        fmt::format("in {}, {}. It has no other digit, so ", noun(index_), cite_lacks(ways, ruled_out, reason));
    return reason;
  }

  const Rulebook& book_;
  std::size_t result_;
  std::size_t index_;
  Ids targets_;
  Onlookers onlookers_;
};

}  // namespace

bool add_pointer_lemma(Rulebook& book, std::size_t subject) {
  const Node& node = book.vocabulary.terms[subject].node();
  const Domain& values = book.subjects[subject].values;
  const auto alike = [&](const Node* arg) {
    const auto found = arg == nullptr ? std::nullopt : book.vocabulary.subject_of(*arg);
    return found && book.subjects[*found].values == values ? found : std::nullopt;
  };
  const std::optional<std::size_t> index = node.op == Op::element ? alike(node.args[0]) : std::nullopt;
  if (!index) return false;
  Ids targets;
  for (const int value : values) {
    const Node* item = indexed_arg(node, value);
    const auto target = item != nullptr && item->domain == Domain{value} ? index : alike(item);
    if (!target) return false;
    targets.push_back(*target);
  }
  const auto is_a_digit = [&](std::size_t one) { return book.subjects[one].kind == Subject::Kind::digit; };
  if (is_a_digit(*index) && book.subjects[*index].cells == book.subjects[subject].cells &&
      std::ranges::all_of(targets, is_a_digit))
    book.vocabulary.subjects[subject].targets =
        each(targets, [&](std::size_t one) { return book.subjects[one].cells[0]; });
  Lemma lemma{.scope = targets, .deduce = Pointer(book, subject, *index, targets)};
  cite(lemma.scope, *index);
  cite(lemma.scope, subject);
  book.add(std::move(lemma));
  return true;
}

}  // namespace satoku::steps
