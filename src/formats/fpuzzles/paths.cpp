// The keys whose items have `lines`: a list of paths, each a clue of its own.
#include <algorithm>
#include <cstddef>

#include "formats/cell_lists.hpp"
#include "formats/fpuzzles/keys.hpp"

namespace satoku::fpuzzles {
namespace {

using PathReader = std::function<void(Import&, const JsonReader& item, const Cells& path)>;

// A click without a drag leaves a path of one cell, which says nothing.
ItemReader each_path(const PathReader& read) {
  return [=](Import& import, const JsonReader& item) {
    for (const JsonReader& names : item.at("lines").items()) {
      const Cells path = import.cells(names);
      if (path.size() > 1) read(import, item, path);
    }
  };
}

ItemReader along_path(const char* rule) {
  return each_path([=](Import& import, const JsonReader&, const Cells& path) { import.add(rule, {}, path); });
}

// A path may close or cross itself.
ItemReader on_cells_of_path(const char* rule) {
  return each_path(
      [=](Import& import, const JsonReader&, const Cells& path) { import.add(rule, {}, each_once(path)); });
}

void read_arrow_path(Import& import, const JsonReader& item, const Cells& path) {
  Cells bulb = import.cells(item.at("cells"));
  const Cells shaft(path.begin() + 1, path.end());
  if (bulb.size() == 1) {
    bulb.insert(bulb.end(), shaft.begin(), shaft.end());
    import.add("arrow", {}, bulb);
  } else if (import.size() > 9) {
    import.refuse(item, item.path() + ", a pill with digits above 9");
  } else {
    import.add(import.maker().on_groups("pill-arrow", {}, {bulb, shaft}));
  }
}

void read_whisper_path(Import& import, const JsonReader& item, const Cells& path) {
  import.add("whisper", {item["value"].string().empty() ? Argument() : Argument(item["value"].integer())}, path);
}

void read_lockout_path(Import& import, const JsonReader& /*item*/, const Cells& path) {
  import.add("lockout", {import.size() / 2}, path);
}

void read_entropic_path(Import& import, const JsonReader& /*item*/, const Cells& path) {
  if (import.size() % 3 == 0) return import.add("entropic", {}, path);
  const int outer = (import.size() + 1) / 3;
  const auto third = [&](int digit) { return int{digit > outer} + int{digit > import.size() - outer}; };
  const std::string apart = import.pairs_where([&](int a, int b) { return third(a) != third(b); });
  const std::ptrdiff_t window = std::min<std::ptrdiff_t>(3, std::ssize(path));
  Clues windows;
  for (auto first = path.begin(); path.end() - first >= window; ++first) {
    windows.push_back(import.maker().on_cells("all-pairs", {apart}, {first, first + window}));
  }
  import.add(import.maker().of_parts("all-of", windows));
}

void read_region_sum_path(Import& import, const JsonReader& item, Cells path) {
  const Geometry& geometry = import.puzzle.geometry;
  if (!std::ranges::all_of(path, [&](Cell cell) { return geometry.locate(cell).has_value(); })) {
    return import.refuse(item, item.path() + ", through a cell in no region");
  }
  const auto border = std::ranges::adjacent_find(
      path, [&](Cell a, Cell b) { return geometry.locate(a).value().box != geometry.locate(b).value().box; });
  if (border == path.end()) return;
  if (path.front() == path.back()) {  // open the loop at a border, so that no stretch is cut in two
    std::rotate(path.begin() + 1, border + 1, path.end());
    path.erase(path.begin());
  }
  import.add("region-sum", {}, path);
}

}  // namespace

ItemReaders line_keys() {
  return {
      {"arrow", each_path(read_arrow_path)},
      {"thermometer", along_path("thermo")},
      {"slowthermometer", along_path("slow-thermo")},
      {"palindrome", along_path("palindrome")},
      {"betweenline", along_path("between")},
      {"renban", on_cells_of_path("renban")},
      {"nabner", on_cells_of_path("nabner")},
      {"whispers", each_path(read_whisper_path)},
      {"regionsumline", each_path(read_region_sum_path)},
      {"entropicline", each_path(read_entropic_path)},
      {"modularline", along_path("modular")},
      {"doublearrow", along_path("double-arrow")},
      {"zipperline", along_path("zipper")},
      {"lockout", each_path(read_lockout_path)},
  };
}

}  // namespace satoku::fpuzzles
