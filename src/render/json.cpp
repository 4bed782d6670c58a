// The JSON form of each result. docs/commands.md lists the fields, which must never change.
#include "render/json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "language/charset.hpp"
#include "render/text.hpp"

namespace satoku {
namespace {

JsonText values_json(const NamedValues& values) {
  if (values.form == Unknown::Form::scalar) return values.rows.front().front();
  if (values.form == Unknown::Form::array && values.rows.size() == 1) return values.rows.front();
  return values.rows;
}

JsonText tables_json(const std::vector<NamedValues>& tables) {
  JsonText json = JsonText::object();
  for (const NamedValues& table : tables) json.set(table.name, values_json(table));
  return json;
}

// JSON allows those above U+001F, but a terminal may obey them, and some programs split lines at them.
std::string with_controls_escaped(std::string_view json) {
  std::string escaped;
  while (!json.empty()) {
    const char* begin = json.data();
    const char32_t code = take_character(json).value_or(U'?');
    if (is_control(code)) {
      escaped += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      escaped.append(begin, json.data());
    }
  }
  return escaped;
}

double to_microsecond(double seconds) { return std::round(seconds * 1e6) / 1e6; }

}  // namespace

JsonText::JsonText(std::string_view text)
    : text_(
          with_controls_escaped(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))) {}

JsonText::JsonText(double number) : text_(nlohmann::json(number).dump()) {}

JsonText::JsonText(const SolutionView& solution) {
  set("grid", solution.grid);
  if (!solution.code.empty()) set("code", solution.code);
  if (!solution.unknowns.empty()) set("unknowns", tables_json(solution.unknowns));
  if (!solution.layers.empty()) set("layers", tables_json(solution.layers));
}

JsonText::JsonText(const BrokenClue& clue) {
  set("line", clue.place.line).set("column", clue.place.column).set("text", clue.text).set("finding", clue.finding);
}

JsonText::JsonText(const Statistics& statistics) {
  JsonText seconds;
  for (const Stage stage : all_stages) seconds.set(to_string(stage), to_microsecond(statistics.seconds_in(stage)));
  seconds.set("total", to_microsecond(statistics.total_seconds()));
  set("variables", statistics.variables).set("clauses", statistics.clauses).set("literals", statistics.literals);
  set("solver_calls", statistics.solver_calls).set("conflicts", statistics.conflicts).set("seconds", seconds);
}

JsonText& JsonText::set(std::string_view key, const JsonText& value) {
  append(JsonText(key).text_ + ':' + value.text_);
  return *this;
}

void JsonText::append(const std::string& member) {
  const bool first = text_.size() == 2;
  text_.insert(text_.size() - 1, first ? member : ',' + member);
}

}  // namespace satoku
