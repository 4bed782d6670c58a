// The files and the link that the page hands to the user.
#include <fmt/core.h>

#include <algorithm>
#include <boost/iostreams/stream.hpp>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "formats/shared_text.hpp"
#include "formats/sudoku/sources.hpp"
#include "protocol/uses.hpp"

namespace satoku::protocol {
namespace {

constexpr std::streamsize piece_bytes = 1 << 16;
constexpr std::streamsize max_export_megabytes = 512;  // the browser holds it all

// A formula or a proof, which is ASCII, leaves in pieces.
struct PieceSink {
  using char_type = char;
  using category = boost::iostreams::sink_tag;

  std::streamsize write(const char* bytes, std::streamsize size) const {
    if ((*sent += size) > max_export_megabytes << 20)
      throw InputError(fmt::format("the file is over {} MB", max_export_megabytes), "write it from the command line");
    desk->emit({{"event", "file"}, {"name", name}, {"text", std::string_view(bytes, static_cast<std::size_t>(size))}});
    return size;
  }

  const Desk* desk;
  std::string name;
  std::streamsize* sent;
};

// For someone who has no other file.
std::string whole_text(const Json& request, const Desk& desk) {
  const auto& text = request.at("text").get_ref<const std::string&>();
  return includes_files(text) ? app::to_sudoku_file(puzzle_in(request, desk, true)).text : text;
}

void warn_of_unworded(const Puzzle& puzzle, Json& warnings) {
  for (const auto& rule : puzzle.own_rules) {
    const auto is_its_clue = [&](const Clue& clue) { return clue.rule == rule; };
    if (puzzle.shown.rules.empty() && rule->look.wording.empty() && std::ranges::any_of(puzzle.clues, is_its_clue))
      warnings += fmt::format(
          "{} has no sentence for players, so they see its definition; add one to its `draw` with `says`", rule->name);
  }
}

}  // namespace

void export_puzzle(const Json& request, const Desk& desk) {
  const std::string format = request.value("format", "");
  Json done{{"event", "exported"}, {"text", ""}, {"warnings", Json::array()}};
  if (format == "share") {  // a work in progress need not be a puzzle yet
    done["text"] = packed_fragment(whole_text(request, desk));
    return desk.emit(done);
  }
  const Puzzle puzzle = puzzle_in(request, desk);
  std::streamsize sent = 0;
  const auto write = [&](const std::string& name, const std::function<void(std::ostream&)>& fill) {
    boost::iostreams::stream<PieceSink> out(PieceSink{&desk, name, &sent}, piece_bytes);
    out.exceptions(std::ios::badbit);
    fill(out);
    out.flush();
  };
  if (format == "link") {
    const app::Conversion link = app::to_sudokupad_link(app::settled(puzzle, desk.job), desk.job);
    done.update({{"text", link.text}, {"warnings", link.warnings}});
  } else if (format == "svg") {
    const app::Picture picture = app::render(puzzle, {.overlay = request.value("overlay", "")}, desk.job);
    if (picture.stopped) throw Interrupted();
    if (picture.svg.empty()) throw InputError("there is no solution to draw", "export the puzzle without one");
    done.update({{"text", picture.svg}, {"warnings", picture.warnings}});
  } else if (format == "dimacs") {
    if (is_open(puzzle)) done["warnings"] += "the formula lacks what is still open: " + open_summary(puzzle);
    write("formula.cnf", [&](std::ostream& out) { app::dimacs(puzzle, {}, false, out, desk.job); });
  } else if (format == "certificate") {
    if (!puzzle.open.parts.empty())
      throw InputError("a certificate must be about the whole puzzle",
                       "close what is still open: " + open_summary(puzzle));
    done["text"] = whole_text(request, desk);
    const Verdict verdict = app::certify(puzzle_in(done, desk), {}, write, desk.job).outcome.verdict;
    if (verdict == Verdict::unknown) throw Interrupted();
    if (verdict == Verdict::multiple)
      throw InputError("the puzzle has several solutions, so there is nothing to certify", "make it unique first");
  } else {
    throw InputError("there is no such format", "reload the page");
  }
  if (format == "link" || format == "svg") warn_of_unworded(puzzle, done["warnings"]);
  desk.emit(done);
}

}  // namespace satoku::protocol
