// The JSON form of each result. docs/commands.md lists the fields, which must never change.
#include "report/json.hpp"

#include <fmt/core.h>

#include <cmath>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"

namespace satoku {
namespace {

Json rows_json(const ValueRows& rows) {
  return each(rows, [](const std::vector<int>& row) {
    return Json(each(row, [](int value) { return value == no_cell ? Json() : Json(value); }));
  });
}

Json drawing_json(const NamedValues& values) {
  Json parts = Json::array();
  for (const Cells& piece : values.pieces) parts.push_back(names_of(piece));
  for (const auto& [a, b] : values.edges)
    parts.push_back(Json::array({to_string(a), to_string(b), values.rows.front()[parts.size()]}));
  return is_line(values.form) && !values.several ? parts.at(0) : parts;
}

Json values_json(const NamedValues& values) {
  if (has_edges(values.form)) return drawing_json(values);
  if (values.form == Unknown::Form::scalar) return values.rows.front().front();
  if (values.form == Unknown::Form::array && values.rows.size() == 1) return values.rows.front();
  return rows_json(values.rows);
}

double to_microsecond(double seconds) { return std::round(seconds * 1e6) / 1e6; }

}  // namespace

void to_json(Json& json, const SolutionView& solution) {
  json["grid"] = rows_json(solution.grid);
  if (!solution.code.empty()) json["code"] = solution.code;
  for (const NamedValues& unknown : solution.unknowns) json["unknowns"][unknown.name] = values_json(unknown);
  for (const NamedValues& layer : solution.layers) json["layers"][layer.name] = values_json(layer);
}

void to_json(Json& json, const Statistics& statistics) {
  json = {{"variables", statistics.variables},
          {"clauses", statistics.clauses},
          {"literals", statistics.literals},
          {"solver_calls", statistics.solver_calls},
          {"conflicts", statistics.conflicts}};
  Json& seconds = json["seconds"];
  for (const Stage stage : all_stages)
    seconds[std::string(to_string(stage))] = to_microsecond(statistics.seconds_in(stage));
  seconds["total"] = to_microsecond(statistics.total_seconds());
}

// JSON allows the controls above U+001F, but a terminal may obey them, and some programs split lines at them.
std::string json_text(const Json& json) {
  return without_controls(json.dump(-1, ' ', false, Json::error_handler_t::replace),
                          [](char32_t code) { return fmt::format("\\u{:04x}", static_cast<unsigned>(code)); });
}

}  // namespace satoku
