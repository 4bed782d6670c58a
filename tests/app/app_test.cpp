// Each use as a long-lived process calls it: with files in memory, and no disk.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <memory>
#include <sstream>
#include <stop_token>
#include <string>

#include "app/report.hpp"
#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "queries/candidates.hpp"

namespace satoku::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct MemoryFiles {
  std::map<std::string, std::string> bytes;

  FileReader reader() const {
    return {.read = [this](const std::string& path) {
      const auto found = bytes.find(std::filesystem::path(path).lexically_normal());
      if (found == bytes.end()) throw InputError("it is not in memory", "add it");
      return found->second;
    }};
  }
  FileWriter writer() {
    return [this](const std::string& name, const auto& fill) {
      std::ostringstream out;
      fill(out);
      bytes[name] = out.str();
    };
  }
  FileOpener opener() const {
    return [this](const std::filesystem::path& path) {
      return bytes.contains(path) ? std::make_unique<std::istringstream>(bytes.at(path)) : nullptr;
    };
  }
};

const std::string one_row = "size: 1x3\n";
const std::string only_123 = one_row + "thermo r1c1-r1c3\ngiven r1c1=1\n";

TEST(App, IncludesNoFileWithoutAReader) {
  const std::string text = "include \"" SATOKU_SOURCE_DIR "/tests/api/included.sudoku\"";
  const auto refused = ThrowsMessage<InputError>(HasSubstr("no file can be read from here"));
  EXPECT_NO_THROW(read_puzzle(text, "p", {.files = disk_reader()}));
  EXPECT_THAT([&] { read_puzzle(text, "p"); }, refused);
  for (const char* base : {"size: 4", ".Shape~4x4"}) {
    EXPECT_THAT([&] { read_puzzle(base, "p", {.additions = {{"q", text}}}); }, refused);
  }
  EXPECT_NO_THROW(read_puzzle("include doublers", "p"));
}

TEST(App, IncludesThroughTheReaderThatItIsGiven) {
  const MemoryFiles files{{{"set/a", "define low(c) = c == 1"},
                           {"set/b", "include \"./a\"\nrequire low(r1c3)"},
                           {"set/loop", "include \"../set/loop\""}}};
  const auto read = [&](const std::string& text) {
    return read_puzzle(one_row + text, "set/p", {.files = files.reader()});
  };
  Job job;
  const Answer answer = unique(read("include \"a\"\ninclude \"b\"\ngiven r1c1=3"), {}, job);
  EXPECT_EQ(answer.outcome.verdict, Verdict::unique);
  EXPECT_EQ(answer.views.at(0).grid, (ValueRows{{3, 2, 1}}));
  EXPECT_THAT([&] { read("include \"loop\""); }, ThrowsMessage<InputError>(HasSubstr("makes a loop")));
  EXPECT_THAT([&] { read("include \"c\""); },
              ThrowsMessage<InputError>(HasSubstr("set/p:2:1: cannot include set/c: it is not in memory; add it")));
}

TEST(App, MinimizesATextThatIncludes) {
  const MemoryFiles files{{{"rule", "require r1c2 < r1c3"}}};
  const std::string head = one_row + "include \"rule\"\n";
  const std::string text = head + "given r1c1=1\nodd r1c1\n";
  Job job;
  const Minimized result =
      minimize(read_puzzle(text, "p", {.files = files.reader()}), Rewrite{{"p", text}, files.reader()}, job);
  EXPECT_TRUE(result.redundancy.complete);
  EXPECT_EQ(result.text, head + "given r1c1=1\n");
}

TEST(App, ExplainsAHypothesisWithoutBlamingThePuzzle) {
  const Puzzle puzzle = read_puzzle(only_123, "p");
  Job job;
  const Explained result = explain(puzzle, "R1C3=2", {}, job);
  EXPECT_EQ(result.hypothesis, "r1c3=2");
  EXPECT_EQ(result.verdict, Verdict::unknown);
  EXPECT_EQ(json_text(result_json(puzzle, result)),
            R"({"verdict":"none","conflict":[{"line":2,"column":1,"text":"thermo r1c1-r1c3"}],)"
            R"("minimal":true,"solutions":[]})");
}

TEST(App, CertifiesAndVerifiesInMemory) {
  const Puzzle puzzle = read_puzzle(only_123, "p");
  MemoryFiles files;
  Job job;
  ASSERT_EQ(certify(puzzle, {}, files.writer(), job).outcome.verdict, Verdict::unique);
  EXPECT_EQ(json_text(result_json(verify(puzzle, "", files.opener(), {}, job))),
            R"({"verdict":"verified","claim":"unique","solutions":[{"grid":[[1,2,3]]}]})");
  EXPECT_EQ(result_json(verify(read_puzzle(one_row, "p"), "", files.opener(), {}, job))["step"], "formula");
  files.bytes.erase("proof.drat");
  EXPECT_EQ(result_json(verify(puzzle, "", files.opener(), {}, job))["step"], "proof");
}

