#include "steps/relations/relation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_memo_words = 32'768;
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

}  // namespace

bool Relation::narrow(std::span<Mask> left) {
  const std::size_t width = left.size();
  if (width == 0 || !is_memoised_) return filter(left);
  if (misses_ >= 2 * slots_ && (slots_ == 0 || 2 * memo_.size() <= most_memo_words)) {
    slots_ = std::max<std::size_t>(2, 2 * slots_);
    memo_.assign(slots_ * (2 * width + 1), 0);
    misses_ = 0;
  }
  Mask hash = 0;
  widened_.assign(left.begin(), left.end());
  for (std::size_t place = 0; place < width; ++place) {
    Mask& values = widened_[place];
    if (values == 0) return false;
    for (const Mask alike : classes_.empty() ? std::span<const Mask>() : classes_[place])
      values |= (values & alike) != 0 ? alike : 0;
    hash = (hash + values) * 0x9e3779b97f4a7c15;
  }
  const std::span<Mask> key(&memo_[(hash >> 40 & (slots_ - 1)) * (2 * width + 1)], width);
  const std::span<Mask> result(key.data() + width, width);
  Mask& held = *(result.data() + width);
  if (!std::equal(key.begin(), key.end(), widened_.begin(), std::equal_to())) {
    ++misses_;
    key[0] = 0;
    std::ranges::copy(widened_, result.begin());
    if (!filter(result)) result[0] = 0;
    held = may_hold;
    std::ranges::copy(widened_, key.begin());
  }
  may_hold = held;
  if (result[0] == 0) return false;
  for (std::size_t place = 0; place < width; ++place) left[place] &= result[place];
  return true;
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

std::string sets_text(const Subject& subject, Masks sets) {
  std::ranges::sort(sets, {}, [&](Mask set) { return subject.among(set).values(); });
  return series(each(sets,
                     [&](Mask set) {
                       const std::string digits = filling_text(subject.among(set).values());
                       return '{' + (digits.starts_with('(') ? digits.substr(1, digits.size() - 2) : digits) + '}';
                     }),
                "or");
}

}  // namespace satoku::steps
