// None of this makes a clue, so what is odd here is dropped rather than refused.
#include "formats/site_notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace satoku {
namespace {

void store_solution(std::vector<std::optional<int>> digits, Puzzle& puzzle) {
  for (std::optional<int>& digit : digits) {
    if (digit == 0) digit.reset();
  }
  if (digits.size() == puzzle.geometry.cells().size()) puzzle.stored_solution = std::move(digits);
}

}  // namespace

void read_note(std::string_view name, const std::string& text, Puzzle& puzzle) {
  if (text.empty()) return;
  std::string one_line = text;
  std::ranges::replace_if(
      one_line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  if (name == "title") puzzle.title = one_line;
  if (name == "author") puzzle.author = one_line;
  if ((name == "rules" || name == "ruleset") && puzzle.rules != text) {
    puzzle.rules += (puzzle.rules.empty() ? "" : "\n") + text;
  }
  if (name != "solution") return;
  std::vector<std::optional<int>> digits;
  for (const char c : text) digits.push_back(c >= '0' && c <= '9' ? std::optional(c - '0') : std::nullopt);
  store_solution(std::move(digits), puzzle);
}

void read_notes(const JsonReader& object, Puzzle& puzzle) {
  if (!object.is_object()) return;
  for (const std::string_view name : {"title", "author", "rules", "ruleset", "solution"}) {
    const JsonReader note = object[name];
    if (note.is_string()) read_note(name, note.string(), puzzle);
    if (!note.is_array()) continue;
    std::vector<std::optional<int>> digits;
    for (const JsonReader& item : note.items()) {
      digits.push_back(item.as_integer());
      if (name != "solution" && item.is_string()) read_note(name, item.string(), puzzle);
    }
    if (name == "solution") store_solution(std::move(digits), puzzle);
  }
}

bool read_cage_note(const std::string& label, Puzzle& puzzle) {
  if (label == "FOW" || label == "FOGLIGHT") return true;
  const std::size_t colon = label.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (colon == 0 || colon == std::string::npos || label[colon] != ':') return false;
  const std::string name = label.substr(0, colon);
  const bool is_look = name.starts_with("msg") || name.starts_with("bgimage") || name.starts_with("fog");
  const auto notes = {"title", "author", "rules", "ruleset", "solution", "source"};
  if (!is_look && std::ranges::find(notes, name) == notes.end()) return false;  // it may be a rule
  read_note(name, label.substr(std::min(label.find_first_not_of(' ', colon + 1), label.size())), puzzle);
  return true;
}

void warn_of_unread(const JsonReader& member, Puzzle& puzzle) {
  puzzle.warnings.push_back(fmt::format("`{}` is not read; add any rule behind it with --with FILE", member.path()));
}

void warn_of_flags(const JsonReader& metadata, std::initializer_list<std::string_view> obeyed, Puzzle& puzzle) {
  if (!metadata.is_object()) return;
  for (const std::string& key : metadata.keys()) {
    const std::string value = metadata[key].dump();
    const bool is_set = value == "true" || value == "\"true\"";
    if (is_set && std::ranges::find(obeyed, key) == obeyed.end()) warn_of_unread(metadata[key], puzzle);
  }
}

void warn_of_drawings(std::string_view kind, int count, Puzzle& puzzle) {
  if (count == 0) return;
  puzzle.warnings.push_back(
      fmt::format("`{}` holds {} drawing{} with no logic; add any rule behind {} with --with FILE", kind, count,
                  count == 1 ? "" : "s", count == 1 ? "it" : "them"));
}

void warn_of_rule_text(Puzzle& puzzle) {
  if (puzzle.rules.find_first_not_of(" \t\r\n") == std::string::npos) return;
  puzzle.warnings.emplace_back("the rule text is not read; add any rule that is stated only there with --with FILE");
}

}  // namespace satoku
