#include "formats/shared_text.hpp"

#include <algorithm>
#include <charconv>

#include "formats/lz_string.hpp"
#include "formats/site_link.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

constexpr std::string_view plain_key = "#text=";
constexpr std::string_view packed_key = "#packed=";
constexpr char last_mark = 'A';  // chat programs leave a final + or - out of a link

// From the # on. Empty unless the text starts with an address that has one.
std::string_view fragment_of(std::string_view text) {
  const std::string_view link = link_start(text);
  if (!link.starts_with("http://") && !link.starts_with("https://")) return {};
  return link.substr(std::min(link.find_first_of("# \n"), link.size()));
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
  const std::string_view fragment = fragment_of(text);
  return fragment.starts_with(plain_key) || fragment.starts_with(packed_key);
}

std::optional<std::string> shared_text(std::string_view link) {
  const std::string_view fragment = fragment_of(link);
  if (fragment.starts_with(packed_key)) {
    std::string payload = percent_decoded(fragment.substr(packed_key.size()));
    std::erase_if(payload, [](char c) { return std::string_view(" \t\r\n>").find(c) != std::string_view::npos; });
    return decompress(payload.substr(0, payload.find_last_not_of(")]\"'`|*.,;!") + 1));
  }
  if (!fragment.starts_with(plain_key)) return std::nullopt;
  const std::string_view text = fragment.substr(0, fragment.find_last_not_of(" \t\r\n>\"`") + 1);
  if (text.find('\n') != std::string_view::npos)
    throw InputError("the link is broken over lines, or other text follows it", "give it alone, on one line");
  return percent_decoded(text.substr(plain_key.size()));
}

std::string packed_fragment(std::string_view text) {
  std::string payload = compress_to_base64(text);
  std::erase(payload, '=');
  std::ranges::replace(payload, '/', '-');
  return std::string(packed_key) + payload + last_mark;
}

}  // namespace satoku
