// The values of a `?`, against writing each value in its place and checking every 4x4 grid.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <random>
#include <set>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/board.hpp"
#include "queries/candidates.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using GridSet = std::bitset<288>;

const std::string preamble =
    "size: 4\ndefine twice(c) = 2 * c - 5\ndefine gap(n, a, b) = a * a - 3 * b == n\n"
    "define above(n, cells) = sum(cells) > n\ndefine span(low, high, c) = low <= c and c + 1 == high\n"
    "define says(pair, cells) = look_and_say(pair, cells)\n";

Puzzle with_blanks(const std::string& clues) { return read_puzzle(preamble + clues, "test", {.keeps_blanks = true}); }

const std::vector<Assignment>& every_grid() {
  static const std::vector<Assignment> grids = [] {
    std::vector<Assignment> all;
    Job job;
    for_each_solution(with_blanks(""), job, [&](const Assignment& grid) { return all.push_back(grid), true; });
    return all;
  }();
  return grids;
}

// None if the rule refuses the clue.
GridSet grids_with(const std::string& clue) try {
  const Puzzle puzzle = with_blanks(clue);
  Board board(puzzle);
  const Expr statement = board.statement(puzzle.clues.at(0));
  GridSet grids;
  for (std::size_t at = 0; at < grids.size(); ++at)
    grids[at] = Evaluator(board.model(), every_grid().at(at)).holds(statement);
  return grids;
} catch (const InputError&) {
  return {};
}

const GridSet& grids_with(std::string blank, const std::string& value) {
  static std::map<std::string, GridSet> known;
  blank.replace(blank.find('?'), 1, value);
  const auto [found, is_new] = known.try_emplace(blank);
  if (is_new) found->second = grids_with(blank);
  return found->second;
}

std::string spelt(const OpenCandidates& open, int index) { return Meaning().spell(open.gap.values.at(index)); }

std::vector<std::string> listed(const OpenCandidates& open) {
  return each(open.found.values(), [&](int index) { return spelt(open, index); });
}

// Their lists are to be complete.
const std::vector<std::string> bounded{"given r2c2=?",
                                       "given r2c3=? on twice",
                                       "cage ? r1c1 r2c3",
                                       "cage ? r3c1 r4c3 on row-cycle",
                                       "sum ? r1c2 r3c3 on twice",
                                       "weighted-sum ? 3 -2 r1c1 r4c4",
                                       "little-killer ? r1c2 down-right",
                                       "cycle-killer ? r1c3 down-right",
                                       "product-cage ? r2c1 r3c2",
                                       "product-cage ? r2c1 r3c3 on twice",
                                       "sandwich ? r2c1 right",
                                       "x-sum ? r1c2 down",
                                       "skyscraper ? r3c1 right",
                                       "hidden-skyscraper ? r1c4 down",
                                       "numbered-room ? r4c1 right",
                                       "full-rank ? r1c1 right",
                                       "white-dot ? r1c1 r1c2",
                                       "white-dot ? r3c1 r3c2 on twice",
                                       "black-dot ? r2c2 r3c2",
                                       "whisper ? r4c1-r4c3",
                                       "lockout ? r2c1-r2c3",
                                       "sum-line ? r1c3-r3c3",
                                       "sum-loop ? r2c2 r2c3 r3c3 r3c2",
                                       "quadruple 1 ? r2c2 r2c3 r3c2 r3c3",
                                       "contains ? 2 r1c1 r2c3 r4c4",
                                       "contains-exactly 3 ? r1c1 r2c3 r4c4",
                                       "chaos-count ? r1c1 / r2c1 r1c3 r4c2",
                                       "chaos-arrow ? r1c1 / r2c1 r1c3 r4c2"};

