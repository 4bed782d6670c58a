#include "language/look_words.hpp"

#include <cmath>
#include <cstdlib>

#include "language/expression/program.hpp"
#include "language/write.hpp"
#include "puzzle/colour.hpp"

namespace satoku {
namespace {

const Vocabulary<Form> form_words{{"line", Form::line},    {"cage", Form::cage},       {"cell", Form::cell},
                                  {"edge", Form::edge},    {"corner", Form::corner},   {"outside", Form::outside},
                                  {"wall", Form::wall},    {"shading", Form::shading}, {"words", Form::words},
                                  {"hidden", Form::hidden}};

const Vocabulary<Mark> mark_words{{"circle", Mark::circle},
                                  {"square", Mark::square},
                                  {"diamond", Mark::diamond},
                                  {"arrow", Mark::arrow},
                                  {"none", Mark::none}};

}  // namespace

Mark read_mark(Scanner& scanner) { return read_one_of(scanner, "a shape", mark_words); }

Form read_form(Scanner& scanner) { return read_one_of(scanner, "a form", form_words); }

// Writers put a colour into their output as it is, so it is checked here.
std::string read_colour(Scanner& scanner, bool may_be_translucent) {
  const Scanner start = scanner;
  const auto code = scanner.quoted();
  if (!code) {
    Vocabulary<std::string> inks;
    for (const ColourWord& one : colour_words()) {
      if (!one.ink.empty()) inks.emplace_back(one.word, one.ink);
    }
    return read_one_of(scanner, "a colour", inks, ", or a code in quotes such as \"#aa00ff\"");
  }
  const bool is_long = code->size() == 7 || (may_be_translucent && code->size() == 9);
  if ((code->size() != 4 && !is_long) || code->front() != '#' ||
      code->find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    throw start.expected("a colour", "write a name such as green, without quotes, or a code such as \"#aa00ff\"");
  }
  const std::string plain = clue_name(*code);
  return is_long ? plain : fmt::format("#{0}{0}{1}{1}{2}{2}", plain[1], plain[2], plain[3]);
}

std::string read_quotation(Scanner& scanner) {
  if (auto text = scanner.quoted()) return std::move(*text);
  throw scanner.expected("a text", "put it in double quotes");
}

double read_length(Scanner& scanner) {
  const Scanner start = scanner;
  const double sign = scanner.symbol("-") ? -1 : 1;
  std::string digits = scanner.numeral().value_or("");
  const std::string decimals = scanner.symbol(".") ? scanner.numeral().value_or("") : "";
  // Without its point the number is the same in every locale.
  digits += decimals;
  const double length = std::strtod(fmt::format("{}e-{}", digits, decimals.size()).c_str(), nullptr);
  if (digits.empty() || length > longest_length)
    throw start.expected("a number", fmt::format("write one such as 0.25, of at most {}", longest_length));
  return sign * length;
}

double read_line_width(Scanner& scanner) {
  const Scanner start = scanner;
  const double width = read_length(scanner);
  if (width <= 0 || width > 1) throw start.expected("a width", "write a share of a cell's side, such as 0.2");
  return width;
}

Style read_style(Scanner& scanner) {
  using Option = void (*)(Scanner&, Style&);
  static const Vocabulary<Option> options{
      {"color", [](Scanner& words, Style& it) { it.colour = read_colour(words); }},
      {"colour", [](Scanner& words, Style& it) { it.colour = read_colour(words); }},
      {"width", [](Scanner& words, Style& it) { it.width = read_line_width(words); }},
      {"label", [](Scanner& words, Style& it) { it.label = read_quotation(words); }},
  };
  Style style{.form = read_form(scanner)};
  while (!scanner.at_end()) read_one_of(scanner, "an option of one clue's look", options)(scanner, style);
  return style;
}

std::string spelt_length(double length) { return fmt::format("{:.7g}", std::round(length * 1000) / 1000 + 0.0); }

std::string spelt_style(const Style& style) {
  std::string text = " as " + word_for(style.form, form_words);
  if (!style.colour.empty()) text += " color " + in_quotes(style.colour);
  if (style.width >= 0.001) text += " width " + spelt_length(std::min(style.width, 1.0));
  if (style.label) text += " label " + in_quotes(*style.label);
  return text;
}

std::string spelt_look(const Look& look) {
  std::string text = spelt_style({look.form.value_or(Form::hidden), look.colour, look.width, look.label});
  if (look.mark) text += " shape " + word_for(*look.mark, mark_words);
  if (look.filled) text += " filled";
  if (look.start != Mark::none) text += " start " + word_for(look.start, mark_words);
  if (look.end != Mark::none) text += " end " + word_for(look.end, mark_words);
  return look.directed == true ? text + " directed" : text;
}

}  // namespace satoku
