// A folder that appears whole or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace satoku {

// Filled beside its target, and put in its place by `commit`.
class OutputFolder {
 public:
  // An old folder is replaced only if it holds nothing but files with the `replaceable` names. Throws InputError.
  explicit OutputFolder(std::string path, std::vector<std::string> replaceable = {});
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  std::filesystem::path draft() const { return scratch_ + "/draft"; }
  void commit() const;

 private:
  void check_target() const;

  std::string path_;
  std::vector<std::string> replaceable_;
  std::filesystem::path target_;
  std::string scratch_;
};

}  // namespace satoku
