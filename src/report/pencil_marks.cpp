// In a cell, `13*5(79)` means that 1, 3 and 5 are possible, 3 would make the puzzle unique, and 7 and 9 are undecided.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "report/caveat.hpp"
#include "report/grid.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

// A hole gives an empty text, or JSON's null.
template <class Function>
auto map_cells(const CandidateRows& rows, Function function) {
  return each(rows, [&](const auto& row) {
    return each(row,
                [&](const CellCandidates& cell) { return cell.hole ? decltype(function(cell))() : function(cell); });
  });
}

template <class Predicate>
bool any_cell(const CandidateRows& rows, Predicate holds) {
  return std::ranges::any_of(rows, [&](const auto& row) { return std::ranges::any_of(row, holds); });
}

template <class Predicate>
bool any_cell(const Candidates& candidates, Predicate holds) {
  return any_cell(candidates.digits, holds) ||
         std::ranges::any_of(candidates.layers, [&](const auto& layer) { return any_cell(layer.rows, holds); }) ||
         std::ranges::any_of(candidates.entries, [&](const auto& entry) { return holds(entry.second); }) ||
         std::ranges::any_of(candidates.open, holds, &OpenCandidates::found);
}

bool has_wide_value(const CellCandidates& cell) {
  const auto wide = [](int value) { return value < 0 || value > 9; };
  return std::ranges::any_of(cell.possible, wide, &Candidate::value) || std::ranges::any_of(cell.undecided, wide);
}
bool has_undecided(const CellCandidates& cell) { return !cell.undecided.empty(); }
bool has_decisive(const CellCandidates& cell) { return std::ranges::any_of(cell.possible, &Candidate::makes_unique); }

TextRows pencil_marks(const CandidateRows& rows) {
  const std::string_view separator = any_cell(rows, has_wide_value) ? "," : "";
  return map_cells(rows, [&](const CellCandidates& cell) {
    std::string marks;
    for (const Candidate& candidate : cell.possible) {
      marks +=
          fmt::format("{}{}{}", marks.empty() ? "" : separator, candidate.value, candidate.makes_unique() ? "*" : "");
    }
    if (has_undecided(cell)) marks += fmt::format("({})", fmt::join(cell.undecided, separator));
    return marks.empty() ? "-" : marks;
  });
}

// A line for each cell that has a choice: "r1c2  3:12  5:1*  7:100+".
std::string counts_text(const CandidateRows& rows, const Palette& palette) {
  std::string text;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (rows[row][column].possible.size() < 2) continue;
      text +=
          fmt::format("r{}c{}  {}\n", row + 1, column + 1, values_text({rows[row][column].possible}, true, palette));
    }
  }
  return text;
}

std::string closing_text(const Candidates& candidates, const Palette& palette) {
  const std::string unknown = palette.paint(Tone::notable, "Unknown");
  const auto is_open = [](const LinkCandidates& drawing) {
    const auto undecided = [](const auto& entry) { return has_undecided(entry.second); };
    return std::ranges::any_of(drawing.cells, undecided) || std::ranges::any_of(drawing.links, undecided);
  };
  if (any_cell(candidates, has_undecided) || std::ranges::any_of(candidates.drawings, is_open))
    return unknown + ": stopped before deciding the values in ( )";
  if (candidates.verdict == Verdict::unknown) {
    return unknown + (candidates.counted ? ": the candidates are exact, but stopped before counting them all"
                                         : ": the candidates are exact, but stopped before the end");
  }
  if (!any_cell(candidates.digits, [](const CellCandidates& cell) { return cell.possible.size() > 1; })) {
    return "Every cell has one digit left";
  }
  if (!candidates.counted) return "";
  return any_cell(candidates, has_decisive) ? "A value marked with * would make the puzzle unique"
                                            : "No one value would make the puzzle unique";
}

Json counts_json(const CellCandidates& cell) {
  return each(cell.possible, [](const Candidate& one) -> Json {
    return {{"value", one.value}, {"count", one.tally.solutions}, {"complete", one.tally.complete}};
  });
}

void add_marks(Json& json, const CandidateRows& rows, const Candidates& candidates) {
  json["candidates"] = map_cells(rows, [](const CellCandidates& cell) { return Json(cell.values()); });
  if (candidates.verdict == Verdict::unknown) {
    json["undecided"] = map_cells(rows, [](const CellCandidates& cell) { return Json(cell.undecided); });
  }
  if (candidates.counted) json["counts"] = map_cells(rows, counts_json);
}

CandidateRows rows_of_entries(const Candidates& candidates, int sheet) {
  CandidateRows rows;
  for (const auto& [entry, found] : candidates.entries) {
    if (entry.sheet != sheet) continue;
    if (entry.column == 1) rows.emplace_back();
    rows.back().push_back(found);
  }
  return rows;
}

// Each field has the shape of the unknown in a solution: one entry, a list of them, or rows.
Json entries_json(const CandidateRows& rows, const Unknown& unknown, const Candidates& candidates) {
  Json json;
  add_marks(json, rows, candidates);
  for (Json& field : json) {
    if (unknown.height == 1) field = Json(field.front());
    if (unknown.form == Unknown::Form::scalar) field = Json(field.front());
  }
  return json;
}

constexpr std::array frequency_names{"always", "sometimes", "never", "undecided"};

