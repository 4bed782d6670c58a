// A folder that appears whole or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>

#include "app/uses.hpp"
#include "solver/temporary_path.hpp"

namespace satoku {

// Filled beside its target, and put in its place by `commit`.
class OutputFolder {
 public:
  using FileTest = std::function<bool(const std::filesystem::path&)>;

  // An old folder is replaced only if it holds nothing but `replaceable` files. Throws InputError, with the `remedy`.
  OutputFolder(std::string path, FileTest replaceable, std::string remedy);

  app::FileWriter writer(const std::stop_token& stop) const;
  void commit() const;

 private:
  std::filesystem::path draft() const { return scratch_.path() + "/draft"; }
  std::string make_scratch() const;
  void check_old(const std::filesystem::path& folder) const;

  std::string path_;
  FileTest replaceable_;
  std::string remedy_;
  std::filesystem::path target_;
  TemporaryPath scratch_;
};

}  // namespace satoku
