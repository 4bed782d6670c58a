// Boost splits the words into options and operands; the tables say what each means and where it is allowed.
#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "encodings/model/expressions.hpp"
#include "puzzle/suggest.hpp"

namespace satoku {
namespace {

namespace po = boost::program_options;

constexpr const char* see_help = "see 'satoku --help'";

template <class Rows>
std::vector<std::string> row_names(const Rows& rows, const std::string& prefix = "") {
  return each(rows, [&](const auto& row) { return prefix + std::string(row.name); });
}

// A typed grid may open with a border of dashes, which no option does.
std::vector<po::option> take_bordered_grid(std::vector<std::string>& words) {
  if (!words.front().starts_with("---")) return {};
  po::option operand;
  operand.value = operand.original_tokens = {words.front()};
  words.erase(words.begin());
  return {operand};
}

std::vector<po::option> split_arguments(const std::vector<std::string>& words) {
  po::options_description known;
  for (const Option& option : all_options()) {
    std::string names(option.name);
    if (option.letter != 0) names.append(1, ',').append(1, option.letter);
    if (option.value.empty()) {
      known.add_options()(names.c_str(), "");
    } else {
      known.add_options()(names.c_str(), po::value<std::string>(), "");
    }
  }
  // An abbreviation that works today would break when a new option starts the same way.
  constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words)
        .options(known)
        .style(style)
        .extra_style_parser(take_bordered_grid)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    const std::string word = error.get_option_name();
    throw InputError(fmt::format("there is no option '{}'", word),
                     suggest(word.substr(0, word.find('=')), row_names(all_options(), "--"), see_help));
  } catch (const po::error& error) {
    throw InputError(error.what(), see_help);
  }
}

const Command& command_named(const std::string& name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  if (found != all_commands().end()) return *found;
  const std::vector<std::string> names = row_names(all_commands());
  throw InputError(fmt::format("there is no command '{}'", name),
                   suggest(name, names, fmt::format("start with one of {}", fmt::join(names, ", "))));
}

void apply_option(const Option& option, const std::string& value, Options& options) try {
  option.apply(options, value);
  const auto& choices = option.choices;
  if (choices.empty() || std::ranges::count(choices, value) > 0) return;
  throw BadValue{fmt::format("{} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "), choices.back())};
} catch (const BadValue& bad) {
  throw InputError(fmt::format("--{} cannot be '{}'", option.name, value), "give " + bad.wanted);
}

void check_operands(const Command& command, const Options& options) {
  const std::vector<std::string>& given = options.operands;
  const std::string remedy = fmt::format("write 'satoku {}'", synopsis(command));
  if (given.size() > command.operands.size()) {
    throw InputError(fmt::format("'{}' is one argument too many", given[command.operands.size()]),
                     remedy + ", with quotes around text that has spaces");
  }
  if (given.size() < command.operands.size() && !command.operands[given.size()].starts_with('[')) {
    throw InputError(fmt::format("{} is missing", command.operands[given.size()]), remedy);
  }
  if (std::ranges::count(given, "-") + std::ranges::count(options.exclude, "-") +
          std::ranges::count(options.with, "-") + int{options.grid == "-"} >
      1) {
    throw InputError("standard input can be read only once", "give a file in place of one '-'");
  }
}

void check_way_of_solving(const Options& options) {
  if (options.all && options.random) throw InputError("--all and --random exclude each other", "give one of them");
  if (options.all && options.batch) throw InputError("--all and --batch exclude each other", "give one of them");
  if (options.limit && !options.all) throw InputError("solve takes --limit only with --all", "add --all");
  if (options.seed && !options.random) throw InputError("solve takes --seed only with --random", "add --random");
}

}  // namespace

std::vector<std::string> command_words(const std::string& line) {
  const std::string remedy = "give a program and its arguments, such as 'kissat -q'";
  std::vector<std::string> words;
  try {
    words = po::split_unix(line);
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("--solver-command cannot be read: {}", error.what()), remedy);
  }
  if (words.empty()) throw InputError("--solver-command names no program", remedy);
  return words;
}

Invocation parse_arguments(const std::vector<std::string>& words) {
  Invocation invocation;
  Options& options = invocation.options;
  std::vector<const Option*> used;
  for (const po::option& word : split_arguments(words)) {
    const std::string value = word.value.empty() ? "" : word.value.front();
    if (word.string_key.empty()) {
      options.operands.push_back(value);
    } else {
      used.push_back(&*std::ranges::find(all_options(), word.string_key, &Option::name));
      apply_option(*used.back(), value, options);
    }
  }

  std::vector<std::string>& operands = options.operands;
  if (!operands.empty() && operands.front() == "help") {
    options.help = true;
    operands.erase(operands.begin());
  }
  if (!operands.empty()) {
    invocation.command = &command_named(operands.front());
    operands.erase(operands.begin());
  }
  if (options.help || options.version) return invocation;
  if (invocation.command == nullptr) {
    throw InputError("a command is missing", fmt::format("try 'satoku unique PUZZLE', or {}", see_help));
  }

  const Command& command = *invocation.command;
  for (const Option* option : used) {
    if (command.takes(*option)) continue;
    throw InputError(fmt::format("{} has no option --{}", command.name, option->name),
                     fmt::format("see 'satoku {} --help'", command.name));
  }
  if (options.json && options.markdown)
    throw InputError("--json and --markdown exclude each other", "give one of them");
  if (!options.solver.command.empty() && options.solver.engine != SolverChoice::Engine::automatic)
    throw InputError("--solver and --solver-command exclude each other", "give one of them");
  if (options.estimate && options.limit)
    throw InputError("--estimate and --limit exclude each other", "give --timeout to end an estimate sooner");
  if (options.force && !options.output) throw InputError("--force goes only with -o", "add -o FILE");
  if (command.name == "solve") check_way_of_solving(options);
  check_operands(command, options);
  return invocation;
}

}  // namespace satoku