TEST(App, SplitsIntoPartsThatHoldEverySolution) {
  MemoryFiles files;
  Job job;
  EXPECT_THAT(split(read_puzzle("size: 4", "p"), 2, files.writer(), job),
              ElementsAre("part-1.sudoku", "part-2.sudoku"));
  std::uint64_t total = 0;
  for (const auto& [name, text] : files.bytes) total += count_solutions(read_puzzle(text, name), job).solutions;
  EXPECT_EQ(total, 288U);
}

TEST(App, RefusesAnExcludedNonSolutionAndDecodesAModel) {
  const Puzzle puzzle = read_puzzle(only_123, "p");
  Job job;
  std::ostringstream formula;
  const auto exclude_wrong_grid = [&] { dimacs(puzzle, {{1, 2, 3}, {1, 3, 2}}, false, formula, job); };
  EXPECT_THAT(exclude_wrong_grid, testing::ThrowsMessage<InputError>(HasSubstr("it breaks 'thermo")));
  const Answer answer = decode(puzzle, {"out", "s SATISFIABLE\nv 1 -2 -3 -4 5 -6 -7 -8 9 0\n"}, {}, job);
  EXPECT_EQ(answer.views.at(0).grid, (ValueRows{{1, 2, 3}}));
}

TEST(App, DrawsAnOverlayOrSaysWhyNot) {
  const Puzzle puzzle = read_puzzle(only_123, "p");
  Job job;
  EXPECT_THAT(render(puzzle, {"solution"}, job).svg, HasSubstr("<svg"));
  EXPECT_EQ(render(puzzle, {"difference"}, job).why_not, "there is only one solution");
  EXPECT_THROW(render(puzzle, {"solutoin"}, job), InputError);
}

TEST(App, AStoppedRunIsNeverAVerdict) {
  const std::string text = "size: 4\n1234\n3412\n2143\n4321\n";
  const Puzzle puzzle = read_puzzle(text, "p");
  MemoryFiles certificate;
  Job whole;
  ASSERT_EQ(certify(puzzle, {}, certificate.writer(), whole).outcome.verdict, Verdict::unique);

  const std::stop_source stop;
  stop.request_stop();
  Job job(stop.get_token());
  MemoryFiles files;
  for (const LayerNames& show : {LayerNames{}, LayerNames{"row-cycle"}}) {
    for (const Json& result :
         {result_json(puzzle, solve(puzzle, show, job)), result_json(puzzle, solve(puzzle, show, job, 7)),
          result_json(puzzle, unique(puzzle, show, job)), result_json(puzzle, explain(puzzle, {}, show, job)),
          result_json(puzzle, certify(puzzle, show, files.writer(), job)),
          result_json(verify(puzzle, "", certificate.opener(), show, job)),
          result_json(puzzle, minimize(puzzle, Rewrite{{"p", text}}, job).redundancy)}) {
      EXPECT_EQ(result["verdict"], "unknown") << result;
    }
    EXPECT_EQ(find_candidates(puzzle, job, {.layers = layers_named(puzzle, show)}).verdict, Verdict::unknown);
  }
  EXPECT_FALSE(count_solutions(puzzle, job).complete);
  EXPECT_TRUE(to_sudokupad_link(puzzle, job).stopped);
  for (const char* overlay : {"", "solution", "difference", "candidates", "conflict"}) {
    EXPECT_TRUE(render(puzzle, {overlay}, job).stopped) << overlay;
  }
  EXPECT_THROW(split(puzzle, 2, files.writer(), job), Interrupted);
  EXPECT_THAT(files.bytes, testing::IsEmpty());
}

TEST(App, WarnsOfALinkThatServersMayRefuse) {
  Job job;
  Puzzle puzzle = read_puzzle("size: 4", "p");
  const auto has_warning = testing::Contains(testing::HasSubstr("some servers refuse"));
  EXPECT_THAT(to_sudokupad_link(puzzle, job).warnings, testing::Not(has_warning));
  for (unsigned i = 0; i < 2000; ++i)
    puzzle.shown.title += std::to_string(i * 2654435761U);  // digits that do not compress
  EXPECT_THAT(to_sudokupad_link(puzzle, job).warnings, has_warning);
}

TEST(App, AWorkspaceKeepsOnlyTheLastObject) {
  Workspace workspace;
  const std::weak_ptr<int> first = make_in<int>(&workspace, 1);
  EXPECT_FALSE(first.expired());
  make_in<int>(&workspace, 2);
  EXPECT_TRUE(first.expired());
  EXPECT_EQ(make_in<int>(nullptr, 3).use_count(), 1);
}

}  // namespace
}  // namespace satoku::app
