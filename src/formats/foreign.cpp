#include "formats/foreign.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace satoku {
namespace {

constexpr std::string_view decimal_figures = "0123456789";

// Parameters such as 3x3, 9jk or 6dh, and then a colon and the game, or # and a seed. 3x3::k: is JSudoku's, for ISS.
bool is_tatham_id(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz");
  if (end == std::string_view::npos || line.find_first_of(decimal_figures) != 0 || end > 12) return false;
  const std::string_view game = line.substr(end + 1);
  if (game.empty() || game.find_first_of(" \t:") != std::string_view::npos) return false;
  if (line[end] == '#') return game.size() > 4 && line.find_first_not_of(decimal_figures) < end;
  return line[end] == ':' && game.size() > 4 && game.find_first_not_of("0123456789.") != std::string_view::npos;
}

// :0000:x:...+4..:
bool is_hodoku_entry(std::string_view line) {
  return line.starts_with(':') && line.find_first_not_of(decimal_figures, 1) == 5 && std::ranges::count(line, ':') > 3;
}

}  // namespace

std::optional<std::string_view> foreign_format(std::string_view text) {
  using Signature = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Signature, 12> signatures{{
      {"SAVEFILE:", "a saved game of Simon Tatham's puzzles"},
      {"pzprv3", "a puzz.link file"},
      {"SumoCueV", "a SumoCue killer"},
      {"<?xml", "an XML file"},
      {"<opensudoku", "an OpenSudoku file"},
      {"<!DOCTYPE", "a web page"},
      {"<!doctype", "a web page"},
      {"<html", "a web page"},
      {"<svg", "a picture"},
      {"{\\rtf", "rich text"},
      {"%PDF-", "a PDF file"},
      {"p cnf ", "a DIMACS formula"},
  }};
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  for (const auto& [start, name] : signatures) {
    if (text.starts_with(start)) return name;
  }
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  if (is_tatham_id(line)) return "a game ID of Solo or another of Simon Tatham's puzzles";
  if (is_hodoku_entry(line)) return "an entry of a HoDoKu library";
  return std::nullopt;
}

}  // namespace satoku
