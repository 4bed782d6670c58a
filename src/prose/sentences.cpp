#include "prose/sentences.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <functional>
#include <utility>

#include "language/charset.hpp"

namespace satoku::prose {
namespace {

bool is_among(char32_t c, std::u32string_view characters) { return characters.find(c) != std::u32string_view::npos; }
bool is_numeral(char32_t c) { return c >= '0' && c <= '9'; }
bool is_blank(char32_t c) { return c <= ' ' || c == U'\u00a0' || (c >= U'\u2000' && c <= U'\u200f'); }

// "3.", "3)", "b)", "(b)" or "2.a)"
bool is_list_mark(std::u32string_view word) {
  if (word.size() < 2 || word.size() > 5 || !is_among(word.back(), U".)")) return false;
  word = word.substr(word.front() == '(' ? 1 : 0);
  const std::size_t digits = word.find_first_not_of(U"0123456789");
  if (digits > 0 && digits + 1 == word.size()) return digits < 3;
  const std::u32string_view rest = word.substr(digits > 0 && word[digits] == '.' ? digits + 1 : digits);
  return rest.size() == 2 && is_among(rest[0], U"abcdefghABCDEFGH") && rest[1] == ')';
}

std::u32string_view without_bullet(std::u32string_view text) {
  const auto skip = [&](auto is_skipped) {
    text.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(text, is_skipped) - text.begin()));
  };
  skip([](char32_t c) { return is_blank(c) || is_among(c, U"-+–—*•·●▪►‣⁃"); });
  if (is_list_mark({text.begin(), std::ranges::find_if(text, is_blank)})) skip(std::not_fn(is_blank));
  skip(is_blank);
  return text;
}

// A full stop ends none in "e.g. 123" or "2.5", and a heading belongs to the line below it.
bool ends_sentence(std::u32string_view so_far, char32_t c, char32_t next) {
  if (c == '\n') {
    const std::size_t last = so_far.find_last_not_of(U" \r\n");
    return last == std::u32string_view::npos || so_far[last] != ':';
  }
  if ((c != '.' && c != '!') || !is_blank(next)) return false;
  const std::size_t start = so_far.find_last_of(U" (\n") + 1;
  const std::u32string_view word = so_far.substr(start);
  constexpr std::array abbreviations{"e.g", "i.e", "eg", "ie", "e", "g", "i", "ex", "cf", "p.s", "n.b"};
  const bool is_list_number =
      is_list_mark(std::u32string(word) + c) && std::ranges::all_of(so_far.substr(0, start), is_blank);
  const std::string lower =
      word.size() > 1 ? boost::to_lower_copy(to_utf8(word), std::locale::classic()) : to_utf8(word);
  return !is_list_number && std::ranges::find(abbreviations, lower) == abbreviations.end();
}

std::string plain_form(const std::string& word) {
  constexpr std::array numbers{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
  if (const auto number = std::ranges::find(numbers, word); number != numbers.end())
    return std::to_string(number - numbers.begin());
  constexpr std::array denials{"cannot", "cant", "dont", "doesnt", "mustnt", "never", "isnt", "arent"};
  return std::ranges::find(denials, word) != denials.end() ? "not" : word;
}

}  // namespace

std::vector<std::string> sentences_of(std::string_view text) {
  // Some tools escape twice.
  const std::u32string all = from_utf8(boost::replace_all_copy(std::string(text), "\\n", "\n") + '\n');
  std::vector<std::string> sentences;
  for (std::size_t start = 0, at = 0; at < all.size(); ++at) {
    const std::u32string_view so_far = std::u32string_view(all).substr(start, at - start);
    if (at + 1 < all.size() && !ends_sentence(so_far, all[at], all[at + 1])) continue;
    std::u32string sentence(without_bullet(std::u32string_view(all).substr(start, at + 1 - start)));
    start = at + 1;
    std::ranges::replace_if(sentence, is_blank, U' ');
    std::string line = boost::trim_copy(to_utf8(sentence), std::locale::classic());
    if (!words_of(line).empty()) sentences.push_back(std::move(line));
  }
  return sentences;
}

std::vector<Word> words_of(std::string_view sentence) {
  const std::u32string text = U' ' + from_utf8(sentence) + U' ';
  std::vector<Word> words;
  Word next;
  const auto add = [&](std::string word) { words.push_back({std::move(word), std::exchange(next, {}).before}); };
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char32_t c = text[at] >= 'A' && text[at] <= 'Z' ? text[at] - 'A' + 'a' : text[at] == U'×' ? U'x' : text[at];
    if (is_numeral(c) || (c >= 'a' && c <= 'z')) {
      next.text += static_cast<char>(c);
      continue;
    }
    if (is_among(c, U"'’‘`\ufe0f")) continue;
    if (!next.text.empty()) add(plain_form(next.text));
    if (c == ':' || (is_among(c, U"-–—") && (c == U'—' || is_blank(text[at - 1]) || is_blank(text[at + 1])))) {
      next.before = Word::Gap::colon;
    } else if (is_among(c, U",;()[]{}.!")) {
      next.before = std::max(next.before, Word::Gap::comma);
    } else if (!is_blank(c) && !is_among(c, U"-‐‑–—/\"“”«»*_•·")) {
      add(c == '&' ? "and" : to_utf8(std::u32string(1, c)));
    }
  }
  return words;
}

}  // namespace satoku::prose
