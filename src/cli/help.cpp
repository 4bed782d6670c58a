// Lays out the command table as help.
#include <fmt/format.h>

#include "cli/command.hpp"
#include "language/plain_text.hpp"

namespace satoku {
namespace {

constexpr std::string_view about_puzzles = "PUZZLE is a file, - for standard input, or the puzzle's text itself.\n";

std::string help_row(const std::string& label, std::string_view meaning) {
  constexpr std::size_t label_width = 24;
  return fmt::format("  {:<{}} {}\n", label, label_width, wrapped(meaning, label_width + 3));
}

std::string option_row(const Option& option) {
  const std::string letter = option.letter == 0 ? "" : fmt::format("-{}, ", option.letter);
  return help_row(fmt::format("{}--{} {}", letter, option.name, option.value), option.help);
}

}  // namespace

std::string synopsis(const Command& command) {
  return fmt::format("{} {}", command.name, fmt::join(command.operands, " "));
}

std::string overall_help() {
  std::string text =
      "satoku solves variant sudoku, and proves a solution unique, with a SAT solver.\n\n"
      "Usage: satoku COMMAND PUZZLE [options]\n";
  text.append(about_puzzles).append("\nCommands:\n");
  for (const Command& command : all_commands()) text += help_row(synopsis(command), command.summary);
  text += "\nOptions ('satoku COMMAND --help' shows which a command takes):\n";
  for (const Option& option : all_options()) text += option_row(option);
  text += "\nExamples:\n";
  for (const Command& command : all_commands()) text += fmt::format("  satoku {}\n", command.examples.front());
  return text + "\nExit codes: 0 yes, 1 no, 2 bad input, 3 no verdict, 4 a fault of ours or the system.\n";
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("Usage: satoku {} [options]\n\n{}\n", synopsis(command),
                                 wrapped(fmt::format("{}. {}", command.summary, command.details), 0));
  if (!command.operands.empty() && command.operands.front() == "PUZZLE") text += about_puzzles;
  text += "\nOptions:\n";
  for (const Option& option : all_options()) {
    if (command.takes(option)) text += option_row(option);
  }
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples) text += fmt::format("  satoku {}\n", example);
  return text;
}

}  // namespace satoku
