// SudokuPad draws the keys of f-puzzles itself, but not those of dclamage's user script, which come with drawings.
#include "render/link/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "render/scene/measure.hpp"

namespace satoku::link {
namespace {

// The key, and the name under which the user script knows its drawings.
using ScriptKeys = std::map<std::string_view, std::pair<const char*, const char*>>;
using Keys = std::map<std::string_view, const char*>;

// The first argument, if it is one number.
std::optional<int> plain_number(const Clue& clue) {
  if (clue.arguments.empty()) return std::nullopt;
  if (const auto* number = std::get_if<int>(&clue.arguments.front())) return *number;
  const auto* total = std::get_if<Domain>(&clue.arguments.front());
  return total != nullptr && total->fixed() ? std::optional(total->min()) : std::nullopt;
}

bool any_plain_clue(const scene::Scene& scene, const auto& fits) {
  return std::ranges::any_of(scene.exhibits, [&](const scene::Exhibit& exhibit) {
    return exhibit.clue != nullptr && is_plain(*exhibit.clue) && fits(*exhibit.clue);
  });
}

class KeyWriter {
 public:
  KeyWriter(Data& data, const Geometry& geometry, const Clue& clue)
      : data_(data), geometry_(geometry), clue_(clue), rule_(clue.rule->name), number_(plain_number(clue)) {
    if (!clue.groups.empty()) cells_ = clue.groups.front();
  }

  std::optional<Key> write(const scene::Scene& scene) {
    const bool made = cells_.empty() ? whole_grid(scene)
                                     : given() || cell_marks() || group() || dot() || arrow() || outside() || line();
    return made ? std::optional(key_) : std::nullopt;
  }

 private:
  bool add(const std::string& key, Data value) {
    data_[key].push_back(std::move(value));
    return true;
  }

  bool add_scripted(const ScriptKeys& keys, Data value) {
    if (!keys.contains(rule_)) return false;
    key_ = {Key::Draws::nothing, keys.at(rule_).second};
    return add(keys.at(rule_).first, std::move(value));
  }

  bool raise(const char* flag) {
    data_[flag] = true;
    return true;
  }

  // In the format a dot of either colour lifts both bans on its edge, and every ratio in use is banned elsewhere.
  bool whole_grid(const scene::Scene& scene) {
    const auto is_dot = [](const Clue& one) { return one.rule->is("white-dot") || one.rule->is("black-dot"); };
    const auto is_unusual_dot = [&](const Clue& one) {
      const int usual = one.rule->is("white-dot") ? 1 : 2;
      return is_dot(one) && plain_number(one).value_or(usual) != usual;
    };
    if (rule_ == "diagonal-down") return raise("diagonal-");
    if (rule_ == "diagonal-up") return raise("diagonal+");
    key_.draws = Key::Draws::nothing;
    if (rule_ == "anti-knight") return raise("antiknight");
    if (rule_ == "anti-king") return raise("antiking");
    if (rule_ == "disjoint-sets" && has_usual_boxes(geometry_)) return raise("disjointgroups");
    if (rule_ == "anti-consecutive" && !any_plain_clue(scene, is_dot)) return raise("nonconsecutive");
    if (rule_ == "all-kropki-given" && !any_plain_clue(scene, is_unusual_dot))
      return raise("nonconsecutive") && add("negative", "ratio");
    return rule_ == "all-xv-given" && add("negative", "xv");
  }

  bool given() {
    if (rule_ != "given") return false;
    const auto& values = std::get<Domain>(clue_.arguments.front());
    Data& cell =
        data_["grid"][static_cast<std::size_t>(cells_[0].row) - 1][static_cast<std::size_t>(cells_[0].column) - 1];
    if (values.empty() || !geometry_.digits.includes(values)) return false;
    if (!values.fixed() && cell.contains("givenPencilMarks")) return false;
    if (!values.fixed()) key_.draws = Key::Draws::nothing;
    cell.update(values.fixed() ? Data{{"value", values.min()}, {"given", true}}
                               : Data{{"givenPencilMarks", values.values()}});
    return true;
  }

