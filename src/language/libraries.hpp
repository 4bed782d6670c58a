// The files of library/, which the build embeds in the program.
#pragma once

#include <string_view>
#include <vector>

namespace satoku {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

const std::vector<EmbeddedFile>& shipped_libraries();

}  // namespace satoku
