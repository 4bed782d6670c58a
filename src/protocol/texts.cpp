// The requests that give the page a new text: an edit, an import, and a generated puzzle.
#include <algorithm>
#include <iterator>
#include <set>

#include "app/convert.hpp"
#include "app/edit.hpp"
#include "app/generate.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/base64.hpp"
#include "language/charset.hpp"
#include "protocol/uses.hpp"
#include "recognize/draft.hpp"
#include "recognize/recognize.hpp"
#include "report/caveat.hpp"

namespace satoku::protocol {

void edit(const Json& request, const Desk& desk) {
  app::Manuscript text({desk.name, request.at("text")}, desk.files);
  int line = 0;
  if (request.contains("erase")) {
    text.erase(request["erase"]);
  } else if (request.contains("cells")) {
    const Json& digit = request.at("digit");
    text.give(cells_in(request["cells"], text.puzzle().geometry),
              digit.is_null() ? std::nullopt : std::optional(digit.get<int>()));
  } else {
    line = request.contains("replace") ? text.replace(request["replace"], request.at("clue"))
                                       : text.add(request.at("clue"));
  }
  desk.emit({{"event", "text"}, {"text", text.text()}, {"line", line}});
}

// A .sudoku text is passed on as it is, errors and all, since the editor is the place to mend those.
void import_text(const Json& request, const Desk& desk) {
  const std::string name = request.value("name", "the pasted text");
  const std::string bytes = request.contains("base64") ? decode_base64(request["base64"].get<std::string>())
                                                       : request.at("text").get<std::string>();
  const std::u32string text = decode_text(bytes, name);
  if (!is_other_format(text)) return desk.emit({{"event", "text"}, {"text", to_utf8(text)}, {"line", 0}});

  const auto rejected = request.value("rejected", std::set<std::string>());
  const Puzzle puzzle =
      read_puzzle(bytes, name, {.ignore_unsupported = true, .interpret = recognize::interpreter(desk.job, rejected)});
  Json event{{"event", "imported"},
             {"text", app::to_sudoku_file(puzzle).text},
             {"recognized", Json::array()},
             {"withdrawn", Json::array()}};
  event.update(recognition_fields(puzzle.open.recognition));
  std::vector<std::string> left = each(puzzle.open.parts, [](const OpenPart& part) { return part.words; });
  for (const Warning& warning : puzzle.open.warnings) {
    if (!warning.text.starts_with(recognize::warning_start)) left.push_back(warning.message());
  }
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
                              .seed = request.at("seed")};
  if (!request.value("keep", true)) {
    app::Manuscript text(*wanted.skeleton, desk.files);
    std::vector<std::size_t> placed;
    for (std::size_t index = 0; index < text.puzzle().clues.size(); ++index) {
      const Clue& clue = text.puzzle().clues[index];
      if (clue.origin == Origin::puzzle && !board_cells(clue).empty()) placed.push_back(index);
    }
    text.erase(placed);
    wanted.skeleton->bytes = text.text();
  }
  const std::string symmetry = request.value("symmetry", "");
  if (!symmetry.empty()) wanted.symmetry = symmetry == "mirror" ? Symmetry::mirror : Symmetry::rotation;
  for (const auto level : {steps::Difficulty::easy, steps::Difficulty::medium, steps::Difficulty::hard}) {
    if (request.value("difficulty", "") == to_string(level)) wanted.difficulty = level;
  }
  const app::GenerateResult result = app::generate(wanted, desk.job);
  if (result.verdict == Verdict::unknown) throw Interrupted();
  if (result.verdict == Verdict::none)
    throw InputError("the clues that are kept have no solution", "mend their conflict, or start from no clues");
  desk.emit({{"event", "text"}, {"text", result.made.text}, {"line", 0}});
}

}  // namespace satoku::protocol
