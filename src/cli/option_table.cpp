// Every option and how its value is read, declared once for the parser and the help.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

template <class Number>
Number positive_number(const std::string& text, std::string_view option, const std::string& remedy) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number) || number <= 0) {
    throw InputError(fmt::format("--{} cannot be '{}'", option, text), remedy);
  }
  return number;
}

std::uint64_t seed_number(const std::string& text) {
  if (text == "0") return 0;
  return positive_number<std::uint64_t>(text, "seed", "give a whole number from 0 to 18446744073709551615");
}

std::pair<int, int> rows_by_columns(const std::string& text) {
  const auto side = [&](std::string_view part) {
    int length = 0;
    const char* const end = std::from_chars(part.data(), part.data() + part.size(), length).ptr;
    if (end == part.data() + part.size() && length >= 1 && length <= max_grid_size) return length;
    throw InputError(fmt::format("--size cannot be '{}'", text),
                     fmt::format("give 1 to {}, or rows x columns as in 6x8", max_grid_size));
  };
  const std::size_t cross = text.find_first_of("xX");
  return {side(text.substr(0, cross)), side(cross == std::string::npos ? text : text.substr(cross + 1))};
}

SolverChoice::Engine engine_named(const std::string& name) {
  if (name == "auto") return SolverChoice::Engine::automatic;
  if (name == "cryptominisat") return SolverChoice::Engine::cryptominisat;
  if (name != "cadical")
    throw InputError(fmt::format("--solver cannot be '{}'", name), "give auto, cryptominisat or cadical");
  if (!has_cadical()) throw InputError("this build has no CaDiCaL", "install libcadical-dev, and build again");
  return SolverChoice::Engine::cadical;
}

}  // namespace

