// An edit changes what it names, and not another byte of the text, whatever errors the other lines have.
#include "formats/sudoku/manuscript.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string.hpp>
#include <map>
#include <random>
#include <set>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

std::vector<Clue> clues_of(const std::string& line) { return read_puzzle("define f(c) = c > 1\n" + line, "").clues; }

template <class Change>
std::string edited(const std::string& text, Change change) {
  Manuscript manuscript(text, "p");
  change(manuscript);
  return manuscript.text();
}

std::string after_giving(const std::string& text, const Cells& cells, std::optional<int> digit) {
  return edited(text, [&](Manuscript& it) { it.give(cells, digit); });
}
std::string after_erasing(const std::string& text, const std::vector<std::size_t>& indexes) {
  return edited(text, [&](Manuscript& it) { it.erase(indexes); });
}
std::string after_adding(const std::string& text, const std::string& clue) {
  return edited(text, [&](Manuscript& it) { it.add(clues_of(clue)); });
}
std::string with_header(const std::string& text, const std::string& key, const std::optional<std::string>& value) {
  return edited(text, [&](Manuscript& it) { it.set_header(key, value); });
}
std::string with_box(const std::string& text, const Cells& cells, int box) {
  return edited(text, [&](Manuscript& it) { it.put_in_box(cells, box); });
}

TEST(Edit, ANewClueJoinsThoseOfItsRule) {
  Manuscript text("size: 4\nodd r1c1  # é\n\nthermo r2c1 r2c2", "p");
  EXPECT_EQ(text.add(clues_of("odd r4c4")), 3);
  EXPECT_EQ(text.add(clues_of("even r3c3")), 6);
  EXPECT_EQ(text.text(), "size: 4\nodd r1c1  # é\nodd r4c4\n\nthermo r2c1 r2c2\neven r3c3\n");
  EXPECT_EQ(after_adding("", "odd r1c1"), "odd r1c1\n");
}

TEST(Edit, ANewClueStaysOutOfBlocks) {
  EXPECT_EQ(after_adding("any-of\n  odd r1c1\nend\n", "odd r2c2"), "any-of\n  odd r1c1\nend\nodd r2c2\n");
  EXPECT_EQ(after_adding("size: 4\nany-of\n  odd r1c1\n", "odd r2c2"), "size: 4\nodd r2c2\nany-of\n  odd r1c1\n");
  EXPECT_EQ(after_adding("size: 4\nany-of\n", "odd r2c2"), "size: 4\nodd r2c2\nany-of\n");
  EXPECT_EQ(after_adding("any-of\n  oops\n  odd r1c1\nend\n", "odd r2c2"),
            "any-of\n  oops\n  odd r1c1\nend\nodd r2c2\n");
}

TEST(Edit, ABlockWithAnErrorKeepsItsClues) {
  const std::string text = "size: 4\nany-of\n given r9c9=2\n given r1c1=3\nend\n";
  EXPECT_EQ(after_giving(text, {{1, 1}}, 2), text + "given r1c1=2\n");
}

TEST(Edit, EveryClueOfOneLineIsReplacedWhole) {
  for (const auto& rule : all_rules()) {
    if (rule->assigns || rule->shape == Shape::prefix || rule->example.find('\n') != std::string::npos) continue;
    EXPECT_EQ(edited(" " + rule->example + "\t# é\n", [](Manuscript& it) { it.replace(0, clues_of("odd r1c1")); }),
              " odd r1c1\t# é\n")
        << rule->name;
  }
  EXPECT_EQ(edited("define f(c) = c > 1\nf r1c1 on row-cycle # a\n",
                   [](Manuscript& it) { it.replace(0, clues_of("f r2c2")); }),
            "define f(c) = c > 1\nf r2c2 # a\n");
}

TEST(Edit, AFailureChangesNothing) {
  const std::string before = "size: 4\nboxes: none\ninclude doublers\ngiven r1c1=1\n";
  Manuscript text(before, "p");
  EXPECT_THROW(text.add(clues_of("cage r9c9")), InputError);
  EXPECT_THROW(text.add(clues_of("region-sum r1c1 r1c2")), InputError);  // only once it is built
  EXPECT_THROW(text.add(clues_of("f r1c1")), InputError);
  EXPECT_THROW(text.give({{1, 1}}, 5), InputError);
  EXPECT_THROW(text.set_header("size", "huge"), InputError);
  EXPECT_THROW(text.set_header("colour", "red"), InputError);
  EXPECT_THROW(text.put_in_box({{1, 1}}, 2), InputError);
  for (std::size_t index = 0; index <= text.puzzle().clues.size(); ++index)
    EXPECT_THROW(text.replace(index, clues_of("odd r9c9")), InputError);
  EXPECT_EQ(text.text(), before);
  EXPECT_THROW(Manuscript("not odd r1c1", "p").replace(0, clues_of("odd r1c1")), InputError);
  EXPECT_THROW(Manuscript("size: huge", "p").give({{1, 1}}, 1), InputError);
}

