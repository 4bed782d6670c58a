// The table of functions.
#include "language/expression/functions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace satoku {

const std::vector<Function>& all_functions() {
  static const auto all = [] {
    std::vector<Function> listed;
    for (const auto& file : {reducing_functions(), list_functions(), geometry_functions(), network_functions()}) {
      listed.insert(listed.end(), file.begin(), file.end());
    }
    return listed;
  }();
  return all;
}

const Function* find_function(const std::string& name, std::size_t arguments) {
  const std::string wanted = function_name(name);
  for (const Function& function : all_functions()) {
    if (function.name == wanted && function.parameters.size() == arguments) return &function;
  }
  return nullptr;
}

bool is_list_parameter(const std::string& name) {
  return name == "xs" || name == "ys" || name == "cells" || name == "conditions" || name == "path" || name == "loop" ||
         name == "fence" || name == "regions";
}

std::string function_name(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string signature(const std::string& name, const std::vector<std::string>& parameters) {
  return parameters.empty() ? name : fmt::format("{}({})", name, fmt::join(parameters, ", "));
}

}  // namespace satoku