// There is no end to their values, or none that can be known.
const std::vector<std::string> unbounded{"not cage ? r1c1 r2c3",
                                         "rellik-cage ? r1c1 r2c3",
                                         "modular ? r1c1-r1c3",
                                         "sum ?..5 r1c1 r3c4",
                                         "sum ?|5 r1c1 r3c4",
                                         "look-and-say ? r1c1 r2c3",
                                         "psycho-look-and-say ? r1c1 r2c3",
                                         "gap ? r1c1 r3c2",
                                         "not gap ? r1c1 r3c2",
                                         "above ? r4c1 r4c2 on row-cycle",
                                         "says ? r2c1 r3c3",
                                         "weighted-sum 5 ? 1 r1c1 r4c4",
                                         "contains ? r1c1-r1c4 r2c1"};

TEST(OpenValues, ACompleteListLacksNoNumber) {
  for (const std::string& blank : bounded) {
    SCOPED_TRACE(blank);
    std::vector<std::string> expected;
    for (int number = -12; number <= 24; ++number) {
      if (grids_with(blank, std::to_string(number)).any()) expected.push_back(std::to_string(number));
    }
    Job job;
    const Candidates found = find_candidates(with_blanks(blank), job);
    EXPECT_EQ(listed(found.open.at(0)), expected);
    EXPECT_TRUE(found.open[0].is_exhaustive());
    EXPECT_FALSE(expected.empty());
  }
}

TEST(OpenValues, AnyOtherListSaysThatItIsNot) {
  for (const std::string& blank : unbounded) {
    SCOPED_TRACE(blank);
    Job job;
    const OpenCandidates open = find_candidates(with_blanks(blank), job).open.at(0);
    EXPECT_FALSE(open.is_exhaustive());
    EXPECT_FALSE(open.found.possible.empty());
  }
}

void expect_tally(const CellCandidates& found, int value, const GridSet& grids, std::size_t limit) {
  const auto candidate = std::ranges::find(found.possible, value, &Candidate::value);
  ASSERT_EQ(candidate != found.possible.end(), grids.any());
  if (grids.none()) return;
  EXPECT_EQ(candidate->tally.solutions, std::min(grids.count(), limit));
  EXPECT_EQ(candidate->tally.complete, grids.count() <= limit);
}

