// {"grid": [[...]], "unknowns": {"A": 3, "X": [...], "shaded": [[...]]}}
#include "formats/solution_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <nlohmann/json.hpp>

#include "puzzle/check.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

using Json = nlohmann::json;

InputError not_a_solution(const std::string& cause) {
  return {cause, "give a solution of this puzzle, as `--json` prints it"};
}

const Json& list_of(const Json& json, int size, const std::string& what) {
  if (json.is_array() && json.size() == static_cast<std::size_t>(size)) return json;
  throw not_a_solution(fmt::format("{} is not a list of {}", what, size));
}

int value_within(const Json& json, const Domain& domain, const std::string& name) {
  if (json.is_number_integer()) {
    const auto value = json.get<double>();
    if (value >= domain.min() && value <= domain.max() && domain.contains(json.get<int>())) return json.get<int>();
  }
  throw not_a_solution(fmt::format("{} is {}, but must be {}", name, json.is_structured() ? "no number" : json.dump(),
                                   spell_total(domain)));
}

// The grid is read as sheet 0, an unknown with one entry for each cell.
void read_sheet(const Json& json, const Unknown& unknown, int sheet, const Puzzle& puzzle, Assignment& assignment,
                bool may_be_partial) {
  const auto entry = [&](int row, int column) -> const Json& {
    if (unknown.form == Unknown::Form::scalar) return json;
    if (unknown.form == Unknown::Form::array && unknown.height == 1) {
      return list_of(json, unknown.width, unknown.name)[static_cast<std::size_t>(column) - 1];
    }
    const Json& cells = list_of(json, unknown.height, unknown.name)[static_cast<std::size_t>(row) - 1];
    return list_of(cells, unknown.width,
                   fmt::format("row {} of {}", row, unknown.name))[static_cast<std::size_t>(column) - 1];
  };
  for (int row = 1; row <= unknown.height; ++row) {
    for (int column = 1; column <= unknown.width; ++column) {
      const Cell cell{row, column, sheet};
      if (unknown.form != Unknown::Form::per_cell || puzzle.geometry.contains(cell.on(0))) {
        const Json& value = entry(row, column);
        assignment.push_back(
            may_be_partial && value.is_null() ? unfilled : value_within(value, unknown.domain, puzzle.name_of(cell)));
      } else if (!entry(row, column).is_null()) {
        throw not_a_solution(fmt::format("{} must be null, since the board has no cell there", puzzle.name_of(cell)));
      }
    }
  }
}

const Json& first_solution(const Json& document) {
  if (!document.contains("solutions")) return document;
  const Json& solutions = document["solutions"];
  if (!solutions.is_array() || solutions.empty()) throw not_a_solution("this result holds no solution");
  return solutions.front();
}

void read_unknowns(const Json& solution, const Puzzle& puzzle, Assignment& assignment, bool may_be_partial) {
  const Json none = Json::object();
  const Json& unknowns = solution.contains("unknowns") ? solution["unknowns"] : none;
  if (!unknowns.is_object()) throw not_a_solution("\"unknowns\" is not an object");
  int sheet = 0;
  for (const Unknown& unknown : puzzle.unknowns) {
    if (!unknowns.contains(unknown.name))
      throw not_a_solution(fmt::format("the solution has no value for {}", unknown.name));
    ++sheet;
    if (unknown.form >= Unknown::Form::per_edge) {
      std::ranges::copy(read_drawing_json(unknowns[unknown.name], unknown, puzzle.geometry),
                        std::back_inserter(assignment));
    } else {
      read_sheet(unknowns[unknown.name], unknown, sheet, puzzle, assignment, may_be_partial);
    }
  }
  for (const auto& item : unknowns.items()) {
    if (std::ranges::find(puzzle.unknowns, item.key(), &Unknown::name) == puzzle.unknowns.end()) {
      throw not_a_solution(fmt::format("the puzzle has no unknown {}", item.key()));
    }
  }
}

}  // namespace

Assignment read_solution_json(const std::string& text, const Puzzle& puzzle, bool may_be_partial) {
  Json document;
  try {
    document = Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[json.exception.parse_error.101] parse error at line 1, ..."
    throw not_a_solution(fmt::format("this is not valid JSON ({})", message.substr(message.find(' ') + 1)));
  }
  const Json& solution = first_solution(document);
  if (!solution.contains("grid")) throw not_a_solution("the JSON has no \"grid\"");

  const Geometry& geometry = puzzle.geometry;
  Assignment assignment;
  read_sheet(solution["grid"],
             {"the grid", Unknown::Form::per_cell, geometry.height, geometry.width, geometry.values()}, 0, puzzle,
             assignment, may_be_partial);
  if (!may_be_partial || solution.contains("unknowns")) read_unknowns(solution, puzzle, assignment, may_be_partial);
  return assignment;
}

}  // namespace satoku