TEST(Edit, ASlipIsRefusedAndNotMarkedAsMeant) {
  std::vector<Clue> twice = clues_of("arrow r1c1 r1c2 r1c1 (as written)");
  twice[0].is_as_written = false;
  EXPECT_THROW(Manuscript("size: 4", "p").add(twice), InputError);
}

TEST(Edit, ErasingKeepsCommentsFencesAndWhatFollows) {
  EXPECT_EQ(after_erasing("size: 4\nany-of  # a\n  odd r1c1\n  # b\nend\n", {0}), "size: 4\n# a\n  # b\n");
  EXPECT_EQ(after_erasing("[code]odd r1c1\neven r1c2[/code]\n", {0, 1}), "[code]\n[/code]\n");
  EXPECT_EQ(after_erasing("define a = 1\nodd r1c1\n  odd r2c2\n  odd r3c3\n", {0}),
            "define a = 1\nodd r2c2\n  odd r3c3\n");
  EXPECT_EQ(after_erasing("given r1c1=1, r2c1-r2c3=1|2, r3c3=3 # a\n", {0, 2, 4}), "given r2c1=1|2 r2c3=1|2 # a\n");
  EXPECT_EQ(after_erasing("boxes:\nAABB\nAABB\nCCDD\nCCDD\nodd r1c1\n1...\n....\n....\n....\n", {0}),
            "boxes:\nAABB\nAABB\nCCDD\nCCDD\n\n1...\n....\n....\n....\n");
}

TEST(Edit, AGivenGoesWhereTheOthersAre) {
  EXPECT_EQ(after_giving("size: 4", {{1, 2}}, 3), "size: 4\ngiven r1c2=3\n");
  EXPECT_EQ(after_giving("given r1c1=1 r1c2=2 # a\n", {{1, 1}}, 3), "given r1c2=2 r1c1=3 # a\n");
  EXPECT_EQ(after_giving("given r1c1=1 on psycho\n", {{1, 1}}, 3), "given r1c1=1 on psycho\ngiven r1c1=3\n");
  EXPECT_EQ(after_giving("1000000000000000\n", {{1, 2}, {4, 4}}, 3), "1300000000000003\n");
  EXPECT_EQ(after_giving("1200000000000000\n", {{1, 2}}, {}), "1000000000000000\n");
  EXPECT_EQ(after_giving("size: 4\n1,2,,\n,,2,\n,3,,\n,,,4\n", {{1, 2}}, {}), "size: 4\n1,,,\n,,2,\n,3,,\n,,,4\n");
  EXPECT_EQ(after_giving("size: 4\ndigits: 1..12\ngrid: 1A··············\n", {{1, 3}}, 11),
            "size: 4\ndigits: 1..12\ngrid: 1AB·············\n");
}

TEST(Edit, AMarkIsWrittenAsItsGridWouldHaveIt) {
  EXPECT_EQ(after_giving("1 23 3 4\n3 4 12 12\n2 1 4 3\n4 3 2 1\n", {{1, 2}}, {}),
            "1 1234 3 4\n3 4 12 12\n2 1 4 3\n4 3 2 1\n");
  EXPECT_EQ(after_giving("\"1\",\"\",\"\",\"\"\n,,2,\n,3,,\n,,,4\n", {{1, 2}}, 4),
            "\"1\",\"4\",\"\",\"\"\n,,2,\n,3,,\n,,,4\n");
  EXPECT_THROW(after_giving("1..\n....\n....\n...2\n", {{1, 1}}, 2), InputError);  // its size is not known
}

TEST(Edit, AGridWithoutRoomIsTypedAfresh) {
  EXPECT_EQ(after_giving("size: 4\ndigits: 1..12\n1............... # a\nodd r1c1\n", {{1, 2}}, 12),
            "size: 4\ndigits: 1..12\ngrid:\n 1 12  .  .\n .  .  .  .\n .  .  .  .\n .  .  .  .\n# a\nodd r1c1\n");
}

