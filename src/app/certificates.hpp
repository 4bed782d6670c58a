// A verdict that anyone can check, and the check.
#pragma once

#include <filesystem>
#include <optional>

#include "app/file_writer.hpp"
#include "app/solve.hpp"
#include "proof/verify.hpp"

namespace satoku::app {

// As `unique`. The files make a whole certificate only if the verdict is `unique` or `none`. While
// anything is open, it writes none.
Answer certify(const Puzzle& puzzle, const LayerNames& show, const FileWriter& write, Job& job);

struct Verified {
  std::optional<Rejection> rejection;
  Answer answer;  // `unique` or `none` as proved; `unknown` after a rejection or a stop
};

Verified verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open,
                const LayerNames& show, Job& job);

}  // namespace satoku::app
