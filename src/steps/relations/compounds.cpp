#include "steps/relations/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "steps/relations/digit_sets.hpp"
#include "steps/relations/gloss.hpp"

namespace satoku::steps {
namespace {

class Compound : public Relation {
 public:
  Compound(std::vector<SharedRelation> parts, const Rulebook& book) : Relation(book), parts_(std::move(parts)) {
    for (const SharedRelation& part : parts_) {
      for (const std::size_t subject : part->scope) cite(scope, subject);
      for (const std::size_t ground : part->grounds) cite(grounds, ground);
      statements.insert(statements.end(), part->statements.begin(), part->statements.end());
      work += part->work;
      wires += part->wires;
    }
    std::ranges::sort(scope);
    for (const SharedRelation& part : parts_)
      places_.push_back(each(part->scope, [&](std::size_t subject) { return index_in(scope, subject); }));
  }

 protected:
  // The result is in `own_`.
  bool narrow_part(std::size_t part, std::span<const Mask> left, bool skims = false) {
    own_.clear();
    for (const std::size_t place : places_[part]) own_.push_back(left[place]);
    return skims ? parts_[part]->skim(own_) : parts_[part]->narrow(own_);
  }

  std::vector<SharedRelation> parts_;
  std::vector<Ids> places_;
  Masks own_;
};

class Every : public Compound {
 public:
  using Compound::Compound;

  bool skim(std::span<Mask> left) override { return narrow_all(left, true); }

  // Of a failure: what the other parts leave for the one that fails.
  std::optional<Account> account(const Masks& left, const Claims& wanted, const std::string& name) override {
    Masks narrowed = left;
    if (!wanted.empty() || narrow_all(narrowed, false)) return std::nullopt;
    std::vector<Remark> remarks;
    std::array<Ids, 2> others;  // that are known, and open
    for (const std::size_t place : places_[last_part_]) {
      if (narrowed[place] != left[place]) remarks.push_back({scope[place], narrowed[place]});
      if (narrowed[place] == left[place]) others.at(is_single(left[place]) ? 0 : 1).push_back(scope[place]);
    }
    const auto& failing = parts_[last_part_]->statements;
    Circuit circuit(book_, failing);
    const bool is_arithmetic = failing[0]->op == Op::less_equal || failing[0]->op == Op::equal;
    std::optional<std::string> end = is_arithmetic ? Gloss(circuit, book_, scope, narrowed).fault() : std::nullopt;
    if (!end && !others[1].empty()) end = "nothing is left for " + nouns_of(book_.subjects, others[1]);
    if (!end && !others[0].empty() && !remarks.empty())
      end = "that does not go with " + nouns_of(book_.subjects, others[0]);
    if (!end && remarks.size() > 1) end = "those do not go together";
    if (!end || remarks.size() > most_subjects_retraced || (remarks.empty() && others[1].size() != 1))
      return std::nullopt;
    const std::string start = remarks.empty() ? "" : remarks_text(book_.subjects, remarks, " and ") + ", and then ";
    return Account{Method::contradiction, fmt::format("by {}, {}{}", name, start, *end)};
  }

 private:
  static constexpr std::size_t most_subjects_retraced = 4;

  bool filter(std::span<Mask> left) override { return narrow_all(left, false); }

  bool narrow_all(std::span<Mask> left, bool skims) {
    for (bool more = true; std::exchange(more, false);) {
      for (std::size_t part = 0; part < parts_.size(); ++part) {
        last_part_ = part;
        if (!narrow_part(part, left, skims)) return false;
        for (std::size_t i = 0; i < own_.size(); ++i) more |= std::exchange(left[places_[part][i]], own_[i]) != own_[i];
      }
    }
    return true;
  }

  std::size_t last_part_ = 0;
};

class Either : public Compound {
 public:
  using Compound::Compound;

  // Each way, with what it comes to.
  std::optional<Account> account(const Masks& left, const Claims& wanted, const std::string& name) override {
    Words cases;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      const bool holds = narrow_part(part, left);
      if (holds && wanted.empty()) return std::nullopt;
      if (!holds && own_.size() == 1) continue;  // the notes show that
      const std::optional<std::string> text = case_text(part, holds, left, wanted);
      if (!text) return std::nullopt;
      cases.push_back(*text);
    }
    if (cases.empty()) return std::nullopt;
    const std::string text = fmt::format("{} asks that {}", name, fmt::join(cases, ", or that "));
    return word_count(text) > most_words_of_cases ? std::nullopt : std::optional(Account{Method::sum, text});
  }

 private:
  static constexpr std::size_t most_words_of_cases = 54;

  // Requires that `own_` has just been narrowed by this part.
  std::optional<std::string> case_text(std::size_t part, bool holds, const Masks& left, const Claims& wanted) const {
    Relation& way = *parts_[part];
    const Ids& places = places_[part];
    const Masks before = each(places, [&](std::size_t place) { return left[place]; });
    Claims wanted_here;
    std::vector<Remark> outcome;
    for (const auto& [place, values] : holds ? wanted : Claims()) {
      const auto at = index_in(places, place);
      if (at == places.size()) continue;
      wanted_here.push_back({at, values});
      outcome.push_back({way.scope[at], own_[at]});
    }
    const std::optional<std::string> demand = way.gloss.empty() ? demand_of(way.statements, book_) : way.gloss;
    if (!demand) return std::nullopt;
    const std::optional<Account> own = way.account(before, wanted_here, "");
    std::string why = own ? own->text : "";
    if (!outcome.empty() && (!own || own->method == Method::clue))
      why += (why.empty() ? "" : ", and ") + remarks_text(book_.subjects, outcome);
    if (!holds) return fmt::format("{} (impossible{}{})", *demand, why.empty() ? "" : ": ", why);
    return why.empty() ? *demand : fmt::format("{} (then {})", *demand, why);
  }

