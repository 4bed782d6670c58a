#include "formats/shared_text.hpp"

#include <algorithm>

#include "formats/lz_string.hpp"
#include "formats/percent_escapes.hpp"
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
