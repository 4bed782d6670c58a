// The public header, through the shared library and nothing else.
#include <gmock/gmock.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <future>
#include <satoku/satoku.hpp>
#include <sstream>
#include <thread>

namespace {

using satoku::Error;
using satoku::Grid;
using satoku::Result;
using satoku::Status;
using satoku::Sudoku;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Property;
using testing::Throws;
using testing::UnorderedElementsAre;

const Grid only_grid = {{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}};
constexpr const char* unique_text = ".234341221434321";
constexpr const char* multiple_text = ".2.4.4.221434321";
constexpr const char* broken_text = "size: 4\ngiven r1c1=1 r1c2=1";

std::filesystem::path source_file(const char* name) { return std::filesystem::path(SATOKU_SOURCE_DIR) / name; }

auto fails_with(Error::Kind kind, const std::string& words) {
  return Throws<Error>(AllOf(Property(&Error::kind, kind), Property(&Error::what, HasSubstr(words))));
}

TEST(Api, Solves) {
  const Result result = Sudoku::from_text(unique_text).solve();
  EXPECT_EQ(result.status, Status::solved);
  ASSERT_EQ(result.solutions.size(), 1);
  EXPECT_EQ(result.solutions[0].digits, only_grid);
  EXPECT_EQ(Sudoku::from_text(multiple_text).solve().status, Status::solved);
  EXPECT_EQ(Sudoku::from_text(broken_text).solve().status, Status::none);
}

TEST(Api, GivesDrawingsAsRowsOfCells) {
  const Result result =
      Sudoku::from_text("size: 2\nunknown p is path from r2c1 to r1c1\nrequire len(p) == 4\nunknown w[edge] in 7")
          .solve();
  ASSERT_EQ(result.solutions.size(), 1);
  EXPECT_EQ(result.solutions[0].unknowns.at("p"), (Grid{{0, 1, 0}, {0, 1, 1}, {0, 0, 1}, {0, 0, 0}}));
  EXPECT_EQ(result.solutions[0].unknowns.at("w"),
            (Grid{{0, 0, 0, 1, 7}, {0, 0, 1, 0, 7}, {0, 1, 1, 1, 7}, {1, 0, 1, 1, 7}}));
}

TEST(Api, TellsNoneFromOneFromMany) {
  const Result none = Sudoku::from_text(broken_text).check_uniqueness();
  EXPECT_EQ(none.status, Status::none);
  EXPECT_TRUE(none.solutions.empty());

  const Result one = Sudoku::from_text(unique_text).check_uniqueness();
  EXPECT_EQ(one.status, Status::unique);
  ASSERT_EQ(one.solutions.size(), 1);
  EXPECT_EQ(one.solutions[0].digits, only_grid);

  const Result two = Sudoku::from_text(multiple_text).check_uniqueness();
  EXPECT_EQ(two.status, Status::multiple);
  ASSERT_EQ(two.solutions.size(), 2);
  EXPECT_THAT((std::vector{two.solutions[0].digits, two.solutions[1].digits}),
              UnorderedElementsAre(only_grid, Grid{{3, 2, 1, 4}, {1, 4, 3, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}}));
}

TEST(Api, UnknownsArePartOfTheSolution) {
  const Result result = Sudoku::from_text(
                            "size: 4\ngrid:\n1234\n3412\n2143\n4321\n\n"
                            "unknown A in 5..6\nunknown X[2] in 1..9\nrequire X[1] == 7 and X[2] == A")
                            .check_uniqueness();
  ASSERT_EQ(result.status, Status::multiple);
  using Unknowns = std::map<std::string, Grid>;
  EXPECT_THAT((std::vector{result.solutions[0].unknowns, result.solutions[1].unknowns}),
              UnorderedElementsAre(Unknowns{{"A", Grid{{5}}}, {"X", Grid{{7, 5}}}},
                                   Unknowns{{"A", Grid{{6}}}, {"X", Grid{{7, 6}}}}));
}

TEST(Api, ReadsOtherFormatsAndPassesOnTheirWarnings) {
  const Sudoku iss = Sudoku::from_text(".Shape~4x4.~R1C3_2");
  EXPECT_EQ(iss.solve().solutions.at(0).digits.at(0).at(2), 2);
  EXPECT_TRUE(iss.warnings().empty());

  const Sudoku fpuzzles = Sudoku::from_text(R"({"size": 4, "ruleset": "Knights differ.", "grid":
      [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]})");
  EXPECT_THAT(fpuzzles.warnings(), ElementsAre(HasSubstr("not read: 1 sentence")));
}

TEST(Api, GivesNoVerdictWhileAPartIsOpen) {
  const std::string text = "open: \"Knights differ.\"\ngrid: .234341221434321\n";
  const Sudoku open = Sudoku::from_text(text);
  EXPECT_THAT(open.open_parts(), ElementsAre("Knights differ."));
  EXPECT_EQ(open.solve().status, Status::incomplete);
  EXPECT_EQ(open.check_uniqueness().status, Status::incomplete);
  EXPECT_EQ(open.check_uniqueness().solutions.size(), 1U);
  EXPECT_EQ(open.as_read().check_uniqueness().status, Status::unique);

  const Sudoku settled = Sudoku::from_text(text + "solution: 1234341221434321");
  EXPECT_EQ(settled.solve().status, Status::solved);
  EXPECT_EQ(settled.check_uniqueness().status, Status::unique);
}

