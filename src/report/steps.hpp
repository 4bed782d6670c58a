// A solving path as text and as JSON.
#pragma once

#include <string>

#include "report/json.hpp"
#include "report/palette.hpp"
#include "steps/path.hpp"

namespace satoku {

Json path_json(const steps::Path& path, const Puzzle& puzzle);
std::string path_summary(const steps::Path& path, const Puzzle& puzzle, const Palette& palette);
std::string steps_text(const steps::Path& path, std::size_t from);
std::string path_ending(const steps::Path& path, const Puzzle& puzzle,
                        const Palette& palette);  // the grid and the summary
std::string hint_text(const steps::Path& path, const Puzzle& puzzle, const Palette& palette);  // its one step

// For a batch: the verdict, the number of steps, the largest size and the effort.
std::string rating_line(const steps::Path& path, const Puzzle& puzzle);

}  // namespace satoku
