#include "steps/relations/gloss.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/counted.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t longest_gloss = 190;  // in bytes
constexpr int most_gates_told = 150;
constexpr std::size_t most_cells_named = 9;

bool is_comparison(const Node& node) {
  return node.op == Op::member || node.op == Op::equal || node.op == Op::less_equal;
}

// The model has a minimum as the opposite of a maximum of opposites.
bool is_opposite_of_minimum(const Node& node) {
  return node.op == Op::maximum && std::ranges::all_of(node.args, [](const Node* item) {
           return item->op == Op::constant || (item->op == Op::linear && item->data[0] < 0);
         });
}

}  // namespace

Gloss::Gloss(Circuit& circuit, const Rulebook& book, const Ids& scope, const Masks& left)
    : circuit_(circuit), book_(book), left_(each(circuit.scope(), [&](std::size_t subject) {
        const auto place = index_in(scope, subject);
        return place < left.size() ? left[place] : book.subjects[subject].all();
      })) {}

template <class Write>
std::optional<std::string> Gloss::fitted(Detail least, Write write) {
  for (const Detail detail : {Detail::full, Detail::terms, Detail::totals}) {
    if (detail < least) break;
    detail_ = detail;
    fuel_ = most_gates_told;
    const std::string text = write();
    if (fuel_ > 0 && !text.empty() && text.size() <= longest_gloss) return text;
  }
  return std::nullopt;
}

std::optional<std::string> Gloss::demand(bool is_exact) {
  if (!circuit_.allows(left_)) return std::nullopt;
  return fitted(is_exact ? Detail::full : Detail::totals, [&] {
    std::vector<Phrase> parts;
    if (circuit_.defines()) return is_exact ? "" : definition();
    for (const std::size_t root : circuit_.roots()) {
      if (!circuit_.gates()[root].is_fixed()) parts.push_back(statement(circuit_.gates()[root], true, true));
    }
    return listed(parts, "and", true).text;
  });
}

std::optional<std::string> Gloss::fault(std::size_t it) {
  if (circuit_.allows(left_)) return std::nullopt;
  it_ = it;
  if (circuit_.defines()) {
    const Gate& root = circuit_.gates()[circuit_.roots()[0]];
    if (!root.node->is_statement()) return token_of(subject_at(0)) + " would be " + span_text({{{&root, 1}}});
    return fitted(Detail::totals, [&] { return why_not(root, root.span.high == 0); });
  }
  const auto is_false = [&](std::size_t root) { return circuit_.gates()[root].span.high == 0; };
  return fitted(Detail::totals,
                [&] { return why_not(circuit_.gates()[*std::ranges::find_if(circuit_.roots(), is_false)], true); });
}

std::string Gloss::definition() {
  const Gate& root = circuit_.gates()[circuit_.roots()[0]];
  if (root.is_fixed()) return "";
  if (!root.node->is_statement()) return token_of(subject_at(0)) + " = " + operation(root).text;
  return token_of(subject_at(0)) + " just if " + statement(root, true, true).bound();
}

std::string Gloss::lost() {
  fuel_ = 0;
  return "";
}

// Past each choice that has been made.
const Circuit::Gate& Gloss::chosen(const Gate& gate) const {
  const bool is_made = gate.place == nothing && gate.node->op == Op::element && arg(gate, 0).is_fixed() &&
                       indexed_arg(*gate.node, arg(gate, 0).span.low) != nullptr;
  return is_made ? chosen(arg(gate, static_cast<std::size_t>(arg(gate, 0).span.low - gate.node->data[0]) + 1)) : gate;
}

Ids Gloss::places_under(const Gate& gate, bool only_open) const {
  std::set<std::size_t> places;
  std::set<const Gate*> seen;
  for (std::vector<const Gate*> open{&gate}; !open.empty();) {
    const Gate& next = chosen(*open.back());
    open.pop_back();
    if ((only_open && next.is_fixed() && next.node->op != Op::components) || !seen.insert(&next).second) continue;
    if (next.place != nothing) places.insert(next.place);
    for (std::size_t i = 0; i < next.args.size(); ++i) open.push_back(&arg(next, i));
  }
  return {places.begin(), places.end()};
}

