// Loads a link's data back as shapes, the way SudokuPad draws them.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "render/scene/scene.hpp"

namespace satoku {

nlohmann::json link_data(std::string url);

// A description of each shape of a clue that the data does not show.
std::vector<std::string> missing_shapes(const scene::Scene& scene, const nlohmann::json& data);

}  // namespace satoku
