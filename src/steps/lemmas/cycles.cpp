// A house read as a permutation. A position, a digit and an order are all counted from 0 here, as ranks.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "encodings/model/expressions.hpp"
#include "encodings/model/node.hpp"
#include "puzzle/counted.hpp"
#include "steps/lemmas/lemmas.hpp"
#include "steps/lemmas/relations.hpp"

namespace satoku::steps {
namespace {

struct Permutation {
  std::size_t house;  // as a source
  std::string name;
  Ids digits;
  Ids orders;
  Ids ties;  // by position: the source by which its digit equals its order, or nothing
};

// Positions in succession, each but the last of which has the next as its digit.
struct Run {
  Ids positions;
  Mask orders = 0;  // that all of them allow, and that are long enough

  std::size_t head() const { return positions.front(); }
  std::size_t tail() const { return positions.back(); }
  std::string text() const {
    return fmt::to_string(fmt::join(each(positions, [](std::size_t one) { return one + 1; }), "→"));
  }
};

class CycleLemma {
 public:
  CycleLemma(const Rulebook& book, Permutation house)
      : book_(book), house_(std::move(house)), size_(house_.digits.size()) {}

  void glance(Findings& findings) {
    findings_ = &findings;
    fixed_points();
    ties();
    leave_room();
    for (const Run& cycle : trace_runs()) close(cycle);
    for (const Run& run : runs_) {
      if (run.positions.size() > 1) share_order(run);
      for (const bool forwards : {true, false}) bar_joins(run, forwards);
    }
  }

  // These take more to see.
  void look_closer(Findings& findings) {
    findings_ = &findings;
    trace_runs();
    for (const Run& run : runs_) {
      for (const bool forwards : {true, false}) limit_order(run, forwards);
    }
    count_cells();
  }

 private:
  Mask digits(std::size_t position) const { return findings_->left[house_.digits[position]]; }
  Mask orders(std::size_t position) const { return findings_->left[house_.orders[position]]; }
  const std::string& cell(std::size_t position) const { return book_.subjects[house_.digits[position]].noun; }
  Reason reason() const { return {.method = Method::cycle, .sources = {house_.house}}; }

  // The notes are of the premises so far. The digits of runs come after them, since the arrows show those.
  Reason worded(Reason reason, const std::string& text, const std::vector<const Run*>& runs = {}) const {
    reason.text = with_notes(book_.subjects, reason.premises) + text + ", so ";
    for (const Run* run : runs) {
      for (std::size_t i = 0; i + 1 < run->positions.size(); ++i)
        reason.premises.push_back({house_.digits[run->positions[i]], bit(run->positions[i + 1])});
    }
    return reason;
  }

  void fixed_points() {
    for (const bool of_orders : {true, false}) {
      const auto premise = [&](std::size_t position) {
        const Mask mark = of_orders ? bit(position) : 1;
        const std::size_t subject = (of_orders ? house_.digits : house_.orders)[position];
        return Claim{subject, findings_->left[subject] == mark ? mark : ~mark};
      };
      const Ids& concluded = of_orders ? house_.orders : house_.digits;
      for (std::size_t position = 0; position < size_; ++position) {
        const Claim known = premise(position);
        const Mask mark = of_orders ? 1 : bit(position);
        if ((findings_->left[known.subject] & ~known.values) == 0)
          findings_->keep(concluded[position], is_single(known.values) ? mark : ~mark);
      }
      findings_->because([&] {
        Reason why = reason();
        for (const Claim& claim : findings_->inquiry->wanted)
          why.premises.push_back(premise(index_in(concluded, claim.subject)));
        const House::Kind kind = book_.houses[house_.house].kind;
        const char* const place = kind == House::Kind::row      ? "column"
                                  : kind == House::Kind::column ? "row"
                                                                : "position";
        return worded(why, fmt::format("order 1 means a digit in its own {}", place));
      });
    }
  }

