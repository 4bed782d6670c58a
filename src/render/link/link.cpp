// Writes the rule text, chooses the format, and packs its data into a URL.
#include "render/link/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "formats/lz_string.hpp"
#include "queries/search.hpp"
#include "render/link/formats.hpp"
#include "render/scene/compose.hpp"

namespace satoku {
namespace {

std::string board_sentence(const Geometry& geometry) {
  std::vector<std::string> houses;
  if (!geometry.rows.empty()) houses.emplace_back("row");
  if (!geometry.columns.empty()) houses.emplace_back("column");
  if (!geometry.boxes.empty()) houses.emplace_back("box");
  const Domain& digits = geometry.digits;
  const std::string text = fmt::format("Fill {} with the digits {} to {}",
                                       geometry.may_be_empty         ? "some cells"
                                       : geometry.grids().size() > 1 ? "each grid"
                                                                     : "the grid",
                                       digits.min(), digits.max());
  if (houses.empty()) return text + ".";
  const std::string last = houses.back();
  houses.pop_back();
  return fmt::format("{}, with no repeat in a {}{}{}.", text, fmt::join(houses, ", "), houses.empty() ? "" : " or ",
                     last);
}

std::string rule_text(const Puzzle& puzzle, const scene::Scene& scene) {
  std::vector<std::string> paragraphs{scene.prose, board_sentence(puzzle.geometry)};
  for (const scene::LegendEntry& entry : scene.legend)
    paragraphs.push_back(entry.name.empty() ? entry.text : entry.name + ": " + entry.text);
  std::erase(paragraphs, "");
  return fmt::to_string(fmt::join(paragraphs, "\n\n"));
}

std::string packed(const link::Data& data) {
  const std::string json = data.dump(-1, ' ', false, link::Data::error_handler_t::replace);
  const std::string base64 = compress_to_base64(json);
  if (decompress(base64.substr(0, base64.find('='))) != json)
    throw SelfCheckFailed("the link does not unpack to what was packed");
  std::string escaped;  // chat programs turn + into a space, and servers turn // into /
  for (const char c : base64) escaped += c == '+' ? "%2B" : c == '/' ? "%2F" : c == '=' ? "%3D" : std::string(1, c);
  return escaped;
}

}  // namespace

PlayableLink make_link(const Puzzle& puzzle, const SolutionView& solution) {
  const scene::Scene scene = scene::compose(puzzle, {.veil = scene::Veil::lifting});
  const link::Content content{puzzle, scene, rule_text(puzzle, scene), solution.grid,
                              link::cells_with_second_digit(puzzle, solution)};
  auto written = link::write_fpuzzles(content);
  if (!written) written = link::write_scl(content);

  PlayableLink result{
      fmt::format("https://sudokupad.app/{}{}{}", written->prefix, packed(written->data), written->query)};
  const auto describe = [&](const std::string& name) {
    if (std::ranges::count(result.described, name) == 0) result.described.push_back(name);
  };
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    const Clue& clue = puzzle.clues[i];
    if (written->stated[i] || clue.origin == Origin::library || clue.rule->kind == Rule::Kind::requirement) continue;
    describe(clue.layer ? clue.rule->name + " on " + clue.layer->name : clue.rule->name);
  }
  std::ranges::for_each(scene.left_to_words, describe);
  return result;
}

}  // namespace satoku
