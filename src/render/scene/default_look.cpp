// The default for whatever a Look leaves open. It depends on the clues alone, never on how a rule is defined.
#include <algorithm>
#include <array>
#include <string_view>

#include "render/scene/programme.hpp"
#include "render/scene/wording.hpp"
#include "rules/registry.hpp"

namespace satoku::scene {
namespace {

// Letters and signs come round again, doubled.
template <std::size_t N>
std::string nth_symbol(const std::array<std::string_view, N>& symbols, std::size_t index) {
  std::string symbol;
  for (std::size_t round = 0; round <= index / N; ++round) symbol += symbols.at(index % N);
  return symbol;
}

template <class Predicate>
bool every_group(const Kind& kind, Predicate holds) {
  return std::ranges::all_of(kind.items,
                             [&](const Item& item) { return std::ranges::all_of(item.clue.groups, holds); });
}

Form default_form(const Geometry& geometry, const Kind& kind) {
  const auto every_clue = [&](auto holds) { return std::ranges::all_of(kind.items, holds, &Item::clue); };
  const Cells first = board_cells(kind.items.front().clue);
  const bool is_figure = kind.is_figure();
  if (first.empty()) return Form::words;
  if (every_clue([&](const Clue& clue) { return clue.step != Step{} && entry_step(geometry, clue); }))
    return Form::outside;
  if (!every_clue(
          [](const Clue& clue) { return clue.arguments.empty() && clue.groups.size() == 1 && clue.drawings.empty(); }))
    return Form::cage;
  if (every_group(kind, [](const Cells& cells) { return cells.size() == 1; })) return Form::cell;
  if (every_group(kind, is_domino)) return is_figure ? Form::wall : Form::edge;
  if (!is_figure && every_group(kind, is_kings_path)) return Form::line;
  // Two scattered sets of circles would look like one.
  return kind.items.size() == 1 && connected_parts(first).size() > 1 ? Form::cell : Form::cage;
}

// All but the colour, which depends on the other kinds.
Look default_look(const Puzzle& puzzle, const Kind& kind) {
  Look look = kind.rule().look;
  const bool is_guess = !look.form;
  if (is_guess) look.form = default_form(puzzle.geometry, kind);
  // A rule that nobody described may read its cells in order. Reading order is how a player would take a set anyway.
  const auto is_shuffled = [](const Item& item) {
    return item.clue.groups.size() > 1 || !std::ranges::is_sorted(board_cells(item.clue));
  };
  const bool may_be_ordered =
      look.form == Form::line || look.form == Form::outside ||
      (look.form != Form::cell && look.form != Form::wall && std::ranges::any_of(kind.items, is_shuffled));
  if (look.mark == Mark::arrow) {
    look.mark = Mark::none;
    look.directed = true;
  }
  if (!look.directed) look.directed = is_guess && may_be_ordered;
  const bool takes_mark = look.form == Form::cell || look.form == Form::edge || look.form == Form::corner;
  const bool is_marked_otherwise = !is_guess && look.form != Form::corner && (look.label || *look.directed);
  if (!look.mark) look.mark = takes_mark && !is_marked_otherwise ? Mark::circle : Mark::none;
  if (!look.label) look.label = "{}";
  // A clue without numbers would leave no trace.
  const auto is_blank = [&](const Item& item) { return fill_in(*look.label, puzzle, item.clue).empty(); };
  if (takes_mark && look.mark == Mark::none && !*look.directed && !look.label->empty() &&
      std::ranges::any_of(kind.items, is_blank))
    look.mark = Mark::circle;
  return look;
}

}  // namespace

void choose_looks(const Puzzle& puzzle, std::vector<Kind>& kinds) {
  constexpr std::array inks{"#00796b", "#e0620d", "#5e35b1", "#2050c0", "#7a8500", "#c2187b"};
  constexpr std::array<std::string_view, 4> signs{"★", "◆", "§", "¶"};
  constexpr std::array<std::string_view, 8> greek{"α", "β", "γ", "δ", "λ", "μ", "π", "φ"};
  std::size_t inks_used = 0;
  std::size_t signs_used = 0;
  std::vector<const Layer*> layers;
  for (Kind& kind : kinds) kind.look = default_look(puzzle, kind);
  for (Kind& kind : kinds) {
    const Rule& rule = kind.rule();
    Look& look = kind.look;
    const auto any_other = [&](auto holds) {
      return std::ranges::any_of(kinds, [&](const Kind& other) { return &other != &kind && holds(other); });
    };
    const auto shares_form = [&](const Kind& other) {
      return other.look.form == look.form && other.look.mark == look.mark && other.look.filled == look.filled;
    };
    // A clue that may be false must not pass for one that is true.
    if (!kind.holds() && any_other([&](const Kind& other) { return &other.rule() == &rule && other.holds(); }))
      look.colour.clear();
    if (look.colour.empty()) {
      const bool has_own_sign = !look.label->empty() && look.label->find('{') == std::string::npos;
      const bool has_double = !has_own_sign && any_other(shares_form);
      const bool is_tinted = look.form == Form::line || look.form == Form::shading || look.filled;
      const bool is_plain = look.form == Form::words || look.form == Form::wall ||
                            (rule.look.form && !rule.is_built_in() && !has_double && !is_tinted);
      look.colour = is_plain ? black : inks.at(inks_used++ % inks.size());
      // Colour is lost in print and on some eyes.
      if (has_double && !is_plain && look.form != Form::shading) kind.sign = nth_symbol(signs, signs_used++);
    }
    const auto is_rival = [&](const Kind& other) {
      return shares_form(other) && &other.rule() != &rule && other.rule().shape == rule.shape;
    };
    if (look.form == Form::outside && rule.is_built_in() && any_other(is_rival)) kind.caption = rule.name;

    const Layer* layer = kind.layer();
    kind.customary = kind.holds() && layer == nullptr && kind.sign.empty() && find_rule(rule.name).get() == &rule;
    const bool prose_explains_layer =
        layer != nullptr && !puzzle.shown.rules.empty() && layer->help.empty() && !rule.assigns &&
        !any_other([&](const Kind& other) { return &other.rule() == &rule && other.layer() != layer; });
    if (layer == nullptr || prose_explains_layer) continue;
    const auto index = static_cast<std::size_t>(std::ranges::find(layers, layer) - layers.begin());
    if (index == layers.size()) layers.push_back(layer);
    kind.layer_mark = nth_symbol(greek, index);
  }
}

}  // namespace satoku::scene
