// Paths, loops, regions and edges as people see and type them, through every command.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;
using testing::Not;

class Drawings : public ShellTest {
 protected:
  // The puzzle `p`, whose digits are 123 / 231.
  void set(const std::string& text) const { write("p", "size: 2x3\ngiven r1c1=1 r1c2=2 r2c1=2\n" + text + '\n'); }

  std::string printed(const std::string& script, int exit = 0) const {
    const Finished finished = shell(script);
    EXPECT_EQ(finished.exit, exit) << script << '\n' << finished.out << finished.err;
    return exit == 2 ? finished.err : finished.out;
  }

  std::string checked(const std::string& drawing, int exit) const {
    write("s", R"({"grid": [[1,2,3],[2,3,1]], "unknowns": {"u": )" + drawing + "}}");
    return printed("satoku check p s", exit);
  }

  nlohmann::json json_of(const std::string& command) const {
    return nlohmann::json::parse(printed(command + " --json"));
  }
};

constexpr const char* zigzag =
    "unknown u is path from r1c1 to r2c3 by kings\ngiven u[r1c1,r2c1]=1 u[r2c1,r1c2]=1 u[r1c2,r1c3]=1 u[r1c3,r2c3]=1";

TEST_F(Drawings, APathRunsThroughTheDigits) {
  set(zigzag);
  EXPECT_THAT(printed("satoku unique p --show u"), HasSubstr("u: a path of 5 cells from r1c1 to r2c3\n"
                                                             "  1   2->-3\n"
                                                             "  v />    v\n"
                                                             "  2   3   1\n"
                                                             "Unique"));
  EXPECT_THAT(printed("satoku solve p --json"), HasSubstr(R"("u":["r1c1","r2c1","r1c2","r1c3","r2c3"])"));
  write("with", std::string(zigzag) + "\nrequire len(u) == 5");
  write("batch", "1234341221434321\n");
  EXPECT_EQ(printed("satoku solve batch --batch --with with"),
            "1: solved 1234341221434321 u=r1c1,r2c1,r1c2,r1c3,r2c3\n");
}

TEST_F(Drawings, RegionsHaveBorders) {
  set("unknown u is some regions\nrequire len(region_of(u, r1c1)) == 3 and same_region(u, r1c2, r2c1)\n"
      "require len(region_of(u, r1c3)) == 1 and not visits(u, r2c2) and not visits(u, r2c3)");
  EXPECT_THAT(printed("satoku unique p"), HasSubstr("u: 2 regions; a dot is in none\n"
                                                    "+-------+---+\n"
                                                    "| 1   2 | 3 |\n"
                                                    "|   +---+---+\n"
                                                    "| 2 | .   .\n"
                                                    "+---+\n"));
  EXPECT_THAT(printed("satoku solve p --json"), HasSubstr(R"("u":[["r1c1","r1c2","r2c1"],["r1c3"]])"));
}

TEST_F(Drawings, EdgesLieBetweenTheCells) {
  set("unknown u[edge] in 0..2\ngiven u[r1c1,r1c2]=2 u[r1c3,r2c3]=1\nsum 3 u");
  EXPECT_THAT(printed("satoku unique p"), HasSubstr("  . 2 . 0 .\n  0   0   1\n  . 0 . 0 .\n"));
  EXPECT_THAT(printed("satoku solve p --json"), HasSubstr(R"("u":[["r1c1","r1c2",2],["r1c1","r2c1",0],)"));
  set("unknown u[edge] in 0..1\ngiven u[r1c1,r1c2]=1 u[r1c3,r2c3]=1\nsum 2 u");
  EXPECT_THAT(printed("satoku unique p"), HasSubstr("  1 | 2   3\n+   +   +---+\n"));
}

TEST_F(Drawings, TwoSolutionsShowWhereTheyPart) {
  set("unknown u is path from r1c1 to r2c2\nrequire len(u) == 3");
  const std::string text = printed("satoku unique p", 1);
  EXPECT_THAT(text, HasSubstr(" [1]>[2]  3\n      v\n [2] [3]  1\n"));
  EXPECT_THAT(text, HasSubstr(" [1] [2]  3\n  v\n [2]>[3]  1\n"));
}