  void ties() {
    for (std::size_t position = 1; position < size_; ++position) {
      const std::size_t source = house_.ties[position];
      if (source == nothing || !book_.is_seen(source)) continue;
      findings_->keep(house_.digits[position], ~(1 | bit(position)));
      findings_->keep(house_.orders[position], ~(1 | bit(position)));
      findings_->because([&] {
        return Reason{Method::cycle,
                      fmt::format("by {}, {} equals its order, which is 1 just if it is {}, so ",
                                  book_.sources[source].words, cell(position), position + 1),
                      {},
                      {source}};
      });
    }
  }

  // Keeps the open runs, and gives the closed ones.
  std::vector<Run> trace_runs() {
    const auto is_placed = [&](std::size_t position) { return findings_->is_placed(house_.digits[position]); };
    Mask entered = 0;
    for (std::size_t position = 0; position < size_; ++position) entered |= is_placed(position) ? digits(position) : 0;
    Mask unseen = bits_below(size_);
    const auto trace = [&](std::size_t position) {
      Run run{{}, bits_below(size_)};
      while ((unseen & bit(position)) != 0) {
        unseen &= ~bit(position);
        run.positions.push_back(position);
        run.orders &= orders(position) & ~bits_below(run.positions.size() - 1);
        if (is_placed(position)) position = lowest(digits(position));
      }
      return run;
    };
    runs_.clear();
    for (const std::size_t head : Ranks{unseen & ~entered}) runs_.push_back(trace(head));
    std::vector<Run> cycles;
    while (unseen != 0) cycles.push_back(trace(lowest(unseen)));
    return cycles;
  }

  void close(const Run& cycle) {
    if (cycle.positions.size() == 1) return;
    for (const std::size_t position : cycle.positions)
      findings_->keep(house_.orders[position], bit(cycle.positions.size() - 1));
    findings_->because([&] {
      Run round = cycle;
      round.positions.push_back(cycle.head());
      return worded(reason(), fmt::format("{} has the cycle {}", house_.name, round.text()), {&round});
    });
  }

  // Some cell of the run lacks each of these. Gives the others.
  Mask cite_lacks(const Run& run, Mask lacking, Reason& why) const {
    lacking &= bits_below(size_) & ~bits_below(run.positions.size() - 1);
    while ((lacking & ~run.orders) != 0) {
      const std::size_t witness =
          std::ranges::max(run.positions, {}, [&](std::size_t one) { return size_of(lacking & ~orders(one)); });
      why.premises.push_back(
          {house_.orders[witness], is_single(orders(witness)) ? orders(witness) : orders(witness) | ~lacking});
      lacking &= orders(witness);
    }
    return lacking;
  }

  void share_order(const Run& run) {
    for (const std::size_t position : run.positions) findings_->keep(house_.orders[position], run.orders);
    findings_->because([&] {
      Reason why = reason();
      Mask lacking = 0;
      for (const auto& [subject, values] : findings_->inquiry->wanted)
        lacking |= ~values & (run.orders == 0 ? ~Mask{0} : findings_->left[subject]);
      cite_lacks(run, lacking, why);
      for (const Claim& claim : findings_->inquiry->wanted)
        why.conclusions.push_back({claim.subject, ~(lacking | bits_below(run.positions.size() - 1))});
      return worded(
          why,
          fmt::format("{} has {} in one cycle, of {} cells or more", house_.name, run.text(), run.positions.size()),
          {&run});
    });
  }

  // The orders that the cycle may have if `to` follows `from`.
  Mask orders_of_join(const Run& from, const Run& to) const {
    if (&from == &to) return from.orders & bit(from.positions.size() - 1);
    const std::size_t least = from.positions.size() + to.positions.size() - 1;
    const bool may_close = (digits(to.tail()) & bit(from.head())) != 0;
    return from.orders & to.orders & ~bits_below(may_close ? least : least + 1);
  }

  void cite_join(const Run& from, const Run& to, Mask lacking, Reason& why) const {
    if (&from == &to) {
      cite_lacks(from, lacking & bit(from.positions.size() - 1), why);
      return;
    }
    const std::size_t least = from.positions.size() + to.positions.size() - 1;
    const bool is_from_tighter = size_of(from.orders) <= size_of(to.orders);
    const Mask rest = cite_lacks(is_from_tighter ? from : to, lacking & ~bits_below(least), why);
    if (cite_lacks(is_from_tighter ? to : from, rest, why) != 0)
      why.premises.push_back({house_.digits[to.tail()], ~bit(from.head())});
  }

