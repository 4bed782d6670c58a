// Any text has a Document, and printing that gives the text.
#include "formats/sudoku/document.hpp"

#include <gmock/gmock.h>

#include <random>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/revision.hpp"
#include "formats/sudoku/sources.hpp"
#include "language/libraries.hpp"

namespace satoku {
namespace {

using Kind = Document::Kind;

void expect_lossless(const std::string& text) {
  for (const Document& document : {Document(text, "p"), Document::of_puzzle(text, "p")}) {
    ASSERT_EQ(document.text(), text);
    ASSERT_EQ(Revision(document).text(), text);
    for (const Document::Node& node : document.nodes()) ASSERT_EQ(&document.node_at(node.last_line()), &node) << text;
  }
}

TEST(Document, PrintsAsItsBytes) {
  for (const EmbeddedFile& library : shipped_libraries()) expect_lossless(std::string(library.text));
  const std::vector<std::string> pieces{"\n",
                                        "\n",
                                        "\n",
                                        "\r\n",
                                        "\r",
                                        "\u2028",
                                        "  ",
                                        "\t",
                                        "#",
                                        "\"",
                                        "\\",
                                        "(",
                                        ")",
                                        "[",
                                        "]",
                                        ":",
                                        "é",
                                        "\uFEFF",
                                        "\x1b",
                                        "\u202E",
                                        "…",
                                        "define f(c) = ",
                                        "require ",
                                        "draw f as ",
                                        "include ",
                                        "unknown A",
                                        "any-of",
                                        "end",
                                        "not ",
                                        "title: ",
                                        "grid:",
                                        "boxes:",
                                        "cage 3 r1c1",
                                        "r99999999999c1",
                                        "1234\n3412\n2143\n4321\n",
                                        "1...............",
                                        " ED=7.1",
                                        "My puzzle\n",
                                        "4 4\n",
                                        "```",
                                        "[code]",
                                        "[/code]",
                                        "[Puzzle]\n",
                                        "[State]\n",
                                        "sep=,\n",
                                        "https://example.org/"};
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    std::string text;
    for (auto left = random() % 16; left-- > 0;) text += pieces[random() % pieces.size()];
    ASSERT_NO_FATAL_FAILURE(expect_lossless(text)) << seed;
  }
}

TEST(Document, KnowsItsStatementsWhateverTheyMean) {
  const Document document("Solution code: x\ndefine f(\n  a) = \"\n\nnot any-of\n  require 1\nend\nnonsense\n", "p");
  EXPECT_THAT(
      each(document.nodes(),
           [](const Document::Node& node) { return std::tuple(node.kind, node.word, node.statement.is_in_block); }),
      testing::ElementsAre(std::tuple(Kind::header, "solution-code", false),
                           std::tuple(Kind::definition, "define", false), std::tuple(Kind::blank, "", false),
                           std::tuple(Kind::other, "not", false), std::tuple(Kind::requirement, "require", true),
                           std::tuple(Kind::other, "end", true), std::tuple(Kind::other, "nonsense", false)));
}

TEST(Document, AnErrorHidesNoInclude) {
  const FileReader files{.read = [](const std::string& path) -> std::string {
    if (path == "a") return "oops\ninclude \"b\"";
    throw InputError("it is not there", "add it");
  }};
  EXPECT_THAT(included_paths("include nowhere\ninclude \"a\"\ndefine f = (\ninclude \"c\"", "p", files),
              testing::ElementsAre("a", "b", "c"));
}

}  // namespace
}  // namespace satoku
