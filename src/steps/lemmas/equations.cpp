// From a block of houses or a clue, take away whichever clue or house shortens the sum the most, until none does.
#include "steps/lemmas/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "steps/lemmas/relations.hpp"
#include "steps/relations/kinds.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_ingredients = 11;
constexpr std::size_t most_houses_in_a_block = 4;
constexpr std::size_t most_open_terms = 6;
constexpr std::size_t most_supposed_terms = 4;

// Two lists of cells that hold the same digits.
void find_leftovers(const Rulebook& book, const std::array<Ids, 2>& sides, const Reason& why, Findings& findings) {
  for (const std::size_t side : {0U, 1U}) {
    const Mask offered = Spread(sides.at(side), findings.left).once;
    for (const std::size_t cell : sides.at(1 - side)) findings.keep(cell, offered);
    findings.because([&] {
      Reason reason = why;
      for (const std::size_t cell : sides.at(side)) reason.premises.push_back({cell, offered});
      reason.text += ". " + capitalised(with_notes(book.subjects, reason.premises)) + "it follows that ";
      return reason;
    });
  }
}

}  // namespace

Equations::Equations(Rulebook& book) : book_(book), basics_of_(book.subjects.size()) {
  for (const Group& group : book.groups) {
    if (!group.is_full || group.members.size() != group.values.size()) continue;
    Addend& basic =
        basics_.emplace_back(Addend{{{}, std::reduce(group.values.begin(), group.values.end())}, group.source});
    for (const std::size_t member : group.members) basic.sum.weights[member] = 1;
  }
  for (std::size_t source = 0; source < book.sources.size(); ++source) {
    for (const Node* conjunct : book.conjuncts[source]) {
      const std::optional<Sum> sum = sum_in(*conjunct, book.vocabulary);
      if (sum && sum->totals.fixed() && book.sources[source].kind == Source::Kind::clue)
        basics_.push_back({{sum->weights, sum->totals.min()}, source});
    }
  }
  for (std::size_t i = 0; i < basics_.size(); ++i) {
    for (const auto& [subject, weight] : basics_[i].sum.weights) basics_of_[subject].push_back(i);
    known_.insert(basics_[i].sum.weights);
  }
  add_seeds();
}

// Each basic sum, the blocks of houses of one kind that touch, and the pairs of clues that meet or share a house.
void Equations::add_seeds() {
  const Geometry& geometry = book_.puzzle.geometry;
  const auto is_house = [&](std::size_t basic) { return book_.is_house(basics_[basic].source); };
  const auto kind_of = [&](std::size_t basic) { return book_.houses[basics_[basic].source].kind; };
  std::set<Recipe> seeds;
  for (std::size_t basic = 0; basic < basics_.size(); ++basic) seeds.insert({{basic, 1}});
  for (std::size_t size = 1; size < most_houses_in_a_block; ++size) {
    for (const Recipe& block : std::set(seeds)) {
      if (block.size() != size || !is_house(block.begin()->first)) continue;
      std::set<std::size_t> touching;
      for (const auto& [house, times] : block) {
        for (const auto& [cell, weight] : basics_[house].sum.weights) {
          for (const Cell beside : geometry.neighbours(geometry.cells()[cell])) {
            const Ids& others = basics_of_[geometry.index_of(beside)];
            touching.insert(others.begin(), others.end());
          }
        }
      }
      for (const std::size_t other : touching) {
        Recipe larger = block;
        if (is_house(other) && kind_of(other) == kind_of(block.begin()->first) && larger.emplace(other, 1).second)
          seeds.insert(larger);
      }
    }
  }
  for (std::size_t a = 0; a < basics_.size(); ++a) {
    for (const auto& [subject, weight] : is_house(a) ? Weights() : basics_[a].sum.weights) {
      for (const std::size_t b : basics_of_[subject]) {
        if (b <= a || is_house(b) || basics_of_[subject].size() > most_ingredients) continue;
        seeds.insert({{a, 1}, {b, 1}});
        seeds.insert({{a, 1}, {b, -1}});
      }
    }
  }
  seeds_.assign(seeds.begin(), seeds.end());
}

void Equations::derive(const Masks& left, int max_size, std::size_t now) {
  max_size_ = max_size;
  now_ = now;
  std::set<std::pair<std::size_t, Recipe>> recipes;  // the shortest first
  const auto offer = [&](const Recipe& recipe) { recipes.emplace(recipe.size(), recipe); };
  for (const Recipe& seed : seeds_) {
    throw_if_stopped(book_.board.model().stop());
    const auto is_seen = [&](const auto& entry) { return book_.is_seen(basics_[entry.first].source); };
    if (!std::ranges::all_of(seed, is_seen)) continue;
    if (!book_.is_house(basics_[seed.begin()->first].source)) {
      offer(seed);
      offer(reduced(seed, left, 1, 1, false));
      continue;
    }
    if (seed.size() > 1) offer(reduced(seed, left, 1, 1, true));
    if (!has_clues()) continue;
    constexpr int dear = 20;
    offer(reduced(seed, left, 1, dear, false));  // innies
    offer(reduced(seed, left, dear, 1, false));  // outies
    offer(reduced(seed, left, 1, 1, false));
  }
  for (const auto& [size, recipe] : recipes) consider(recipe, left);
}

