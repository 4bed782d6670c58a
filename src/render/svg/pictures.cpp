// The table from rule to picture, and the looks of the publication for all that it lacks.
#include "render/svg/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <variant>

#include "encodings/model/expressions.hpp"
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

// An imported puzzle may have thousands of clues of one rule.
constexpr std::size_t most_quoted = 24;
constexpr double longest_quote = 70;  // in ems

// For a clue whose text is in another tool's notation.
std::string respell(const Puzzle& puzzle, const Clue& clue) {
  constexpr std::size_t longest_argument = 40;
  std::string numbers;
  for (const Argument& argument : clue.arguments) {
    const std::string word = puzzle.spell(argument);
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
std::string layer_mark(Sketch& sketch, const Exhibit& exhibit) {
  const Publication& publication = sketch.publication();
  const Clue& clue = exhibit.clue;
  if (!publication.looks[exhibit.look].names_layer) return "";
  constexpr std::array<std::string_view, 8> greek = {"α", "β", "γ", "δ", "λ", "μ", "π", "φ"};
  std::set<const Layer*> earlier;
  for (const Exhibit& other : publication.exhibits) {
    if (!publication.looks[other.look].names_layer) continue;
    if (other.clue.layer == clue.layer) break;
    earlier.insert(other.clue.layer.get());
  }
  std::string mark(greek[earlier.size() % greek.size()]);
  mark.append(earlier.size() / greek.size(), '\'');
  sketch.explain({mark, black, fmt::format("on {}, in place of the digits. {}", clue.layer->name, clue.layer->help)});
  return mark;
}

bool draw_picture(Sketch& sketch, const Exhibit& exhibit) {
  const Clue& clue = exhibit.clue;
  const Rule& rule = *clue.rule;
  const auto picture = std::ranges::find(rule_pictures, rule.name, &RulePicture::rule);
  if (picture == rule_pictures.end() || !sketch.publication().looks[exhibit.look].customary || !on_grid(clue))
    return false;

  Subject subject{clue, grid_cells(clue), picture->colour, picture->sign, "", layer_mark(sketch, exhibit)};
  for (const Argument& argument : clue.arguments) subject.numbers += sketch.puzzle().spell(argument);
  if (!picture->figure(sketch, subject)) return false;
  if (picture->key.empty()) return true;
  std::string text = rule.shape == Shape::none ? quote(sketch.puzzle(), clue) : rule.name;
  if (sketch.puzzle().rules.empty()) text += ": " + rule.help;
  sketch.explain({std::string(picture->key), picture->colour, text});
  return true;
}

// False if there was no room for all of it.
bool draw_look(Sketch& sketch, const Style& look, const Exhibit& exhibit) {
  const std::string layer = look.form == Outline::text ? "" : layer_mark(sketch, exhibit);
  const std::string label = exhibit.label + layer;
  bool drawn = true;
  for (const Cells& cells : exhibit.figures) {
    if (look.form == Outline::outside) {
      sketch.outside_label(cells.front(), exhibit.clue.step, label, "", look.ink.code, true);
    } else if (look.form == Outline::line) {
      drawn &= labelled_line(sketch, cells, look.ink, line_label(look, exhibit, cells) + layer);
    } else if (look.form == Outline::cage) {
      drawn &= sketch.cage(cells, label, std::span(&look.ink.code, 1), "4 4");
    } else {
      for (const Cell cell : cells) hollow_mark(sketch, cell, look, label);
    }
  }
  return drawn;
}

std::string_view key_of(Outline form) {
  if (form == Outline::text) return "•";
  if (form == Outline::outside) return "→";
  if (form == Outline::line) return "━━";
  if (form == Outline::cage) return "⬚";
  return form == Outline::circles ? "○" : "□";
}

std::vector<std::string> first_few(std::vector<std::string> quotes) {
  if (quotes.size() <= most_quoted) return quotes;
  const std::string rest = fmt::format("and {} more, not listed", quotes.size() - most_quoted);
  quotes.resize(most_quoted);
  quotes.push_back(rest);
  return quotes;
}

void explain_look(Sketch& sketch, const Style& look, const std::vector<std::string>& quotes) {
  std::string text = quotes.empty() ? look.name : fmt::to_string(fmt::join(first_few(quotes), "; "));
  if (!look.help.empty() && (sketch.puzzle().rules.empty() || look.form == Outline::text)) text += ": " + look.help;
  sketch.explain({look.sign.empty() ? std::string(key_of(look.form)) : look.sign, look.ink.code, text});
}

}  // namespace

std::string quote(const Puzzle& puzzle, const Clue& clue) {
  const bool as_written = !clue.rule->is_built_in() || clue.text.starts_with(clue.rule->name + " ");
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
  const Publication& publication = sketch.publication();
  // Quadruples cannot move, so they take their corners before any label does.
  auto order = each(publication.exhibits, [](const Exhibit& exhibit) { return &exhibit; });
  std::stable_partition(order.begin(), order.end(),
                        [](const Exhibit* exhibit) { return exhibit->clue.rule->name == "quadruple"; });
  std::map<std::size_t, std::vector<std::string>> quotes;  // for each look in use
  for (const Exhibit* exhibit : order) {
    const auto is_origin = [&](std::size_t index) { return exhibit->origin == index; };
    sketch.canvas().fade(!stressed.empty() && std::ranges::none_of(stressed, is_origin));
    if (draw_picture(sketch, *exhibit)) continue;
    const bool drawn = draw_look(sketch, publication.looks[exhibit->look], *exhibit);
    std::vector<std::string>& of_look = quotes[exhibit->look];
    if (!drawn || exhibit->needs_words)
      of_look.push_back(quote(sketch.puzzle(), exhibit->clue) + (drawn ? "" : " (not drawn)"));
  }
  sketch.canvas().fade(false);
  for (const auto& [look, of_look] : quotes) explain_look(sketch, publication.looks[look], of_look);
  for (const std::string& note : first_few(publication.notes)) sketch.explain({"•", black, note});
}

}  // namespace satoku::svg
