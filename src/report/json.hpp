// Results as JSON for programs.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "puzzle/view.hpp"
#include "queries/job.hpp"

namespace satoku {

using Json = nlohmann::ordered_json;

void to_json(Json& json, const SolutionView& solution);
void to_json(Json& json, const Statistics& statistics);

// On one line, with every control character escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

}  // namespace satoku