  bool filter(std::span<Mask> left) override {
    Masks kept(left.size());
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (!narrow_part(part, left)) continue;
      Masks way(left.begin(), left.end());
      for (std::size_t i = 0; i < own_.size(); ++i) way[places_[part][i]] = own_[i];
      for (std::size_t place = 0; place < way.size(); ++place) kept[place] |= way[place];
    }
    std::ranges::copy(kept, left.begin());
    return kept[0] != 0;
  }
};

class Table : public Relation {
 public:
  Table(const std::vector<SharedRelation>& parts, const Rulebook& book, std::size_t source)
      : Relation(book),
        whole_(std::make_unique<Every>(parts, book)),
        apart_(apart_among(book, whole_->scope, source)),
        is_clique_(is_one_clique(book, whole_->scope, source)) {
    scope = whole_->scope;
    work = whole_->work;
    grounds = whole_->grounds;
    for (const std::size_t ground : book.grounds_to_differ(scope, source)) cite(grounds, ground);
    // A sum has better words of its own.
    is_unordered_ = parts.size() == 1 && !sum_in(*parts[0]->statements[0], book.vocabulary) && scope.size() > 2 &&
                    scope.size() <= largest_bag && Circuit(book, whole_->statements).is_symmetric();
  }

  std::optional<Account> account(const Masks& left, const Claims& /*wanted*/, const std::string& name) override {
    if (!tabulate(left) || rows_.empty()) return std::nullopt;
    if (rows_.size() <= most_combinations)
      return Account{Method::combinations,
                     fmt::format("by {}, {}", name, fillings_text(subjects_, scope, left, rows_))};
    const Words bags = each(bags_, [&](const Masks& bag) {
      return set_text(each(bag, [&](Mask value) { return subjects_[scope[0]].values[lowest(value)]; }));
    });
    return Account{Method::combinations,
                   fmt::format("{} can only hold {}{}", name, series(bags, "or"), repeats_text())};
  }

 private:
  static constexpr std::size_t most_rows_of_bags = 240;
  static constexpr std::size_t largest_bag = 5;

  // Where the houses let a value stand twice.
  std::string repeats_text() const {
    Words pairs;
    for (std::size_t a = 0; a < scope.size(); ++a) {
      for (const std::size_t b : Ranks{bits_below(a)}) {
        if (std::ranges::any_of(rows_, [&](const Masks& row) { return row[a] == row[b]; }))
          pairs.push_back(nouns_of(subjects_, {scope[b], scope[a]}));
      }
    }
    return pairs.empty() || pairs.size() > 3 ? "" : fmt::format(", with any repeat in {}", fmt::join(pairs, ", or "));
  }

  bool tabulate(const Masks& left) {
    const std::size_t most_bags = is_unordered_ ? most_combinations : 3;
    for (const std::size_t most : {most_combinations, most_rows_of_bags}) {
      auto rows = fillings_of(*whole_, left, apart_, most);
      if (!rows) return false;
      rows_ = std::move(*rows);
      bags_.clear();
      for (Masks bag : rows_) {
        std::ranges::sort(bag);
        bags_.insert(std::move(bag));
      }
      if (rows_.size() <= most) return most == most_combinations || bags_.size() <= most_bags;
      if ((!is_clique_ && !is_unordered_) || bags_.size() >= most_bags) return false;
    }
    return false;
  }

  bool filter(std::span<Mask> left) override {
    may_hold = 0;
    if (!tabulate(Masks(left.begin(), left.end()))) return true;
    Masks kept(left.size());
    may_hold = ~Mask{0};
    for (const Masks& row : rows_) {
      for (std::size_t place = 0; place < kept.size(); ++place) kept[place] |= row[place];
      may_hold &= union_of(row);
    }
    const Mask held = union_of(kept);
    for (std::size_t place = 0; place < kept.size(); ++place)
      left[place] &= rows_.size() <= most_combinations || is_unordered_ ? kept[place] : held;
    return !rows_.empty();
  }

  std::unique_ptr<Relation> whole_;
  Masks apart_;
  bool is_clique_;
  bool is_unordered_ = false;
  std::vector<Masks> rows_;
  std::set<Masks> bags_;  // the rows, each in order
};

}  // namespace

SharedRelation every_of(std::vector<SharedRelation> parts, const Rulebook& book) {
  return parts.size() == 1 ? parts[0] : std::make_shared<Every>(std::move(parts), book);
}

SharedRelation either_of(std::vector<SharedRelation> ways, const Rulebook& book) {
  return std::make_shared<Either>(std::move(ways), book);
}

SharedRelation table_of(const std::vector<SharedRelation>& parts, const Rulebook& book, std::size_t source) {
  return std::make_shared<Table>(parts, book, source);
}

}  // namespace satoku::steps
