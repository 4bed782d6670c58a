// Every step must follow from what it says it uses. Its expressions are read back as a user would read them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <random>
#include <set>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "queries/solutions.hpp"
#include "steps/path.hpp"

namespace satoku::steps {
namespace {

using Expressions = std::vector<std::string>;

Expressions texts_of(const std::vector<Use>& uses) {
  return each(uses, [](const Use& use) { return use.text; });
}

class Judge {
 public:
  // `head` has the declarations, and `side` is the size of the grid.
  Judge(std::string head, int side) : head_(std::move(head)), side_(side) {}

  // Without houses, but for those among the clues.
  bool follows(const Expressions& facts, const Expressions& known, const Expressions& clues, bool with_houses = false) {
    std::string text =
        head_ +
        (with_houses ? "" : fmt::format("houses: none\nboxes: {}x{}\n", side_ == 9 ? 3 : 2, side_ == 4 ? 2 : 3));
    for (const std::string& clue : clues) text += clue + '\n';
    for (const std::string& fact : known) text += "require " + fact + '\n';
    text += fmt::format("require not (({}))\n", fmt::join(facts, ") and ("));
    const Puzzle puzzle = read_puzzle(text, "step");
    if (const std::optional<bool> tried = with_houses ? std::nullopt : has_no_filling(puzzle)) return *tried;
    Job job;
    return solve(puzzle, job).verdict == Verdict::none;
  }

  int brute_forced = 0;

 private:
  // Tries every value of each variable that a clue reads, if they are few.
  std::optional<bool> has_no_filling(const Puzzle& puzzle) {
    Board board(puzzle);
    std::set<const Node*> read;
    const std::function<void(const Node&)> visit = [&](const Node& node) {
      if (!read.insert(&node).second) return;
      for (const Node* arg : node.args) visit(*arg);
    };
    const Exprs statements = board.statements();
    for (const Expr statement : statements) visit(board.model().node_of(statement.term()));
    std::erase_if(read, [](const Node* node) { return node->op != Op::variable; });
    double fillings = 1;
    for (const Node* variable : read) fillings *= static_cast<double>(variable->domain.size());
    if (fillings > 50000 || std::ranges::any_of(puzzle.unknowns, &Unknown::is_drawn)) return std::nullopt;

    ++brute_forced;
    Assignment grid = each(board.model().variables(), [](const Variable& one) { return one.term.domain().min(); });
    for (auto filling = static_cast<std::size_t>(fillings); filling-- > 0;) {
      std::size_t rest = filling;
      for (const Node* variable : read) {
        grid[variable->data[0]] = variable->domain[rest % variable->domain.size()];
        rest /= variable->domain.size();
      }
      const Evaluator filled(board.model(), grid);
      if (std::ranges::all_of(statements, [&](Expr statement) { return filled.holds(statement); })) return false;
    }
    return true;
  }

