// The table from rule to picture, and the labelled outlines for all that it lacks.
#include "render/svg/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <variant>

#include "puzzle/total.hpp"
#include "render/svg/figures.hpp"
#include "render/text.hpp"

namespace satoku::svg {
namespace {

struct RulePicture {
  std::string_view rule;
  Figure figure;
  std::string_view key;  // in the legend
  std::string_view colour = black;
  std::string_view sign;
};

constexpr auto rule_pictures = std::to_array<RulePicture>({
    {"given", given_digit},
    {"odd", discs, "●", "#999"},
    {"even", squares, "■", "#999"},
    {"minimum", fortress, "■", "#6b8fb0", "<"},
    {"maximum", fortress, "■", "#a08a6b", ">"},
    {"row-indexer", shaded_cells, "■", "#2196f3"},
    {"column-indexer", shaded_cells, "■", "#e53935"},
    {"box-indexer", shaded_cells, "■", "#43a047"},
    {"cycle-shaded", shaded_cells, "■", "#777"},
    {"clone", cloned_cells, "■", "#d9a400"},
    {"counting-circles", rings, "○", "#6a1b9a"},
    {"cage", dashed_cage, "□"},
    {"distinct", dashed_cage, "≠", black, "≠"},
    {"sum", dashed_cage, "Σ", black, "Σ"},
    {"rellik-cage", dashed_cage, "¬", black, "¬"},
    {"equality-cage", dashed_cage, "½", black, "½"},
    {"look-and-say", dashed_cage, "#", black, "#"},
    {"psycho-look-and-say", dashed_cage, "□", psycho_pink},
    {"quadruple", quadruple_circle, "○"},
    {"white-dot", kropki_dot, "○", black, "○"},
    {"black-dot", kropki_dot, "●", black, "●"},
    {"x", edge_letter, "X", black, "X"},
    {"v", edge_letter, "V", black, "V"},
    {"greater-than", inequality, ">"},
    {"thermo", thermometer, "●━", "#ccc"},
    {"slow-thermo", thermometer, "●━", "#ecd0a4"},
    {"whisper", plain_line, "━━", "#67e067"},
    {"renban", plain_line, "━━", "#e79cf0"},
    {"palindrome", plain_line, "━━", "#b4b4b4"},
    {"nabner", plain_line, "━━", "#ecd040"},
    {"modular", plain_line, "━━", "#45c9bd"},
    {"entropic", plain_line, "━━", "#ffbf9b"},
    {"region-sum", plain_line, "━━", "#74c2ff"},
    {"zipper", plain_line, "━━", "#b3a4f5"},
    {"sum-line", plain_line, "━━", "#b5bd6a"},
    {"sum-loop", closed_line, "━━", "#cfa57c"},
    {"lunchbox", plain_line, "━━", "#f58f8f"},
    {"between", circled_line, "○━", "#9aa7bd"},
    {"double-arrow", circled_line, "○━", "#c98a5a"},
    {"lockout", diamond_line, "◇━", "#6f9be8"},
    {"arrow", sum_arrow, "○→", "#888"},
    {"pill-arrow", pill_arrows, "○→", "#888"},
    {"little-killer", outside_number, "↘"},
    {"cycle-killer", outside_number, "↘"},
    {"sandwich", outside_number, "12"},
    {"x-sum", outside_number, "12"},
    {"numbered-room", outside_number, "12"},
    {"skyscraper", outside_number, "12"},
    {"hidden-skyscraper", outside_number, "12"},
    {"full-rank", outside_number, "12"},
    {"diagonal-down", main_diagonal, "╲", "#34a7e0", "╲"},
    {"diagonal-up", main_diagonal, "╱", "#34a7e0", "╱"},
    {"windoku", windows, "■", "#8d9f8d"},
});

constexpr std::array<std::string_view, 6> outline_colours = {"#00796b", "#c2410c", "#5e35b1",
                                                             "#0369a1", "#7a6a00", "#a21c4b"};

// An imported puzzle may have thousands of clues of one rule.
constexpr std::size_t most_quoted = 24;
constexpr double longest_quote = 70;  // in ems

struct ArgumentSpelling {
  std::string operator()(std::monostate /*left_out*/) const { return ""; }
  std::string operator()(int number) const { return std::to_string(number); }
  std::string operator()(const Domain& total) const { return spell_total(total); }
  std::string operator()(const std::vector<int>& numbers) const { return fmt::to_string(fmt::join(numbers, " ")); }
  std::string operator()(const std::string& text) const { return text; }
};

// For a clue whose text is in another tool's notation.
std::string respell(const Puzzle& puzzle, const Clue& clue) {
  constexpr std::size_t longest_argument = 40;
  std::string numbers;
  for (const Argument& argument : clue.arguments) {
    const std::string word = std::visit(ArgumentSpelling(), argument);
    if (!word.empty()) numbers += " " + (word.size() > longest_argument ? "…" : word);
  }
  std::string cells;
  for (const Cells& group : clue.groups) {
    if (!cells.empty()) cells += " /";
    for (const Cell cell : group) cells += " " + puzzle.name_of(cell);
  }
  if (clue.rule->assigns) return clue.rule->name + cells + "=" + numbers.substr(1);
  return clue.rule->name + numbers + cells + (clue.layer ? " on " + clue.layer->name : "");
}

// A Greek letter, which no clue's own text has.
std::string layer_mark(Sketch& sketch, const Clue& clue) {
  if (!clue.layer || clue.layer->name == "digit") return "";
  constexpr std::array<std::string_view, 8> greek = {"α", "β", "γ", "δ", "λ", "μ", "π", "φ"};
  std::vector<std::string> names;
  for (const Clue& other : sketch.puzzle().clues) {
    if (!other.layer || other.layer->name == "digit") continue;
    if (other.layer->name == clue.layer->name) break;
    if (std::ranges::find(names, other.layer->name) == names.end()) names.push_back(other.layer->name);
  }
  std::string mark(greek[names.size() % greek.size()]);
  mark.append(names.size() / greek.size(), '\'');
  sketch.explain({mark, black, fmt::format("on {}, in place of the digits. {}", clue.layer->name, clue.layer->help)});
  return mark;
}

bool draw_picture(Sketch& sketch, const Clue& clue) {
  const Rule& rule = *clue.rule;
  const auto* picture = std::ranges::find(rule_pictures, rule.name, &RulePicture::rule);
  if (picture == rule_pictures.end() || !rule.spelling.empty()) return false;
  const auto is_off_grid = [](const Cells& group) { return std::ranges::any_of(group, &Cell::sheet); };
  if (std::ranges::any_of(clue.groups, is_off_grid)) return false;

  Subject subject{clue, grid_cells(clue), picture->colour, picture->sign, "", layer_mark(sketch, clue)};
  for (const Argument& argument : clue.arguments) subject.numbers += std::visit(ArgumentSpelling(), argument);
  if (!picture->figure(sketch, subject)) return false;
  if (picture->key.empty()) return true;
  std::string text = rule.shape == Shape::none ? quote(sketch.puzzle(), clue) : rule.name;
  if (sketch.puzzle().rules.empty()) text += ": " + rule.help;
  sketch.explain({std::string(picture->key), picture->colour, text});
  return true;
}

// Clues of one rule share a letter and a colour, and the legend quotes each by its number.
void draw_outlines(Sketch& sketch, const std::vector<const Clue*>& clues, int kind,
                   const std::set<const Clue*>& faint) {
  const std::span colour(&outline_colours[static_cast<std::size_t>(kind) % outline_colours.size()], 1);
  const Rule& rule = *clues.front()->rule;
  std::vector<std::string> quotes;
  for (const Clue* clue : clues) {
    if (quotes.size() == most_quoted) {
      quotes.push_back(fmt::format("and {}, not drawn", counted(clues.size() - most_quoted, "more clue")));
      break;
    }
    const std::string label = letters(kind) + (clues.size() > 1 ? std::to_string(quotes.size() + 1) : "");
    sketch.canvas().fade(faint.contains(clue));
    const bool drawn = sketch.cage(grid_cells(*clue), label + layer_mark(sketch, *clue), colour, "");
    quotes.push_back(fmt::format("{}{}{}", clues.size() > 1 ? label + ": " : "", quote(sketch.puzzle(), *clue),
                                 drawn ? "" : " (not drawn)"));
  }
  sketch.explain({letters(kind), colour.front(), fmt::format("{}. {}", fmt::join(quotes, "; "), rule.help)});
}

// Clues that name no cell of the grid. A library's own are covered by the line that includes it.
void list_unplaced(Sketch& sketch, const std::vector<const Clue*>& clues) {
  for (const std::string& definition : sketch.puzzle().definitions) {
    if (definition.starts_with("include ")) sketch.explain({"•", black, definition});
  }
  for (std::size_t i = 0; i < std::min(clues.size(), most_quoted); ++i) {
    const Rule& rule = *clues[i]->rule;
    const bool has_help = rule.shape == Shape::none && !rule.help.empty();
    sketch.explain({"•", black, quote(sketch.puzzle(), *clues[i]) + (has_help ? ": " + rule.help : "")});
  }
  if (clues.size() <= most_quoted) return;
  sketch.explain({"•", black, fmt::format("and {}, not drawn", counted(clues.size() - most_quoted, "more clue"))});
}

}  // namespace

Cells grid_cells(const Clue& clue) {
  Cells cells;
  for (const Cells& group : clue.groups) {
    std::ranges::copy_if(group, std::back_inserter(cells), [](Cell cell) { return cell.sheet == 0; });
  }
  for (const Clue& part : clue.parts) std::ranges::copy(grid_cells(part), std::back_inserter(cells));
  return cells;
}

std::string quote(const Puzzle& puzzle, const Clue& clue) {
  const bool as_written = !clue.rule->spelling.empty() || clue.text.starts_with(clue.rule->name + " ");
  std::string text = as_written ? clue.text : respell(puzzle, clue);
  if (clue.rule->shape == Shape::block || (!as_written && !clue.parts.empty())) {
    std::vector<std::string> parts;
    parts.reserve(clue.parts.size());
    for (const Clue& part : clue.parts) parts.push_back(quote(puzzle, part));
    text = fmt::format("{} ({})", clue.rule->name, fmt::join(parts, ", "));
  }
  const std::vector<std::string> lines = break_lines(harmless(text), 1, longest_quote);
  return lines.empty() ? "" : lines.front() + (lines.size() > 1 ? " …" : "");
}

void draw_clues(Sketch& sketch, const std::vector<std::size_t>& stressed) {
  const std::vector<Clue>& clues = sketch.puzzle().clues;
  std::set<const Clue*> faint;
  std::vector<std::vector<const Clue*>> kinds;
  std::vector<const Clue*> unplaced;
  // Quadruples cannot move, so they take their corners before any label does.
  std::vector<std::size_t> order(clues.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](std::size_t i) { return clues[i].rule->name == "quadruple"; });
  for (const std::size_t index : order) {
    const Clue& clue = clues[index];
    if (!stressed.empty() && std::ranges::find(stressed, index) == stressed.end()) faint.insert(&clue);
    sketch.canvas().fade(faint.contains(&clue));
    if (draw_picture(sketch, clue)) continue;
    if (grid_cells(clue).empty()) {
      if (!clue.from_library) unplaced.push_back(&clue);
      continue;
    }
    const auto kind =
        std::ranges::find_if(kinds, [&](const auto& other) { return other.front()->rule->name == clue.rule->name; });
    (kind == kinds.end() ? kinds.emplace_back() : *kind).push_back(&clue);
  }
  for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    draw_outlines(sketch, kinds[kind], static_cast<int>(kind), faint);
  list_unplaced(sketch, unplaced);
  sketch.canvas().fade(false);
}

}  // namespace satoku::svg
