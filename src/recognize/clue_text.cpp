#include "recognize/clue_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <iterator>
#include <map>
#include <set>

#include "encodings/model/expressions.hpp"
#include "language/look_words.hpp"
#include "puzzle/colour.hpp"
#include "puzzle/direction.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

using Gather = Reading::Gather;

std::string spell_cells(const Cells& cells) {
  std::string text;
  for (const Cell cell : cells) text += ' ' + to_string(cell);
  return text;
}

Cells cells_of(const std::vector<const Sign*>& signs) {
  std::set<Cell> cells;
  for (const Sign* sign : signs) cells.insert(sign->cells.begin(), sign->cells.end());
  return {cells.begin(), cells.end()};
}

// A line that ends on another is a branch of it. Two that cross, or only pass through one cell, are two.
std::vector<std::vector<const Sign*>> with_branches(const std::vector<const Sign*>& lines, const Puzzle& puzzle) {
  boost::disjoint_sets_with_storage<> trees(lines.size());
  std::multimap<Cell, std::size_t> ending;
  for (std::size_t i = 0; i < lines.size(); ++i)
    ending.insert({{lines[i]->cells.front(), i}, {lines[i]->cells.back(), i}});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const Cell cell : lines[i]->cells) {
      for (auto [branch, last] = ending.equal_range(cell); branch != last; ++branch) {
        if (trees.find_set(i) != trees.find_set(branch->second) &&
            ends_on(lines[branch->second]->body, lines[i]->body, puzzle.shown.artwork))
          trees.union_set(i, branch->second);
      }
    }
  }
  std::map<std::size_t, std::vector<const Sign*>> groups;
  for (std::size_t i = 0; i < lines.size(); ++i) groups[trees.find_set(i)].push_back(lines[i]);
  return each(groups, [](const auto& group) { return group.second; });
}

// A loop is drawn with its first cell twice. Only a rule about neighbours wants that, and a region sum wants a start at
// the border of a box.
Sign opened(Sign line, const Rule& rule, const Geometry& board) {
  Cells& cells = line.cells;
  if (line.motif != Motif::line || cells.front() != cells.back() || rule.traits.window) return line;
  cells.pop_back();
  if (rule.look.closed) return line;
  const auto box = [&](Cell cell) { return board.locate(cell).value_or(Geometry::BoxPosition{}).box; };
  std::rotate(cells.begin(), std::ranges::find_if(cells, [&](Cell cell) { return box(cell) != box(cells.back()); }),
              cells.end());
  return line;
}

// "<13" on a cage.
std::optional<std::string> spell_bound(const std::string& label, const Sign& sign, const Geometry& board) {
  const std::string number = boost::trim_copy(label.substr(1));
  if (sign.motif != Motif::cage || !is_numeric(number) || number.find(' ') != std::string::npos) return std::nullopt;
  const int bound = std::stoi(number);
  const auto most = board.digits.max() * std::ssize(sign.cells);
  if (label.starts_with('<') && bound > 0 && bound <= most) return fmt::format(" 0..{}", bound - 1);
  if (label.starts_with('>') && bound < most) return fmt::format(" {}..{}", bound + 1, most);
  return std::nullopt;
}

bool is_whole_diagonal(const Rule& rule, const Sign& sign, const Geometry& board) {
  if (!board.is_rectangle() || board.height != board.width) return false;
  const std::vector<Cells> lines = rule.look.cells(board);
  return lines.size() == 1 && std::ranges::is_permutation(lines.front(), sign.cells);
}

Cells without_repeats(Cells cells) {
  std::set<Cell> seen;
  std::erase_if(cells, [&](Cell cell) { return !seen.insert(cell).second; });
  return cells;
}

// What follows a clue that starts with `head`, so that it looks as the sign does.
std::string spelt_look(const std::string& head, const Sign& sign, const Puzzle& puzzle) {
  const std::size_t end = std::min(head.find(' '), head.size());
  const auto rule = find_rule(head.substr(0, end));
  Style style = style_of(sign, puzzle);
  const Look look = style.applied_to(rule ? rule->look : Look());
  const auto bare = [](const std::string& text) { return boost::to_lower_copy(boost::erase_all_copy(text, " ")); };
  const std::string numbers = bare(head.substr(end));
  if (bare(boost::replace_all_copy(look.label.value_or("{}"), "{}", numbers)) != bare(sign.label))
    style.label = !numbers.empty() && numbers == bare(sign.label) ? "{}" : sign.label;
  return !rule || style.changes(rule->look) ? spelt_style(style) : "";
}

}  // namespace

bool is_numeric(const std::string& label) {
  std::vector<std::string> numbers;
  boost::split(numbers, label, boost::is_space(std::locale::classic()));
  return std::ranges::all_of(numbers, [](const std::string& number) {
    return !number.empty() && number.size() < 10 && number.find_first_not_of("0123456789") == std::string::npos;
  });
}

