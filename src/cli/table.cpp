// Every command and option, declared once for the parser and the help.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/commands/commands.hpp"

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
       .help = "Draw clues of these rules, with commas between them. May be repeated.",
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
       .value = "N",
       .help = "Make a grid of N rows and columns. The default is 9.",
       .apply =
           [](Options& to, Given side) {
             to.size = positive_number<int>(side, "size", "give a whole number above 0, such as 6");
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
       .help = "Write to FILE, which is replaced only once all is written.",
       .apply = [](Options& to, Given path) { to.output = path; }},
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

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands = {
      {.name = "solve",
       .operands = {"PUZZLE"},
       .summary = "Find a solution",
       .details = "Prints one solution and its solution code. There may be others: 'satoku unique' tells.",
       .options = {"show", "all", "limit", "random", "seed", "batch", "json", "solver", "stats", "timeout"},
       .examples = {"solve puzzle.sudoku --show row-cycle", "solve '1.....2..3.....4' --json",
                    "solve puzzle.sudoku --all --limit 10", "solve 'size: 9' --random --seed 7"},
       .run = solve_command},
      {.name = "unique",
       .operands = {"PUZZLE"},
       .summary = "Prove that there is exactly one solution",
       .details = "Solves, rules that solution out, and solves again. If there is a second solution, prints both and "
                  "marks where they differ.",
       .options = {"proof", "show", "batch", "json", "solver", "stats", "timeout"},
       .examples = {"unique puzzle.sudoku", "unique puzzle.sudoku --proof certificate",
                    "unique puzzle.sudoku --timeout 60 --json", "unique grids.txt --batch"},
       .run = unique_command},
      {.name = "verify",
       .operands = {"PUZZLE", "DIR"},
       .summary = "Check a certificate, without a solver",
       .details = "Checks that the solution obeys the rules, that the formula is this puzzle's, and that the proof "
                  "refutes it. DIR is what 'satoku unique --proof DIR' wrote.",
       .options = {"show", "json", "stats", "timeout"},
       .examples = {"verify puzzle.sudoku certificate"},
       .run = verify_command},
      {.name = "candidates",
       .operands = {"PUZZLE"},
       .summary = "Show the digits that each cell takes in some solution",
       .details =
           "Prints exact pencil marks: every digit shown is part of a solution, and no other is. After a time-out, "
           "the digits not yet decided stand in ( ).",
       .options = {"show", "counts", "batch", "json", "solver", "stats", "timeout"},
       .examples = {"candidates puzzle.sudoku --watch", "candidates puzzle.sudoku --counts 10",
                    "candidates puzzle.sudoku --show row-cycle"},
       .run = candidates_command},
      {.name = "count",
       .operands = {"PUZZLE"},
       .summary = "Count the solutions",
       .details = "Finds the solutions one by one. A complete count is exit 0, even of none.",
       .options = {"limit", "batch", "json", "solver", "stats", "timeout"},
       .examples = {"count puzzle.sudoku --limit 1000", "count 'size: 4'"},
       .run = count_command},
      {.name = "generate",
       .operands = {"[SKELETON]"},
       .summary = "Make a unique puzzle with no spare clue",
       .details = "Draws clues of the rules that --rules names, or fills each ? in the clues of SKELETON, or both. "
                  "Adds givens only as a last resort.",
       .options = {"rules", "size", "grid", "seed", "output", "json", "stats", "timeout"},
       .examples = {"generate --rules cycle-killer,cycle-shaded --seed 1",
                    "generate skeleton.sudoku --grid grid.txt -o puzzle.sudoku"},
       .run = generate_command},
      {.name = "check",
       .operands = {"PUZZLE", "GRID"},
       .summary = "Name the clues that a filled grid breaks",
       .details = "Uses plain arithmetic and no solver. GRID is a full grid, or a solution as --json prints it.",
       .options = {"json", "timeout"},
       .examples = {"check puzzle.sudoku grid.txt", "check 'size: 4' 1234341221434321"},
       .run = check_command},
      {.name = "explain",
       .operands = {"PUZZLE", "[CELL=VALUE]"},
       .summary = "Name the clues that conflict, or rule a digit out",
       .details =
           "For a broken puzzle, quotes a set of clues that cannot all hold, and from which none can be dropped. "
           "With CELL=VALUE, quotes such a set that rules the value out, or prints a solution that has it.",
       .options = {"show", "json", "solver", "stats", "timeout"},
       .examples = {"explain puzzle.sudoku", "explain puzzle.sudoku r3c4=5"},
       .run = explain_command},
      {.name = "minimize",
       .operands = {"PUZZLE"},
       .summary = "List the clues that a unique puzzle can spare",
       .details = "Each clue listed can go on its own. With -o, drops clues until none is spare, givens first, and "
                  "writes that puzzle with your comments, order and layout.",
       .options = {"output", "json", "solver", "stats", "timeout", "watch"},
       .examples = {"minimize puzzle.sudoku -o minimal.sudoku", "minimize puzzle.sudoku --json"},
       .run = minimize_command},
      {.name = "convert",
       .operands = {"PUZZLE"},
       .summary = "Write the puzzle as a .sudoku file or a SudokuPad link",
       .details = "The file has the same solutions. The link has rule text, drawings for the rules that SudokuPad "
                  "lacks, and the solution if it is proved unique.",
       .options = {"to", "output", "solver", "timeout"},
       .examples = {"convert puzzle.sudoku --to sudokupad", "convert link.txt -o puzzle.sudoku"},
       .run = convert_command},
      {.name = "render",
       .operands = {"PUZZLE"},
       .summary = "Draw the puzzle as SVG",
       .details = "Draws the grid and its clues, with the title, the rule text and a legend. A rule with no picture "
                  "of its own gets a labelled outline.",
       .options = {"output", "overlay", "cycle", "pointer", "solver", "timeout"},
       .examples = {"render puzzle.sudoku -o puzzle.svg", "render puzzle.sudoku --overlay difference -o two.svg",
                    "render puzzle.sudoku --cycle r4c5 -o cycle.svg"},
       .run = render_command},
      {.name = "split",
       .operands = {"PUZZLE"},
       .summary = "Share out the solutions among several puzzles",
       .details = "Writes part-1.sudoku and so on into the new folder that -o names, and prints their paths. Each "
                  "solution belongs to exactly one part.",
       .options = {"parts", "output", "stats", "timeout"},
       .examples = {"split puzzle.sudoku --parts 8 -o parts"},
       .run = split_command},
      {.name = "dimacs",
       .operands = {"PUZZLE"},
       .summary = "Write the puzzle as CNF for any SAT solver",
       .details =
           "The same puzzle gives the same bytes. Comments map the variables to cells. If GRID is a solution and "
           "the formula with --exclude GRID is unsatisfiable, then it is the only one.",
       .options = {"exclude", "plain", "output", "stats", "timeout"},
       .examples = {"dimacs puzzle.sudoku -o puzzle.cnf", "dimacs puzzle.sudoku --exclude grid.txt | cadical"},
       .run = dimacs_command},
      {.name = "decode",
       .operands = {"PUZZLE", "MODEL"},
       .summary = "Turn another SAT solver's output into a checked grid",
       .details =
           "MODEL is a file, or -, in the format of the SAT competition or of MiniSat. A model is checked against "
           "every clue. An UNSAT cannot be checked: it is the other solver's word.",
       .options = {"show", "json", "timeout"},
       .examples = {"decode puzzle.sudoku model.txt", "dimacs puzzle.sudoku | cadical | satoku decode puzzle.sudoku -"},
       .run = decode_command},
      {.name = "rules",
       .operands = {"[NAME]"},
       .summary = "List the rules and layers, or explain one",
       .details = "Shows how each rule is written, what it means, and an example.",
       .options = {"json", "markdown"},
       .examples = {"rules cycle-killer", "rules"},
       .run = rules_command},
  };
  return commands;
}

bool Command::takes(const Option& option) const {
  if (option.name == "watch" && name == "split") return false;  // its folder can be written only once
  if (option.name == "watch" && std::holds_alternative<PuzzleCommand>(run)) return true;
  if (option.name == "with" || option.name == "ignore-unsupported") {
    return !operands.empty() && operands.front() == "PUZZLE";
  }
  if (option.name == "threads" || option.name == "solver-command")
    return std::ranges::find(options, "solver") != options.end();
  return option.name == "help" || std::ranges::find(options, option.name) != options.end();
}

}  // namespace satoku
