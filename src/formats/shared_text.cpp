#include "formats/shared_text.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>

#include "formats/lz_string.hpp"

namespace satoku {
namespace {

constexpr std::string_view plain_key = "#text=";
constexpr std::string_view packed_key = "#packed=";

// Empty unless the text is one address on one line.
std::string fragment_of(std::string_view text) {
  std::string link = boost::trim_copy(std::string(text), std::locale::classic());
  if (link.starts_with('<') && link.ends_with('>')) link = link.substr(1, link.size() - 2);
  const std::size_t start = link.find('#');
  const bool is_address = link.starts_with("http://") || link.starts_with("https://");
  return is_address && start < link.find(' ') && link.find('\n') == std::string::npos ? link.substr(start) : "";
}

// As in a browser, a % without two hexadecimal digits stands for itself, and so does a +.
std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    bytes += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return bytes;
}

}  // namespace

bool is_shared_link(std::string_view text) {
  const std::string fragment = fragment_of(text);
  return fragment.starts_with(plain_key) || fragment.starts_with(packed_key);
}

std::optional<std::string> shared_text(std::string_view link) {
  const std::string fragment = percent_decoded(fragment_of(link));
  if (fragment.starts_with(plain_key)) return fragment.substr(plain_key.size());
  if (fragment.starts_with(packed_key)) return decompress(fragment.substr(packed_key.size()));
  return std::nullopt;
}

std::string packed_fragment(std::string_view text) {
  std::string payload = compress_to_base64(text);
  std::erase(payload, '=');
  std::ranges::replace(payload, '/', '-');
  return std::string(packed_key) + payload + 'A';  // chat programs leave a final + or - out of a link
}

}  // namespace satoku