std::string Gloss::cells_text(const Ids& places) const {
  std::set<std::size_t> about;
  for (const std::size_t place : places) {
    const Cells& cells = subject_at(place).cells;
    about.insert(cells.size() == 1 ? book_.puzzle.geometry.index_of(cells[0]) : circuit_.scope()[place]);
  }
  if (about.size() > most_cells_named || about.empty()) return counted(about.size(), "cell");
  return nouns_of(book_.subjects, {about.begin(), about.end()});
}

// Those of a place for which a statement has this truth.
Mask Gloss::values_for(const Gate& gate, std::size_t place, bool truth) {
  Mask values = 0;
  Masks tried = left_;
  for (const std::size_t rank : Ranks{subject_at(place).all()}) {
    tried[place] = bit(rank);
    circuit_.allows(tried);
    values |= gate.is_fixed() && (gate.span.low != 0) == truth ? bit(rank) : 0;
  }
  circuit_.allows(left_);
  return values;
}

// As the setter calls it.
std::string Gloss::name_of(const Gate& gate) {
  if (gate.place != nothing) return token_of(subject_at(gate.place));
  const auto found = book_.board.names->find(gate.node);
  return found == book_.board.names->end() ? "" : found->second;
}

Gloss::Phrase Gloss::number(const Gate& gate) {
  if (--fuel_ <= 0) return {};
  if (gate.is_fixed()) return {std::to_string(gate.span.low)};
  const Gate& own = chosen(gate);
  if (own.node->is_statement()) return {fmt::format("(1 if {})", statement(own, true).bound())};
  const bool is_total = own.place != nothing && subject_at(own.place).kind == Subject::Kind::total;
  const std::string name = name_of(own);
  return name.empty() ? operation(own) : Phrase{name, is_total ? Binding::loose : Binding::tight};
}

Gloss::Phrase Gloss::operation(const Gate& gate) {
  const Node& node = *gate.node;
  Words items;
  if (node.op == Op::table) return function(gate);
  if (node.op == Op::components) return {"the number of groups of " + members_of(gate), Binding::loose};
  if (node.op == Op::linear) {
    Side side;
    add_to(side, gate, 1);
    return sum(side);
  }
  if (node.op == Op::maximum) {
    const bool is_minimum = is_opposite_of_minimum(node);
    Phrase last;
    for (std::size_t i = 0; i < gate.args.size(); ++i) {
      Side side;
      add_to(side, arg(gate, i), is_minimum ? -1 : 1);
      if (arg(gate, i).span.high >= gate.span.low) items.push_back((last = sum(side)).text);
    }
    return items.size() == 1 ? Phrase{last.text, last.binding}
                             : Phrase{fmt::format("{}({})", is_minimum ? "min" : "max", fmt::join(items, ", "))};
  }
  if (node.op == Op::first_true) {
    for (std::size_t i = 0; i < gate.args.size(); ++i) {
      const Gate& test = arg(gate, i);
      if (test.span.low != 0) return {fmt::format("({}{})", fmt::join(items, ""), node.data[i])};
      if (!test.is_fixed())
        items.push_back(fmt::format("{} if {}, else ", node.data[i], statement(test, true).bound()));
    }
    return {fmt::format("({}{})", fmt::join(items, ""), node.data.back())};
  }
  if (node.op != Op::element) return {lost()};
  const Gate& index = arg(gate, 0);
  index.for_each_value([&](int value) {
    if (indexed_arg(node, value) == nullptr) return;
    const Gate& item = arg(gate, static_cast<std::size_t>(value - node.data[0]) + 1);
    if (item.is_fixed() && item.span.low == 0) return;
    const std::string condition = index.node->domain == Domain{0, 1}
                                      ? statement(index, value != 0).bound()
                                      : fmt::format("{}={}", number(index).bound(), value);
    items.push_back(fmt::format("{} if {}", number(item).text, condition));
  });
  return {fmt::format("({})", fmt::join(items, ", "))};
}

