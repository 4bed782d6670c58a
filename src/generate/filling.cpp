// Small numbers can all be tried. A large one, such as a product, is nearly always compared with something that the
// clue computes. So the other candidates are the values that the terms of its statement take in a grid.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"
#include "puzzle/board.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

constexpr int largest_pair = 99;  // of a look-and-say clue
constexpr std::size_t longest_list = 4;
constexpr std::size_t guesses = 256;    // of the combinations of several small numbers
constexpr std::size_t readings = 4096;  // of the combinations of the values in one grid
constexpr std::size_t grids_read = 32;
constexpr std::size_t enough_tries = 768;

// What to try for any open argument.
struct Pool {
  std::vector<int> numbers;
  std::vector<std::vector<int>> lists;  // of digits
  bool padded = false;                  // also 00 to 09
};

std::vector<Argument> choices_for(const Rule& rule, std::size_t index, const Open& open, const Pool& pool) {
  using Kind = Parameter::Kind;
  const Kind kind = rule.is_built_in() ? rule.parameters[index].kind : Kind::number;
  std::vector<Argument> choices;
  for (const int number : pool.numbers) {
    if (kind != Kind::numeral || number >= 0) choices.push_back(with_number(open, kind, number));
  }
  if (kind == Kind::numbers && open == Open()) choices.insert(choices.end(), pool.lists.begin(), pool.lists.end());
  for (int digit = 0; pool.padded && !rule.is_built_in() && digit <= 9; ++digit)
    choices.emplace_back(Numeral{fmt::format("0{}", digit)});
  return choices;
}

Pool small_values(const Domain& digits, int largest) {
  Pool pool{.numbers = Domain::range(0, largest).values(), .padded = largest >= largest_pair};
  for (const int first : digits) {
    for (int second = first; second <= digits.max(); ++second) pool.lists.push_back({first, second});
  }
  return pool;
}

// The digits in the cells, and the values of the board's nodes from `first_node` on.
Pool values_met(const Board& board, std::size_t first_node, const Cells& cells, const Assignment& grid) {
  const Evaluator evaluator(board.model(), grid);
  std::vector<int> values = each(board.digits(cells), [&](Term digit) { return evaluator.value(digit); });
  Pool pool;
  for (std::size_t length = 2; length <= std::min(values.size(), longest_list); ++length)
    std::ranges::sort(pool.lists.emplace_back(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(length)));
  const auto& nodes = board.model().nodes();
  for (std::size_t id = first_node; id < nodes.size(); ++id) values.push_back(evaluator.value(Term(nodes[id])));
  pool.numbers = Domain(values).values();
  return pool;
}

class Filler {
 public:
  Filler(const Puzzle& puzzle, const Offer& blank, Dice& dice, const Job& job)
      : blank_(core_of(blank.clue)),
        offer_(blank),
        core_(core_of(offer_.clue)),
        dice_(dice),
        board_(puzzle, job.stop()) {
    for (std::size_t i = 0; i < core_.arguments.size(); ++i) {
      if (is_to_fill(core_.arguments[i])) gaps_.push_back(i);
    }
  }

  Offers run(std::span<const Assignment> grids) {
    const Domain& digits = board_.geometry().digits;
    const int largest_sum = static_cast<int>(cells_named(core_).size()) * digits.max();
    if (gaps_.size() > 1) try_all(small_values(digits, digits.max()), guesses);
    try_all(gaps_.empty() ? Pool() : small_values(digits, std::max(largest_pair, largest_sum)), guesses);
    if (!accepted_ && refusal_) throw InputError(*refusal_);
    if (accepted_ && !gaps_.empty()) read(grids.first(std::min(grids.size(), grids_read)));
    return std::move(kept_);
  }

 private:
  // One filling is enough to show the terms, and even one that plainly fails has built some.
  void read(std::span<const Assignment> grids) {
    Board witness(board_.puzzle(), board_.model().stop());
    const std::size_t first_node = witness.model().nodes().size();
    witness.statement(kept_.empty() ? *accepted_ : kept_.back().clue);
    for (std::size_t i = 0; i < grids.size() && (i == 0 || tried_.size() < enough_tries); ++i)
      try_all(values_met(witness, first_node, cells_named(core_), grids[i]), readings);
  }

  // Every way to fill the gaps from the pool. If several gaps have more than `most`, that many random ones.
  void try_all(const Pool& pool, std::size_t most) {
    const auto choices = each(gaps_, [&](std::size_t gap) {
      return choices_for(*core_.rule, gap, std::get<Open>(blank_.arguments[gap]), pool);
    });
    std::size_t all = 1;
    for (const auto& some : choices) all = std::min(all, most + 1) * some.size();
    const bool too_many = gaps_.size() > 1 && all > most;
    for (std::size_t n = 0; n < (too_many ? most : all); ++n) {
      throw_if_stopped(board_.model().stop());
      std::string spelling;
      for (std::size_t i = 0, rest = n; i < gaps_.size(); rest /= choices[i++].size()) {
        core_.arguments[gaps_[i]] = choices[i][(too_many ? dice_() : rest) % choices[i].size()];
        spelling += board_.puzzle().spell(core_.arguments[gaps_[i]]) + ',';
      }
      if (tried_.insert(spelling).second) try_one();
    }
  }

  void try_one() try {
    validate(core_, board_.puzzle());
    const Expr statement = board_.statement(offer_.clue);
    if (!accepted_) accepted_ = offer_.clue;
    if (statement.is_false() || (statement.is_true() && !offer_.hole)) return;
    if (said_.insert(statement.is_true() ? nullptr : &statement.term().node()).second) kept_.push_back(offer_);
  } catch (const InputError& error) {
    refusal_ = error;
  }

  const Clue& blank_;
  Offer offer_;  // with the values being tried
  Clue& core_;
  std::vector<std::size_t> gaps_;  // its open arguments
  Dice& dice_;
  Board board_;
  std::unordered_set<std::string> tried_;
  std::unordered_set<const Node*> said_;
  std::optional<Clue> accepted_;  // the first filling that the rule accepts
  std::optional<InputError> refusal_;
  Offers kept_;
};

}  // namespace

Offers fillings(const Puzzle& puzzle, const Offer& blank, std::span<const Assignment> grids, Dice& dice,
                const Job& job) {
  return Filler(puzzle, blank, dice, job).run(grids);
}

}  // namespace satoku