Json frequencies_json(const auto& flags, Verdict verdict, auto name_of) {
  Json json{{"always", Json::array()}, {"sometimes", Json::array()}, {"never", Json::array()}};
  if (verdict == Verdict::unknown) json["undecided"] = Json::array();
  for (const auto& [place, flag] : flags)
    json[frequency_names.at(static_cast<std::size_t>(frequency_of(flag)))].push_back(name_of(place));
  return json;
}

Json links_json(const LinkCandidates& drawing, const Unknown& unknown, Verdict verdict) {
  Json json;
  if (!drawing.cells.empty())
    json["cells"] = frequencies_json(drawing.cells, verdict, [](Cell cell) { return to_string(cell); });
  if (unknown.is_drawn()) {
    const auto ends = [](const auto& cells) { return names_of({cells.first, cells.second}); };
    json[is_line(unknown.form) ? "links" : "borders"] = frequencies_json(drawing.links, verdict, ends);
    return json;
  }
  json["candidates"] = Json::array();
  for (const auto& [cells, link] : drawing.links) {
    const auto [a, b] = std::pair(to_string(cells.first), to_string(cells.second));
    json["candidates"].push_back(Json::array({a, b, link.values()}));
    if (verdict == Verdict::unknown) json["undecided"].push_back(Json::array({a, b, link.undecided}));
  }
  return json;
}

// " always=r1c1,r1c1-r1c2 sometimes=r2c1", or the marks of each edge.
std::string links_in_line(const LinkCandidates& drawing, const Unknown& unknown) {
  if (!unknown.is_drawn()) {
    const CandidateRows edges{each(drawing.links, [](const auto& entry) { return entry.second; })};
    return fmt::format(" {}", fmt::join(pencil_marks(edges).front(), " "));
  }
  std::map<Frequency, std::vector<std::string>> names;
  for (const auto& [cell, visit] : drawing.cells) names[frequency_of(visit)].push_back(to_string(cell));
  for (const auto& [cells, link] : drawing.links)
    names[frequency_of(link)].push_back(to_string(cells.first) + '-' + to_string(cells.second));
  names.erase(Frequency::in_none);
  std::string line;
  for (const auto& [frequency, places] : names)
    line += fmt::format(" {}={}", frequency_names.at(static_cast<std::size_t>(frequency)), fmt::join(places, ","));
  return line;
}

}  // namespace

std::string candidates_text(const Candidates& candidates, const Puzzle& puzzle, const Palette& palette) {
  if (candidates.verdict == Verdict::none)
    return (candidates.rests_on_tried ? open_text(candidates, puzzle, palette) : "") +
           verdict_text({Verdict::none}, puzzle, palette);
  const auto sheet_text = [&](const CandidateRows& rows) {
    return draw_text_grid(pencil_marks(rows), puzzle.geometry.boxes) +
           (candidates.counted ? counts_text(rows, palette) : "");
  };
  std::string text = sheet_text(candidates.digits);
  for (const LayerCandidates& layer : candidates.layers) text += harmless(layer.name) + ":\n" + sheet_text(layer.rows);
  for (const LinkCandidates& drawing : candidates.drawings) {
    const Unknown& unknown = puzzle.unknowns[drawing.index];
    text += draw_diagram(unknown, puzzle.geometry, drawing);
  }
  for (const auto& [entry, found] : candidates.entries)
    text += fmt::format("{}: {}\n", harmless(puzzle.name_of(entry)), values_text(found, candidates.counted, palette));
  return text + open_text(candidates, puzzle, palette) + with_caveat(closing_text(candidates, palette), puzzle);
}

std::string candidates_line(const Candidates& candidates, const Puzzle& puzzle) {
  std::string line(to_string(candidates.verdict));
  if (candidates.verdict == Verdict::none)
    return with_batch_caveat(line + (candidates.rests_on_tried ? open_in_line(candidates) : ""), puzzle);
  const auto add = [&](const CandidateRows& rows) {
    for (const auto& row : pencil_marks(rows)) {
      for (const std::string& marks : row) line += marks.empty() ? "" : ' ' + marks;
    }
  };
  add(candidates.digits);
  for (const LayerCandidates& layer : candidates.layers) {
    line += fmt::format(" {}:", harmless(layer.name));
    add(layer.rows);
  }
  for (const LinkCandidates& drawing : candidates.drawings) {
    const Unknown& unknown = puzzle.unknowns[drawing.index];
    line += fmt::format(" {}:{}", harmless(unknown.name), links_in_line(drawing, unknown));
  }
  for (const auto& [entry, found] : candidates.entries)
    line += fmt::format(" {}: {}", harmless(puzzle.name_of(entry)), pencil_marks({{found}}).front().front());
  return with_batch_caveat(line + open_in_line(candidates), puzzle);
}

Json candidates_json(const Candidates& candidates, const Puzzle& puzzle) {
  Json json{{"verdict", to_string(candidates.verdict)}};
  add_marks(json, candidates.digits, candidates);
  for (const LayerCandidates& layer : candidates.layers) add_marks(json["layers"][layer.name], layer.rows, candidates);
  for (const LinkCandidates& drawing : candidates.drawings) {
    const Unknown& unknown = puzzle.unknowns[drawing.index];
    json["unknowns"][unknown.name] = links_json(drawing, unknown, candidates.verdict);
  }
  for (int sheet = 1; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    const Unknown& unknown = puzzle.unknown(sheet);
    if (const CandidateRows rows = rows_of_entries(candidates, sheet); !rows.empty())
      json["unknowns"][unknown.name] = entries_json(rows, unknown, candidates);
  }
  if (!candidates.open.empty()) json["open"] = open_json(candidates, puzzle);
  return json;
}

}  // namespace satoku