// The model keeps only its results, so they are matched with the operations of the language.
Gloss::Phrase Gloss::function(const Gate& table) {
  const Node& node = *table.node;
  const Domain& rows = node.args.front()->domain;
  const Domain columns = node.args.size() == 2 ? node.args[1]->domain : Domain{0};
  const auto is = [&](const auto& rule) {
    auto result = node.data.begin();
    return std::ranges::all_of(rows, [&](std::int64_t a) {
      return std::ranges::all_of(columns, [&](std::int64_t b) { return *result++ == rule(a, b); });
    });
  };
  const auto operand = [&](std::size_t i, Binding least = Binding::product) {
    return number(arg(table, i)).bound(least);
  };
  const auto infix = [&](const char* sign, Binding binding, Binding of_second) {
    return Phrase{operand(0) + sign + operand(1, of_second), binding};
  };
  if (node.args.size() == 2) {
    if (is([](auto a, auto b) { return a * b; })) return infix("×", Binding::product, Binding::product);
    if (is([](auto a, auto b) { return a + b; })) return infix(" + ", Binding::loose, Binding::product);
    if (is([](auto a, auto b) { return b <= 0 ? 0 : a % b; })) return infix(" mod ", Binding::loose, Binding::tight);
    if (is([](auto a, auto b) { return b <= 0 ? 0 : a / b; })) return infix(" / ", Binding::loose, Binding::tight);
    return {lost()};
  }
  if (is([](auto a, auto) { return std::abs(a); })) return {'|' + operand(0, Binding::loose) + '|'};
  if (is([](auto a, auto) { return a * a; })) return {operand(0, Binding::tight) + "²"};
  const int modulus = node.domain.max() + 1;
  if (modulus > 1 && is([&](auto a, auto) { return (a % modulus + modulus) % modulus; }))
    return {fmt::format("{} mod {}", operand(0), modulus), Binding::loose};
  std::map<int, std::vector<int>> inputs;
  arg(table, 0).for_each_value([&](int value) { inputs[node.data[rows.rank(value)]].push_back(value); });
  inputs.erase(0);
  const Words cases = each(inputs, [&](const auto& entry) {
    return fmt::format("{} if {}={}", entry.first, operand(0), fmt::join(entry.second, "/"));
  });
  return {fmt::format("({})", fmt::join(cases, ", "))};
}

void Gloss::add_to(Side& side, const Gate& gate, int weight) const {
  const Gate& own = chosen(gate);
  if (own.node->op == Op::constant) {
    side.offset += weight * own.span.low;
  } else if (own.node->op == Op::linear && own.place == nothing) {
    side.offset += weight * own.node->data.back();
    for (std::size_t i = 0; i < own.args.size(); ++i) add_to(side, arg(own, i), weight * own.node->data[i]);
  } else {
    side.summands.push_back({&own, weight});
  }
}

std::string Gloss::span_text(const Side& side) const {
  int low = side.offset;
  int high = low;
  for (const auto& [gate, weight] : side.summands) {
    low += weight * (weight > 0 ? gate->span.low : gate->span.high);
    high += weight * (weight > 0 ? gate->span.high : gate->span.low);
  }
  if (high - low >= static_cast<int>(mask_bits)) return fmt::format("from {} to {}", low, high);
  Domain totals{side.offset};
  for (const Summand& summand : side.summands) {
    std::vector<int> values;
    summand.gate->for_each_value([&](int value) { values.push_back(summand.weight * value); });
    totals = totals.plus(Domain(values));
  }
  return values_text(totals);
}

// If it is a cell's digit in one state of that cell, and else 0.
std::optional<std::pair<std::size_t, std::string>> Gloss::digit_in_state(const Gate& gate) const {
  if (gate.place != nothing || gate.node->op != Op::element || gate.args.size() != 3 || gate.node->data[0] != 0)
    return std::nullopt;
  const Gate& test = arg(gate, 0);
  const bool if_true = arg(gate, 1).node->op == Op::constant;
  const Gate& digit = arg(gate, if_true ? 2 : 1);
  if (test.place == nothing || digit.place == nothing || arg(gate, if_true ? 1 : 2).node->domain != Domain{0})
    return std::nullopt;
  const Subject& state = subject_at(test.place);
  if (state.states[0].empty() || state.cells != subject_at(digit.place).cells) return std::nullopt;
  return std::pair(circuit_.scope()[digit.place], state.states.at(if_true != test.is_opposite ? 1 : 0));
}

