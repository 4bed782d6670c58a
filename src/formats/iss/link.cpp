// Finds and decodes the parameter q.
#include "formats/iss/link.hpp"

#include <cstddef>

#include "formats/percent_escapes.hpp"

namespace satoku::iss {
namespace {

std::size_t query_position(std::string_view text) {
  const std::size_t mark = text.find('?');
  if (mark == std::string_view::npos || text.find('#') < mark) return std::string_view::npos;
  return text.substr(mark).starts_with("?q=") ? mark : text.find("&q=", mark);
}

}  // namespace

bool is_link(std::string_view text) {
  const std::size_t position = query_position(text);
  if (position == std::string_view::npos) return false;
  const std::string_view address = text.substr(0, text.find('?'));
  return address.empty() || address.starts_with("http") ||
         (address.find(':') == std::string_view::npos && address.find('/') != std::string_view::npos);
}

Source query_of(const Source& link, const std::string& file_name) {
  std::string_view rest = link.text().substr(query_position(link.text()) + 3);
  rest = rest.substr(0, rest.find_first_of("&#"));
  Source query(file_name);
  while (!rest.empty()) {
    const Place place = link.place(rest.substr(0, 1));
    const bool plus = rest.front() == '+';  // a space
    try {
      const unsigned char character = take_escaped(rest);
      if (!plus && character > ' ') query.push(character, place.line, place.column);
    } catch (const InputError& error) {
      throw error.at(place);
    }
  }
  return query;
}

}  // namespace satoku::iss
