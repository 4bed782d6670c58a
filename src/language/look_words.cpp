#include "language/look_words.hpp"

#include <cmath>
#include <cstdlib>
#include <set>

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

Mark read_mark(Scanner& scanner) { return read_one_of(scanner, "a shape", mark_words); }

double read_line_width(Scanner& scanner) {
  const Scanner start = scanner;
  const double width = read_length(scanner);
  if (width <= 0 || width > 1) throw start.expected("a width", "write a share of a cell's side, such as 0.2");
  return width;
}

const Vocabulary<void (*)(Scanner&, Look&)> look_options{
    {"color", [](Scanner& words, Look& it) { it.colour = read_colour(words); }},
    {"colour", [](Scanner& words, Look& it) { it.colour = read_colour(words); }},
    {"shape", [](Scanner& words, Look& it) { it.mark = read_mark(words); }},
    {"width", [](Scanner& words, Look& it) { it.width = read_line_width(words); }},
    {"filled", [](Scanner&, Look& it) { it.filled = true; }},
    {"hollow", [](Scanner&, Look& it) { it.filled = false; }},
    {"start", [](Scanner& words, Look& it) { it.start = read_mark(words); }},
    {"end", [](Scanner& words, Look& it) { it.end = read_mark(words); }},
    {"directed", [](Scanner&, Look& it) { it.directed = true; }},
    {"undirected", [](Scanner&, Look& it) { it.directed = false; }},
    {"label", [](Scanner& words, Look& it) { it.label = read_quotation(words); }},
    {"says", [](Scanner& words, Look& it) { it.wording = read_quotation(words); }},
};

}  // namespace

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
  return scanner.required(scanner.quoted(), "a text", "put it in double quotes");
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

void read_look_options(Scanner scanner, Look& look) {
  for (scanner.skip_commas(); !scanner.at_end(); scanner.skip_commas())
    read_one_of(scanner, "an option of draw", look_options)(scanner, look);
}

Style read_style(Scanner& scanner) {
  static const std::set<std::string> of_one_clue{"color", "colour", "width", "label"};
  auto options = look_options;
  std::erase_if(options, [](const auto& option) { return !of_one_clue.contains(option.first); });
  const Form form = read_form(scanner);
  Look look;
  while (!scanner.at_end()) read_one_of(scanner, "an option of one clue's look", options)(scanner, look);
  return {form, look.colour, look.width, look.label};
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
