// A rule on a list that the solution chooses means what it does on the same cells, spelt out.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "drawings.hpp"

namespace satoku::brute {
namespace {

const std::vector<std::string> local_rules{"thermo",    "slow-thermo", "whisper 2", "modular 2",
                                           "modular 3", "modular 4",   "odd",       "pairs \"1|2:3 3:1|2|4\""};
const std::vector<std::string> ordered_rules{"palindrome",     "between",        "lockout 2",           "zipper",
                                             "arrow",          "double-arrow",   "sum-line 4",          "lunchbox 3",
                                             "count-distinct", "regex \"1.*2\"", "region-sum",          "sum-loop 4",
                                             "modular 5",      "white-dot",      "weighted-sum 7 1 2 1"};
const std::vector<std::string> set_rules{"cage 6",
                                         "sum 7",
                                         "product-cage 12",
                                         "distinct",
                                         "renban",
                                         "nabner",
                                         "rellik-cage 5",
                                         "equality-cage",
                                         "contains 3 3",
                                         "contains-exactly 1 2",
                                         "look-and-say 2311",
                                         "counting-circles",
                                         "quadruple 1 3",
                                         "cage 4 on row-cycle"};

// The cells stand before a layer.
std::string clue_on(const std::string& rule, const std::string& cells) {
  const std::size_t end = std::min(rule.find(" on "), rule.size());
  return rule.substr(0, end) + " " + cells + rule.substr(end);
}

std::function<bool(const Drawing&)> every_piece_obeys(const std::string& rule) {
  return [rule, known = std::map<Cells, bool>()](const Drawing& drawing) mutable {
    return std::ranges::all_of(drawing, [&](const Cells& piece) {
      if (!known.contains(piece)) known[piece] = obeys(clue_on(rule, spelt(piece)));
      return known[piece];
    });
  };
}

class OnChosenLists : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(OnChosenLists, OfAPath) {
  std::vector<Cells> from_corner = paths(false);
  std::erase_if(from_corner, [](const Cells& path) { return path.front() != Cell{1, 1}; });
  for (const std::string& rule : GetParam())
    expect_drawings("path from r1c1", each_alone(from_corner), clue_on(rule, "it"), every_piece_obeys(rule));
}

INSTANTIATE_TEST_SUITE_P(Rules, OnChosenLists, testing::Values(local_rules, ordered_rules, set_rules));

TEST(OnChosenLists, OfAPathByKings) {
  for (const char* rule : {"whisper 2", "modular 3", "renban", "palindrome"}) {
    expect_drawings("path by kings", each_alone(paths(true, 4)), clue_on(rule, "it"), every_piece_obeys(rule),
                    "require len(it) <= 4");
  }
}

TEST(OnChosenLists, OfSeveralPaths) {
  std::vector<Cells> short_ones = paths(false, 3);
  std::erase_if(short_ones, [](const Cells& path) { return std::ranges::max(path).row == 3; });
  for (const char* rule : {"thermo", "cage 6", "arrow"}) {
    expect_drawings("paths", disjoint_sets_of(short_ones), clue_on(rule, "it"), every_piece_obeys(rule),
                    "require all(len(p) <= 3 for p in it) and not any(visits(it, c) for c in rows[3])");
  }
}

TEST(OnChosenLists, ALocalRuleOnALoopSeesTheClosingStepsBothWays) {
  for (const std::string& rule : local_rules) {
    expect_drawings(
        "loop by kings", each_alone(loops(true, 3, 3)), clue_on(rule, "it"),
        [&](const Drawing& drawing) {
          Cells twice = drawing[0];
          if (rule != "odd") twice.insert(twice.end(), drawing[0].begin(), drawing[0].end());
          return obeys(clue_on(rule, spelt(twice))) && obeys(clue_on(rule, spelt({twice.rbegin(), twice.rend()})));
        },
        off_last_column);
  }
}

TEST(OnChosenLists, AnotherRuleOnALoopHoldsFromSomeStart) {
  for (const char* rule : {"renban", "sum 14", "sum-loop 5", "sum-line 5", "double-arrow", "zipper"}) {
    expect_drawings("loop", each_alone(loops(false)), clue_on(rule, "it"), [&](const Drawing& drawing) {
      Cells cells = drawing[0];
      for (std::size_t turn = 0; turn < cells.size();
           ++turn, std::rotate(cells.begin(), cells.begin() + 1, cells.end())) {
        if (obeys(clue_on(rule, spelt(cells))) || obeys(clue_on(rule, spelt({cells.rbegin(), cells.rend()}))))
          return true;
      }
      return false;
    });
  }
}

TEST(OnChosenLists, ARegionSumLoopHasNoSeam) {
  expect_drawings(
      "loop by kings", each_alone(loops(true, 3, 3)), "region-sum it",
      [](const Drawing& drawing) {
        Cells cells = drawing[0];
        for (std::size_t turn = 0; turn < cells.size() && box_at(cells.front()) == box_at(cells.back()); ++turn)
          std::rotate(cells.begin(), cells.begin() + 1, cells.end());
        return obeys("region-sum " + spelt(cells));
      },
      off_last_column);
}

TEST(OnChosenLists, OfRegions) {
  const Cells all = all_cells();
  std::vector<Drawing> drawings;
  for (unsigned covered = 0; covered < 64; ++covered) {
    Cells cells;
    for (unsigned i = 0; i < 6; ++i) {
      if (((covered >> i) & 1U) != 0) cells.push_back(all.at(i / 3 * 4 + i % 3));
    }
    std::ranges::copy(partitions(cells), std::back_inserter(drawings));
  }
  for (const std::string& rule : set_rules) {
    expect_drawings("some regions", drawings, clue_on(rule, "it"), every_piece_obeys(rule),
                    "require not any(visits(it, c) for c in rows[3] + columns[4])");
  }
}

TEST(OnChosenLists, OfAFilteredList) {
  const auto thermo = every_piece_obeys("thermo");
  const auto renban = every_piece_obeys("renban");
  const auto in_row = [](const Drawing& drawing) {
    Cells cells;
    std::ranges::copy_if(drawing[0], std::back_inserter(cells), [](Cell cell) { return cell.row == 2; });
    std::ranges::sort(cells);
    return cells;
  };
  const std::string middle = "define middle = [c for c in rows[2] if visits(it, c)]";
  const std::vector<Drawing> all = each_alone(paths(false, 4));
  expect_drawings(
      "path", all, "require thermo(middle)",
      [&](const Drawing& drawing) { return in_row(drawing).size() < 2 || thermo({in_row(drawing)}); },
      middle + "\nrequire len(it) <= 4");
  expect_drawings(
      "path", all, "require renban(middle)", [&](const Drawing& drawing) { return renban({in_row(drawing)}); },
      middle + "\nrequire len(it) <= 4");
}

}  // namespace
}  // namespace satoku::brute