  // The format has one list of minima, and neighbours within it are not compared.
  bool touches_earlier() const {
    if (!data_.contains(rule_)) return false;
    std::set<std::string> near;
    for (const Cell cell : cells_) {
      for (const Cell other : geometry_.neighbours(cell)) near.insert(cell_name(other));
    }
    return std::ranges::any_of(data_[rule_],
                               [&](const Data& mark) { return near.contains(mark["cell"].get<std::string>()); });
  }

  bool cell_marks() {
    const bool extreme = rule_ == "minimum" || rule_ == "maximum";
    if (extreme ? touches_earlier() : rule_ != "odd" && rule_ != "even") return false;
    for (const Cell cell : cells_) add(rule_, {{"cell", cell_name(cell)}});
    return true;
  }

  bool group() {
    static const ScriptKeys indexers{{"row-indexer", {"rowindexer", "Row Indexer"}},
                                     {"column-indexer", {"columnindexer", "Column Indexer"}},
                                     {"box-indexer", {"boxindexer", "Box Indexer"}}};
    Data entry{{"cells", cell_names(cells_)}};
    if (rule_ == "distinct") {
      key_.draws = Key::Draws::outline;
      return add("killercage", entry);
    }
    if (rule_ == "cage" && number_.value_or(0) > 0) entry["value"] = std::to_string(number_.value_or(0));
    if (rule_ == "cage" && (entry.contains("value") || std::holds_alternative<std::monostate>(clue_.arguments.front())))
      return add("killercage", entry);
    if (rule_ == "quadruple") {
      const auto& values = std::get<std::vector<int>>(clue_.arguments.front());
      entry["values"] = values;
      return values.size() <= cells_.size() && geometry_.digits.includes(Domain(values)) && add("quadruple", entry);
    }
    if (rule_ == "clone" && clue_.groups.size() == 2) {
      entry["cloneCells"] = cell_names(clue_.groups[1]);
      return add("clone", entry);
    }
    if (!add_scripted(indexers, entry)) return false;
    entry["fromConstraint"] = key_.script_name;  // SudokuPad tints such a cage in the indexer's colour
    key_.draws = Key::Draws::all;
    return add("cage", entry);
  }

  bool dot() {
    Data entry{{"cells", cell_names(cells_)}};
    if (rule_ == "x" || rule_ == "v") {
      entry["value"] = rule_ == "x" ? "X" : "V";
      return add("xv", entry);
    }
    if ((rule_ != "white-dot" && rule_ != "black-dot") || number_.value_or(1) < 1) return false;
    if (number_) entry["value"] = std::to_string(*number_);
    return add(rule_ == "white-dot" ? "difference" : "ratio", entry);
  }

  // Each line starts in the bulb.
  bool arrow() {
    if (rule_ == "arrow")
      return add("arrow", {{"cells", cell_names({cells_.front()})}, {"lines", Data::array({cell_names(cells_)})}});
    if (rule_ != "pill-arrow" || clue_.groups.size() < 2) return false;
    return add("arrow",
               {{"cells", cell_names(cells_)}, {"lines", each(scene::shafts_of_pill(clue_.groups), cell_names)}});
  }

  bool outside() {
    static const ScriptKeys scripted{{"x-sum", {"xsum", "X Sum"}}, {"skyscraper", {"skyscraper", "Skyscraper"}}};
    const int number = number_.value_or(-1);
    const Cell place = cells_.front() + Step{-clue_.step.rows, -clue_.step.columns};
    if (number < 0 || geometry_.contains(place)) return false;
    Data entry{{"cell", cell_name(place)}, {"value", std::to_string(number)}};
    if (rule_ == "sandwich") return add("sandwichsum", entry);
    if (number == 0) return false;
    if (rule_ != "little-killer") return add_scripted(scripted, entry);
    entry["direction"] = std::string{clue_.step.rows < 0 ? 'U' : 'D', clue_.step.columns < 0 ? 'L' : 'R'};
    entry["cells"] = cell_names(cells_);
    return add("littlekillersum", entry);
  }

