// Finds a link's payload, and undoes what was done to it on the way. Where that is ambiguous we try each reading: a
// wrong one does not unpack to JSON.
#include "formats/site_link.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <cstddef>
#include <vector>

#include "formats/lz_string.hpp"
#include "formats/sudokupad/compact.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

constexpr std::string_view link_spaces = " \t\r\n";
constexpr std::size_t longest_short_id = 24;

bool link_has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// On one line and with no escapes, even those escaped twice. A line break stays as '\n', since it may stand for a '+'.
std::string unescaped_link(std::string text) {
  std::erase(text, '\r');
  boost::erase_all(text, "\u200B");
  std::string plain;
  for (const char c : text) {
    plain += c;
    for (;;) {
      const std::size_t tail = plain.size() - std::min<std::size_t>(plain.size(), 4);
      const std::size_t percent = plain.find('%', tail);
      if (percent == std::string::npos) break;
      const std::string hex = boost::erase_all_copy(plain.substr(percent + 1), "\n");
      unsigned byte = 0;
      if (hex.size() != 2 || std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr != hex.data() + 2) break;
      plain.resize(percent);
      plain += static_cast<char>(byte);
    }
  }
  return plain;
}

// The position after `word`, which line breaks may interrupt, if it stands at `at`.
std::optional<std::size_t> after_word(std::string_view link, std::size_t at, std::string_view word) {
  for (const char c : word) {
    at = link.find_first_not_of(link_spaces, at);
    if (at == std::string_view::npos || link[at++] != c) return std::nullopt;
  }
  return at;
}

std::optional<std::size_t> after_query_key(std::string_view link, std::string_view key) {
  for (std::size_t at = 0; (at = link.find_first_of("?&#;", at)) != std::string_view::npos;) {
    if (const auto value = after_word(link, ++at, key)) return value;
  }
  return std::nullopt;
}

std::size_t sudokupad_id_start(std::string_view link) {
  if (const auto value = after_query_key(link, "puzzleid=")) return *value;
  const std::size_t scheme = link.find("://");
  const std::size_t slash = link.find('/', scheme == std::string_view::npos ? 0 : scheme + 3);
  if (!link_has(link.substr(0, slash), ".")) return 0;  // an id on its own
  if (slash == std::string_view::npos) return link.size();
  return after_word(link, slash, "/sudoku/").value_or(slash + 1);
}

std::string link_payload(const std::string& link) {
  if (link_has(link, "penpa") || after_query_key(link, "m=edit") || after_query_key(link, "m=solve")) {
    throw InputError("a Penpa+ link holds a drawing, and no rules that we can read",
                     "set the puzzle in f-puzzles or SudokuMaker, or write it as a .sudoku file");
  }
  for (const std::string_view key : {"load=", "puzzle="}) {
    if (const auto value = after_query_key(link, key)) return link.substr(*value);
  }
  const std::size_t id = sudokupad_id_start(link);
  const bool is_long = std::min(link.find('?', id), link.size()) - id > longest_short_id;
  if (is_long && after_word(link, id, "scf")) {
    throw InputError("we cannot read SudokuPad's packed scf format",
                     "export the puzzle from the tool that it was set in, or write it as a .sudoku file");
  }
  for (const std::string_view format : {"fpuzzles", "fpuz", "scl", "ctc"}) {
    const auto data = after_word(link, id, format);
    if (data && (is_long || format.starts_with('f'))) return link.substr(*data);
  }
  throw InputError("this is a short link: it holds no puzzle data, and satoku uses no network",
                   "open it in a browser and export the long link: one with `?load=` from f-puzzles, `?puzzle=` from "
                   "SudokuMaker, or `/fpuzzles` or `/scl` from SudokuPad");
}

// Settings run over lines only in a link that is wrapped anyway, and a line that names a rule is no part of them.
bool are_settings(std::string_view tail, bool is_wrapped) {
  for (std::size_t at = 0; (at = tail.find('\n', at)) != std::string_view::npos;) {
    ++at;
    if (!is_wrapped || find_rule(tail.substr(at, tail.find('\n', at) - at))) return false;
  }
  return !link_has(tail, " ");
}

// Without the comments, settings, padding, quotes and punctuation that may follow it. Any other text stays, and is
// refused when the payload is unpacked.
std::string bare_payload(std::string payload) {
  if (link_has(payload, "://")) throw InputError("there is more than one link here", "give one, or use --batch");
  for (bool more = true; more;) {
    payload.erase(payload.find_last_not_of(link_spaces) + 1);
    const std::size_t last_break = payload.rfind('\n');
    more = last_break != std::string::npos && payload[last_break + 1] == '#';
    if (more) payload.erase(last_break);
  }
  const std::size_t settings = std::min(payload.find_first_of("?&#"), payload.size());
  if (are_settings(std::string_view(payload).substr(settings), payload.find('\n') < settings)) payload.resize(settings);
  payload.erase(payload.find_last_not_of(" \t\n=$\\>)]\"'`|*.,;!”’»…") + 1);
  return payload;
}