TEST(OpenValues, TogetherAndAloneTheyAgreeWithBruteForce) {
  std::set<Verdict> verdicts;
  for (unsigned seed = 0; seed < 42; ++seed) {
    std::mt19937 random(seed);
    const std::vector<std::string> blanks{
        bounded[seed % bounded.size()], bounded[random() % bounded.size()],
        seed % 3 == 0 ? unbounded[seed / 3 % unbounded.size()] : "cycle-killer ? r2c1 down-right"};
    const std::array rolls{3 + random() % 5, 1 + random() % 4, 1 + random() % 4};  // braces fix their order
    const std::string fixed = fmt::format("sum {} r1c{} r3c{}", rolls[0], rolls[1], rolls[2]);
    const std::string text = fmt::format("{}\n{}", fixed, fmt::join(blanks, "\n"));
    const bool alone = seed % 4 == 1;
    const std::size_t limit = seed % 2 == 0 ? 300 : 4;
    SCOPED_TRACE(fmt::format("seed {}\n{}", seed, text));
    Job job({}, {.threads = 1 + seed % 2});
    const Candidates found = find_candidates(with_blanks(text), job, {.count_limit = limit, .is_each_alone = alone});
    verdicts.insert(found.verdict);

    GridSet solutions = grids_with(fixed);
    for (std::size_t at = 0; at < blanks.size() && !alone; ++at) {
      GridSet with_some;
      for (const int index : found.open.at(at).gap.tried)
        with_some |= grids_with(blanks[at], spelt(found.open[at], index));
      solutions &= with_some;
    }
    EXPECT_EQ(found.verdict, solutions.any() ? Verdict::solved : Verdict::none);
    for (std::size_t at = 0; at < blanks.size(); ++at) {
      const OpenCandidates& open = found.open.at(at);
      for (const int index : open.gap.tried)
        expect_tally(open.found, index, solutions & grids_with(blanks[at], spelt(open, index)), limit);
    }
    for (std::size_t cell = 0; cell < 16; ++cell) {
      for (int digit = 1; digit <= 4; ++digit) {
        const std::string given = fmt::format("given r{}c{}=?", cell / 4 + 1, cell % 4 + 1);
        expect_tally(found.digits[cell / 4][cell % 4], digit, solutions & grids_with(given, std::to_string(digit)),
                     limit);
      }
    }
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

TEST(OpenValues, EveryNumberOfOursHasARange) {
  for (const auto& rule : all_rules()) {
    for (const Parameter& parameter : rule->parameters)
      EXPECT_EQ(parameter.range != nullptr, parameter.kind == Parameter::Kind::number) << rule->name;
  }
}

Candidates candidates_with(const std::string& clues, const CandidateQuery& query = {}) {
  Job job;
  return find_candidates(with_blanks(clues), job, query);
}

TEST(OpenValues, AWholeListMayBeOpen) {
  const OpenCandidates open = candidates_with("given r1c1=1 r1c2=2\ncontains ? r1c1 r2c1").open.at(0);
  EXPECT_THAT(listed(open), ElementsAre("1", "3", "4", "1 3", "1 4"));
  EXPECT_TRUE(open.is_exhaustive());
}

TEST(OpenValues, ASettersRuleIsTriedWithWhatItComputes) {
  EXPECT_THAT(listed(candidates_with("given r1c1=1 r1c2=4\ngap ? r1c1 r1c2").open.at(0)), ElementsAre("-11"));
  EXPECT_THAT(listed(candidates_with("given r1c1=1\nsays ? r1c1").open.at(0)), testing::IsSupersetOf({"02", "11"}));
}

TEST(OpenValues, EachOfSeveralInAClueHasItsList) {
  const Candidates found = candidates_with("given r1c1=2|3\nspan ? ? r1c1");
  EXPECT_THAT(listed(found.open.at(0)), ElementsAre("0", "1", "2", "3"));
  EXPECT_THAT(listed(found.open.at(1)), ElementsAre("3", "4"));
  EXPECT_EQ(found.open[1].gap.place.column, 8);
  EXPECT_TRUE(found.rests_on_tried);
}

TEST(OpenValues, AnOpenDotIsStillAMark) {
  const Puzzle puzzle =
      read_puzzle("size: 1x2\nall-kropki-given\nwhite-dot ? r1c1 r1c2", "test", {.keeps_blanks = true});
  for (const bool alone : {false, true}) {
    Job job;
    EXPECT_THAT(listed(find_candidates(puzzle, job, {.is_each_alone = alone}).open.at(0)), ElementsAre("1"));
  }
}

TEST(OpenValues, AHelperHidesNoValueAndMakesNoSolution) {
  const Candidates found = candidates_with(
      "helper H in 1..2\ngiven r1c1=1 r1c2=2 r1c3=3 r2c1=3 r2c3=1 r3c1=2 r3c2=1\nsum ? r1c1 H", {.count_limit = 5});
  EXPECT_THAT(listed(found.open.at(0)), ElementsAre("2", "3"));
  EXPECT_TRUE(std::ranges::all_of(found.open[0].found.possible, &Candidate::makes_unique));
}

TEST(OpenValues, AStopClaimsNoList) {
  std::stop_source stop;
  stop.request_stop();
  Job job(stop.get_token());
  const Candidates found = find_candidates(with_blanks("cage ? r1c1 r1c2"), job);
  EXPECT_EQ(found.verdict, Verdict::unknown);
  EXPECT_FALSE(found.open.at(0).is_exhaustive());
}

TEST(OpenValues, WhatCannotBeFilledIsRefused) {
  const auto refuses = [](const std::string& clues, const char* cause) {
    EXPECT_THAT([&] { candidates_with(clues); }, testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refuses("any-of\ncage ? r1c1\nend", "inside a block");
  refuses("given r1c1-r1c2=?", "several clues");
  refuses("weighted-sum ? 1 r1c1 r1c2", "a weight for each cell");
}

}  // namespace
}  // namespace satoku
