// The clues that f-puzzles data has a key for. SudokuPad draws the keys of f-puzzles itself, but not those of its
// extensions, which therefore come with a drawing that is marked as theirs.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <variant>

#include "render/link_data.hpp"

namespace satoku::playable {
namespace {

using KeyByRule = std::map<std::string_view, const char*>;

struct Extension {
  const char* key;
  Ink ink;
};

// The first argument, if it is one number.
std::optional<int> plain_number(const Clue& clue) {
  if (clue.arguments.empty()) return std::nullopt;
  if (const auto* number = std::get_if<int>(&clue.arguments.front())) return *number;
  const auto* total = std::get_if<Domain>(&clue.arguments.front());
  return total != nullptr && total->fixed() ? std::optional(total->min()) : std::nullopt;
}

class KeyWriter {
 public:
  KeyWriter(Data& data, const Geometry& geometry, const Clue& clue)
      : data_(data), geometry_(geometry), clue_(clue), rule_(clue.rule->name), number_(plain_number(clue)) {
    if (!clue.groups.empty()) cells_ = clue.groups.front();
  }

  Entry write(const std::vector<const Clue*>& all) {
    const bool made = cells_.empty() ? whole_grid(all)
                                     : given() || cell_marks() || group() || dot() || arrow() || outside() || line();
    return {made, look_};
  }

 private:
  bool add(const char* key, Data value) {
    data_[key].push_back(std::move(value));
    return true;
  }

  void picture(const char* kind, Data drawing, const char* key, std::string look) {
    drawing["fromConstraint"] = key;
    add(kind, std::move(drawing));
    look_ = std::move(look);
  }

  // In the format a dot of either colour lifts both bans on its edge, and every ratio in use is banned elsewhere.
  bool whole_grid(const std::vector<const Clue*>& all) {
    static const KeyByRule flags{{"diagonal-down", "diagonal-"},
                                 {"diagonal-up", "diagonal+"},
                                 {"anti-knight", "antiknight"},
                                 {"anti-king", "antiking"}};
    const auto raise = [&](const char* key) {
      data_[key] = true;
      return true;
    };
    const auto is_dot = [](const Clue* one) {
      return one->rule->name == "white-dot" || one->rule->name == "black-dot";
    };
    const auto is_unusual_dot = [&](const Clue* one) {
      const int usual = one->rule->name == "white-dot" ? 1 : 2;
      return is_dot(one) && plain_number(*one).value_or(usual) != usual;
    };
    if (flags.contains(rule_)) return raise(flags.at(rule_));
    if (rule_ == "disjoint-sets" && !geometry_.boxes.empty() &&
        geometry_.boxes == Geometry::standard(geometry_.height).boxes) {
      return raise("disjointgroups");
    }
    if (rule_ == "anti-consecutive" && std::ranges::none_of(all, is_dot)) return raise("nonconsecutive");
    if (rule_ == "all-kropki-given" && std::ranges::none_of(all, is_unusual_dot))
      return raise("nonconsecutive") && add("negative", "ratio");
    return rule_ == "all-xv-given" && add("negative", "xv");
  }

  bool given() {
    if (rule_ != "given") return false;
    const auto& values = std::get<Domain>(clue_.arguments.front());
    Data& cell =
        data_["grid"][static_cast<std::size_t>(cells_[0].row) - 1][static_cast<std::size_t>(cells_[0].column) - 1];
    if (values.empty() || !geometry_.digits.includes(values)) return false;
    if (cell.contains("value") || cell.contains("givenPencilMarks")) return false;
    cell.update(values.fixed() ? Data{{"value", values.min()}, {"given", true}}
                               : Data{{"givenPencilMarks", values.values()}, {"centerPencilMarks", values.values()}});
    return true;
  }

  // The format has one list of minima, and neighbours within it are not compared.
  bool touches_earlier(const char* key) const {
    if (!data_.contains(key)) return false;
    std::set<std::string> near;
    for (const Cell cell : cells_) {
      for (const Cell other : geometry_.neighbours(cell)) near.insert(cell_name(other));
    }
    return std::ranges::any_of(data_[key],
                               [&](const Data& mark) { return near.contains(mark["cell"].get<std::string>()); });
  }

  bool cell_marks() {
    const bool extreme = rule_ == "minimum" || rule_ == "maximum";
    if (extreme ? touches_earlier(rule_.c_str()) : rule_ != "odd" && rule_ != "even") return false;
    for (const Cell cell : cells_) add(rule_.c_str(), {{"cell", cell_name(cell)}});
    if (!extreme) look_ = rule_ == "odd" ? "grey circles" : "grey squares";
    return true;
  }

  bool is_quadruple() const {
    const auto& values = std::get<std::vector<int>>(clue_.arguments.front());
    Cells sorted = cells_;
    std::ranges::sort(sorted);
    const Cell corner = sorted.front();
    return sorted == Cells{corner, corner + Step{0, 1}, corner + Step{1, 0}, corner + Step{1, 1}} &&
           values.size() <= sorted.size() && geometry_.digits.includes(Domain(values));
  }

