// A folder that appears whole or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <vector>

#include "solver/temporary_path.hpp"

namespace satoku {

// Filled beside its target, and put in its place by `commit`.
class OutputFolder {
 public:
  // An old folder is replaced only if it holds nothing but files with the `replaceable` names. Throws InputError.
  explicit OutputFolder(std::string path, std::vector<std::string> replaceable = {});

  void write(const std::string& name, const std::stop_token& stop,
             const std::function<void(std::ostream&)>& fill) const;
  void commit() const;

 private:
  std::filesystem::path draft() const { return scratch_.path() + "/draft"; }
  std::string make_scratch() const;
  void check_target() const;

  std::string path_;
  std::vector<std::string> replaceable_;
  std::filesystem::path target_;
  TemporaryPath scratch_;
};

}  // namespace satoku
