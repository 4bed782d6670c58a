// Replays cases/TARGET/*: the fuzzer's seeds, and each input that once broke a parser.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "targets.hpp"

namespace satoku::fuzz {
namespace {

TEST(Fuzz, EveryKeptCaseIsReadOrRefused) {
  const std::filesystem::path cases = SATOKU_SOURCE_DIR "/tests/fuzz/cases";
  for (const auto& [name, target] : targets()) {
    EXPECT_FALSE(std::filesystem::is_empty(cases / name)) << name;
    for (const auto& file : std::filesystem::directory_iterator(cases / name)) {
      std::ostringstream bytes;
      bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
      EXPECT_NO_THROW(target(bytes.str())) << file.path();
    }
  }
}

}  // namespace
}  // namespace satoku::fuzz
