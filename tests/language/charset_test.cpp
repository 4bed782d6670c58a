// The corners of the encodings that a file may be saved in.
#include "language/charset.hpp"

#include <gtest/gtest.h>

#include "puzzle/error.hpp"

namespace satoku {
namespace {

using namespace std::string_view_literals;

TEST(Charset, Windows1252HasFiveUndefinedBytes) {
  EXPECT_EQ(decode_text("\x80\x81\x8D\x8F\x90\x9D\x93\x9F\xE9\xFF", "p"), U"€?????“Ÿéÿ");
}

TEST(Charset, Utf16JoinsSurrogates) {
  for (const std::string_view bytes : {"\xFF\xFEx\0y\0z\0\x3D\xD8\x42\xDE"sv, "\xFE\xFF\0x\0y\0z\xD8\x3D\xDE\x42"sv}) {
    EXPECT_EQ(decode_text(bytes, "p"), U"xyz\U0001F642");
  }
}

TEST(Charset, BrokenOrUnmarkedUtf16IsNoText) {
  for (const std::string_view bytes : {"x\0y\0"sv, "\xFF\xFEx\0y"sv, "\xFF\xFE\x3D\xD8"sv, "\xFF\xFE\x42\xDEx\0"sv}) {
    EXPECT_THROW(decode_text(bytes, "p"), InputError);
  }
}

}  // namespace
}  // namespace satoku
