// satoku convert, render, split, dimacs and decode: a puzzle in another form.
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <optional>
#include <ostream>

#include "app/uses.hpp"
#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/output_folder.hpp"
#include "cli/report.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "report/caveat.hpp"

namespace satoku {

Exit convert_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  std::optional<OutputFile> file = open_output(options, context.job.stop());
  const bool is_link = options.format == "sudokupad";
  auto [text, stopped, warnings] =
      is_link ? app::to_sudokupad_link(app::settled(puzzle, context.job), context.job) : app::to_sudoku_file(puzzle);
  if (is_link) text += '\n';
  context.job.enter(Stage::writing);
  for (const std::string& warning : warnings) print_warning(warning, context);
  if (file || !options.json) put_out(text, file, context);
  if (options.json) {
    Puzzle told = puzzle;
    for (const std::string& warning : warnings) warn(told, warning);
    print_json({{"puzzle", text}}, told, context);
  }
  return stopped ? Exit::gave_up : Exit::yes;
}

Exit render_command(const Puzzle& as_read, Context& context) {
  const Options& options = context.options;
  const std::string suffix = std::filesystem::path(options.output.value_or("")).extension().string();
  if (suffix == ".png" || suffix == ".jpg" || suffix == ".jpeg" || suffix == ".pdf") {
    throw InputError(fmt::format("render writes SVG, not {}", suffix),
                     "name a .svg file, and convert that with rsvg-convert or a browser");
  }
  std::optional<OutputFile> file = open_output(options, context.job.stop());
  const bool shows_result =
      (!options.overlay.empty() && options.overlay != "fog") || options.cycle || options.pointer || options.step;
  const Puzzle puzzle = shows_result ? app::settled(as_read, context.job) : as_read;
  const app::Picture picture =
      app::render(puzzle, {options.overlay, options.cycle, options.pointer, options.step}, context.job);
  if (picture.svg.empty()) {
    context.err << fmt::format("satoku: {}, so no picture was written\n", picture.why_not);
    return picture.stopped ? Exit::gave_up : as_far_as_read(Exit::no, puzzle);
  }
  for (const std::string& warning : picture.warnings) print_warning(warning, context);
  put_out(picture.svg, file, context);
  return shows_result ? as_far_as_read(Exit::yes, puzzle) : Exit::yes;
}

Exit split_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (!options.parts) throw InputError("--parts is missing", "say how many, as in --parts 8");
  const std::string output = options.output.value_or("");
  if (output == "-" || output.empty()) throw InputError("-o is missing", "name a new folder, as in -o parts");
  const auto is_replaceable = [&](const std::filesystem::path& file) {
    return options.force && file.filename().string().starts_with("part-") && file.extension() == ".sudoku";
  };
  const OutputFolder folder(output, is_replaceable, "name a new folder; --force replaces one of parts alone");
  std::vector<std::string> paths = app::split(puzzle, *options.parts, folder.writer(context.job.stop()), context.job);
  folder.commit();
  // A program that reads the paths needs them exact.
  const std::filesystem::path shown_folder = ::isatty(STDOUT_FILENO) == 1 ? harmless(output) : output;
  for (std::string& path : paths) path = (shown_folder / path).string();
  if (options.json) {
    print_json({{"parts", paths}}, puzzle, context);
  } else {
    for (const std::string& path : paths) context.out << path << '\n';
  }
  return Exit::yes;
}

Exit dimacs_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  const std::stop_token& stop = context.job.stop();
  const auto excluded = each(options.exclude, [&](const std::string& argument) {
    const Input grid = file_or_text(argument, stop);
    return read_solution(grid.bytes, grid.name, puzzle);
  });
  std::optional<OutputFile> file = open_output(options, stop);
  app::dimacs(puzzle, excluded, options.plain, file ? file->stream() : context.out, context.job);
  if (file) file->commit();
  return Exit::yes;
}

Exit decode_command(const Puzzle& puzzle, Context& context) {
  const Input output = read_input(context.options.operands[1], context.job.stop());
  const app::Answer answer = app::decode(puzzle, output, context.options.show, context.job);
  if (answer.outcome.verdict == Verdict::unknown) {
    throw_if_stopped(context.job.stop());
    context.err << "satoku: the other solver gave up\n";
  }
  if (answer.outcome.verdict != Verdict::none) return report_answer(answer, puzzle, context);
  const std::string verdict =
      context.palette.paint(Tone::bad, "No solution") + ", apart from any that --exclude ruled out";
  print_result({{"verdict", "none"}, {"solutions", Json::array()}, {"checked", false}},
               with_caveat(verdict, puzzle) + "This UNSAT is the other solver's word: satoku has not checked it.\n",
               puzzle, context);
  return Exit::no;
}

}  // namespace satoku