// If two drawings were printed alike, or one were read back as another, a solution would be left or counted twice.
TEST_F(Drawings, EverySolutionReadsBackAsItself) {
  for (const char* declaration :
       {"u is path from r1c2 by kings", "u is loop by kings", "u is loop by borders",
        "u is path from r1c1 to r3c4 by borders", "u is paths\nrequire len(links(u)) < 3", "u is loops", "u is regions",
        "u is some regions\nrequire not visits(u, r1c2)", "u[edge] in 3..4"}) {
    SCOPED_TRACE(declaration);
    set(std::string("unknown ") + declaration);
    const nlohmann::json solutions = json_of("satoku solve p --all")["solutions"];
    std::string excluded;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      write("s" + std::to_string(i), solutions[i].dump());
      excluded += " --exclude s" + std::to_string(i);
    }
    const Finished formula =
        shell("satoku dimacs p" + excluded + " | tail -n " + std::to_string(solutions.size()) + " | sort -u | wc -l");
    EXPECT_EQ(formula.err, "");  // it refuses what is no solution
    EXPECT_GT(solutions.size(), 2);
    EXPECT_EQ(formula.out, std::to_string(solutions.size()) + '\n');
  }
}

TEST_F(Drawings, SaysWhyAListIsNoDrawing) {
  set("unknown u is path from r1c1");
  checked(R"(["R1C1", "r1c2"])", 0);
  EXPECT_THAT(checked(R"(["r1c2", "r1c1"])", 1), HasSubstr("r1c1"));
  EXPECT_THAT(checked(R"(["r1c1", "r2c2"])", 2), HasSubstr("u cannot step from r1c1 to r2c2"));
  EXPECT_THAT(checked(R"(["r1c1", "r1c2", "r1c1"])", 2), HasSubstr("u has r1c1 twice"));
  EXPECT_THAT(checked(R"(["r1c1"])", 2), HasSubstr("too few cells"));
  EXPECT_THAT(checked(R"(["r2c1", "r3c1"])", 2), HasSubstr("r3c1, which is not on the board"));
  EXPECT_THAT(checked(R"(["r1c1", "here"])", 2), HasSubstr("\"here\", which is no cell"));
  EXPECT_THAT(checked(R"([["r1c1", "r1c2"]])", 2), HasSubstr("not a list of cells"));

  set("unknown u is loop");
  checked(R"(["r2c2", "r1c2", "r1c1", "r2c1"])", 0);
  checked(R"(["r1c1", "r1c2", "r2c2", "r2c1", "r1c1"])", 0);
  EXPECT_THAT(checked(R"(["r1c1", "r1c2", "r2c2"])", 2), HasSubstr("cannot step from r2c2 to r1c1"));

  set("unknown u is regions");
  checked(R"([["r2c3", "r1c3"], ["r1c1", "r2c2", "r1c2", "r2c1"]])", 0);
  EXPECT_THAT(checked(R"([["r1c1", "r1c3"]])", 2), HasSubstr("r1c3 is cut off from r1c1"));
  EXPECT_THAT(checked(R"([["r1c1", "r1c2"], ["r1c2"]])", 2), HasSubstr("r1c2 twice"));
  EXPECT_THAT(checked(R"([["r1c1", "r1c2"]])", 2), HasSubstr("no region for r1c3"));
  EXPECT_THAT(checked("[[]]", 2), HasSubstr("a region without cells"));

  set("unknown u[edge] in 0..1");
  EXPECT_THAT(checked(R"([["r1c2", "r1c1", 1]])", 2), HasSubstr("no value between r1c1 and r2c1"));
  EXPECT_THAT(checked(R"([["r1c1", "r1c2", 1], ["r1c2", "r1c1", 1]])", 2), HasSubstr("twice"));
  EXPECT_THAT(checked(R"([["r1c1", "r2c2", 1]])", 2), HasSubstr("no edge between r1c1 and r2c2"));
  EXPECT_THAT(checked(R"([["r1c1", "r1c2", 4294967296]])", 2), HasSubstr("is 4294967296 between"));
}

TEST_F(Drawings, CandidatesOfAPath) {
  set("unknown u is path from r1c1 to r1c3\nrequire not visits(u, r2c1)");
  EXPECT_THAT(printed("satoku candidates p"), HasSubstr("  #---# ? #\n      ?   ?\n  .   o ? o\n"));
  EXPECT_EQ(json_of("satoku candidates p --counts 3")["unknowns"]["u"], nlohmann::json::parse(R"({
    "cells": {"always": ["r1c1", "r1c2", "r1c3"], "sometimes": ["r2c2", "r2c3"], "never": ["r2c1"]},
    "links": {"always": [["r1c1", "r1c2"]],
              "sometimes": [["r1c2", "r1c3"], ["r1c2", "r2c2"], ["r1c3", "r2c3"], ["r2c2", "r2c3"]],
              "never": [["r1c1", "r2c1"], ["r2c1", "r2c2"]]}})"));
}

