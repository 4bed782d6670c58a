// Rewrites token by token: bare keys, short keys, single quotes, `t` and `f`, colours, and empty slots.
#include "formats/sudokupad/compact.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <map>

namespace satoku {
namespace {

// Only of what the reader names; the others keep their short names.
std::string_view long_scl_key(std::string_view key) {
  static const std::map<std::string_view, std::string_view> keys = {{"ce", "cells"},
                                                                    {"re", "regions"},
                                                                    {"ca", "cages"},
                                                                    {"v", "value"},
                                                                    {"l", "lines"},
                                                                    {"a", "arrows"},
                                                                    {"t", "title"},
                                                                    {"o", "overlays"},
                                                                    {"u", "underlays"},
                                                                    {"ct", "center"},
                                                                    {"cs", "cellSize"},
                                                                    {"vd", "videos"},
                                                                    {"d", "duration"},
                                                                    {"wp", "wayPoints"},
                                                                    {"c", "color"},
                                                                    {"c1", "borderColor"},
                                                                    {"c2", "backgroundColor"},
                                                                    {"w", "width"},
                                                                    {"h", "height"},
                                                                    {"r", "rounded"},
                                                                    {"te", "text"},
                                                                    {"d2", "d"}};
  const auto found = keys.find(key);
  return found == keys.end() ? key : found->second;
}

std::string json_of_bare_value(const std::string& word) {
  if (word == "t" || word == "true") return "true";
  if (word == "f" || word == "false") return "false";
  if (word == "null" || word == "undefined") return "null";
  const bool is_whole = word.find_first_not_of("0123456789") == std::string::npos;
  return is_whole && word.size() < 6 && !word.starts_with('0') ? word : '"' + word + '"';  // "0" reads as a number too
}

// Consumes the string that `text` starts with.
std::string take_scl_string(std::string_view& text) {
  const char quote = text.front();
  std::string json = "\"";
  std::size_t i = 1;
  for (; i < text.size() && text[i] != quote; ++i) {
    if (text[i] == '\\' && i + 1 < text.size()) {
      if (text[++i] != '\'') json += '\\';
    } else if (text[i] == '"') {
      json += '\\';
    }
    json += text[i];
  }
  text.remove_prefix(std::min(i + 1, text.size()));
  return json + '"';
}

}  // namespace

bool is_compact_scl(std::string_view text) {
  return text.size() > 1 && text[0] == '{' && std::isalpha(static_cast<unsigned char>(text[1])) != 0;
}

std::string json_of_compact_scl(std::string_view text) {
  std::string json;
  while (!text.empty()) {
    const char c = text.front();
    const std::size_t length = std::min(text.find_first_of("{}[],:'\" \t\r\n"), text.size());
    if (c == '\'' || c == '"') {
      json += take_scl_string(text);
    } else if (length > 0) {
      const std::string word(text.substr(0, length));
      text.remove_prefix(length);
      json += text.starts_with(':') ? '"' + std::string(long_scl_key(word)) + '"' : json_of_bare_value(word);
    } else {
      if ((c == ',' && json.ends_with('[')) || ((c == ',' || c == ']') && json.ends_with(','))) json += "{}";
      if (std::isspace(static_cast<unsigned char>(c)) == 0) json += c;
      text.remove_prefix(1);
    }
  }
  return json;
}

}  // namespace satoku
