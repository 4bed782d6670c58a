#include "steps/techniques.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>

namespace satoku::steps {
namespace {

bool share_a_house(const std::set<std::size_t>& subjects, const Geometry& geometry) {
  return std::ranges::any_of(geometry.houses(), [&](const House& house) {
    return std::ranges::all_of(
        subjects, [&](std::size_t subject) { return std::ranges::count(house.cells, geometry.cells()[subject]) > 0; });
  });
}

}  // namespace

const House* house_of(const Truth& truth, const std::vector<House>& houses, const Geometry& geometry) {
  const auto is_cell_of = [&](const Fact& option, Cell cell) { return option.subject == geometry.index_of(cell); };
  const auto found = std::ranges::find_if(
      houses, [&](const House& house) { return std::ranges::equal(truth.options, house.cells, is_cell_of); });
  return found == houses.end() ? nullptr : &*found;
}

Technique technique_of(const std::vector<Truth>& truths, const std::vector<const House*>& their_houses,
                       const Geometry& geometry) {
  using Shape = Technique::Shape;
  std::set<std::size_t> subjects;
  std::set<int> digits;
  std::set<int> rows;
  std::set<int> columns;
  std::size_t options = 0;
  for (const Truth& truth : truths) {
    for (const Fact& option : truth.options) {
      if (option.subject >= geometry.cells().size()) return {};
      subjects.insert(option.subject);
      digits.insert(option.value);
      rows.insert(geometry.cells()[option.subject].row);
      columns.insert(geometry.cells()[option.subject].column);
      ++options;
    }
  }
  const std::size_t size = truths.size();
  const std::set<const House*> houses(their_houses.begin(), their_houses.end());
  const bool has_name = size >= 2 && size <= 4;
  const bool is_subset = has_name && subjects.size() == size && digits.size() == size;
  const std::string subset = has_name ? std::array{"pair", "triple", "quad"}.at(size - 2) : "";

  if (houses == std::set<const House*>{nullptr}) {
    if (subjects.size() != size) return {};
    if (is_subset && share_a_house(subjects, geometry)) return {Shape::naked_subset, "Naked " + subset};
    if (size == 3 && digits.size() == 3 && options <= 7) return {Shape::chain, options == 7 ? "XYZ-wing" : "XY-wing"};
    return {Shape::chain, size > 2 && options == 2 * size ? "XY-chain" : ""};
  }
  if (houses.empty() || houses.contains(nullptr)) return {};
  if (size == 1) return {Shape::locked, their_houses[0]->name.starts_with("box") ? "Pointing" : "Claiming"};
  if (is_subset && houses.size() == 1) return {Shape::hidden_subset, "Hidden " + subset};
  if (digits.size() > 1) return {};

  const auto all_are = [&](const char* kind) {
    return std::ranges::all_of(houses, [&](const House* house) { return house->name.starts_with(kind); });
  };
  if (has_name && ((all_are("row") && columns.size() == size) || (all_are("column") && rows.size() == size)))
    return {Shape::fish, std::array{"X-wing", "Swordfish", "Jellyfish"}.at(size - 2)};
  if (size > 2 || options > 4) return {Shape::chain, "X-chain"};
  return {Shape::chain, all_are("row") || all_are("column") ? "Skyscraper" : "Turbot fish"};
}

}  // namespace satoku::steps
