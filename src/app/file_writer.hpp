// Where a result of several files goes. A proof can be larger than memory, so a file is filled and not returned.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace satoku::app {

using FileWriter = std::function<void(const std::string& name, const std::function<void(std::ostream&)>& fill)>;

}  // namespace satoku::app
