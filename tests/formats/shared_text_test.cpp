#include "formats/shared_text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "formats/read.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

const std::string our_page = "https://example.org/satoku/";

TEST(SharedText, SurvivesPackingAndChatButNoCut) {
  std::mt19937 random(1);
  for (std::string text = "é"; text.size() < 200; text += "rc123 +\n"[random() % 8]) {
    const std::string link = our_page + packed_fragment(text);
    const std::string wrapped = std::string(link).insert(link.size() - 2, "\r\n> ");
    for (const std::string& form : {link, "<" + link + ">\n", "[my draft](" + link + ").", wrapped})
      ASSERT_EQ(shared_text(form), text) << form;
    ASSERT_THROW(shared_text(link.substr(0, link.size() - 3)), InputError) << link;
  }
}

TEST(SharedText, IsDecodedOnceAndKeepsItsPlusSigns) {
  EXPECT_EQ(shared_text(our_page + "?q=1#text=a+b%2B%0a%2541%C3%A9"), "a+b+\n%41é");
  for (const char* cut : {"#text=size:%2", "#text=", "#packed=abc"})
    EXPECT_THROW(shared_text(our_page + cut), InputError);
  EXPECT_THROW(shared_text(our_page + "#text=cage%201\n2%20r1c1"), InputError);
  EXPECT_EQ(shared_text("# " + our_page + "#text=size:4\nsize: 6"), std::nullopt);
  EXPECT_EQ(shared_text(our_page + " #text=size:4"), std::nullopt);
}

TEST(SharedText, IsAPuzzleThatReadsNoFile) {
  const std::string link = our_page + "#text=size:%204%0Aodd%20r1c1%0A";
  EXPECT_TRUE(looks_like_puzzle_text(link) && is_other_format(link));
  EXPECT_EQ(read_puzzle(link, "link").clues.size(), 1U);
  const FileReader files{.read = [](const std::string&) { return "odd r2c2"; }};
  EXPECT_THAT([&] { read_puzzle(link + "include%20%22more%22", "link", {.files = files}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("a link may not include files")));
}

}  // namespace
}  // namespace satoku
