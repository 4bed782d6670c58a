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

// Without what a chat program or an e-mail puts in and around it.
std::string unpacked_value(std::string_view value) {
  std::string payload = percent_decoded(value);
  std::erase_if(payload, [](char c) { return std::string_view(" \t\r\n>").find(c) != std::string_view::npos; });
  return decompress(payload.substr(0, payload.find_last_not_of(")]\"'`|*.,;!") + 1));
}

std::string unescaped_value(std::string_view value) {
  value = value.substr(0, value.find_last_not_of(" \t\r\n>\"`") + 1);
  if (value.find('\n') != std::string_view::npos)
    throw InputError("the link is broken over lines, or other text follows it", "give it alone, on one line");
  return percent_decoded(value);
}

}  // namespace

bool is_shared_link(std::string_view text) {
  const std::string_view fragment = fragment_of(text);
  return fragment.starts_with(plain_key) || fragment.starts_with(packed_key);
}

std::optional<std::string> shared_text(std::string_view link) {
  if (!is_shared_link(link)) return std::nullopt;
  const std::string_view fragment = fragment_of(link);
  const std::string_view value = fragment.substr(fragment.find('=') + 1);
  std::string text = fragment.starts_with(packed_key) ? unpacked_value(value) : unescaped_value(value);
  if (text.empty()) throw InputError("the link holds no puzzle", "copy the whole link again");
  return text;
}

std::string packed_fragment(std::string_view text) {
  std::string payload = compress_to_base64(text);
  std::erase(payload, '=');
  std::ranges::replace(payload, '/', '-');
  return std::string(packed_key) + payload + last_mark;
}

}  // namespace satoku
