// The requests that give the page a new text: an import, a generated puzzle, and clues to add.
#include <algorithm>
#include <set>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/base64.hpp"
#include "formats/shared_text.hpp"
#include "language/charset.hpp"
#include "language/sizes.hpp"
#include "protocol/uses.hpp"
#include "recognize/recognize.hpp"
#include "report/caveat.hpp"
#include "report/suggestions.hpp"

namespace satoku::protocol {
namespace {

std::optional<Lengths> lengths_in(const Json& request) {
  if (!request.contains("lengths")) return std::nullopt;
  const Lengths lengths = request["lengths"];
  if (lengths.first >= 1 && lengths.first <= lengths.second && lengths.second <= max_board_size) return lengths;
  throw InputError("no clue can have that many cells", "give the fewest, and then the most");
}

}  // namespace

// A .sudoku text is passed on as it is, errors and all, since the editor is the place to mend those.
void import_text(const Json& request, const Desk& desk) {
  const std::string name = request.value("name", "the pasted text");
  const std::string bytes = request.contains("base64") ? decode_base64(request["base64"].get<std::string>())
                                                       : request.at("text").get<std::string>();
  std::string text = to_utf8(decode_text(bytes, name));
  if (const auto shared = shared_text(text)) text = to_utf8(decode_text(*shared, name));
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
  desk.emit({{"event", "generated"},
             {"text", result.made.text},
             {"added", result.made.added},
             {"warnings", each(result.made.puzzle.open.warnings, [](const Warning& one) { return one.text; })}});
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
