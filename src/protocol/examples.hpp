// The manual's examples, which the build embeds.
#pragma once

#include <vector>

#include "language/libraries.hpp"

namespace satoku::protocol {

const std::vector<EmbeddedFile>& shipped_examples();

}  // namespace satoku::protocol