// If it is a test of one subject that a side counts: the subject, and what it is to be.
std::optional<std::pair<std::size_t, std::string>> Gloss::counted_in(const Gate& gate, const Side& side) {
  if (gate.place != nothing) {
    const Subject& subject = subject_at(gate.place);
    if (subject.states[0].empty() || gate.is_fixed()) return std::nullopt;
    return std::pair(circuit_.scope()[gate.place], subject.states.at(gate.is_opposite ? 0 : 1));
  }
  const auto is_alike = [&](const Summand& other) {
    return other.gate != &gate && other.gate->place == nothing && other.gate->node->op == gate.node->op &&
           other.gate->node->data == gate.node->data;
  };
  if (gate.node->op == Op::member && arg(gate, 0).place != nothing && std::ranges::any_of(side.summands, is_alike))
    return std::pair(circuit_.scope()[arg(gate, 0).place], values_text(Domain(gate.node->data)));
  const int gap = gate.node->data.empty() ? -1 : gate.node->data[0];
  const bool is_order = gate.node->op == Op::less_equal && (gap == 0 || gap == 1);
  for (std::size_t i = 0; (is_order || (gate.node->op == Op::equal && gap == 0)) && i < 2; ++i) {
    const auto has_the_same = [&](const Summand& other) {
      return is_alike(other) &&
             (other.gate->args[i] == gate.args[i] || (!is_order && other.gate->args[1 - i] == gate.args[i]));
    };
    if (arg(gate, 1 - i).place == nothing || std::ranges::none_of(side.summands, has_the_same)) continue;
    const char* const how =
        is_order ? std::array{"at least ", "at most ", "more than ", "less than "}.at(2 * gap + i) : "";
    return std::pair(circuit_.scope()[arg(gate, 1 - i).place], how + number(arg(gate, i)).bound());
  }
  return std::nullopt;
}

// A term that is known to add nothing is left out.
Gloss::Groups Gloss::grouped(const Side& side) {
  Groups groups;
  auto& [fixed, known, open, counted_alike, added_alike, rest] = groups;
  const auto is_nothing = [](const Summand& one) { return one.gate->is_fixed() && one.gate->span.low == 0; };
  const bool is_all_nothing = std::ranges::all_of(side.summands, is_nothing);
  for (const Summand& summand : side.summands) {
    const Gate& gate = *summand.gate;
    if (is_nothing(summand) && !(is_all_nothing && counted_in(gate, side))) continue;
    if (const auto test = counted_in(gate, side)) {
      counted_alike[{summand.weight, test->second}].push_back(test->first);
    } else if (gate.is_fixed() && (gate.node->domain.size() == 2 || detail_ == Detail::totals) && summand.weight > 0) {
      known.summands.push_back(summand);
    } else if (gate.is_fixed()) {
      fixed.push_back(summand);
    } else if (const auto digit = digit_in_state(gate); digit && side.summands.size() > 2) {
      added_alike[{summand.weight, digit->second}].push_back(digit->first);
    } else {
      (detail_ == Detail::totals && side.summands.size() > 1 ? rest.summands : open).push_back(summand);
    }
  }
  return groups;
}