  bool group() {
    static const std::map<std::string_view, Extension> indexers{
        {"row-indexer", {"rowindexer", {"blue", "#3080D0"}}},
        {"column-indexer", {"columnindexer", {"red", "#D04040"}}}};
    Data entry{{"cells", cell_names(cells_)}};
    if (rule_ == "distinct" && cells_.size() == geometry_.digits.size()) return add("extraregion", entry);
    if (rule_ == "distinct" || (rule_ == "cage" && std::holds_alternative<std::monostate>(clue_.arguments.front())))
      return add("killercage", entry);
    if (indexers.contains(rule_)) {
      const auto [key, ink] = indexers.at(rule_);
      picture("cage", cage_drawing(cells_, "", ink), key, fmt::format("{} cages", ink.name));
      return add(key, entry);
    }
    if (rule_ == "cage" && number_.value_or(0) > 0) {
      entry["value"] = std::to_string(number_.value_or(0));
      return add("killercage", entry);
    }
    if (rule_ == "quadruple" && is_quadruple()) {
      entry["values"] = std::get<std::vector<int>>(clue_.arguments.front());
      return add("quadruple", entry);
    }
    if (rule_ != "clone" || clue_.groups.size() != 2 || clue_.groups[1].size() != cells_.size()) return false;
    entry["cloneCells"] = cell_names(clue_.groups[1]);
    return add("clone", entry);
  }

  bool dot() {
    if (!share_a_side(cells_)) return false;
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
    if (rule_ == "arrow" && cells_.size() > 1)
      return add("arrow", {{"cells", cell_names({cells_.front()})}, {"lines", Data::array({cell_names(cells_)})}});
    if (rule_ != "pill-arrow" || geometry_.digits.max() > 9 || clue_.groups.size() < 2) return false;
    Data lines = Data::array();
    for (std::size_t i = 1; i < clue_.groups.size(); ++i) {
      Cells shaft = clue_.groups[i];
      if (shaft.empty()) return false;
      const Cell start = shaft.front();
      const auto distance = [&](Cell cell) {
        return std::abs(cell.row - start.row) + std::abs(cell.column - start.column);
      };
      shaft.insert(shaft.begin(), std::ranges::min(cells_, {}, distance));
      lines.push_back(cell_names(shaft));
    }
    return add("arrow", {{"cells", cell_names(cells_)}, {"lines", lines}});
  }

  bool outside() {
    static const std::map<std::string_view, Extension> extensions{{"x-sum", {"xsum", {"blue", "#3080D0"}}},
                                                                  {"skyscraper", {"skyscraper", {"red", "#D04040"}}}};
    const int number = number_.value_or(-1);
    if (clue_.step == Step{} || number < 0 || geometry_.contains(before_ray(clue_))) return false;
    Data entry{{"cell", cell_name(before_ray(clue_))}, {"value", std::to_string(number)}};
    if (rule_ == "sandwich") return add("sandwichsum", entry);
    if (number == 0) return false;
    if (extensions.contains(rule_)) {
      const auto [key, ink] = extensions.at(rule_);
      picture("text", text_drawing({before_ray(clue_)}, std::to_string(number), ink), key,
              fmt::format("{} numbers outside the grid", ink.name));
      return add(key, entry);
    }
    if (rule_ != "little-killer") return false;
    entry["direction"] = std::string{clue_.step.rows < 0 ? 'U' : 'D', clue_.step.columns < 0 ? 'L' : 'R'};
    entry["cells"] = cell_names(cells_);
    return add("littlekillersum", entry);
  }

  // Programs disagree on short lines, on loops, and on uneven thirds.
  bool extension_agrees() const {
    if (rule_ == "whisper") return number_.value_or(1) > 0;
    if (std::set<Cell>(cells_.begin(), cells_.end()).size() < cells_.size()) return false;
    if (rule_ == "region-sum")
      return std::ranges::all_of(cells_, [&](Cell one) { return geometry_.locate(one).has_value(); });
    if (rule_ == "entropic") return cells_.size() > 2 && geometry_.height % 3 == 0;
    if (rule_ == "modular") return cells_.size() > 2 && number_.value_or(3) == 3;
    return rule_ != "double-arrow" || cells_.size() > 2;
  }

  bool line() {
    static const KeyByRule keys{{"thermo", "thermometer"}, {"palindrome", "palindrome"}, {"between", "betweenline"}};
    static const std::map<std::string_view, Extension> extensions{
        {"whisper", {"whispers", {"green", "#67F067"}}},
        {"renban", {"renban", {"magenta", "#F067F0"}}},
        {"nabner", {"nabner", {"yellow", "#F0D040"}}},
        {"region-sum", {"regionsumline", {"sky blue", "#2ECBFF"}}},
        {"entropic", {"entropicline", {"peach", "#FFCCAA"}}},
        {"modular", {"modularline", {"turquoise", "#33BBAA"}}},
        {"zipper", {"zipperline", {"lavender", "#C0A8F0"}}},
        {"double-arrow", {"doublearrow", {"slate", "#8090A0"}}},
    };
    if (cells_.size() < (rule_ == "between" ? 3U : 2U)) return false;
    Data entry{{"lines", Data::array({cell_names(cells_)})}};
    if (keys.contains(rule_)) return add(keys.at(rule_), entry);
    if (!extensions.contains(rule_) || !extension_agrees()) return false;
    const auto [key, ink] = extensions.at(rule_);
    picture("line", line_drawing(cells_, ink), key, fmt::format("{} lines", ink.name));
    if (rule_ == "whisper" && number_) {
      entry["value"] = std::to_string(*number_);
      look_ = fmt::format("difference {} on the green line from {} to {}", *number_, to_string(cells_.front()),
                          to_string(cells_.back()));
    }
    return add(key, entry);
  }

  Data& data_;
  const Geometry& geometry_;
  const Clue& clue_;
  const std::string& rule_;
  std::optional<int> number_;
  Cells cells_;
  std::string look_;
};

}  // namespace

Entry add_keyed(Data& data, const Geometry& geometry, const Clue& clue, const std::vector<const Clue*>& all) {
  if (!clue.rule->is_built_in() || clue.layer || !on_grid(clue)) return {};
  return KeyWriter(data, geometry, clue).write(all);
}

}  // namespace satoku::playable
