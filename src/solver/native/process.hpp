// Runs another program without a shell, and leaves none of its processes behind.
#pragma once

#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

namespace satoku {

class CannotStart : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct ProgramResult {
  int exit_code = 0;
  int signal = 0;  // that ended it, if one did
  std::string output;
};

// The first word is looked up in PATH. The program has no input, and shares our standard error. Nothing after a stop.
// Throws CannotStart or std::system_error.
std::optional<ProgramResult> run_program(std::vector<std::string> words, const std::stop_token& stop);

}  // namespace satoku
