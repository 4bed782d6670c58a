// Runs programs as a user's shell would, in a folder of their own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace satoku {

struct Finished {
  int exit = -1;
  std::string out;
  std::string err;
};

class ShellTest : public testing::Test {
 protected:
  ShellTest();
  ~ShellTest() override;

  // `satoku` is the program that was just built. A pipeline fails if any part of it does.
  Finished shell(const std::string& script) const;

  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace satoku