  // Programs disagree on short lines, on loops, and on uneven thirds.
  bool script_agrees() const {
    if (rule_ == "whisper") return number_.value_or(1) > 0;
    if (std::set<Cell>(cells_.begin(), cells_.end()).size() < cells_.size()) return false;
    if (rule_ == "region-sum")
      return std::ranges::all_of(cells_, [&](Cell one) { return geometry_.locate(one).has_value(); });
    if (rule_ == "entropic") return cells_.size() > 2 && geometry_.height % 3 == 0;
    if (rule_ == "modular") return cells_.size() > 2 && number_.value_or(3) == 3;
    return rule_ != "double-arrow" || cells_.size() > 2;
  }

  bool line() {
    static const Keys keys{{"thermo", "thermometer"}, {"palindrome", "palindrome"}, {"between", "betweenline"}};
    static const ScriptKeys scripted{
        {"whisper", {"whispers", "German Whispers"}},
        {"renban", {"renban", "Renban"}},
        {"nabner", {"nabner", "Nabner"}},
        {"region-sum", {"regionsumline", "Region Sum Line"}},
        {"entropic", {"entropicline", "Entropic Line"}},
        {"modular", {"modularline", "Modular Line"}},
        {"zipper", {"zipperline", "Zipper Line"}},
        {"double-arrow", {"doublearrow", "Double Arrow"}},
        {"slow-thermo", {"slowthermometer", "Slow Thermometer"}},
    };
    if (cells_.size() < (rule_ == "between" ? 3U : 2U)) return false;
    Data entry{{"lines", Data::array({cell_names(cells_)})}};
    if (keys.contains(rule_)) return add(keys.at(rule_), entry);
    if (rule_ == "whisper" && number_) entry["value"] = std::to_string(*number_);
    return script_agrees() && add_scripted(scripted, entry);
  }

  Data& data_;
  const Geometry& geometry_;
  const Clue& clue_;
  const std::string& rule_;
  std::optional<int> number_;
  Cells cells_;
  Key key_;
};

}  // namespace

std::optional<Key> add_key(Data& data, const scene::Scene& scene, const Geometry& geometry, const Clue& clue) {
  return is_plain(clue) ? KeyWriter(data, geometry, clue).write(scene) : std::nullopt;
}

bool has_usual_boxes(const Geometry& geometry) {
  return !geometry.boxes.empty() && geometry.boxes == Geometry::standard(geometry.height).boxes;
}

bool is_sudoku(const Geometry& geometry) {
  const Geometry usual = Geometry::standard(geometry.height);
  return geometry.cells() == usual.cells() && geometry.values() == usual.digits && geometry.rows == usual.rows &&
         geometry.columns == usual.columns;
}

std::string cell_name(Cell cell) { return fmt::format("R{}C{}", cell.row, cell.column); }

Data cell_names(const Cells& cells) { return each(cells, cell_name); }

std::vector<Cells> distinct_groups(const Geometry& geometry, const Clue& clue) {
  if (!is_plain(clue)) return {};
  if (clue.rule->is("cage") || clue.rule->is("distinct")) return clue.groups;
  if (clue.rule->is("diagonal-down") || clue.rule->is("diagonal-up")) return clue.rule->look.cells(geometry);
  const bool disjoint = clue.rule->is("disjoint-sets") && has_usual_boxes(geometry);
  std::map<int, Cells> groups;
  for (const Cell cell : clue.groups.empty() ? geometry.cells() : Cells()) {
    if (const auto where = disjoint ? geometry.locate(cell) : std::nullopt) groups[where->position].push_back(cell);
  }
  return each(groups, [](const auto& group) { return group.second; });
}

// Where a flag is missing, SudokuPad guesses it from the rule text.
Data chess_flags(const scene::Scene& scene) {
  const auto has = [&](const char* rule) {
    return any_plain_clue(scene, [&](const Clue& clue) { return clue.rule->is(rule) && clue.groups.empty(); });
  };
  return {{"antiknight", has("anti-knight")}, {"antiking", has("anti-king")}};
}

std::optional<int> given_digit(const Clue& clue) {
  return is_plain(clue) && clue.rule->is("given") ? plain_number(clue) : std::nullopt;
}

bool is_plain(const Clue& clue) { return clue.rule->is_built_in() && !clue.layer && !names_unknown(clue); }

}  // namespace satoku::link
