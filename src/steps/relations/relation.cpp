#include "steps/relations/relation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_dead_ends = 150;

struct FillingSearch {
  Relation& relation;
  const Masks& apart;
  std::size_t most;
  std::vector<Masks> found;
  std::size_t dead_ends = 0;

  void extend(Masks left, std::size_t place) {
    if (std::ranges::count(left, Mask{0}) > 0 || !relation.narrow(left)) {
      ++dead_ends;
    } else if (place == left.size()) {
      found.push_back(std::move(left));
    } else {
      for (const std::size_t rank : Ranks{left[place]}) {
        if (found.size() > most || dead_ends > most_dead_ends) return;
        Masks next = left;
        next[place] = bit(rank);
        for (const std::size_t other : Ranks{apart[place]}) next[other] &= ~bit(rank);
        extend(std::move(next), place + 1);
      }
    }
  }
};

bool are_figures(const std::vector<int>& values) {
  return std::ranges::all_of(values, [](int value) { return value >= 0 && value <= 9; });
}

// "1245", or "(1,10)"
std::string filling_text(const std::vector<int>& values) {
  return are_figures(values) ? fmt::to_string(fmt::join(values, "")) : fmt::format("({})", fmt::join(values, ","));
}

}  // namespace

template <class Candidates>
void Relation::recall(const Candidates& at_place) {
  if (!memo_)
    memo_.emplace(each(scope, [&](std::size_t subject) { return book_.subjects[subject].values.size(); }), classes_);
  if (memo_->find(at_place)) return;
  widened_.resize(scope.size());
  memo_->read_key(widened_);
  if (!filter(widened_)) std::ranges::fill(widened_, 0);
  memo_->store(widened_, may_hold);
}

bool Relation::narrow(std::span<Mask> left) {
  book_.work += 4 + left.size();
  if (left.empty() || !is_memoised_) return filter(left);
  if (std::ranges::count(left, Mask{0}) > 0) return false;
  recall([&](std::size_t place) { return left[place]; });
  may_hold = memo_->may_hold();
  return memo_->restrict(left);
}

bool Relation::is_settled(const Masks& candidates) {
  if (scope.empty() || !is_memoised_) return false;
  recall([&](std::size_t place) { return candidates[scope[place]]; });
  return memo_->removes_nothing();
}

std::optional<std::vector<Masks>> fillings_of(Relation& relation, const Masks& left, const Masks& apart,
                                              std::size_t most) {
  FillingSearch search{relation, apart, most};
  search.extend(left, 0);
  return search.dead_ends > most_dead_ends ? std::nullopt : std::optional(std::move(search.found));
}

Masks apart_among(const Rulebook& book, const Ids& scope, std::size_t source) {
  return each(scope, [&](std::size_t subject) {
    Mask others = 0;
    for (std::size_t place = 0; place < scope.size(); ++place)
      others |= book.differ(subject, scope[place], source) ? bit(place) : 0;
    return others;
  });
}

std::string fillings_text(const Subjects& subjects, const Ids& scope, const Masks& left,
                          const std::vector<Masks>& fillings) {
  Words names;
  std::vector<std::vector<int>> rows(fillings.size());
  for (std::size_t place = 0; place < scope.size(); ++place) {
    if (is_single(left[place])) continue;
    const Subject& subject = subjects[scope[place]];
    names.push_back(token_of(subject));
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(subject.values[lowest(fillings[i][place])]);
  }
  return fmt::format("{} can only read {}", fmt::join(names, " "), series(each(rows, filling_text), "or"));
}

std::string set_text(const std::vector<int>& values) {
  return fmt::format("{{{}}}", fmt::join(values, are_figures(values) ? "" : ","));
}

std::string sets_text(const Subject& subject, Masks sets) {
  std::ranges::sort(sets, {}, [&](Mask set) { return subject.among(set).values(); });
  return series(each(sets, [&](Mask set) { return set_text(subject.among(set).values()); }), "or");
}

}  // namespace satoku::steps