TEST_F(Drawings, CandidatesOfRegionsAndEdges) {
  set("unknown u is regions\nrequire all(len(g) == 2 for g in u) and same_region(u, r1c1, r2c1)");
  EXPECT_EQ(json_of("satoku candidates p")["unknowns"]["u"], nlohmann::json::parse(R"({
    "borders": {"always": [["r1c1", "r1c2"], ["r2c1", "r2c2"]],
                "sometimes": [["r1c2", "r1c3"], ["r1c2", "r2c2"], ["r1c3", "r2c3"], ["r2c2", "r2c3"]],
                "never": [["r1c1", "r2c1"]]}})"));
  set("unknown u[edge] in 0..2\ngiven u[r1c1,r1c2]=1..2\nsum 2 u");
  EXPECT_THAT(printed("satoku candidates p --json"), HasSubstr(R"([["r1c1","r1c2",[1,2]],["r1c1","r2c1",[0,1]],)"));
}

TEST_F(Drawings, ExplainsInWords) {
  set("unknown u is path from r1c1 to r1c3\nrequire not visits(u, r2c1)");
  EXPECT_THAT(printed("satoku explain p 'u[r2c1]=1'", 1),
              HasSubstr("u visiting r2c1 is ruled out by this clue.\n  line 4"));
  EXPECT_THAT(printed("satoku explain p 'u[r1c2]=0'", 1), HasSubstr("u avoiding r1c2 is ruled out by this clue"));
  EXPECT_THAT(printed("satoku explain p 'u[r2c2]=1'"), HasSubstr("a path of 5 cells"));
  EXPECT_THAT(printed("satoku explain p 'u[r1c2,r1c1]=1'", 1),
              HasSubstr("u stepping from r1c2 to r1c1 is ruled out whatever"));
  EXPECT_THAT(printed("satoku explain p u=1", 2), HasSubstr("u[r1c1]=1"));
  EXPECT_THAT(printed("satoku explain p 'u[r3c1]=1'", 2), HasSubstr("not on the board"));
  set("unknown u is regions");
  EXPECT_THAT(printed("satoku explain p 'u[r1c2,r1c1]=0'"), HasSubstr("has r1c1 and r1c2 not in one region of u."));
}

TEST_F(Drawings, AModelIsDecodedAndExcluded) {
  for (const char* puzzle :
       {zigzag, "holes: r1c3\ngiven r2c2=3\nunknown u is path from r1c1 to r2c3\nrequire visits(u, r1c2)"}) {
    set(puzzle);
    printed("satoku dimacs p -o cnf; minisat cnf model; satoku decode p model --json > s && satoku check p s");
    printed("satoku dimacs p --exclude s -o cnf; minisat cnf model; satoku decode p model", 1);
  }
}

TEST_F(Drawings, AHelperIsInThePictureIfItIsDrawn) {
  for (const std::string kind : {"path", "regions"}) {
    set("rules: Prose.\nhelper u is " + kind + "\ndraw u as wall color \"#123456\"");
    EXPECT_THAT(printed("satoku render p"), Not(HasSubstr("#123456")));
    EXPECT_THAT(printed("satoku render p --overlay solution"), HasSubstr("#123456"));
  }
}

TEST_F(Drawings, CertificatesRoundTrip) {
  set(zigzag);
  printed("satoku unique p --proof proof");
  EXPECT_THAT(printed("satoku verify p proof"), HasSubstr("a path of 5 cells"));
  EXPECT_THAT(printed("satoku dimacs p"), HasSubstr("c u[a,b] is 1 if a path steps from a to b.\n"));
}

TEST_F(Drawings, SplitsAndGenerates) {
  set("unknown u is path from r1c1 to r2c3");
  printed("satoku split p --parts 3 -o parts");
  int total = 0;
  for (const std::string part : {"1", "2", "3"})
    total += json_of("satoku count parts/part-" + part + ".sudoku")["count"].get<int>();
  EXPECT_EQ(total, 4);
  checked(R"(["r1c1", "r2c1", "r2c2", "r1c2", "r1c3", "r2c3"])", 0);
  printed("satoku generate p --grid s --seed 1 -o made");
  EXPECT_THAT(printed("satoku unique made"), HasSubstr("a path of 6 cells"));
  EXPECT_THAT(printed("satoku render made"), Not(HasSubstr("u[")));
}

}  // namespace
}  // namespace satoku
