// Every option and how its value is read, declared once for the parser and the help.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <climits>
#include <limits>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

template <class Number>
Number number_within(std::string_view text, Number least, Number most, const std::string& wanted) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= least && number <= most) return number;
  throw BadValue{wanted};
}

std::pair<int, int> rows_by_columns(const std::string& text) {
  const std::string wanted = fmt::format("1 to {}, or rows x columns as in 6x8", max_grid_size);
  const auto side = [&](std::string_view part) { return number_within(part, 1, max_grid_size, wanted); };
  const std::size_t cross = text.find_first_of("xX");
  return {side(text.substr(0, cross)), side(cross == std::string::npos ? text : text.substr(cross + 1))};
}

std::pair<int, int> lengths_in(std::string_view text) {
  const std::string wanted = fmt::format("a number of cells up to {}, or a range such as 3..6", max_board_size);
  const std::size_t gap = text.find_first_of(".-");
  const int fewest = number_within(text.substr(0, gap), 1, max_board_size, wanted);
  if (gap == std::string_view::npos) return {fewest, fewest};
  return {fewest, number_within(text.substr(gap + (text.substr(gap).starts_with("..") ? 2 : 1)), fewest, max_board_size,
                                wanted)};
}

std::vector<std::string_view> engine_names() {
  if (has_cadical()) return {"auto", "cryptominisat", "cadical"};
  return {"auto", "cryptominisat"};
}

SolverChoice::Engine engine_named(const std::string& name) {
  if (name == "auto") return SolverChoice::Engine::automatic;
  if (name == "cryptominisat") return SolverChoice::Engine::cryptominisat;
  if (name == "cadical" && !has_cadical())
    throw InputError("this build has no CaDiCaL", "install libcadical-dev, and build again");
  return SolverChoice::Engine::cadical;
}

template <auto field>
void enable(Options& to, const std::string& /*value*/) {
  to.*field = true;
}

template <auto field>
void assign(Options& to, const std::string& value) {
  to.*field = value;
}

template <auto field>
void append(Options& to, const std::string& value) {
  (to.*field).push_back(value);
}

template <class Number>
auto number(std::optional<Number> Options::*field, const char* wanted, std::type_identity_t<Number> least = 1,
            std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
  return [=](Options& to, const std::string& value) { to.*field = number_within(value, least, most, wanted); };
}

}  // namespace

