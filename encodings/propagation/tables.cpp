// Functions of one or two terms, as rows of words, and the last resort for any node: trying its arguments' values.
#include <algorithm>
#include <array>
#include <cstdint>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

// Each value of x has a few rows, each with the values of y that give some of the results.
class Table final : public Propagator {
 public:
  Table(const Node& node, Number x, Number y, Number result, const Store& store)
      : x_(x.slot), y_(y.slot), result_(result.slot), first_row_(highest_bit(store[x_]) + 2) {
    const std::size_t width = node.args.size() == 1 ? 1 : node.args[1]->domain.size();
    std::array<std::size_t, word_bits> column{};
    for (const int b : SetBits(node.args.size() == 1 ? 0 : store[y_]))
      column[b] = node.args[1]->domain.rank(y.value_at(b));
    for (int a = 0; a + 1 < std::ssize(first_row_); ++a) {
      if ((store[x_] & one_bit(a)) != 0) {
        const int* results = &node.data[node.args[0]->domain.rank(x.value_at(a)) * width];
        for (const int b : SetBits(store[y_]))
          add(first_row_[a], one_bit(b), result.bit_of(results[column[b]]) & store[result_]);
      }
      first_row_[a + 1] = static_cast<std::uint16_t>(rows_.size());
    }
  }

  State run(Store& store) override {
    const auto [kept_x, kept_y, kept_results] = supported({store[x_], store[y_], store[result_]});
    store.spend(rows_.size());
    store.keep(x_, kept_x);
    store.keep(y_, kept_y);
    store.keep(result_, kept_results);
    const bool is_over = at_most_one_bit(kept_results) && (at_most_one_bit(kept_x) || at_most_one_bit(kept_y));
    return is_over ? State::entailed : State::stable;
  }

  // Each of the three in turn is widened as far as no row comes to life.
  bool explain(Reason& reason) const override {
    std::array<Word, 3> words{reason[x_], reason[y_], reason[result_]};
    const std::array<Slot, 3> slots{x_, y_, result_};
    for (std::size_t at = 0; at < slots.size(); ++at) {
      if (slots[at] == reason.supposed() && at > 0) continue;
      const Word own = std::exchange(words[at], reason.root(slots[at]));
      const Word alive = supported(words)[at];
      if ((alive & own) != 0) return false;
      words[at] = reason.blame(slots[at], alive);
    }
    return true;
  }

 private:
  std::array<Word, 3> supported(const std::array<Word, 3>& words) const {
    const auto [xs, ys, results] = words;
    Word kept_x = 0;
    Word kept_y = 0;
    Word kept_results = 0;
    for (const int a : SetBits(xs)) {
      for (std::size_t at = first_row_[a]; at < first_row_[a + 1]; ++at) {
        const Word partners = (rows_[at].result & results) != 0 ? rows_[at].ys & ys : 0;
        kept_y |= partners;
        kept_x |= partners != 0 ? one_bit(a) : 0;
        kept_results |= partners != 0 ? rows_[at].result : 0;
      }
    }
    return {kept_x, kept_y, kept_results};
  }

  struct Row {
    Word ys;
    Word result;
  };

  void add(std::size_t first, Word y, Word result) {
    if (result == 0) return;
    const auto row = std::find_if(rows_.begin() + static_cast<std::ptrdiff_t>(first), rows_.end(),
                                  [&](const Row& one) { return one.result == result; });
    if (row != rows_.end()) {
      row->ys |= y;
    } else {
      rows_.push_back({y, result});
    }
  }

  Slot x_;
  Slot y_;
  Slot result_;
  Few<std::uint16_t, 12> first_row_;  // by bit of x, and then the end
  Few<Row, 9> rows_;
};

// Waits until at most two arguments are open, and have few pairs of values. A table's are never too many.
class Trial final : public Propagator {
 public:
  Trial(const Node& node, Number result, Numbers args) : node_(node), result_(result), args_(std::move(args)) {}

  State run(Store& store) override {
    constexpr std::size_t most_pairs = 1024;
    store.spend(2 * args_.size());
    Few<std::size_t, 2> open;
    for (std::size_t i = 0; i < args_.size(); ++i) {
      if (!args_[i].fixed(store)) open.push_back(i);
      if (open.size() > (args_.size() == 2 ? 2 : 1)) return State::open;
    }
    if (open.empty()) open.push_back(0);
    const Domain xs = args_[open.front()].values(store);
    const Domain ys = open.size() == 1 ? Domain{0} : args_[open.back()].values(store);
    if (open.size() == 2 && node_.op != Op::table && std::uint64_t{xs.size()} * ys.size() > most_pairs)
      return State::open;

    std::vector<int> args(args_.size());
    std::ranges::transform(args_, args.begin(), [&](Number arg) { return arg.min(store); });
    const Domain wanted = result_.values(store);
    std::array<std::vector<int>, 3> supported;
    for (const int x : xs) {
      throw_if_stopped(node_.model->stop());
      for (const int y : ys) {
        args[open.back()] = y;
        args[open.front()] = x;
        const int result = evaluate(node_, args);
        if (!wanted.contains(result)) continue;
        supported[0].push_back(x);
        supported[1].push_back(y);
        supported[2].push_back(result);
      }
    }
    store.spend((20 + 5 * args.size()) * xs.size() * ys.size());
    args_[open.front()].keep(store, Domain(supported[0]));
    if (open.size() == 2) args_[open.back()].keep(store, Domain(supported[1]));
    result_.keep(store, Domain(supported[2]));
    return State::stable;
  }

 private:
  const Node& node_;
  Number result_;
  Numbers args_;
};

}  // namespace

void compile_by_trial(const Node& node, Compiler& compiler) {
  const Numbers args = compiler.numbers(node.args);
  const Number result = compiler.result(node);
  compiler.post(std::make_unique<Trial>(node, result, args), Tier::slow, result, args);
}

void compile_table(const Node& node, Compiler& compiler) {
  const Number x = compiler.number(*node.args[0]);
  const Number y = node.args.size() == 1 ? Number{Store::truth.slot} : compiler.number(*node.args[1]);
  const Number result = compiler.result(node);
  if (!x.is_one_word() || !y.is_one_word() || !result.is_one_word()) return compile_by_trial(node, compiler);
  compiler.post(std::make_unique<Table>(node, x, y, result, compiler.store()), Tier::quick, x, y, result);
}

}  // namespace satoku::propagation