std::optional<std::string> arguments_of(const Reading& reading, const Sign& sign, const Geometry& board) {
  const Rule& rule = reading.model();
  if (rule.look.cells && reading.like.empty() && !is_whole_diagonal(rule, sign, board)) return std::nullopt;
  if (rule.look.cells && !reading.like.empty() && board.is_rectangle() && board.height == board.width &&
      std::ssize(sign.cells) == board.height)
    return std::nullopt;
  if (sign.motif == Motif::circle && sign.cells.size() > 1) return std::nullopt;

  std::string label = sign.label == "?" && sign.motif == Motif::cage ? "" : sign.label;
  const std::string pattern = rule.look.label.value_or("{}");
  const std::size_t gap = pattern.find("{}");
  if (gap == std::string::npos) return boost::iequals(label, pattern) ? std::optional("") : std::nullopt;
  for (const std::string& fixed : {pattern.substr(0, gap), pattern.substr(gap + 2)}) boost::erase_first(label, fixed);
  const bool takes_label = !rule.parameters.empty() && reading.clue.find(' ') == std::string_view::npos;
  if (label.empty()) return !takes_label || rule.parameters.front().optional ? std::optional("") : std::nullopt;
  if (!takes_label) return std::nullopt;
  if (rule.parameters.front().kind != Parameter::Kind::numbers) {
    const std::string choices = boost::replace_all_copy(boost::replace_all_copy(label, "..", " "), "|", " ");
    return is_numeric(choices) && label.find(' ') == std::string::npos ? ' ' + label : spell_bound(label, sign, board);
  }
  std::ranges::replace(label, ',', ' ');
  if (board.digits.max() > 9) return is_numeric(label) ? std::optional(' ' + label) : std::nullopt;
  std::erase(label, ' ');
  return is_numeric(label) ? std::optional(fmt::format(" {}", fmt::join(label, " "))) : std::nullopt;
}

Style style_of(const Sign& sign, const Puzzle& puzzle) {
  const Artwork& art = puzzle.shown.artwork[sign.body.front()];
  const Form form = words_for(sign.motif).form;
  Style style{form, form == Form::cage ? art.ink : form == Form::outside ? art.text_ink : sign.ink};
  style.colour = form == Form::edge || form == Form::corner || !shows(style.colour) ? "" : on_paper(style.colour);
  if (form == Form::line) style.width = art.thickness;
  return style;
}

std::vector<SpeltClue> spell_clues(const Reading& reading, const std::string& head,
                                   const std::vector<const Sign*>& signs, const Puzzle& puzzle) {
  const Geometry& board = puzzle.geometry;
  const Rule& rule = reading.model();
  std::vector<SpeltClue> clues;
  const auto add = [&](const Sign& sign, const std::string& arguments, const std::string& place) {
    clues.push_back({head + arguments + place, spelt_look(head + arguments, sign, puzzle)});
  };
  // Our figure would have a jump, a gap or a second bulb.
  const auto keep_drawings = [&](const std::vector<const Sign*>& drawn) {
    clues.back().look = spelt_style({Form::hidden, style_of(*drawn.front(), puzzle).colour});
    for (const Sign* sign : drawn) std::ranges::copy(sign->body, std::back_inserter(clues.back().drawings));
  };
  const Cells all = cells_of(signs);
  if (reading.gather == Gather::together || (reading.gather == Gather::house && all.size() <= board.digits.size())) {
    add(*signs.front(), "", spell_cells(all));
  } else if (reading.gather == Gather::touching) {
    for (const auto& tree : with_branches(signs, puzzle)) {
      const Cells line = opened(*tree.front(), rule, board).cells;
      add(*tree.front(), "", spell_cells(tree.size() > 1 || has_repeat(line) ? cells_of(tree) : line));
      SpeltClue& clue = clues.back();
      if (tree.size() > 1 || has_repeat(tree.front()->cells)) keep_drawings(tree);
      for (const Sign* sign : tree) {
        for (const Cells& stroke : sign->strokes) clue.apart.push_back(head + spell_cells(without_repeats(stroke)));
      }
      if (clue.apart.size() < 2) clue.apart.clear();
    }
  } else if (reading.gather == Gather::alike || reading.gather == Gather::groups) {
    std::map<Cells, std::vector<std::string>> by_shape;
    for (const Sign* sign : signs) {
      const Step home{-sign->cells.front().row, -sign->cells.front().column};
      const Cells shape = each(sign->cells, [&](Cell cell) { return cell + home; });
      by_shape[reading.gather == Gather::alike ? shape : Cells()].push_back(spell_cells(sign->cells));
    }
    for (const auto& [shape, areas] : by_shape) {
      if (areas.size() > 1) add(*signs.front(), "", fmt::to_string(fmt::join(areas, " /")));
    }
  } else {
    for (const Sign* sign : signs) {
      const bool has_cells = rule.shape != Shape::none || !reading.like.empty();
      const Sign line = opened(*sign, rule, board);
      add(*sign, arguments_of(reading, *sign, board).value_or(""), has_cells ? spell_place(line) : "");
      const bool is_branch = sign->motif == Motif::thermo && sign->ends.empty();
      if (is_branch || (line.cells.size() < sign->cells.size() && !rule.look.closed)) keep_drawings({sign});
    }
  }
  return clues;
}

std::string spell_place(const Sign& sign) {
  if (sign.step != Step{}) return fmt::format(" {} {}", to_string(sign.cells.front()), direction_name(sign.step));
  return (sign.pill.empty() ? "" : spell_cells(sign.pill) + " /") + spell_cells(sign.cells);
}

std::string spell_list(const Cells& cells) {
  return fmt::format("[{}]", fmt::join(each(cells, [](Cell cell) { return to_string(cell); }), ", "));
}

}  // namespace satoku::recognize