Gloss::Phrase Gloss::sum(const Side& side) {
  Phrase whole{side.offset > 0 ? std::to_string(side.offset) : "", Binding::tight, true};
  const auto append = [&](const Phrase& term, bool is_negative) {
    const std::string& text = whole.text;
    const char* const gap = text.empty() || word_count(text + term.text) == 1 ? "" : " ";
    whole = text.empty() && !is_negative
                ? term
                : Phrase{fmt::format("{0}{1}{2}{1}{3}", text, gap, is_negative ? "−" : "+", term.text), Binding::loose};
  };
  const auto by_values = [&](const Side& some, bool only_open) {
    Ids places;
    for (const Summand& one : some.summands)
      std::ranges::copy(places_under(*one.gate, only_open), std::back_inserter(places));
    const auto [first, weight] = some.summands[0];
    const bool is_state = first->place != nothing && !subject_at(first->place).states[0].empty();
    const std::string name = some.summands.size() == 1 && !is_state ? name_of(*first) : "";
    if (!name.empty() && weight > 1 && first->is_fixed())
      return Phrase{fmt::format("{}×{} ({})", weight, first->span.low, name), Binding::product};
    return Phrase{fmt::format("{} ({})", span_text(some), name.empty() ? cells_text(places) : name), Binding::tight,
                  true};
  };
  const auto [fixed, known, open, counted_alike, added_alike, rest] = grouped(side);
  for (const auto& [gate, weight] : fixed) append(by_values({{{gate, std::abs(weight)}}}, false), weight < 0);
  if (!known.summands.empty()) append(by_values(known, false), false);
  for (const auto& [gate, weight] : open) {
    const bool is_flipped = gate->place == nothing && is_opposite_of_minimum(*gate->node);
    const int times = std::abs(weight);
    if (detail_ != Detail::full && name_of(*gate).empty()) {
      append(by_values({{{gate, is_flipped ? -times : times}}}, true), (weight < 0) != is_flipped);
    } else if (gate->node->is_statement()) {
      append({fmt::format("({} if {})", times, statement(*gate, true).bound())}, weight < 0);
    } else {
      append(times == 1 ? number(*gate) : Phrase{fmt::format("{}×{}", times, number(*gate).bound()), Binding::product},
             (weight < 0) != is_flipped);
    }
  }
  for (const auto& [key, some] : counted_alike) {
    const std::string nouns =
        some.size() > 2 * most_cells_named ? counted(some.size(), "open one") : nouns_of(book_.subjects, some);
    const char* const form = some.size() == 1           ? "({0} if {1} is {2})"
                             : std::abs(key.first) == 1 ? "(how many of {1} are {2})"
                                                        : "({0} for each of {1} that is {2})";
    append({fmt::format(fmt::runtime(form), std::abs(key.first), nouns, key.second)}, key.first < 0);
  }
  for (const auto& [key, some] : added_alike) {
    const std::string times = std::abs(key.first) == 1 ? "" : fmt::format("{}×", std::abs(key.first));
    append({fmt::format("{}(whichever of {} {} {})", times, nouns_of(book_.subjects, some),
                        some.size() == 1 ? "is" : "are", key.second)},
           key.first < 0);
  }
  if (!rest.summands.empty()) append(by_values(rest, true), false);
  if (side.offset < 0) append({std::to_string(-side.offset)}, true);
  return whole.text.empty() ? Phrase{"0", Binding::tight, true} : whole;
}

// With every weight positive, where that can be had.
Gloss::Sides Gloss::comparison(const Gate& gate, bool truth) const {
  constexpr Sign equal{"=", "equal"};
  constexpr Sign unequal{"≠", "differ from"};
  constexpr Sign at_most{"≤", "be at most"};
  constexpr Sign at_least{"≥", "be at least"};
  const Node& node = *gate.node;
  Side difference;
  add_to(difference, arg(gate, 0), 1);
  Sides result{};
  if (node.op == Op::member) {
    const Domain& all = node.args[0]->domain;
    const Domain in = truth ? Domain(node.data) : all - Domain(node.data);
    const Domain out = all - in;
    const bool is_low = in.fixed() || in.max() < out.min();
    const bool is_high = in.min() > out.max();
    if (!is_low && !is_high && !out.fixed()) {
      const bool is_denial = out.size() < in.size();
      const bool is_parity = in.size() > 3 && in == all.where([&](int value) { return (value - in.min()) % 2 == 0; });
      return {difference,
              {"is", "be"},
              {},
              is_parity ? in.min() % 2 == 0 ? "even" : "odd"
                        : (is_denial ? "not " : "") + values_text(is_denial ? out : in)};
    }
    result.sign = in.fixed() ? equal : is_low ? at_most : is_high ? at_least : unequal;
    difference.offset -= is_low ? in.max() : is_high ? in.min() : out.min();
  } else {
    add_to(difference, arg(gate, 1), -1);
    difference.offset += node.data[0];
    result.sign = node.op == Op::equal ? truth ? equal : unequal : truth ? at_most : Sign{">", "be more than"};
    if (node.op == Op::less_equal && difference.offset == 1) {
      result.sign = truth ? Sign{"<", "be less than"} : at_least;
      difference.offset = 0;
    }
  }
  for (const auto& [summand, weight] : difference.summands) {
    const bool is_left = (weight > 0) != (summand->place == nothing && is_opposite_of_minimum(*summand->node));
    (is_left ? result.left : result.right).summands.push_back({summand, is_left ? weight : -weight});
  }
  const bool stays = result.left.summands.empty() || (difference.offset > 0 && !result.right.summands.empty());
  (stays ? result.left : result.right).offset = stays ? difference.offset : -difference.offset;
  return result;
}