const std::vector<Option>& all_options() {
  using Given = const std::string&;
  static const std::vector<Option> options = {
      {"show", "LAYER", "Print a layer's values too, such as row-cycle or psycho. May be repeated.",
       append<&Options::show>},
      {"all", "", "Print every solution as it is found, or with --next every step that is open.",
       enable<&Options::all>},
      {"random", "", "Pick a solution by chance.", enable<&Options::random>},
      {"next", "", "Give only the next step, as a hint.", enable<&Options::next>},
      {"goal", "EXPRESSION", "Find the easiest way to this fact, or a solution in which it fails.",
       assign<&Options::goal>},
      {"max-size", "N", "Stop before a step that is larger than this, and show the candidates there.",
       number(&Options::max_size, "a whole number above 0, such as 3")},
      {"counts", "N", "Count up to N solutions for each candidate, and mark those that would make the puzzle unique.",
       number(&Options::counts, "a whole number above 0, such as 10")},
      {"each", "", "Ask about each clue with a ? on its own, as if the other such clues said nothing.",
       enable<&Options::each>},
      {"estimate", "", "Estimate the count by sampling, for 5 seconds or until --timeout.", enable<&Options::estimate>},
      {"limit", "N", "Go no further than N solutions.",
       number(&Options::limit, "a whole number above 0, such as 1000")},
      {"seed", "N", "Start the random choices from N. The same seed gives the same result.",
       number(&Options::seed, "a whole number from 0 to 18446744073709551615", 0)},
      {"exclude", "GRID", "Add the clause that rules out this solution. May be repeated.", append<&Options::exclude>},
      {"plain", "", "Use the plain encoding of certificates, which is the same in every release.",
       enable<&Options::plain>},
      {"proof", "DIR", "Write a certificate into this folder, for 'satoku verify' or any DRAT checker.",
       assign<&Options::proof>},
      {"rules", "NAMES",
       "Use clues of these rules, ours or your own, as in 'thermo, cage on row-cycle'. May be repeated.",
       append<&Options::rules>},
      {"length", "CELLS", "Give lines, cages and diagonals so many cells: 4, or 3..6.",
       [](Options& to, Given cells) { to.lengths = lengths_in(cells); }},
      {"near", "CELLS", "Suggest only clues on or beside these cells, as in r1c1,r5c4-r5c6.", assign<&Options::near>},
      {"count", "N", "Give N of them.", number(&Options::count, "a whole number from 1 to 1000", 1, 1000)},
      {"overlay",
       "WHAT",
       "Draw a solution, candidates, a difference, a conflict or thick fog.",
       assign<&Options::overlay>,
       {"solution", "candidates", "difference", "conflict", "fog"}},
      {"cycle", "CELL", "Draw a solution, and this cell's cycle in its row.", assign<&Options::cycle>},
      {"pointer", "CELL", "Draw a solution, and this cell's psycho pointer.", assign<&Options::pointer>},
      {"size", "SIZE", "Make a grid of this many rows and columns: 6, or 6x8. The default is 9.",
       [](Options& to, Given size) { to.size = rows_by_columns(size); }},
      {"step", "N", "Draw this step of the solving path.", number(&Options::step, "a number that `steps` shows")},
      {"difficulty",
       "LEVEL",
       "Aim at a solving path whose steps are easy, medium or hard.",
       assign<&Options::difficulty>,
       {"easy", "medium", "hard"}},
      {"symmetry",
       "KIND",
       "Make the clues' cells symmetric: rotation (a half turn) or mirror (left and right).",
       assign<&Options::symmetry>,
       {"rotation", "mirror"}},
      {"parts", "N", "Write N puzzles.", number(&Options::parts, "a whole number from 1 to 100000", 1, 100'000)},
      {"port", "N", "Listen on this port, or with 0 on any free one.",
       number(&Options::port, "a whole number from 0 to 65535", 0, 65'535)},
      {"no-browser", "", "Only print the address.", enable<&Options::no_browser>},
      {"grid", "GRID", "Make this the solution.", assign<&Options::grid>},
      {"to",
       "FORMAT",
       "Write a .sudoku file (sudoku, the default) or a playable link (sudokupad).",
       assign<&Options::format>,
       {"sudoku", "sudokupad"}},
      {"output",
       "FILE",
       "Write to FILE, once all is ready. A puzzle there is kept, unless --force is given. For split, a new folder.",
       assign<&Options::output>,
       {},
       'o'},
      {"force", "", "Let -o replace a puzzle file, or the parts of an earlier split.", enable<&Options::force>},
      {"json", "", "Print the result as one line of JSON.", enable<&Options::json>},
      {"markdown", "", "Print the reference as a Markdown page.", enable<&Options::markdown>},
      {"batch", "", "Read one puzzle a line, and print one result a line. The time-out is for each.",
       enable<&Options::batch>},
      {"watch", "", "Run again whenever the file, or one that it includes, is saved. Ctrl-C ends.",
       enable<&Options::watch>},
      {"with", "CLUES", "Add clues, unknowns and definitions: a .sudoku file, or the text itself. May be repeated.",
       append<&Options::with>},
      {"recognize", "", "Guess the clues behind a link's drawings and rule text, and list the guesses in the result.",
       enable<&Options::recognize>},
      {"ignore-unsupported", "", "Leave out the rules of a link that cannot be read, and name them in the result.",
       enable<&Options::ignore_unsupported>},
      {"solver", "NAME", "cryptominisat, cadical, or auto: satoku's own search first, and those for a hard puzzle.",
       [](Options& to, Given name) { to.solver.engine = engine_named(name); }, engine_names()},
      {"solver-command", "COMMAND", "Run this DIMACS solver. The formula's file replaces {}, or comes last.",
       [](Options& to, Given line) { to.solver.command = command_words(line); }},
      {"threads", "N", "Use at most N cores; all by default. With 1, the output is repeatable.",
       [](Options& to, Given count) {
         to.solver.threads = number_within(count, 1U, UINT_MAX, "a whole number above 0, such as 1");
       }},
      {"stats", "", "Report the formula's size, the conflicts, and the time by stage.", enable<&Options::stats>},
      {"timeout", "SECONDS", "Give up after this long, and show what was found so far.",
       number(&Options::timeout, "seconds above 0, such as 30 or 0.5", std::numeric_limits<double>::min())},
      {"help", "", "Show this help.", enable<&Options::help>, {}, 'h'},
      {"version", "", "Show the versions of satoku and of its SAT solver.", enable<&Options::version>},
  };
  return options;
}

}  // namespace satoku
