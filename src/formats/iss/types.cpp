#include "formats/iss/types.hpp"

#include <algorithm>
#include <iterator>

#include "encodings/model/expressions.hpp"

namespace satoku::iss {
namespace {

const Types& all_types() {
  static const Types all = [] {
    Types types;
    for (const auto list :
         {block_types, whole_grid_types, line_types, machine_types, cage_types, outside_types, region_types})
      std::ranges::copy(list(), std::back_inserter(types));
    return types;
  }();
  return all;
}

}  // namespace

const Type* find_type(std::string_view name) {
  const auto found = std::ranges::find(all_types(), name, &Type::name);
  return found == all_types().end() ? nullptr : &*found;
}

std::vector<std::string> type_names() {
  return each(all_types(), [](const Type& type) { return std::string(type.name); });
}

}  // namespace satoku::iss