std::string Gloss::compared(const Gate& gate, bool truth) {
  const Gate& first = arg(gate, 0);
  if (gate.node->op == Op::member && first.node->op == Op::components) {
    const bool allows_two = (std::ranges::count(gate.node->data, 2) > 0) == truth;
    if (!allows_two && (std::ranges::count(gate.node->data, 1) > 0) == truth) {
      spoke_of_connection_ = true;
      return members_of(first) + " are connected";
    }
  }
  const std::vector<int>& set = gate.node->data;
  const auto is_open_test = [&](std::size_t i) {
    return arg(gate, i).node->is_statement() && !arg(gate, i).is_fixed();
  };
  if (gate.node->op == Op::equal && set[0] == 0 && is_open_test(0) && is_open_test(1))
    return fmt::format("{} just if {}", statement(first, true).bound(), statement(arg(gate, 1), truth).bound());
  if (gate.node->op == Op::member && first.place == nothing && first.node->op == Op::linear &&
      first.node->data == std::vector{1, -1, 0} && Domain(set).affine(-1, 0) == Domain(set) &&
      first.node->domain.min() == -first.node->domain.max()) {
    const Domain gaps = Domain::range(0, first.node->domain.max()).where([&](int gap) {
      return std::ranges::binary_search(set, gap) == truth;
    });
    const Domain others = Domain::range(0, first.node->domain.max()) - gaps;
    return fmt::format("{} and {} {}differ by {}", number(arg(first, 0)).text, number(arg(first, 1)).text,
                       others.fixed() ? "do not " : "", values_text(others.fixed() ? others : gaps));
  }
  const Sides parts = comparison(gate, truth);
  const std::string left = sum(parts.left).text;
  return fmt::format("{} {} {}", left, parts.sign.symbol, parts.values.empty() ? sum(parts.right).text : parts.values);
}

Gloss::Phrase Gloss::listed(const std::vector<Phrase>& parts, const char* conjunction, bool is_whole) {
  if (parts.size() == 1) return parts[0];
  return {series(each(parts, [](const Phrase& part) { return part.bound(); }), conjunction),
          is_whole || parts.empty() ? Binding::tight : Binding::loose};
}

Gloss::Phrase Gloss::connective(const Gate& conjunction, bool truth, bool is_whole) {
  std::vector<Phrase> conditions;  // "not (a and b and c)" reads best as "if a and b, then not c"
  std::vector<Phrase> parts;
  for (std::size_t i = 0; i < conjunction.args.size() && fuel_ > 0; ++i) {
    const Gate& part = arg(conjunction, i);
    if (part.is_fixed()) continue;
    const bool is_condition =
        !truth && is_whole && part.node->op != Op::negation && !(i + 1 == conjunction.args.size() && parts.empty());
    (is_condition ? conditions : parts).push_back(statement(part, truth || is_condition));
  }
  if (parts.empty() && !conditions.empty()) {
    conditions.pop_back();
    const auto last = std::find_if(conjunction.args.rbegin(), conjunction.args.rend(),
                                   [&](std::size_t one) { return !circuit_.gates()[one].is_fixed(); });
    parts.push_back(statement(circuit_.gates()[*last], false));
  }
  const Phrase phrase = listed(parts, truth ? "and" : "or", is_whole);
  return conditions.empty() ? phrase
                            : Phrase{fmt::format("if {}, then {}", listed(conditions, "and", true).text, phrase.text)};
}

