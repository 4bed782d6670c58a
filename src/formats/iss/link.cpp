// Finds and decodes the parameter q.
#include "formats/iss/link.hpp"

#include <charconv>
#include <cstddef>

namespace satoku::iss {
namespace {

std::size_t query_position(std::string_view text) {
  const std::size_t mark = text.find('?');
  if (mark == std::string_view::npos || text.find('#') < mark) return std::string_view::npos;
  return text.substr(mark).starts_with("?q=") ? mark : text.find("&q=", mark);
}

// Takes one character, or one escape such as %7E, off the front.
unsigned char take_escaped(std::string_view& text) {
  auto value = static_cast<unsigned char>(text.front());
  const std::size_t length = value == '%' ? 3 : 1;
  if (length > 1 && (text.size() < length || std::from_chars(&text[1], &text[2] + 1, value, 16).ptr != &text[2] + 1)) {
    throw InputError("this % is not followed by two hexadecimal digits", "copy the puzzle again");
  }
  text.remove_prefix(length);
  return value;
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

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) decoded.push_back(static_cast<char>(take_escaped(text)));
  return decoded;
}

}  // namespace satoku::iss
