// The files of the page and of CodeMirror, which the build embeds.
#pragma once

#include <vector>

#include "language/libraries.hpp"

namespace satoku::serve {

const std::vector<EmbeddedFile>& page_files();

}  // namespace satoku::serve