Gloss::Phrase Gloss::statement(const Gate& gate, bool truth, bool is_whole) {
  if (--fuel_ <= 0) return {};
  if (gate.place != nothing) {
    const Subject& subject = subject_at(gate.place);
    const Mask value = subject.mask_of(truth != gate.is_opposite ? 1 : 0);
    return {subject.states[0].empty() ? note_of(subject, value)
                                      : remarks_text(book_.subjects, {{circuit_.scope()[gate.place], value}})};
  }
  if (const std::string name = is_whole ? "" : name_of(gate); !name.empty()) return {truth ? name : "not " + name};
  if (gate.node->op == Op::negation) return statement(arg(gate, 0), !truth, is_whole);
  return gate.node->op == Op::conjunction ? connective(gate, truth, is_whole) : Phrase{atom(gate, truth, is_whole)};
}

// A statement that is not made of others.
std::string Gloss::atom(const Gate& gate, bool truth, bool is_whole) {
  const Node& node = *gate.node;
  if (node.op == Op::joined) {
    spoke_of_connection_ = true;
    return fmt::format("{} is {}joined to {}", vertex_name(arg(gate, 0), node.data[0]), truth ? "" : "not ",
                       vertex_name(arg(gate, 0), node.data[1]));
  }
  if (const Ids open = places_under(gate, true);
      open.size() == 1 && (!is_whole || arg(gate, 0).place != nothing || !is_comparison(node)) && gate.args.size() < 3)
    return note_of(subject_at(open[0]), values_for(gate, open[0], truth));
  if (is_comparison(node)) return compared(gate, truth);
  if (node.op == Op::distinct && truth)
    return series(each(gate.args, [&](std::size_t one) { return number(circuit_.gates()[one]).text; })) +
           (gate.args.size() > 2 ? " all differ" : " differ");
  return node.is_statement() ? lost() : fmt::format("{} = {}", operation(gate).text, truth ? 1 : 0);
}

std::string Gloss::why_not_compared(const Gate& gate, bool truth) {
  const Sides parts = comparison(gate, truth);
  const auto with_span = [&](const Side& side, const char* end) {
    const Phrase phrase = sum(side);
    return phrase.shows_values ? phrase.text : fmt::format("{}, which is {}{}", phrase.text, span_text(side), end);
  };
  const std::string left = with_span(parts.left, ",");
  return fmt::format("{} would have to {} {}", left, parts.sign.verb,
                     parts.values.empty() ? with_span(parts.right, "") : parts.values);
}