TEST(Edit, HeadersChangeInPlace) {
  EXPECT_EQ(with_header("# a\nSize : 9  # b\nodd r9c9\n", "size", "4"), "# a\nSize : 4  # b\nodd r9c9\n");
  EXPECT_EQ(with_header("size: huge\n", "size", "4"), "size: 4\n");
  EXPECT_EQ(with_header("title: No. #1\nsize: 4\n", "title", {}), "size: 4\n");
  EXPECT_EQ(with_header("# a\nodd r1c1\n", "title", "x\nodd r2c2"), "# a\ntitle: x odd r2c2\nodd r1c1\n");
  EXPECT_EQ(with_header("rules: a\nsize: 4\nrules: b\n", "rules", "c\n\nd"), "rules: c\nsize: 4\nrules:\nrules: d\n");
  EXPECT_EQ(with_header("size: 4\ngrid:\n1...\n....\n....\n....\n", "fog", ""),
            "size: 4\nfog:\ngrid:\n1...\n....\n....\n....\n");
  EXPECT_EQ(with_header("size: 4\nboxes:\nAABB\nAABB\nCCDD\nCCDD\n\nodd r1c1\n", "boxes", "none"),
            "size: 4\nboxes: none\n\nodd r1c1\n");
}

TEST(Edit, AJigsawFollowsItsHoles) {
  const std::string cut =
      with_header("size: 4\nboxes:\n1 1 1 2\n1 2 2 2\n3 3 4 4\n3 3 4 4\n\nodd r1c1\n", "holes", "r2c2");
  EXPECT_EQ(read_puzzle(cut, "p").geometry.boxes[1], (Cells{{1, 4}, {2, 3}, {2, 4}}));
  EXPECT_EQ(with_header(cut, "holes", std::nullopt),
            "size: 4\nboxes:\n1 1 1 2\n1 . 2 2\n3 3 4 4\n3 3 4 4\n\nodd r1c1\n");
}

TEST(Edit, AJigsawIsDrawnCellByCell) {
  const std::string layout = "boxes:  # a\nA A B B\nA A B B  # b\nC C D D\nC C D D\n";
  const std::string halfway = with_box(layout, {{2, 3}}, 1);
  EXPECT_EQ(halfway, "boxes:  # a\nA A B B\nA A A B  # b\nC C D D\nC C D D\n");
  EXPECT_THROW(read_puzzle(halfway, "p"), InputError);
  EXPECT_EQ(with_box(halfway, {{1, 2}}, 2), "boxes:  # a\nA B B B\nA A A B  # b\nC C D D\nC C D D\n");
  EXPECT_EQ(with_box("size: 4\n1...\n....\n....\n....\n", {{1, 1}}, 0),
            "size: 4\nboxes:\n. 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n\n1...\n....\n....\n....\n");
  EXPECT_EQ(read_puzzle(with_box(layout, {{4, 4}}, 5), "p").geometry.boxes.back(), (Cells{{4, 4}}));
}

const std::vector<std::string> grids{
    "",
    "1 . | . .\n. . | . .  # row\n----+----\n. . | . .\n. . | . .\n",
    "1,,,\n,,2,\n,3,,\n,,,4\n",
    "1\n,,2\n,3\n,,,4\n",
    "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4\n",
    "grid: 1000000000000002\n",
    "1--2\n-3--\n--4-\n2--1\n",
    "+---+---+\n|1  |   |\n|   |2  |\n+---+---+\n|  3|   |\n|   |  4|\n+---+---+\n",
    "A...\n.B..\n..C.\n...D\n",
    "12 34 1 2\n1 2 34 34\n3 4 12 12\n4 3 2 1\n",
    "size: 4\ndigits: 1..12\ngrid: 1...............\n",
    "size: 4\ndigits: 0..3\n0...\n.1..\n....\n...3\n",
};

std::multimap<Cell, Domain> givens_of(const Puzzle& puzzle) {
  std::multimap<Cell, Domain> all;
  for (const Clue& clue : puzzle.clues) all.emplace(clue.groups[0][0], std::get<Domain>(clue.arguments[0]));
  return all;
}

TEST(Edit, RandomGivensEndAsTheyWereTyped) {
  for (const std::string& grid : grids) {
    for (const std::string more : {"", "given r1c1-r1c4=1|2\n"}) {
      std::mt19937 random(1);
      std::string text = (grid.empty() ? "size: 4\n" : grid) + more;
      for (int turn = 0; turn < 60; ++turn) {
        const Puzzle before = read_puzzle(text, "p");
        const Cell cell = before.geometry.cells()[random() % 16];
        const std::vector<int> digits = before.geometry.digits.values();
        const auto digit = random() % 3 == 0 ? std::nullopt : std::optional(digits[random() % digits.size()]);
        auto wanted = givens_of(before);
        wanted.erase(cell);
        if (digit) wanted.emplace(cell, Domain{*digit});
        ASSERT_NO_THROW(text = after_giving(text, {cell}, digit)) << text << to_string(cell);
        const Puzzle after = read_puzzle(text, "p");
        ASSERT_TRUE(givens_of(after) == wanted && after.geometry.cells() == before.geometry.cells()) << text;
      }
    }
  }
}