Equations::Recipe Equations::reduced(Recipe recipe, const Masks& left, int cost_above, int cost_below,
                                     bool houses_only) const {
  std::vector<int> weights(left.size());
  const auto take = [&](std::size_t basic, int times) {
    for (const auto& [subject, weight] : basics_[basic].sum.weights) weights[subject] += times * weight;
  };
  for (const auto& [basic, times] : recipe) take(basic, times);
  const auto cost = [&](int weight) { return weight > 0 ? cost_above : weight < 0 ? cost_below : 0; };
  while (recipe.size() < most_ingredients) {
    std::tuple<int, std::size_t, int> best{0, 0, 0};
    for (std::size_t basic = 0; basic < basics_.size(); ++basic) {
      const std::size_t source = basics_[basic].source;
      if (houses_only != book_.is_house(source) && (houses_only || cost_above != cost_below)) continue;
      if (recipe.contains(basic) || !book_.is_seen(source)) continue;
      for (const int times : {-1, 1}) {
        int change = 0;
        for (const auto& [subject, weight] : basics_[basic].sum.weights) {
          if (houses_only || !is_single(left[subject]))
            change += cost(weights[subject] + times * weight) - cost(weights[subject]);
        }
        if (change < std::get<0>(best)) best = {change, basic, times};
      }
    }
    const auto [change, basic, times] = best;
    if (change == 0) break;
    take(basic, times);
    recipe[basic] = times;
  }
  return recipe;
}

void Equations::consider(const Recipe& recipe, const Masks& left) {
  Addends addends;
  Ids grounds;
  int houses = 0;
  for (const auto& [basic, times] : recipe) {
    addends.emplace_back(basics_[basic]).times = times;
    cite(grounds, basics_[basic].source);
    houses += book_.is_house(basics_[basic].source) ? 1 : 0;
  }
  Comparison whole = added_up(addends).in_lowest_terms();
  const auto is_positive = [](const auto& entry) { return entry.second > 0; };
  if (2 * std::ranges::count_if(whole.weights, is_positive) < std::ssize(whole.weights)) whole = whole.times(-1);
  const Weights& weights = whole.weights;
  Weights open = weights;
  std::erase_if(open, [&](const auto& entry) { return is_single(left[entry.first]); });
  if (recipe.size() < 2 || open.empty() || open.size() > most_open_terms) return;
  const bool are_houses = houses == std::ssize(recipe);
  const int flip = open.begin()->second > 0 ? 1 : -1;
  for (auto& [subject, weight] : open) weight *= flip;
  const int size = are_houses
                       ? houses / 2 + 1
                       : std::max(2, (houses + 1) / 2 + static_cast<int>(open.size() + recipe.size() / 4 + 1) / 2);
  // A box less a line is no more than pointing.
  if (size > max_size_ || (are_houses && (houses < 4 || whole.total != 0 || weights.size() > 2 * most_supposed_terms)))
    return;
  if (!known_.insert(open).second) return;

  const std::size_t source = book_.sources.size();
  const std::string words = whole.text(book_.subjects);
  book_.sources.push_back({.kind = Source::Kind::equation,
                           .words = "the sum " + words,
                           .text = whole.expression(book_.subjects),
                           .since = now_,
                           .grounds = grounds,
                           .derivation = addition_text(addends, book_) + (weights.size() > 1 ? ", so " + words : ""),
                           .size = size});
  if (are_houses) {
    std::array<Ids, 2> sides;
    std::array<Words, 2> names;
    for (const auto& [subject, weight] : weights) sides.at(weight > 0 ? 0 : 1).push_back(subject);
    for (const auto& [basic, times] : recipe)
      names.at(times > 0 ? 0 : 1).push_back(book_.sources[basics_[basic].source].words);
    const Reason why{Method::equal,
                     fmt::format("leftovers: {} hold the same digits as {}, so {} hold{} the same as {}",
                                 series(names[0]), series(names[1]), nouns_of(book_.subjects, sides[0]),
                                 sides[0].size() > 1 ? "" : "s", nouns_of(book_.subjects, sides[1])),
                     {},
                     grounds};
    book_.add({each(weights, [](const auto& entry) { return entry.first; }),
               {source},
               size,
               Pace::slow,
               [&book = book_, sides, why](Findings& findings) { find_leftovers(book, sides, why, findings); }});
    return;
  }
  for (Lemma& lemma : lemmas_of(whole, book_, source, weights.size() == 1 ? "thus " : "")) {
    lemma.size_to_derive = size;
    lemma.pace = open.size() > most_supposed_terms ? Pace::slow : Pace::quick;
    book_.add(std::move(lemma));
  }
}

}  // namespace satoku::steps
