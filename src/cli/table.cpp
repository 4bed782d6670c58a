// Every command, declared once for the parser and the help.
#include <algorithm>

#include "cli/command.hpp"
#include "cli/commands/commands.hpp"

namespace satoku {
namespace {

using OptionNames = std::vector<std::string_view>;

OptionNames joined_options(std::initializer_list<OptionNames> groups) {
  OptionNames all;
  for (const OptionNames& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace

const std::vector<Command>& all_commands() {
  static const OptionNames reading{"with", "recognize", "ignore-unsupported", "watch", "timeout"};
  static const OptionNames solving{"solver", "solver-command", "threads", "stats"};
  static const std::vector<Command> commands = {
      {.name = "solve",
       .operands = {"PUZZLE"},
       .summary = "Find a solution",
       .details = "Prints one solution and its solution code. There may be others: 'satoku unique' tells.",
       .options = joined_options({{"show", "all", "limit", "random", "seed", "batch", "json"}, reading, solving}),
       .examples = {"solve puzzle.sudoku --show row-cycle", "solve '1.....2..3.....4' --json",
                    "solve puzzle.sudoku --all --limit 10", "solve 'size: 9' --random --seed 7"},
       .run = solve_command},
      {.name = "unique",
       .operands = {"PUZZLE"},
       .summary = "Prove that there is exactly one solution",
       .details = "Solves, rules that solution out, and solves again. If there is a second solution, prints both and "
                  "marks where they differ.",
       .options = joined_options({{"proof", "show", "batch", "json"}, reading, solving}),
       .examples = {"unique puzzle.sudoku", "unique puzzle.sudoku --proof certificate",
                    "unique puzzle.sudoku --timeout 60 --json", "unique grids.txt --batch"},
       .run = unique_command,
       .reliance = Reliance::own},
      {.name = "verify",
       .operands = {"PUZZLE", "DIR"},
       .summary = "Check a certificate, without a solver",
       .details = "Checks that the solution obeys the rules, that the formula is this puzzle's, and that the proof "
                  "refutes it. DIR is what 'satoku unique --proof DIR' wrote.",
       .options = joined_options({{"show", "json", "stats"}, reading}),
       .examples = {"verify puzzle.sudoku certificate"},
       .run = verify_command,
       .reliance = Reliance::own},
      {.name = "candidates",
       .operands = {"PUZZLE"},
       .summary = "Show what each cell, and each ? in a clue, can be",
       .details =
           "Prints exact pencil marks: every digit shown is part of a solution, and no other is. After a time-out, "
           "the digits not yet decided stand in ( ). Write ? for the number of a clue, as in `cage ? r1c1 r1c2`, to "
           "list the values that leave a solution.",
       .options = joined_options({{"show", "counts", "each", "batch", "json"}, reading, solving}),
       .examples = {"candidates puzzle.sudoku --watch", "candidates puzzle.sudoku --counts 10",
                    "candidates puzzle.sudoku --show row-cycle", "candidates puzzle.sudoku --with 'cage ? r1c1 r1c2'"},
       .run = candidates_command,
       .takes_blanks = true},
      {.name = "count",
       .operands = {"PUZZLE"},
       .summary = "Count the solutions",
       .details = "Finds the solutions one by one. A complete count is exit 0, even of none. So is an estimate, "
                  "but it is exit 3 if solutions are too rare to sample.",
       .options = joined_options({{"estimate", "limit", "batch", "json"}, reading, solving}),
       .examples = {"count puzzle.sudoku --limit 1000", "count puzzle.sudoku --estimate", "count 'size: 4'"},
       .run = count_command},
      {.name = "suggest",
       .operands = {"PUZZLE"},
       .summary = "Rank the clues that could be added",
       .details = "Tries clues of the rules that --rules names, and lists those that leave the fewest solutions. With "
                  "--difficulty, it lists those with which steps of that level get furthest.",
       .options = joined_options(
           {{"rules", "near", "length", "difficulty", "count", "seed", "json", "threads", "stats"}, reading}),
       .examples = {"suggest puzzle.sudoku --rules thermo",
                    "suggest puzzle.sudoku --rules cage --near r5c5 --length 2..3",
                    "suggest puzzle.sudoku --rules renban --difficulty medium"},
       .run = suggest_command},
      {.name = "generate",
       .operands = {"[SKELETON]"},
       .summary = "Make a unique puzzle",
       .details = "Places clues of the rules that --rules names, or fills each ? in the clues of SKELETON, or both. "
                  "It adds givens only as a last resort. No clue that it adds can go without the puzzle losing its one "
                  "solution or, with --difficulty, its path.",
       .options = {"rules", "length", "count", "size", "symmetry", "difficulty", "with", "grid", "seed", "output",
                   "force", "json", "threads", "stats", "timeout", "show"},
       .examples = {"generate --rules cycle-killer,cycle-shaded --difficulty medium",
                    "generate my-rules.sudoku --rules ledger --symmetry rotation",
                    "generate skeleton.sudoku --grid grid.txt -o puzzle.sudoku"},
       .run = generate_command},
      {.name = "check",
       .operands = {"PUZZLE", "GRID"},
       .summary = "Name the clues that a grid breaks",
       .details = "Uses plain arithmetic and no solver. GRID is a typed grid, or a solution as --json prints it. One "
                  "with blanks that breaks nothing so far is partial, with exit 3.",
       .options = joined_options({{"json"}, reading}),
       .examples = {"check puzzle.sudoku grid.txt", "check 'size: 4' 1234341221434321"},
       .run = check_command,
       .reliance = Reliance::rules},
      {.name = "steps",
       .operands = {"PUZZLE", "[GRID]"},
       .summary = "Show how a person would solve it",
       .details = "Takes the smallest step that it can find at each point, for any rule. On a puzzle that is not "
                  "unique it goes as far as logic does, and on a broken one to the contradiction. GRID has the digits "
                  "and pencil marks so far, and any that are wrong are named.",
       .options = joined_options({{"next", "all", "goal", "max-size", "json", "batch", "threads", "stats"}, reading}),
       .examples = {"steps puzzle.sudoku", "steps puzzle.sudoku --max-size 3"},
       .run = steps_command},
      {.name = "explain",
       .operands = {"PUZZLE", "[SUPPOSITION]"},
       .summary = "Name the clues that conflict, or that rule something out",
       .details =
           "For a broken puzzle, quotes a set of clues that cannot all hold, and from which none can be dropped. "
           "With a SUPPOSITION, which is r3c4=5 or any expression, quotes such a set that rules it out, or prints a "
           "solution in which it holds.",
       .options = joined_options({{"show", "json"}, reading, solving}),
       .examples = {"explain puzzle.sudoku", "explain puzzle.sudoku r3c4=5",
                    "explain puzzle.sudoku 'row_cycle(r5c2) == 3'"},
       .run = explain_command},
      {.name = "minimize",
       .operands = {"PUZZLE"},
       .summary = "List the clues that a unique puzzle can spare",
       .details = "Each clue listed can go on its own. With -o, drops clues until none is spare, givens first, and "
                  "writes that puzzle with your comments, order and layout.",
       .options = joined_options({{"output", "force", "json"}, reading, solving}),
       .examples = {"minimize puzzle.sudoku -o minimal.sudoku", "minimize puzzle.sudoku --json"},
       .run = minimize_command},
      {.name = "convert",
       .operands = {"PUZZLE"},
       .summary = "Write the puzzle as a .sudoku file or a SudokuPad link",
       .details = "The file has the same solutions. The link has rule text, drawings for the rules that SudokuPad "
                  "lacks, and the solution if it is proved unique.",
       .options = joined_options({{"to", "output", "force", "json"}, reading, solving}),
       .examples = {"convert puzzle.sudoku --to sudokupad", "convert link.txt -o puzzle.sudoku"},
       .run = convert_command,
       .reliance = Reliance::own},
      {.name = "render",
       .operands = {"PUZZLE"},
       .summary = "Draw the puzzle as SVG",
       .details = "Draws the grid and its clues, with the title, the rule text and a legend. A rule with no picture "
                  "of its own is drawn as a cage, a line, marks or an outside clue.",
       .options = joined_options({{"output", "force", "overlay", "cycle", "pointer", "step"}, reading, solving}),
       .examples = {"render puzzle.sudoku -o puzzle.svg", "render puzzle.sudoku --overlay difference -o two.svg",
                    "render puzzle.sudoku --cycle r4c5 -o cycle.svg"},
       .run = render_command,
       .reliance = Reliance::own},
      {.name = "split",
       .operands = {"PUZZLE"},
       .summary = "Share out the solutions among several puzzles",
       .details = "Writes part-1.sudoku and so on into the new folder that -o names, and prints their paths. Each "
                  "solution belongs to exactly one part.",
       .options = {"parts", "output", "force", "threads", "stats", "timeout", "json", "with", "recognize",
                   "ignore-unsupported"},
       .examples = {"split puzzle.sudoku --parts 8 -o parts"},
       .run = split_command,
       .reliance = Reliance::rules},
      {.name = "dimacs",
       .operands = {"PUZZLE"},
       .summary = "Write the puzzle as CNF for any SAT solver",
       .details =
           "The same puzzle gives the same bytes. Comments map the variables to cells, and name the answer's for "
           "model counters. If GRID is a solution and the formula with --exclude GRID is unsatisfiable, then it is the "
           "only one.",
       .options = joined_options({{"exclude", "plain", "output", "force", "stats"}, reading}),
       .examples = {"dimacs puzzle.sudoku -o puzzle.cnf", "dimacs puzzle.sudoku --exclude grid.txt | cadical"},
       .run = dimacs_command,
       .reliance = Reliance::rules},
      {.name = "decode",
       .operands = {"PUZZLE", "MODEL"},
       .summary = "Turn another SAT solver's output into a checked grid",
       .details =
           "MODEL is a file, or -, in the format of the SAT competition or of MiniSat. A model is checked against "
           "every clue. An UNSAT cannot be checked: it is the other solver's word.",
       .options = joined_options({{"show", "json"}, reading}),
       .examples = {"decode puzzle.sudoku model.txt", "dimacs puzzle.sudoku | cadical | satoku decode puzzle.sudoku -"},
       .run = decode_command,
       .reliance = Reliance::rules},
      {.name = "serve",
       .operands = {"[FILE]"},
       .summary = "Set a puzzle in the browser",
       .details =
           "Prints an address on this computer, and opens it. The page has the board beside the text, and checks "
           "each edit. It saves to FILE, which may be new.",
       .options = {"port", "no-browser"},
       .examples = {"serve puzzle.sudoku", "serve --port 0 --no-browser"},
       .run = serve_command},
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
  return option.name == "help" || std::ranges::find(options, option.name) != options.end();
}

}  // namespace satoku
