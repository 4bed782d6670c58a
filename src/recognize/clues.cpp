#include "recognize/clues.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <iterator>
#include <map>
#include <set>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "language/clue_reader.hpp"
#include "language/write.hpp"
#include "puzzle/colour.hpp"
#include "puzzle/sentence.hpp"

namespace satoku::recognize {
namespace {

using Gather = Reading::Gather;

Cells cells_of(const Signs& signs) {
  std::set<Cell> cells;
  for (const Sign* sign : signs) cells.insert(sign->cells.begin(), sign->cells.end());
  return {cells.begin(), cells.end()};
}

// A line that ends on another is a branch of it. Two that cross, or only pass through one cell, are two.
std::vector<Signs> with_branches(const Signs& lines, const Puzzle& puzzle) {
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
  std::map<std::size_t, Signs> groups;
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
std::optional<Argument> bound_in(const std::string& label, const Sign& sign, const Geometry& board) {
  const std::string number = boost::trim_copy(label.substr(1));
  if (sign.motif != Motif::cage || !is_numeric(number) || number.find(' ') != std::string::npos) return std::nullopt;
  const int bound = std::stoi(number);
  const int most = board.digits.max() * static_cast<int>(sign.cells.size());
  if (label.starts_with('<') && bound > 0 && bound <= most) return Domain::range(0, bound - 1);
  if (label.starts_with('>') && bound < most) return Domain::range(bound + 1, most);
  return std::nullopt;
}

bool is_whole_diagonal(const Rule& rule, const Sign& sign, const Geometry& board) {
  if (!board.is_rectangle() || board.height != board.width) return false;
  const std::vector<Cells> lines = rule.look.cells(board);
  return lines.size() == 1 && std::ranges::is_permutation(lines.front(), sign.cells);
}

// Of the rule's first parameter, whose kind says how a number or a label is taken.
std::vector<Argument> arguments_from(Argument value, const Rule& rule, const Puzzle& puzzle) {
  if (const auto* label = std::get_if<std::string>(&value)) return read_values({*label}, rule, puzzle);
  if (const int* number = std::get_if<int>(&value);
      number != nullptr && rule.parameters.front().kind == Parameter::Kind::total)
    value = Domain{*number};
  std::vector<Argument> arguments{std::move(value)};
  arguments.resize(rule.parameters.size());
  return arguments;
}

// So that the clue looks as the sign does. Nothing if it does already.
std::optional<Style> style_for(const Clue& clue, const Sign& sign, const Puzzle& puzzle) {
  Style style = style_of(sign, puzzle);
  const Look look = style.applied_to(clue.rule->look);
  const auto bare = [](const std::string& text) { return boost::to_lower_copy(boost::erase_all_copy(text, " ")); };
  if (bare(fill_in(look.label.value_or("{}"), puzzle, clue)) != bare(sign.label))
    style.label = !sign.label.empty() && bare(fill_in("{}", puzzle, clue)) == bare(sign.label) ? "{}" : sign.label;
  return style.changes(clue.rule->look) ? std::optional(style) : std::nullopt;
}

}  // namespace

bool is_numeric(const std::string& label) {
  std::vector<std::string> numbers;
  boost::split(numbers, label, boost::is_space(std::locale::classic()));
  return std::ranges::all_of(numbers, [](const std::string& number) {
    return !number.empty() && number.size() < 10 && number.find_first_not_of("0123456789") == std::string::npos;
  });
}

std::optional<Argument> value_of(const Reading& reading, const Sign& sign, const Geometry& board) {
  const Rule& rule = reading.model();
  if (rule.look.cells && reading.like.empty() && !is_whole_diagonal(rule, sign, board)) return std::nullopt;
  if (rule.look.cells && !reading.like.empty() && board.is_rectangle() && board.height == board.width &&
      std::ssize(sign.cells) == board.height)
    return std::nullopt;
  if (sign.motif == Motif::circle && sign.cells.size() > 1) return std::nullopt;

  std::string label = sign.label == "?" && sign.motif == Motif::cage ? "" : sign.label;
  const std::string pattern = rule.look.label.value_or("{}");
  const std::size_t gap = pattern.find("{}");
  if (gap == std::string::npos) return boost::iequals(label, pattern) ? std::optional(Argument()) : std::nullopt;
  for (const std::string& fixed : {pattern.substr(0, gap), pattern.substr(gap + 2)}) boost::erase_first(label, fixed);
  const bool takes_label = !rule.parameters.empty() && !reading.head.number;
  if (label.empty()) return !takes_label || rule.parameters.front().optional ? std::optional(Argument()) : std::nullopt;
  if (!takes_label) return std::nullopt;
  if (rule.parameters.front().kind != Parameter::Kind::numbers) {
    const std::string choices = boost::replace_all_copy(boost::replace_all_copy(label, "..", " "), "|", " ");
    return is_numeric(choices) && label.find(' ') == std::string::npos ? label : bound_in(label, sign, board);
  }
  std::ranges::replace(label, ',', ' ');
  if (board.digits.max() <= 9) std::erase(label, ' ');
  if (!is_numeric(label)) return std::nullopt;
  return board.digits.max() > 9 ? Argument(label) : each(label, [](char digit) { return digit - '0'; });
}

Style style_of(const Sign& sign, const Puzzle& puzzle) {
  const Artwork& art = puzzle.shown.artwork[sign.body.front()];
  const Form form = traits_of(sign.motif).look.form.value_or(Form::words);
  Style style{form, form == Form::cage ? art.ink : form == Form::outside ? art.text_ink : sign.ink};
  style.colour = form == Form::edge || form == Form::corner || !shows(style.colour) ? "" : on_paper(style.colour);
  if (form == Form::line) style.width = art.thickness;
  return style;
}

Clue clue_at(const Sign& sign, std::shared_ptr<const Rule> rule, const Geometry& board) {
  Clue clue{.rule = std::move(rule), .groups = {sign.cells}, .step = sign.step, .place = {"<recognized>"}};
  if (sign.step != Step{}) clue.groups = {board.sight(sign.cells.front(), sign.step)};
  if (!sign.pill.empty()) clue.groups.insert(clue.groups.begin(), sign.pill);
  return clue;
}

std::vector<GuessedClue> clues_for(const Reading& reading, const std::shared_ptr<const Rule>& rule,
                                   std::optional<int> number, const Signs& signs, const Puzzle& puzzle) {
  const Geometry& board = puzzle.geometry;
  const Rule& model = reading.model();
  std::vector<GuessedClue> clues;
  // On the sign's own cells, unless there are others.
  const auto make = [&](const Sign& sign, std::optional<std::vector<Cells>> groups, const Argument& value = {}) {
    Clue clue = clue_at(sign, rule, board);
    if (groups) clue.groups = std::move(*groups);
    clue.arguments = arguments_from(number ? *number : value, *rule, puzzle);
    clue.text = write_clue(puzzle, clue);
    clue.style = style_for(clue, sign, puzzle);
    return clue;
  };
  // Our figure would have a jump, a gap or a second bulb.
  const auto keep_drawings = [&](const Signs& drawn) {
    clues.back().clue.style = {Form::hidden, style_of(*drawn.front(), puzzle).colour};
    for (const Sign* sign : drawn) std::ranges::copy(sign->body, std::back_inserter(clues.back().drawings));
  };
  const Cells all = cells_of(signs);
  if (reading.gather == Gather::together || (reading.gather == Gather::house && all.size() <= board.digits.size())) {
    clues.push_back({make(*signs.front(), std::vector<Cells>{all})});
  } else if (reading.gather == Gather::touching) {
    for (const auto& tree : with_branches(signs, puzzle)) {
      const Cells line = opened(*tree.front(), model, board).cells;
      clues.push_back(
          {make(*tree.front(), std::vector<Cells>{tree.size() > 1 || has_repeat(line) ? cells_of(tree) : line})});
      if (tree.size() > 1 || has_repeat(tree.front()->cells)) keep_drawings(tree);
      auto& [clue, drawings, apart] = clues.back();
      for (const Sign* sign : tree) {
        for (const Cells& stroke : sign->strokes)
          apart.emplace_back(make(*sign, std::vector<Cells>{each_once(stroke)})).style = clue.style;
      }
      if (apart.size() < 2) apart.clear();
    }
  } else if (reading.gather == Gather::alike || reading.gather == Gather::groups) {
    std::map<Cells, std::vector<Cells>> by_shape;
    for (const Sign* sign : signs) {
      const Step home{-sign->cells.front().row, -sign->cells.front().column};
      const Cells shape = each(sign->cells, [&](Cell cell) { return cell + home; });
      by_shape[reading.gather == Gather::alike ? shape : Cells()].push_back(sign->cells);
    }
    for (const auto& [shape, areas] : by_shape) {
      if (areas.size() > 1) clues.push_back({make(*signs.front(), areas)});
    }
  } else {
    for (const Sign* sign : signs) {
      const bool has_cells = model.shape != Shape::none || !reading.like.empty();
      const Sign line = opened(*sign, model, board);
      clues.push_back({make(line, has_cells ? std::nullopt : std::optional(std::vector<Cells>()),
                            value_of(reading, *sign, board).value_or(Argument()))});
      const bool is_branch = sign->motif == Motif::thermo && sign->ends.empty();
      if (is_branch || (line.cells.size() < sign->cells.size() && !model.look.closed)) keep_drawings({sign});
    }
  }
  return clues;
}

}  // namespace satoku::recognize
