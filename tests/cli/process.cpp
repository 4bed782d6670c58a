// Scripts run under bash in root/work; their text and output are kept beside that folder.
#include "process.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace satoku {

ShellTest::ShellTest() {
  std::string name = std::filesystem::temp_directory_path() / "satoku-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  std::filesystem::create_directory(root_ / "work");
}

ShellTest::~ShellTest() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Finished ShellTest::shell(const std::string& script) const {
  write("../script", script);
  const std::string command =
      fmt::format("cd '{}/work' && PATH='{}':$PATH bash -o pipefail ../script </dev/null >../out 2>../err",
                  root_.string(), SATOKU_PROGRAM_DIR);
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

void ShellTest::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(root_ / "work" / name, std::ios::binary) << bytes;
}

std::string ShellTest::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(root_ / "work" / name, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace satoku
