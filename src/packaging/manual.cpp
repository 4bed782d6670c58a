// Lays out the command table as roff, for satoku.1.in.
#include <fmt/format.h>

#include <vector>

#include "cli/command.hpp"
#include "fields.hpp"
#include "language/libraries.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

// Dashes and quotes stay ASCII, so that they can be pasted into a shell. A full stop cannot start a request.
std::string roff(std::string_view text) {
  static const std::map<char, std::string> escapes = {{'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"}, {'"', "\\(dq"},
                                                      {'`', "\\(ga"}, {'^', "\\(ha"}, {'~', "\\(ti"},  {'\n', " "}};
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) escaped += escapes.contains(letter) ? escapes.at(letter) : std::string(1, letter);
  return escaped;
}

std::string bold(std::string_view text) { return fmt::format("\\fB{}\\fR", roff(text)); }

std::string bold_flag(const Option& option) { return bold(fmt::format("--{}", option.name)); }

std::string command_section(const Command& command) {
  std::vector<std::string> flags;
  for (const Option& option : all_options()) {
    if (command.takes(option)) flags.push_back(bold_flag(option));
  }
  std::string text = fmt::format(".SS {}\n{}.\n{}\n.PP\nOptions: {}\n.PP\n.RS 4\n.EX\n", roff(synopsis(command)),
                                 roff(command.summary), roff(command.details), fmt::join(flags, ", "));
  for (const std::string_view example : command.examples) text += fmt::format("satoku {}\n", roff(example));
  return text + ".EE\n.RE\n";
}

std::string option_paragraph(const Option& option) {
  const std::string letter = option.letter == 0 ? "" : bold(std::string{'-', option.letter}) + ", ";
  const std::string value = option.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(option.value));
  return fmt::format(".TP\n{}{}{}\n{}\n", letter, bold_flag(option), value, roff(option.help));
}

}  // namespace

TemplateFields manual_fields() {
  TemplateFields fields{{"@VERSION@", program_version()}};
  for (const Command& command : all_commands()) fields["@COMMAND_SECTIONS@"] += command_section(command);
  for (const Option& option : all_options()) fields["@OPTION_PARAGRAPHS@"] += option_paragraph(option);
  std::vector<std::string> libraries;
  for (const EmbeddedFile& library : shipped_libraries()) libraries.push_back(bold(library.name));
  fields["@LIBRARIES@"] = fmt::to_string(fmt::join(libraries, ", "));
  return fields;
}

}  // namespace satoku
