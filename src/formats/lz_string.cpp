// LZW over UTF-16 units. A unit is spelt out on first use, and codes are as wide as the next free slot's number.
#include "formats/lz_string.hpp"

#include <fmt/core.h>

#include <bit>
#include <boost/locale/encoding_utf.hpp>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku {
namespace {

constexpr std::string_view lz_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned lz_narrow_literal = 0;
constexpr unsigned lz_wide_literal = 1;
constexpr unsigned lz_end = 2;
constexpr unsigned lz_first_slot = 3;
constexpr std::size_t lz_most_units = 8'000'000;  // output can grow with the square of the payload

// Boost would drop half a surrogate pair together with the unit after it, which may be the quote that ends a string.
std::string utf8_of(const std::u16string& units) {
  std::string utf8;
  for (std::size_t i = 0; i < units.size(); ++i) {
    char32_t point = units[i];
    if ((point & 0xFC00) == 0xD800 && (units[i + 1] & 0xFC00) == 0xDC00) {
      point = 0x10000 + ((point & 0x3FF) << 10) + (units[++i] & 0x3FF);
    } else if ((point & 0xF800) == 0xD800) {
      point = 0xFFFD;
    }
    const int tail = int{point > 0x7F} + int{point > 0x7FF} + int{point > 0xFFFF};
    utf8 += static_cast<char>(tail == 0 ? point : (0xFF80U >> tail) | (point >> (6 * tail)));
    for (int k = tail - 1; k >= 0; --k) utf8 += static_cast<char>(0x80 | ((point >> (6 * k)) & 0x3F));
  }
  return utf8;
}

// Numbers go low bit first, into characters that fill from their high bit.
class SextetWriter {
 public:
  void put(unsigned number, unsigned width) {
    for (unsigned k = 0; k < width; ++k) {
      sextet_ = sextet_ << 1 | ((number >> k) & 1);
      if (++bits_ % 6 == 0) text_ += lz_alphabet[std::exchange(sextet_, 0)];
    }
  }

  std::string finish() {
    put(0, 6 - bits_ % 6);
    text_.append((4 - text_.size() % 4) % 4, '=');
    return text_;
  }

 private:
  std::string text_;
  unsigned sextet_ = 0;
  unsigned bits_ = 0;
};

InputError damaged_link(const std::string& cause) {
  return {{}, cause, "copy the whole link again, or pass it on in a file: chat programs shorten long messages"};
}

class SextetReader {
 public:
  explicit SextetReader(std::string_view text) : text_(text) {}

  unsigned take(unsigned width) {
    unsigned number = 0;
    for (unsigned k = 0; k < width; ++k, ++bits_) {
      if (bits_ / 6 == text_.size()) throw damaged_link("the link is cut off");
      const char c = text_[bits_ / 6];
      const std::size_t sextet = lz_alphabet.find(c == '-' ? '/' : c);
      if (sextet == std::string_view::npos) {
        throw damaged_link(fmt::format("the link is cut off or damaged after {} characters of data", bits_ / 6));
      }
      number |= ((sextet >> (5 - bits_ % 6)) & 1) << k;
    }
    return number;
  }

  bool only_padding_is_left() const { return text_.size() <= bits_ / 6 + 4; }

 private:
  std::string_view text_;
  std::size_t bits_ = 0;
};

}  // namespace

std::string compress_to_base64(std::string_view utf8) {
  const std::u16string units = boost::locale::conv::utf_to_utf<char16_t>(std::string(utf8));
  std::map<std::pair<unsigned, char16_t>, unsigned> slots;  // by the slot of the prefix (0: none) and the last unit
  unsigned next_slot = lz_first_slot;
  SextetWriter writer;
  unsigned slot = 0;  // of the last token
  for (std::size_t i = 0; i < units.size();) {
    const unsigned width = std::bit_width(next_slot);
    const char16_t first = units[i++];
    const bool is_new = slots.try_emplace({0, first}, next_slot).second;
    if (is_new) ++next_slot;
    if (slot != 0) slots.try_emplace({slot, first}, next_slot++);
    slot = slots.at({0, first});
    if (is_new) {
      writer.put(first > 0xFF ? lz_wide_literal : lz_narrow_literal, width);
      writer.put(first, first > 0xFF ? 16 : 8);
    } else {
      while (i < units.size() && slots.contains({slot, units[i]})) slot = slots.at({slot, units[i++]});
      writer.put(slot, width);
    }
  }
  writer.put(lz_end, std::bit_width(next_slot));
  return writer.finish();
}

std::string decompress(std::string_view payload) {
  struct Stretch {  // every entry of the dictionary is a part of the output
    std::size_t start;
    std::size_t length;
  };
  std::vector<Stretch> slots(lz_first_slot);
  std::u16string units;
  SextetReader reader(payload);
  for (Stretch previous{0, 0};;) {
    const unsigned code = reader.take(std::bit_width(slots.size()));
    if (code == lz_end) {
      if (reader.only_padding_is_left()) return utf8_of(units);
      throw InputError("the link is damaged, or other text follows it",
                       "give the link alone, and add clues with --with FILE");
    }
    const std::size_t start = units.size();
    const Stretch extended{previous.start, previous.length + 1};
    if (code < lz_end) {
      units += static_cast<char16_t>(reader.take(code == lz_wide_literal ? 16 : 8));
      slots.push_back({start, 1});
    } else {
      if (code > slots.size() || start == 0) throw damaged_link("the link is damaged: its data does not unpack");
      const Stretch token = code == slots.size() ? extended : slots[code];
      for (std::size_t k = 0; k < token.length; ++k) units += units[token.start + k];
    }
    if (units.size() > lz_most_units) {
      throw InputError({}, fmt::format("the link unpacks to over {} characters", lz_most_units),
                       "remove embedded pictures from the puzzle, and export it again");
    }
    if (start > 0) slots.push_back(extended);
    previous = {start, units.size() - start};
  }
}

}  // namespace satoku