TEST(Edit, ANewHeaderSplitsNoStatementOrGrid) {
  std::vector<std::string> texts = grids;
  texts.insert(texts.end(), {"\t\t\t\n1\t2\t3\t\n\t\t\t4\n\t1\t\t\n", "any-of\n odd r1c1\nend\n",
                             "boxes:\nAABB\nAABB\nCCDD\nCCDD\n", "grid:\n1...\n....\n....\n...2\n"});
  for (const std::string& text : texts) {
    const std::string titled = with_header(text, "title", "x");
    EXPECT_EQ(boost::erase_first_copy(titled, "title: x\n"), text);
    EXPECT_EQ(read_puzzle(titled, "p").clues.size(), Manuscript(text, "p").puzzle().clues.size()) << titled;
  }
}

// A file of random statements, some with errors.
std::string random_file(std::mt19937& random) {
  const std::vector<std::string> statements{"odd r1c1",
                                            "Thermo  R2C1-r2c3",
                                            "  cage 5 r3c1, r3c2",
                                            "given r4c4=1",
                                            "require r1c1 <#\n    r2c2",
                                            "",
                                            "not even r1c3",
                                            "any-of #\n  odd r2c2 #\n  odd r3c3 #\nend",
                                            "rules: é",
                                            "cage 5 r9c9",
                                            "oops r1c1 \"",
                                            "require (1 +",
                                            "define g(c) = nothing(c)",
                                            "include nowhere",
                                            "draw nothing as line",
                                            "unknown",
                                            "colour: red",
                                            "end"};
  std::string text = random() % 4 == 0 ? "\xEF\xBB\xBFsize: 4\n" : "size: 4\n";
  int tag = 0;
  for (auto left = 3 + random() % 8; left-- > 0;) {
    const std::string& statement = statements[random() % statements.size()];
    for (const char c : statement + (random() % 2 == 0 || statement.size() % 2 == 0 ? " #" : "") + '\n')
      text += c == '#' ? fmt::format("# {}\u2066", ++tag) : std::string(1, c);
  }
  return random() % 3 == 0 ? boost::replace_all_copy(text, "\n", "\r\n") : text;
}

std::multiset<std::string> spelt_clues(const Manuscript& text) {
  const auto lines = each(text.puzzle().clues, [&](const Clue& clue) { return write_clue(text.puzzle(), clue); });
  return {lines.begin(), lines.end()};
}

// Without the indentation, which a line may lose so as not to continue the one above.
std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  for (std::string& line : boost::split(lines, text, boost::is_any_of("\n")))
    boost::trim_left_if(line, boost::is_any_of(" "));
  return lines;
}

std::vector<std::string> lines_without(const Clue& clue, const std::string& text) {
  std::vector<std::string> lines = lines_of(text);
  for (auto line = lines.begin() + clue.last_line; line-- != lines.begin() + clue.place.line - 1;) {
    const std::size_t comment = line->find('#');
    if (comment == std::string::npos) line = lines.erase(line);
    if (comment != std::string::npos) line->erase(0, comment);
  }
  return lines;
}

TEST(Edit, RandomEditsChangeOnlyWhatTheyName) {
  int with_errors = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const std::string before = random_file(random);
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, before));
    const Manuscript old(before, "p");
    with_errors += old.errors().empty() ? 0 : 1;

    // Without its new line, the text is the old one.
    const std::string ending = before.ends_with("\r\n") ? "\r\n" : "\n";
    for (const std::string clue : {"odd r4c1", "thermo r4c1 r4c2", "x r1c1 r1c2"}) {
      Manuscript text(before, "p");
      text.add(clues_of(clue));
      auto wanted = spelt_clues(old);
      wanted.insert(clue);
      ASSERT_EQ(spelt_clues(text), wanted);
      ASSERT_EQ(boost::erase_first_copy(text.text(), clue + ending), before);
    }
    ASSERT_EQ(boost::erase_first_copy(with_header(before, "author", "Ö"), "author: Ö" + ending), before);
    ASSERT_EQ(with_header(before, "size", "6"), boost::replace_first_copy(before, "size: 4", "size: 6"));

    for (std::size_t index = 0; index < old.puzzle().clues.size(); ++index) {
      const Clue& clue = old.puzzle().clues[index];
      Manuscript text(before, "p");
      text.erase({index});
      auto wanted = spelt_clues(old);
      wanted.erase(wanted.find(write_clue(old.puzzle(), clue)));
      ASSERT_EQ(spelt_clues(text), wanted);
      ASSERT_EQ(text.errors().size(), old.errors().size());
      ASSERT_EQ(lines_of(text.text()), lines_without(clue, before));
    }
  }
  EXPECT_GT(with_errors, 100);
}

}  // namespace
}  // namespace satoku