  static std::string join_text(const Run& from, const Run& to) {
    return from.text() + "→" + (&from == &to ? std::to_string(from.head() + 1) : to.text());
  }

  static const char* fault_of(const Run& from, const Run& to) {
    const std::size_t least = from.positions.size() + to.positions.size() - 1;
    if (&from == &to) return "closing {} would give the wrong order";
    if (std::min(highest(from.orders), highest(to.orders)) < least) return "{} would be too long";
    if ((from.orders & to.orders & bit(least)) != 0) return "{} would have to close at once, and cannot";
    return "{} would join cells of different orders";
  }

  // Each join is argued from the run that has fewer orders.
  void bar_joins(const Run& run, bool forwards) {
    const auto ends = [&](const Run& other) { return forwards ? std::pair(&run, &other) : std::pair(&other, &run); };
    const auto is_barred = [&](const Run& other) {
      const auto [from, to] = ends(other);
      const bool is_ours =
          forwards ? size_of(run.orders) <= size_of(other.orders) : size_of(run.orders) < size_of(other.orders);
      return (digits(from->tail()) & bit(to->head())) != 0 && is_ours && run.orders != 0 &&
             orders_of_join(*from, *to) == 0;
    };
    Mask barred = 0;
    for (const Run& other : runs_) {
      if (!is_barred(other)) continue;
      if (forwards) barred |= bit(other.head());
      if (!forwards) findings_->keep(house_.digits[other.tail()], ~bit(run.head()));
    }
    findings_->keep(house_.digits[run.tail()], ~barred);
    findings_->because([&] {
      Reason why = reason();
      std::vector<const Run*> involved{&run};
      std::map<std::string, Words> faults;
      for (const Claim& wanted : findings_->inquiry->wanted) {
        Mask refused = 0;
        for (const Run& other : runs_) {
          const auto [from, to] = ends(other);
          if (house_.digits[from->tail()] != wanted.subject || (wanted.values & bit(to->head())) != 0 ||
              !is_barred(other))
            continue;
          cite_join(*from, *to, ~Mask{0}, why);
          involved.push_back(&other);
          faults[fault_of(*from, *to)].push_back(join_text(*from, *to));
          refused |= bit(to->head());
        }
        why.conclusions.push_back({wanted.subject, ~refused});
      }
      const Words parts = each(
          faults, [](const auto& fault) { return fmt::format(fmt::runtime(fault.first), series(fault.second, "or")); });
      return worded(why, fmt::format("in {}, {}", house_.name, fmt::join(parts, "; ")), involved);
    });
  }

  // A run has the order of the one that follows it, and of the one before it.
  void limit_order(const Run& run, bool forwards) {
    const auto may_join = [&](const Run& from, const Run& to) { return (digits(from.tail()) & bit(to.head())) != 0; };
    Mask possible = 0;
    for (const Run& other : runs_) {
      const Run& from = forwards ? run : other;
      const Run& to = forwards ? other : run;
      possible |= may_join(from, to) ? orders_of_join(from, to) : 0;
    }
    if (possible == 0) return;
    findings_->keep(house_.orders[run.head()], possible | ~run.orders | 1);
    findings_->because([&] {
      Reason why = reason();
      const Mask lacking = run.orders & ~possible & ~findings_->inquiry->wanted[0].values;
      std::vector<const Run*> involved{&run};
      Words joins;
      Claims unnoted;
      for (std::size_t position = 0; position < size_; ++position) {
        const Claim barred = forwards ? Claim{house_.digits[run.tail()], ~bit(position)}
                                      : Claim{house_.digits[position], ~bit(run.head())};
        if ((findings_->left[barred.subject] & ~barred.values) == 0) unnoted.push_back(barred);
      }
      for (const Run& other : runs_) {
        const Run& from = forwards ? run : other;
        const Run& to = forwards ? other : run;
        if (!may_join(from, to)) continue;
        cite_join(from, to, lacking, why);
        involved.push_back(&other);
        joins.push_back(join_text(from, to));
      }
      why.conclusions = {{house_.orders[run.head()], ~lacking}};
      why =
          worded(why,
                 fmt::format("the cycle of {} can only run {}, and none of these can have length {}", cell(run.head()),
                             series(joins, "or"), values_text(book_.subjects[house_.orders[0]].among(lacking))),
                 involved);
      why.premises.insert(why.premises.end(), unnoted.begin(), unnoted.end());
      return why;
    });
  }