  std::string head_;
  int side_;
};

struct Family {
  const char* name;
  int side;
  std::string head;
  std::vector<std::string>
      forms;  // of clues: {0} and {1} are two cells side by side, {2} a third, {3} a total, {4} a digit
  int clues;
  std::set<Method> methods;  // that it must come to judge
  int rounds = 12;
};

void PrintTo(const Family& family, std::ostream* out) { *out << family.name; }

// Its clues hold of one grid, but for the last of some puzzles.
std::string random_clues(const Family& family, std::mt19937& dice) {
  const auto roll = [&](int low, int high) {
    return low + static_cast<int>(dice() % static_cast<unsigned>(high - low + 1));
  };
  Job job;
  const Assignment grid = solve_at_random(read_puzzle(family.head, "p"), job, dice()).solutions.at(0);
  std::string clues;
  for (int wanted = family.clues; wanted > 0;) {
    const bool flips = roll(0, 1) == 1;
    const auto cell = [&](int a, int b) { return flips ? to_string(Cell{a, b}) : to_string(Cell{b, a}); };
    const int across = roll(1, family.side - 1);
    const int along = roll(1, family.side - 2);
    const int bend = roll(0, 1);
    const std::string clue = fmt::format(fmt::runtime(family.forms[dice() % family.forms.size()]), cell(across, along),
                                         cell(across, along + 1), cell(across + bend, along + 2 - bend),
                                         roll(1, 3 * family.side - 3), roll(1, family.side)) +
                             '\n';
    const Puzzle puzzle = read_puzzle(family.head + clue, "p");
    Board board(puzzle);
    const Expr holds = board.statements().back();
    if (!Evaluator(board.model(), grid).holds(holds) && (wanted > 1 || roll(0, 30) > 0)) continue;
    clues += clue;
    --wanted;
  }
  return clues;
}

void learn(const PlacedDigits& digits, const Geometry& geometry, Expressions& known) {
  for (const auto& [cell, digit] : digits) {
    known.push_back(fmt::format("{} == {}", to_string(cell), digit));
    for (const House& house : geometry.houses()) {
      for (const Cell peer : std::ranges::count(house.cells, cell) > 0 ? house.cells : Cells()) {
        if (peer != cell) known.push_back(fmt::format("{} != {}", to_string(peer), digit));
      }
    }
  }
}

class Soundness : public testing::TestWithParam<Family> {};

TEST_P(Soundness, EachStepFollowsFromWhatItUses) {
  const Family& family = GetParam();
  std::mt19937 dice(1);
  Judge judge(family.head, family.side);
  std::set<Method> judged;
  for (int round = 0; round < family.rounds; ++round) {
    const std::string text = family.head + random_clues(family, dice);
    SCOPED_TRACE(text);
    const Puzzle puzzle = read_puzzle(text, "p");
    Job job;
    const Path path = find_path(puzzle, {}, job);
    const Verdict verdict = prove_unique(puzzle, job).verdict;
    EXPECT_EQ(path.verdict, verdict == Verdict::unique ? Path::Verdict::solved
                            : verdict == Verdict::none ? Path::Verdict::none
                                                       : Path::Verdict::stuck);
    Expressions known;
    learn(path.givens, puzzle.geometry, known);
    for (const Deduction& step : path.steps) {
      ASSERT_THAT(step.facts, testing::Not(testing::IsEmpty())) << step.text;
      Expressions premises = step.premises;
      std::erase_if(premises, [](const std::string& premise) { return premise.ends_with(") >= 1"); });  // by the houses
      EXPECT_TRUE(premises.empty() || judge.follows(premises, known, {}, text.find("cycle") != std::string::npos))
          << step.text;
      EXPECT_TRUE(judge.follows(step.facts, step.premises, texts_of(step.uses))) << step.text;
      known.insert(known.end(), step.facts.begin(), step.facts.end());
      learn(step.placed, puzzle.geometry, known);
      judged.insert(step.method);
    }
  }
  EXPECT_THAT(judged, testing::IsSupersetOf(family.methods));
  EXPECT_TRUE(judge.brute_forced > 3 || family.head.find(" is ") != std::string::npos);
}

TEST(Steps, AddUpLongSumsThatAskForAllThatTheBoxesCanGive) {
  // Four cells of a box give at most 30.
  for (const int spare : {0, 1, 2, -1}) {
    const Puzzle puzzle = read_puzzle(
        fmt::format("sum 44 r1c1 r2c2 r4c4 r5c5 r7c7 r8c8\nsum {} r1c2 r2c3 r4c5 r5c6 r7c8 r8c9", 46 - spare), "p");
    Job job;
    const Path path = find_path(puzzle, {.max_size = 6}, job);
    std::string story;
    for (const Deduction& step : path.steps) {
      EXPECT_TRUE(Judge("size: 9\n", 9).follows(step.facts, step.premises, texts_of(step.uses))) << step.text;
      story += step.text;
    }
    EXPECT_THAT(story, testing::HasSubstr("As box 1 has no repeat, r1c1+r1c2+r2c2+r2c3≤30."));
    EXPECT_THAT(story, testing::HasSubstr(spare < 0 ? "misses what the clues make by 1"
                                                    : fmt::format("r1c1+r1c2+r2c2+r2c3≥{}", 30 - spare)));
  }
}

const std::vector<Family> families{
    {"sums",
     6,
     "size: 6\n",
     {"cage {3} {0} {1}", "cage {3} {0} {1} {2}", "sum {3} {0} {2}", "arrow {0} {1} {2}", "x {0} {1}"},
     9,
     {Method::single, Method::combinations, Method::sum, Method::locked, Method::chain},
     15},
    {"lines",
     6,
     "size: 6\ndefine gap(cells) = all(abs(a - b) > 1 for a, b in pairs(cells))\n",
     {"thermo {0} {1} {2}", "renban {0} {1} {2}", "black-dot {0} {1}", "palindrome {0} {1} {2}", "gap {0} {1} {2}",
      "entropic {0} {1} {2}", "between {0} {1} {2}", "require {0} * {2} == {3}", "given {2}={4}"},
     14,
     {Method::clue, Method::combinations, Method::chain},
     6},
    {"cycles",
     6,
     "size: 6\n",
     {"sum {3} {0} {1} on row-cycle", "cycle-shaded {0} {2}", "given {0}={4} on row-cycle", "sum {3} {0} {1}"},
     10,
     {Method::cycle, Method::chain},
     4},
    {"pointers",
     4,
     "size: 4\n",
     {"sum {3} {0} {1} on psycho", "given {2}={4} on psycho", "not v {0} {1}"},
     4,
     {Method::pointer}},
    {"unknowns",
     4,
     "size: 4\nunknown dark[cell] in 0..1\ndefine worth(c) = c * (1 + dark[c])\n",
     {"sum {3} {0} {1} on worth", "require all(dark[c] -> c > 2 for c in [{0}, {1}, {2}])",
      "require connected(c for c in grid if dark[c]) and dark[{2}]",
      "require count(dark[c] for c in kings({0})) == {1}"},
     8,
     {Method::clue, Method::chain}},
    {"alternatives",
     6,
     "size: 6\ndefine either(n, cells) = cage(n, cells) or count(c == n mod 6 + 1 for c in cells) == 2\n",
     {"either {3} {0} {1} {2}", "require {0} + {1} + {2} == 4 * {0} or {1} + {2} + {0} == {3}",
      "require sum(boxes[1]) + {0} - {1} == 20 + {4} or {0} + {1} + {2} == {3}",
      "require count(c in [{4}, 6] for c in [{0}, {1}, {2}]) == 1", "require count(c == {4} for c in kings({1})) == 2"},
     12,
     {Method::combinations, Method::sum, Method::chain},
     4},
    {"definitions",
     4,
     "size: 4\ndefine twins(c) = count(k == c for k in kings(c)) + (c == 1)\n",
     {"given {0}=1 on twins", "given {2}=0 on twins", "sum {4} {0} {1} on twins", "given {2}={4}"},
     6,
     {Method::clue}},
    {"paths",
     4,
     "size: 4\nunknown rat is path from r1c1 to r4c3\n",
     {"require visits(rat, {0})", "require not linked(rat, {0}, {1})", "require visits(rat, {2}) == ({2} > 2)"},
     9,
     {Method::clue, Method::value},
     4},
    {"loops",
     4,
     "size: 4\nunknown ring is loop\n",
     {"require visits(ring, {0})", "require not linked(ring, {0}, {1})", "require turns(ring, {2})",
      "require sum(c for c in [{0}, {1}, {2}] if visits(ring, c)) == {3}"},
     8,
     {Method::clue, Method::chain},
     5},
};

INSTANTIATE_TEST_SUITE_P(Steps, Soundness, testing::ValuesIn(families),
                         [](const auto& family) { return family.param.name; });

}  // namespace
}  // namespace satoku::steps