const std::vector<Option>& all_options() {
  using Given = const std::string&;
  static const std::vector<Option> options = {
      {.name = "show",
       .value = "LAYER",
       .help = "Print a layer's values too, such as row-cycle or psycho. May be repeated.",
       .apply = [](Options& to, Given layer) { to.show.push_back(layer); }},
      {.name = "all",
       .help = "Print every solution, as it is found.",
       .apply = [](Options& to, Given) { to.all = true; }},
      {.name = "random", .help = "Pick a solution by chance.", .apply = [](Options& to, Given) { to.random = true; }},
      {.name = "counts",
       .value = "N",
       .help = "Count up to N solutions for each candidate, and mark those that would make the puzzle unique.",
       .apply =
           [](Options& to, Given number) {
             to.counts = positive_number<std::uint64_t>(number, "counts", "give a whole number above 0, such as 10");
           }},
      {.name = "limit",
       .value = "N",
       .help = "Go no further than N solutions.",
       .apply =
           [](Options& to, Given number) {
             to.limit = positive_number<std::uint64_t>(number, "limit", "give a whole number above 0, such as 1000");
           }},
      {.name = "seed",
       .value = "N",
       .help = "Start the random choices from N. The same seed gives the same result.",
       .apply = [](Options& to, Given number) { to.seed = seed_number(number); }},
      {.name = "exclude",
       .value = "GRID",
       .help = "Add the clause that rules out this solution. May be repeated.",
       .apply = [](Options& to, Given grid) { to.exclude.push_back(grid); }},
      {.name = "plain",
       .help = "Use the plain encoding of certificates, which is the same in every release.",
       .apply = [](Options& to, Given) { to.plain = true; }},
      {.name = "proof",
       .value = "DIR",
       .help = "Write a certificate into this folder, for 'satoku verify' or any DRAT checker.",
       .apply = [](Options& to, Given folder) { to.proof = folder; }},
      {.name = "rules",
       .value = "NAMES",
       .help = "Place clues of these rules, ours or your own, with commas between them. May be repeated.",
       .apply =
           [](Options& to, Given names) {
             for (std::size_t begin = 0, end = 0; end < names.size(); begin = end + 1) {
               end = std::min(names.find_first_of(", ", begin), names.size());
               if (end > begin) to.rules.push_back(names.substr(begin, end - begin));
             }
           }},
      {.name = "overlay",
       .value = "WHAT",
       .help = "Draw a result too: solution, candidates, difference or conflict.",
       .apply =
           [](Options& to, Given what) {
             if (what != "solution" && what != "candidates" && what != "difference" && what != "conflict") {
               throw InputError(fmt::format("--overlay cannot be '{}'", what),
                                "give solution, candidates, difference or conflict");
             }
             to.overlay = what;
           }},
      {.name = "cycle",
       .value = "CELL",
       .help = "Draw a solution, and this cell's cycle in its row.",
       .apply = [](Options& to, Given cell) { to.cycle = cell; }},
      {.name = "pointer",
       .value = "CELL",
       .help = "Draw a solution, and this cell's psycho pointer.",
       .apply = [](Options& to, Given cell) { to.pointer = cell; }},
      {.name = "size",
       .value = "SIZE",
       .help = "Make a grid of this many rows and columns: 6, or 6x8. The default is 9.",
       .apply = [](Options& to, Given size) { to.size = rows_by_columns(size); }},
      {.name = "symmetry",
       .value = "KIND",
       .help = "Make the clues' cells symmetric: rotation (a half turn) or mirror (left and right).",
       .apply =
           [](Options& to, Given kind) {
             if (kind != "rotation" && kind != "mirror")
               throw InputError(fmt::format("--symmetry cannot be '{}'", kind), "give rotation or mirror");
             to.symmetry = kind;
           }},
      {.name = "parts",
       .value = "N",
       .help = "Write N puzzles.",
       .apply =
           [](Options& to, Given number) {
             const std::string remedy = "give a whole number from 1 to 100000";
             to.parts = positive_number<int>(number, "parts", remedy);
             if (*to.parts > 100'000) throw InputError(fmt::format("--parts cannot be '{}'", number), remedy);
           }},
      {.name = "grid",
       .value = "GRID",
       .help = "Make this the solution.",
       .apply = [](Options& to, Given grid) { to.grid = grid; }},
      {.name = "to",
       .value = "FORMAT",
       .help = "Write a .sudoku file (sudoku, the default) or a playable link (sudokupad).",
       .apply =
           [](Options& to, Given format) {
             to.to_sudokupad = format == "sudokupad";
             if (!to.to_sudokupad && format != "sudoku")
               throw InputError(fmt::format("--to cannot be '{}'", format), "give sudoku or sudokupad");
           }},
      {.name = "output",
       .letter = 'o',
       .value = "FILE",
       .help = "Write to FILE, which is replaced only once all is written. For split, a new folder.",
       .apply =
           [](Options& to, Given path) {
             to.output = path;
             to.has_output = true;
           }},
      {.name = "json",
       .help = "Print the result as one line of JSON.",
       .apply = [](Options& to, Given) { to.json = true; }},
      {.name = "markdown",
       .help = "Print the reference as a Markdown page.",
       .apply = [](Options& to, Given) { to.markdown = true; }},
      {.name = "batch",
       .help = "Read one puzzle a line, and print one result a line. The time-out is for each.",
       .apply = [](Options& to, Given) { to.batch = true; }},
      {.name = "watch",
       .help = "Run again whenever the file, or one that it includes, is saved. Ctrl-C ends.",
       .apply = [](Options& to, Given) { to.watch = true; }},
      {.name = "with",
       .value = "FILE",
       .help = "Add the clues, unknowns and definitions of this .sudoku file. May be repeated.",
       .apply = [](Options& to, Given file) { to.with.push_back(file); }},
      {.name = "ignore-unsupported",
       .help = "Leave out the rules of a link that cannot be read, and name them in the result.",
       .apply = [](Options& to, Given) { to.ignore_unsupported = true; }},
      {.name = "solver",
       .value = "NAME",
       .help = "cryptominisat, cadical, or auto: the first, and then the second for a hard puzzle.",
       .apply = [](Options& to, Given name) { to.solver.engine = engine_named(name); }},
      {.name = "solver-command",
       .value = "COMMAND",
       .help = "Run this DIMACS solver. The formula's file replaces {}, or comes last.",
       .apply = [](Options& to, Given line) { to.solver.command = command_words(line); }},
      {.name = "threads",
       .value = "N",
       .help = "Use at most N cores; all by default. With 1, the output is repeatable.",
       .apply =
           [](Options& to, Given number) {
             to.solver.threads = positive_number<unsigned>(number, "threads", "give a whole number above 0, such as 1");
           }},
      {.name = "stats",
       .help = "Report the formula's size, the conflicts, and the time by stage.",
       .apply = [](Options& to, Given) { to.stats = true; }},
      {.name = "timeout",
       .value = "SECONDS",
       .help = "Give up after this long, and show what was found so far.",
       .apply =
           [](Options& to, Given seconds) {
             to.timeout = positive_number<double>(seconds, "timeout", "give seconds above 0, such as 30 or 0.5");
           }},
      {.name = "help", .letter = 'h', .help = "Show this help.", .apply = [](Options& to, Given) { to.help = true; }},
      {.name = "version",
       .help = "Show the versions of satoku and of its SAT solver.",
       .apply = [](Options& to, Given) { to.version = true; }},
  };
  return options;
}

}  // namespace satoku