  void count_cells() {
    for (std::size_t order = 1; order < size_; ++order) {
      Ids able;
      for (std::size_t position = 0; position < size_; ++position) {
        if ((orders(position) & bit(order)) != 0) able.push_back(house_.orders[position]);
      }
      const auto known = std::ranges::find(able, bit(order), [&](std::size_t one) { return findings_->left[one]; });
      const bool is_short = able.size() <= order;
      if (!is_short && (able.size() > order + 1 || known == able.end())) continue;
      for (const std::size_t subject : able) findings_->keep(subject, is_short ? ~bit(order) : bit(order));
      findings_->because([&] {
        Reason why = reason();
        if (!is_short) why.premises.push_back({*known, bit(order)});
        why = worded(why, fmt::format("a cycle of order {0} needs {0} cells, and in {1} only {2} can have that order",
                                      order + 1, house_.name,
                                      nouns_of(book_.subjects, each(able, [&](std::size_t one) {
                                                 return book_.puzzle.geometry.index_of(book_.subjects[one].cells[0]);
                                               }))));
        for (const std::size_t subject : house_.orders) {
          if (std::ranges::count(able, subject) == 0) why.premises.push_back({subject, ~bit(order)});
        }
        return why;
      });
    }
  }

  void leave_room() {
    for (std::size_t position = 0; position < size_; ++position) {
      const std::size_t room = size_ - lowest(orders(position)) - 1;
      if (room + 2 >= size_) continue;
      for (const std::size_t subject : house_.orders) findings_->keep(subject, orders(position) | bits_below(room));
      findings_->because([&] {
        Reason why = reason();
        why.premises.push_back({house_.orders[position], orders(position)});
        return worded(
            why, room == 0 ? "that cycle takes all of " + house_.name
                           : fmt::format("any other cycle of {} has at most {}", house_.name, counted(room, "cell")));
      });
    }
  }

  const Rulebook& book_;
  Permutation house_;
  std::size_t size_;
  Findings* findings_ = nullptr;
  std::vector<Run> runs_;
};

// The lengths of the cycles add up to the house. It narrows only if few such partitions are left.
class CycleType : public Relation {
 public:
  CycleType(const Rulebook& book, const Permutation& house) : Relation(book) {
    for (const bool is_tied : {true, false}) {
      for (std::size_t position = 0; position < house.orders.size(); ++position) {
        const std::size_t tie = house.ties[position];
        if ((tie != nothing && book.sources[tie].since == 0) != is_tied) continue;
        scope.push_back(house.orders[position]);
        if (is_tied) cite(grounds, tie);
      }
      if (is_tied) tied_ = scope.size();
    }
    if (tied_ < 2) grounds.clear();
    std::vector<int> lengths;
    add_partitions(lengths, static_cast<int>(scope.size()));
  }

  std::optional<Account> account(const Masks& left, const Claims& /*wanted*/, const std::string& name) override {
    Masks narrowed = left;
    const bool holds = filter(narrowed);
    const std::string ties =
        tied_ < 2
            ? ""
            : fmt::format("and as {} differ like their digits, ",
                          nouns_of(subjects_, {scope.begin(), scope.begin() + static_cast<std::ptrdiff_t>(tied_)}));
    if (!holds)
      return Account{Method::combinations,
                     fmt::format("{}the cycles of {} cannot add up to {} cells", ties, name, scope.size())};
    if (fitting_.size() > most_partitions) return std::nullopt;
    return Account{Method::combinations,
                   fmt::format("{}the cycles of {} can only have the lengths {}", ties, name, series(fitting_, "or"))};
  }