// Requires a statement that cannot have this truth.
std::string Gloss::why_not(const Gate& gate, bool truth) {
  if (--fuel_ <= 0) return "";
  const Node& node = *gate.node;
  const auto noted = [&](const Gate& leaf) {
    return remarks_text(book_.subjects, {{circuit_.scope()[leaf.place], left_[leaf.place]}});
  };
  if (gate.place != nothing) return noted(gate);
  if (node.op == Op::negation) return why_not(arg(gate, 0), !truth);
  if (gate.is_ruled_out) return fmt::format("{} and {} differ", name_of(arg(gate, 0)), name_of(arg(gate, 1)));
  if (node.op == Op::member && arg(gate, 0).place != nothing) return noted(arg(gate, 0));
  if (node.op == Op::conjunction) {
    // The notes show what fails by one subject alone.
    std::array<Words, 2> faults;
    std::vector<Remark> lacks;
    for (std::size_t i = 0; i < gate.args.size() && fuel_ > 0; ++i) {
      if (truth && arg(gate, i).span.high != 0) continue;
      const Gate& test =
          arg(gate, i).place == nothing && arg(gate, i).node->op == Op::negation ? arg(arg(gate, i), 0) : arg(gate, i);
      if (!truth && test.place == nothing && test.node->op == Op::member && arg(test, 0).place != nothing) {
        const std::size_t place = arg(test, 0).place;
        lacks.push_back({circuit_.scope()[place], values_for(arg(gate, i), place, false), true});
        continue;
      }
      std::string fault = why_not(arg(gate, i), truth);
      if (truth) return fault;
      Words& list = faults.at(places_under(arg(gate, i), false).size() > 1 ? 1 : 0);
      if (std::ranges::count(list, fault) == 0) list.push_back(fault);
    }
    if (!lacks.empty()) faults[0].push_back(remarks_text(book_.subjects, lacks, " and "));
    return faults[1].empty() ? series(faults[0]) : fmt::to_string(fmt::join(faults[1], ", or else "));
  }
  if (node.op == Op::joined) {
    return fmt::format("{} is {} {}", vertex_name(arg(gate, 0), node.data[0]), truth ? "cut off from" : "joined to",
                       vertex_name(arg(gate, 0), node.data[1]));
  }
  if (node.op == Op::acyclic && truth) return "a loop is closed";
  if (node.op == Op::member && arg(gate, 0).node->op == Op::components && arg(gate, 0).span.low > 1)
    return split_of(arg(gate, 0));
  if (is_comparison(node)) return why_not_compared(gate, truth);
  for (std::size_t i = 0; node.op == Op::distinct && truth && i < gate.args.size(); ++i) {
    for (std::size_t j = 0; j < i && arg(gate, i).is_fixed(); ++j) {
      if (!arg(gate, j).is_fixed() || arg(gate, j).span.low != arg(gate, i).span.low) continue;
      return fmt::format("{} and {} are the same", sum({{{&arg(gate, j), 1}}}).text, sum({{{&arg(gate, i), 1}}}).text);
    }
  }
  return lost();
}

std::string Gloss::vertex_name(const Gate& graph, int vertex) {
  const Ids places = places_under(arg(graph, static_cast<std::size_t>(vertex)), false);
  const Cells& cells = book_.puzzle.geometry.cells();
  if (places.size() == 1 && places[0] == it_) return "it";
  if (places.size() == 1 && subject_at(places[0]).cells.size() == 1) return to_string(subject_at(places[0]).cells[0]);
  return vertex_count(*graph.node) == cells.size() ? to_string(cells[static_cast<std::size_t>(vertex)]) : lost();
}

// "the cells that are shaded"
std::string Gloss::members_of(const Gate& graph) {
  for (std::size_t vertex = 0; vertex < vertex_count(*graph.node); ++vertex) {
    const Ids places = places_under(arg(graph, vertex), false);
    if (places.size() != 1) continue;
    const Subject& subject = subject_at(places[0]);
    const Mask values = values_for(arg(graph, vertex), places[0], true);
    if (!subject.states[0].empty() && is_single(values))
      return "the cells that are " + subject.states.at(lowest(values));
    return fmt::format("the cells whose {} is {}", subject.aspect.empty() ? "digit" : subject.aspect,
                       values_text(subject.among(values)));
  }
  return lost();
}

// A certain vertex of the smallest piece, and one of the largest.
std::string Gloss::split_of(const Gate& graph) {
  const auto& [certain, possible, inhabited] = circuit_.graph(graph);
  std::map<std::pair<std::ptrdiff_t, int>, int> pieces;
  for (int vertex = 0; vertex < std::ssize(certain); ++vertex) {
    if (certain[vertex] >= 0)
      pieces.try_emplace({std::ranges::count(possible, possible[vertex]), possible[vertex]}, vertex);
  }
  if (pieces.size() > 2) return fmt::format("{} fall into at least {} groups", members_of(graph), graph.span.low);
  return fmt::format("{} is cut off from {}", vertex_name(graph, pieces.begin()->second),
                     vertex_name(graph, pieces.rbegin()->second));
}

std::optional<std::string> demand_of(const std::vector<const Node*>& statements, const Rulebook& book) {
  Circuit circuit(book, statements);
  return Gloss(circuit, book, {}, {}).demand(true);
}

}  // namespace satoku::steps