std::vector<std::string> payload_readings(const std::string& payload) {
  std::string unindented;
  for (const char c : payload) {
    if (!unindented.ends_with('\n') || !link_has(" \t>", {&c, 1})) unindented += c;
  }
  const auto reading = [](const std::string& text, std::string_view line_break, std::string_view space) {
    return boost::replace_all_copy(boost::replace_all_copy(text, "\n", line_break), " ", space);
  };
  const std::string plain = reading(payload, "", "+");
  return {plain, reading(unindented, "", "+"), reading(unindented, "+", "+"), reading(unindented, "", ""),
          boost::replace_all_copy(plain, "/", "//")};
}

JsonReader parse_either_notation(std::string_view text, const std::string& file_name) {
  return JsonReader::parse(is_compact_scl(text) ? json_of_compact_scl(text) : text, file_name);
}

JsonReader unpack_payload(std::string_view text, const std::string& file_name) {
  std::optional<InputError> first_error;
  for (const std::string& payload : payload_readings(bare_payload(link_payload(unescaped_link(std::string(text)))))) {
    try {
      return parse_either_notation(decompress(payload), file_name);
    } catch (const InputError& error) {
      if (!first_error) first_error = error;
    }
  }
  throw InputError(first_error.value());
}

// In lower case; empty unless the text starts as an address does.
std::string host_of(std::string_view link) {
  const std::size_t scheme = link.substr(0, link.find('.')).find("://");
  if (scheme != std::string_view::npos) link.remove_prefix(scheme + 3);
  std::string host(link.substr(0, link.find_first_of("/?#: \t\r\n")));
  boost::to_lower(host, std::locale::classic());
  const bool is_name = host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos;
  const std::size_t dot = host.rfind('.');
  const bool has_domain = dot != std::string::npos && dot > 0 && host.size() - dot > 2 && host.front() != '.' &&
                          host.find_first_of("0123456789-", dot) == std::string::npos;
  return is_name && (has_domain || scheme != std::string_view::npos) ? host : "";
}

// Any site may host a copy of a tool that we read. So only a link that fails is put down to its site.
JsonReader unpack_link(std::string_view text, const std::string& file_name) try {
  return unpack_payload(text, file_name);
} catch (const InputError&) {
  static constexpr std::array tools = {"f-puzzles", "sudokumaker", "sudokupad", "crackingthecryptic", "penpa"};
  static constexpr std::array shorteners = {"tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "tiny.cc", "git.io"};
  const std::string host = host_of(text);
  const std::string_view address = text.substr(0, text.find_first_of("?#"));
  const bool is_ours = std::ranges::any_of(tools, [&](const char* tool) { return link_has(address, tool); }) ||
                       std::ranges::count(shorteners, host) > 0 || link_has(text, "=N4") ||
                       after_query_key(text, "m=edit") || after_query_key(text, "m=solve");
  if (host.empty() || is_ours) throw;
  throw InputError("we cannot read the links of " + host,
                   "type the grid or write a .sudoku file, or give a link of f-puzzles, SudokuMaker, SudokuPad or ISS");
}

}  // namespace

std::string_view link_start(std::string_view text) {
  const auto skip = [&](std::size_t count) { text.remove_prefix(std::min(count, text.size())); };
  for (skip(text.find_first_not_of(link_spaces)); text.starts_with('#'); skip(text.find_first_not_of(link_spaces))) {
    skip(text.find('\n'));
  }
  if (text.starts_with('[') && link_has(text, "](")) skip(text.find("]("));
  skip(text.find_first_not_of(" \t\r\n<([]\"'`|*“‘«"));
  return text;
}

bool is_link_or_json(std::string_view text) {
  static constexpr std::array starts = {
      "http://",          "https://",       "www.",         "f-puzzles.com/",
      "sudokumaker.app/", "sudokupad.app/", "tinyurl.com/", "app.crackingthecryptic.com/",
      "fpuzzlesN4",       "fpuzN4",         "sclN4",        "ctcN4"};
  text = link_start(text);
  if (text.starts_with('{')) return true;
  if (after_query_key(text, "q=")) return false;  // ISS
  if (link_has(text.substr(0, text.find_first_of("?\n")), "sudokuwiki.org/") && after_query_key(text, "bd="))
    return false;  // a typed grid
  const std::string host = host_of(text);
  const std::string_view first_word = text.substr(0, text.find_first_of(link_spaces));
  if (!host.empty() && (link_has(first_word, "://") || link_has(first_word, "?")) && link_has(first_word, "/"))
    return true;  // and no path of a file
  return std::ranges::any_of(starts, [&](const char* start) { return text.starts_with(start); });
}

JsonReader unpack_json(std::string_view text, const std::string& file_name) {
  text = link_start(text);
  return text.starts_with('{') ? parse_either_notation(text, file_name) : unpack_link(text, file_name);
}

}  // namespace satoku