 private:
  static constexpr std::size_t most_partitions = 6;

  void add_partitions(std::vector<int>& lengths, int rest) {
    if (rest == 0) partitions_.push_back(lengths);
    for (int length = lengths.empty() ? 1 : lengths.back(); length <= rest; ++length) {
      lengths.push_back(length);
      add_partitions(lengths, rest - length);
      lengths.pop_back();
    }
  }

  // `wanted` has four bits for each order: how many more cells must have it.
  bool fill(std::span<const Mask> left, std::size_t place, Mask wanted, Mask whole, Masks& kept) {
    if (place == left.size()) return true;
    if (const auto known = filled_.find(wanted); known != filled_.end()) return known->second;
    book_.work += 20;
    bool fits = false;
    for (const std::size_t order : Ranks{left[place]}) {
      const Mask rest = wanted >> 4 * order & 15;
      if (rest == 0 || (place < tied_ && rest != (whole >> 4 * order & 15))) continue;
      if (!fill(left, place + 1, wanted - bit(4 * order), whole, kept)) continue;
      fits = true;
      kept[place] |= bit(order);
    }
    return filled_[wanted] = fits;
  }

  bool filter(std::span<Mask> left) override {
    Masks kept(left.size());
    fitting_.clear();
    for (const std::vector<int>& lengths : partitions_) {
      Mask wanted = 0;
      Mask present = 0;
      for (const int length : lengths) {
        wanted += static_cast<Mask>(length) << 4 * (length - 1);
        present |= bit(static_cast<std::size_t>(length) - 1);
      }
      if (std::ranges::any_of(left, [&](Mask orders) { return (orders & present) == 0; })) continue;
      filled_.clear();
      if (fill(left, 0, wanted, wanted, kept)) fitting_.push_back(fmt::to_string(fmt::join(lengths, "+")));
      if (fitting_.size() > most_partitions) return true;
    }
    std::ranges::copy(kept, left.begin());
    return !fitting_.empty();
  }

  std::size_t tied_ = 0;  // the first so many of the scope equal their digits
  std::vector<std::vector<int>> partitions_;
  std::unordered_map<Mask, bool> filled_;
  Words fitting_;
};

}  // namespace

void add_cycle_lemmas(Rulebook& book) {
  constexpr std::size_t longest_counted = 15;
  std::map<Ids, Ids> orders_of;  // by the digits of their house
  for (std::size_t subject = 0; subject < book.subjects.size(); ++subject) {
    if (book.subjects[subject].kind != Subject::Kind::order) continue;
    const Node& node = book.vocabulary.terms[subject].node();
    Ids& orders = orders_of[*book.vocabulary.subjects_of(node.args)];
    orders.resize(node.args.size(), nothing);
    orders[static_cast<std::size_t>(node.data[0]) - 1] = subject;
  }
  for (const auto& [digits, orders] : orders_of) {
    const std::size_t house = std::ranges::find(book.groups, digits, &Group::members)->source;
    Permutation permutation{house, book.sources[house].words, digits, orders, Ids(digits.size(), nothing)};
    for (const auto& [a, b, source] : book.twins) {
      for (std::size_t position = 0; position < digits.size(); ++position) {
        if (std::minmax(a, b) == std::minmax(digits[position], orders[position]) &&
            book.sources[source].kind != Source::Kind::goal)
          permutation.ties[position] = source;
      }
    }
    Ids scope = digits;
    scope.insert(scope.end(), orders.begin(), orders.end());
    const auto lemma = std::make_shared<CycleLemma>(book, permutation);
    book.add({scope, {}, 1, Pace::quick, [lemma](Findings& findings) { lemma->glance(findings); }});
    if (digits.size() <= longest_counted)
      add_lemmas(book, std::make_shared<CycleType>(book, permutation), {permutation.name, {house}}, 2);
    book.add({scope, {}, 2, Pace::quick, [lemma](Findings& findings) { lemma->look_closer(findings); }});
  }
}

}  // namespace satoku::steps
