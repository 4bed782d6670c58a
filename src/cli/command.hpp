// What a command is, and what it is given to work with.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"
#include "report/palette.hpp"
#include "serve/file_stamp.hpp"

namespace satoku {

enum class Exit { yes = 0, no = 1, bad_input = 2, gave_up = 3, fault = 4 };

struct Options {
  std::vector<std::string> operands;  // those after the command's name
  bool help = false;
  bool version = false;
  bool json = false;
  bool markdown = false;
  bool batch = false;
  bool stats = false;
  bool all = false;
  bool each = false;
  bool random = false;
  bool estimate = false;
  bool next = false;
  bool watch = false;
  bool plain = false;
  bool ignore_unsupported = false;
  bool recognize = false;
  bool no_browser = false;
  std::optional<int> port;
  std::vector<std::string> with;
  std::optional<std::string> goal;
  std::optional<double> timeout;
  std::optional<std::uint64_t> counts;
  std::optional<std::uint64_t> limit;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> show;
  std::vector<std::string> exclude;
  std::vector<std::string> rules;
  std::optional<std::pair<int, int>> lengths;  // the fewest cells, and the most
  std::optional<std::string> near;
  std::optional<int> count;
  std::string overlay;
  std::optional<std::string> cycle;
  std::optional<std::string> pointer;
  std::optional<std::pair<int, int>> size;  // rows and columns
  std::string symmetry;
  std::optional<int> parts;
  std::optional<int> max_size;
  std::optional<int> step;
  std::string difficulty;
  std::string format;  // of --to
  std::optional<std::string> grid;
  std::optional<std::string> proof;
  std::optional<std::string> output;  // "-" is standard output
  bool force = false;
  FileStamp* own_output = nullptr;  // of what this watch wrote last; all its runs share it
  SolverChoice solver{.threads = available_cores()};

  bool writes_file() const { return output && output != "-" && output != "/dev/stdout"; }
};

// Both streams throw std::system_error when a write fails.
struct Context {
  const Options& options;
  std::ostream& out;  // results
  std::ostream& err;  // messages
  Palette palette;    // for `out`
  Job& job;
  int batch_line = 0;  // of the puzzle, in a batch
};

// What an option throws for a value that it does not take.
struct BadValue {
  std::string wanted;  // "a whole number above 0, such as 3"
};

struct Option {
  std::string_view name;
  std::string_view value;  // "SECONDS"; empty for a flag
  std::string_view help;
  std::function<void(Options&, const std::string& value)> apply;  // throws BadValue or InputError
  std::vector<std::string_view> choices;                          // all its values, if they are few
  char letter = 0;
};

// The first operand of a PuzzleCommand is the puzzle, which is read for it.
using PuzzleCommand = Exit (*)(const Puzzle&, Context&);
using PlainCommand = Exit (*)(Context&);

// What the open parts of a puzzle mean for a command's result.
enum class Reliance {
  solutions,  // it is incomplete, unless a stored solution settles them
  rules,      // it is incomplete: the command must not wait for a solver
  own,        // the command decides
};

struct Command {
  std::string_view name;
  std::vector<std::string_view> operands;  // "GRID", or "[NAME]" if it may be left out
  std::string_view summary;
  std::string_view details;
  std::vector<std::string_view> options;
  std::vector<std::string_view> examples;  // the overall help shows the first
  std::variant<PuzzleCommand, PlainCommand> run;
  Reliance reliance = Reliance::solutions;  // of a PuzzleCommand
  bool takes_blanks = false;                // its puzzle may have a `?`

  bool takes(const Option& option) const;
};

const std::vector<Command>& all_commands();
const std::vector<Option>& all_options();

// The tables laid out as help.
std::string synopsis(const Command& command);  // "check PUZZLE GRID"
std::string overall_help();
std::string command_help(const Command& command);

}  // namespace satoku
