// ISS links, which hold the puzzle in their parameter q.
#pragma once

#include <string>
#include <string_view>

#include "formats/iss/source.hpp"

namespace satoku::iss {

bool is_link(std::string_view text);

// The value of q, decoded once. Requires a link. Throws InputError.
Source query_of(const Source& link, const std::string& file_name);

}  // namespace satoku::iss