TEST(Api, IncludesStartFromTheFilesFolder) {
  const Result result = Sudoku::from_file(source_file("tests/api/including.sudoku")).check_uniqueness();
  ASSERT_EQ(result.status, Status::unique);
  EXPECT_EQ(result.solutions[0].unknowns.at("corner"), Grid{{4}});
}

TEST(Api, BadInputIsOneKindOfErrorWithItsPlace) {
  const auto bad = [](const std::string& words) { return fails_with(Error::Kind::bad_input, words); };
  EXPECT_THAT([] { Sudoku::from_text("size: 4\ncgae 3 r1c1 r1c2"); }, bad("<text>:2:1: there is no rule 'cgae'"));
  EXPECT_THAT([] { Sudoku::from_text(""); }, bad("empty"));
  EXPECT_THAT([] { Sudoku::from_file("no\nsuch.sudoku"); }, bad("such.sudoku: No such file"));
  EXPECT_THAT([] { Sudoku::from_file("no\nsuch.sudoku"); },
              Throws<Error>(Property(&Error::what, testing::Not(HasSubstr("\n")))));
  EXPECT_THAT([] { Sudoku::from_file(source_file("docs")); }, bad("not a regular file"));

  const char* with_nul = R"({"size": 4, "before\u0000after": [1], "grid":
      [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]})";
  EXPECT_THAT([&] { Sudoku::from_text(with_nul); }, bad("before?after"));

  const char* too_large = "size: 4\nrequire r1c1 * 1000000000 * r1c2 > 0";
  std::ostringstream out;
  EXPECT_THAT([&] { return Sudoku::from_text(too_large).solve(); }, bad("<text>:2:"));
  EXPECT_THAT([&] { Sudoku::from_text(too_large).write_dimacs(out); }, bad("<text>:2:"));
}

TEST(Api, AStopBeforeTheStartGivesNoVerdict) {
  const std::stop_source stop;
  stop.request_stop();
  for (const char* text : {unique_text, multiple_text, broken_text}) {
    const Sudoku sudoku = Sudoku::from_text(text);
    EXPECT_EQ(sudoku.solve({.stop = stop.get_token()}).status, Status::unknown);
    EXPECT_EQ(sudoku.check_uniqueness({.stop = stop.get_token()}).status, Status::unknown);
    std::ostringstream out;
    EXPECT_THAT([&] { sudoku.write_dimacs(out, stop.get_token()); }, fails_with(Error::Kind::stopped, "stopped"));
  }
  EXPECT_EQ(Result().status, Status::unknown);
}

// One solution is easy. To rule out a second is to refute the pigeonhole principle, which outlasts any wait.
TEST(Api, AStopDuringTheSearchIsNeverUnique) {
  const Sudoku sudoku = Sudoku::from_text(
      "size: 4\ngrid:\n1234\n3412\n2143\n4321\n\nunknown hole[20] in 1..19\n"
      "require all(h == 1 for h in hole) or all(count(h == n for h in hole) <= 1 for n in 1..19)");
  for (const unsigned threads : {0U, 1U, 2U}) {
    for (const int milliseconds : {1, 20, 300}) {
      const std::stop_source stop;
      const std::jthread timer([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
        stop.request_stop();
      });
      const Result result = sudoku.check_uniqueness({.stop = stop.get_token(), .threads = threads});
      EXPECT_EQ(result.status, Status::unknown);
      EXPECT_LE(result.solutions.size(), 1);
    }
  }
}

TEST(Api, ThreadsMayShareAPuzzle) {
  const Sudoku sudoku = Sudoku::from_file(source_file("docs/examples/doublers.sudoku"));
  std::vector<std::future<Result>> results(4);
  for (auto& result : results) result = std::async(std::launch::async, [&] { return sudoku.check_uniqueness(); });
  for (auto& result : results) EXPECT_EQ(result.get().status, Status::unique);
}

TEST(Api, WritesTheSameDimacsAsTheProgram) {
  const std::filesystem::path path = source_file("docs/examples/doublers.sudoku");
  std::FILE* program = ::popen(("'" SATOKU_PROGRAM "' dimacs '" + path.string() + "'").c_str(), "r");
  ASSERT_NE(program, nullptr);
  std::string expected;
  for (int byte = 0; (byte = std::fgetc(program)) != EOF;) expected += static_cast<char>(byte);
  ASSERT_EQ(::pclose(program), 0);

  std::ostringstream out;
  Sudoku::from_file(path).write_dimacs(out);
  EXPECT_THAT(out.str(), HasSubstr("\np cnf "));
  EXPECT_TRUE(out.str() == expected);
}

TEST(Api, AFailedWriteIsAFault) {
  for (const auto mask : {std::ios::goodbit, std::ios::badbit}) {
    std::ofstream full("/dev/full");
    full.exceptions(mask);
    EXPECT_THAT([&] { Sudoku::from_text(unique_text).write_dimacs(full); }, fails_with(Error::Kind::fault, ""));
  }
}

}  // namespace
