// The requests that give the page a new text: an edit, an import, a generated puzzle, and clues to add.
#include <algorithm>
#include <set>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/base64.hpp"
#include "formats/cell_lists.hpp"
#include "formats/sudoku/manuscript.hpp"
#include "language/charset.hpp"
#include "language/clue_reader.hpp"
#include "language/sizes.hpp"
#include "protocol/uses.hpp"
#include "puzzle/direction.hpp"
#include "recognize/recognize.hpp"
#include "report/caveat.hpp"
#include "report/suggestions.hpp"
#include "rules/registry.hpp"

namespace satoku::protocol {
namespace {

Manuscript manuscript_in(const Json& request, const Desk& desk) {
  const std::string& text = request.at("text").get_ref<const std::string&>();
  if (is_other_format(text))
    throw InputError("this text is in another tool's format", "convert it before you change its clues");
  return {text, desk.name, desk.files};
}

std::optional<Lengths> lengths_in(const Json& request) {
  if (!request.contains("lengths")) return std::nullopt;
  const Lengths lengths = request["lengths"];
  if (lengths.first >= 1 && lengths.first <= lengths.second && lengths.second <= max_board_size) return lengths;
  throw InputError("no clue can have that many cells", "give the fewest, and then the most");
}

template <class Value>
std::optional<Value> unless_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

}  // namespace

std::vector<Clue> clues_in(const Json& form, const Puzzle& puzzle) {
  Clue clue{.rule = find_rule(puzzle, form.at("rule").get<std::string>())};
  if (!clue.rule || clue.rule->shape >= Shape::block)
    throw InputError("no form holds a clue of this rule", "type it in the text");
  clue.arguments = read_values(form.value("arguments", std::vector<std::string>()), *clue.rule, puzzle);
  for (const Json& group : form.value("groups", Json::array())) {
    const Cells cells = cells_in(group, puzzle.geometry);
    const bool is_one_list = clue.rule->is_built_in() && clue.rule->shape != Shape::groups;
    if (cells.empty()) continue;
    if (clue.groups.empty() || !is_one_list) clue.groups.emplace_back();
    clue.groups.back().insert(clue.groups.back().end(), cells.begin(), cells.end());
    if (clue.rule->shape == Shape::set) clue.groups.back() = each_once(clue.groups.back());
  }
  if (clue.groups.empty() && clue.rule->is_built_in() && clue.rule->shape != Shape::none) clue.groups.emplace_back();
  for (const auto& [name, step] : directions) {
    if (name != form.value("direction", "")) continue;
    clue.step = step;
    if (cells_named(clue).empty()) throw InputError("an outside clue needs its first cell", "choose it");
    clue.groups = {puzzle.geometry.sight(clue.groups.front().front(), step)};
  }
  if (const std::string name = form.value("layer", ""); !name.empty() && name != all_layers().front()->name) {
    const auto layer =
        std::find_if(puzzle.layers.rbegin(), puzzle.layers.rend(), [&](const auto& one) { return one->name == name; });
    if (layer == puzzle.layers.rend()) throw InputError("the text has no such layer", "choose it again");
    clue.layer = *layer;
  }
  if (!clue.rule->assigns || clue.groups.front().empty()) return {clue};
  return each(clue.groups.front(), [&](Cell cell) {
    return Clue{clue.rule, clue.arguments, {{cell}}, {}, clue.layer};
  });
}

void edit(const Json& request, const Desk& desk) {
  Manuscript text = manuscript_in(request, desk);
  const auto cells = [&] { return cells_in(request.at("cells"), text.puzzle().geometry); };
  int line = 0;
  if (request.contains("erase")) {
    text.erase(request["erase"]);
  } else if (request.contains("header")) {
    text.set_header(request["header"], unless_null<std::string>(request.at("value")));
  } else if (request.contains("box")) {
    text.put_in_box(cells(), request["box"]);
  } else if (request.contains("digit")) {
    text.give(cells(), unless_null<int>(request["digit"]));
  } else {
    const std::vector<Clue> clues = clues_in(request.at("clue"), text.puzzle());
    line = request.contains("replace") ? text.replace(request["replace"], clues) : text.add(clues);
  }
  desk.emit({{"event", "text"}, {"text", text.text()}, {"line", line}});
}

// A .sudoku text is passed on as it is, errors and all, since the editor is the place to mend those.
void import_text(const Json& request, const Desk& desk) {
  const std::string name = request.value("name", "the pasted text");
  const std::string bytes = request.contains("base64") ? decode_base64(request["base64"].get<std::string>())
                                                       : request.at("text").get<std::string>();
  const std::string text = to_utf8(decode_text(bytes, name));
  if (!is_other_format(text)) return desk.emit({{"event", "text"}, {"text", text}, {"line", 0}});

  const auto rejected = request.value("rejected", std::set<std::string>());
  const Puzzle puzzle =
      read_puzzle(bytes, name, {.ignore_unsupported = true, .interpret = recognize::interpreter(desk.job, rejected)});
  Json event{{"event", "imported"},
             {"text", app::to_sudoku_file(puzzle).text},
             {"recognized", Json::array()},
             {"withdrawn", Json::array()}};
  event.update(recognition_fields(puzzle.open.recognition));
  std::vector<std::string> left = each(puzzle.open.parts, [](const OpenPart& part) { return part.words; });
  for (const Warning& warning : puzzle.open.warnings) left.push_back(warning.message());
  event["left"] = left;
  Board(puzzle, desk.job.stop()).require_clues();
  send_board("clues", puzzle, {}, desk);
  desk.emit(event);
}

// From nothing, it keeps only the clues that name no cell: the rules for the whole grid, and the requirements.
void generate(const Json& request, const Desk& desk) {
  app::GenerateRequest wanted{.skeleton = ReadOptions::File{desk.name, request.at("text")},
                              .reading = {.files = desk.files},
                              .rules = request.at("rules"),
                              .lengths = lengths_in(request),
                              .symmetry = request.value("symmetry", ""),
                              .difficulty = request.value("difficulty", ""),
                              .seed = request.at("seed")};
  if (!request.value("keep", true)) {
    Manuscript text = manuscript_in(request, desk);
    std::vector<std::size_t> placed;
    for (std::size_t index = 0; index < text.puzzle().clues.size(); ++index) {
      const Clue& clue = text.puzzle().clues[index];
      if (clue.origin == Origin::puzzle && !board_cells(clue).empty()) placed.push_back(index);
    }
    text.erase(placed);
    wanted.skeleton->bytes = text.text();
  }
  const app::GenerateResult result = app::generate(wanted, desk.job);
  if (result.verdict == Verdict::unknown) throw Interrupted();
  if (result.verdict == Verdict::none)
    throw InputError("the clues that are kept have no solution", "mend their conflict, or start from no clues");
  desk.emit({{"event", "text"}, {"text", result.made.text}, {"line", 0}});
}

// The list is sent again whenever it gets better.
void suggest(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const auto send = [&](const Suggestions& found) {
    Json event = suggestions_json(found);
    event["event"] = "suggestions";
    for (std::size_t i = 0; i < found.best.size(); ++i)
      event["suggestions"][i].update(
          {{"rule", found.best[i].clue.rule->name}, {"form", form_json(found.best[i].clue, puzzle)}});
    desk.emit(event);
  };
  const Wishes wishes{.rules = request.at("rules"),
                      .lengths = lengths_in(request),
                      .near = cells_in(request.value("near", Json::array()), puzzle.geometry),
                      .for_path = steps::difficulty_named(request.value("difficulty", "")),
                      .on_progress = send};
  const Suggestions found = suggest_clues(puzzle, wishes, desk.job);
  if (found.is_stopped) throw Interrupted();
  send(found);
}

}  // namespace satoku::protocol
