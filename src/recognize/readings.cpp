// The phrases were chosen from the rule texts of published puzzles. A loose one costs little, since a guess must also
// have its signs, and must pass the evidence, and it stays open unless its sentence is understood in full.
#include "recognize/readings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <functional>

#include "recognize/prose.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

using enum Reading::Gather;
constexpr bool customary = true;

std::vector<Reading> common_readings() {
  const std::string sums = "sum|add|total";
  const std::string no_repeats =
      "not repeat|no repeat|not contain a repeat|not contain repeat|not be repeated|not contain any repeat|without "
      "repe|non repeat|unique|distinct|once|different|no digit|no duplicate";
  const std::string slow = "slow|stay the same|remain the same|not decrease|or stay|or remain|or be equal";
  const std::string may_repeat =
      "may repeat|can repeat|may include repeat|may be repeated|can be repeated|may contain repeat|can contain repeat|"
      "repeats are allowed|repeats allowed|digits are allowed|allowed to repeat";
  return {
      // Lines with marks at their ends
      {"thermo",
       "thermo|bulb & increas|ascend|ris|grow|larger|higher|greater|smallest|lowest|standard|normal|usual|rules appl & "
       "!" +
           slow,
       customary},
      {"slow-thermo", "thermo|bulb & " + slow},
      {"arrow", "arrow & " + sums + "|standard|normal|usual|rules appl & !outside|double arrow|product|average",
       customary},
      {"pill-arrow", "arrow & " + sums + "|standard|normal|usual|rules appl & !outside|product", customary},
      {"between", "between & line|circle & value|numer|strict|between line|lie|fall|be between|are between & !" + sums +
                      "|lockout"},
      {"between", "line & greater|larger|higher & smaller|less|lower & circle"},
      {"double-arrow", "double arrow"},
      {"double-arrow",
       "line & circles|circled|each end|both end|either end & " + sums + " & equal|same & !product|box"},
      {{"lockout", Head::stated}, "differ by at least|difference of at least & diamond"},
      {"lockout", "lockout|diamond & outside|not be between|not lie|not between|lockout"},

      // Plain lines
      {{"whisper", Head::stated},
       "differ|at least|minimum & line|whisper & differ|apart|away & least|or more|minimum|or greater|or higher|no "
       "less & !same diff|at most|box"},
      {{"whisper", 4}, "dutch whisper & !differ"},
      {"whisper", "whisper & !dutch|differ|apart|chinese"},
      {"renban", "renban & !nabner|anti renban", false, touching},
      {"renban",
       "consecutive & line & set|any order|sequence|non repeat|group|run_|series|particular order|string|some order & "
       "!nabner|no 2|not be consecutive|non consecutive|3 consecutive|consecutive cells|adjacent",
       false, touching},
      {"nabner", "nabner", false, touching},
      {"nabner",
       "line & no 2|not be consecutive|no digits & consecutive & regardless|anywhere|repeat|position & !renban", false,
       touching},
      {"palindrome", "palindrom|read the same|reads the same|read identically|same sequence|same forward"},
      {"region-sum", "region sum|equal sum line"},
      {"region-sum", "line & box|region & " + sums + " & same|equal & !different visits|zipper|circle"},
      {"region-sum", "box border & line & segment|section & !differ|product"},
      {"zipper", "zipper|equal distance|equidistant|same distance distinct & zipper|" + sums},
      {"entropic", "entrop & !2x2|global"},
      {"entropic", "line & low|123|1 2 3|1 3_ & high|789|7 8 9|7 9_ & mid|medium|456|4 5 6|4 6_ & !mod"},
      {"modular", "modular|147|1 4 7|modulo 3|mod 3|divided by 3 & line & !2x2|global"},
      {{"modular", 2}, "parity line|alternat & parity|odd"},
      {{"modular", 2}, "line & adjacent|neighbo & 1 odd|1 even|different parit|opposite parit|an odd and|an even and"},
      {{"sum-line", Head::stated},
       "sum to|sums to|summing to|add to|adds to|add up to|adds up to|sum of & line & segment|group|string|section & "
       "!box|region"},
      {{"sum-line", 10}, "10 line"},
      {{"sum", Head::stated},
       "sum to|sums to|add up to|adds up to|add to & line & "
       "!segment|group|string|section|box|region|adjacent|neighbo|set_|multiple|pair|not|circle|least|same|or_",
       false,
       touching,
       "renban"},
      {"same-difference", "same difference|constant difference|equal difference & line & !sequence|progression", false,
       singly, "whisper",
       "define same_difference(cells) = all(abs(a - b) == abs(cells[1] - cells[2]) for a, b in pairs(cells))\n"
       "draw same_difference as line undirected color teal"},
      {"arithmetic", "arithmetic sequence|arithmetic progression|sequence line", false, singly, "renban",
       "define arithmetic(cells) = all(a - b == cells[1] - cells[2] for a, b in pairs(cells))\n"
       "draw arithmetic as line undirected"},
      {"distinct",
       "line & " + no_repeats + " & digit & !consecutive|" + sums + "|different line|different for|" + may_repeat +
           "|row_|rows|differ_|entrop|each of|low_|cross|remainder|147|1 4 7",
       false, touching, "renban"},

      // Diagonals
      {"diagonal-down", "diagonal & " + no_repeats + "|1 9|1 to 9 & !" + may_repeat, customary},
      {"diagonal-up", "diagonal & " + no_repeats + "|1 9|1 to 9 & !" + may_repeat, customary},
      {"distinct", "diagonal|argyle|line & " + no_repeats + " & !" + may_repeat, false, singly, "diagonal-down"},

      // Cages
      {"equal-sums",
       "cage & same sum|same total|same number|equal sum & all_|every|each & !letter|colo|marked|joined|no 2|not|line",
       false, groups},
      {"cage",
       "cage|killer & 1 9|1 to 9|" + sums + "|" + no_repeats +
           "|standard|normal|usual|rules appl & !product|look and say|little|same total|same sum|same "
           "number|divisible|multiple|prime|either|" +
           may_repeat,
       customary},
      {"sum", "cage & " + may_repeat + " & !product|look and say"},
      {"product-cage", "cage & product|multipl & !" + sums + "|multiple"},
      {"look-and-say", "look and say|look n say"},

      // Outside clues
      {"little-killer", "diagonal|little killer & " + sums + "|little killer", customary},
      {"sandwich", "sandwich|between the 1 and|between 1 and|between the digits 1"},
      {"x-sum", "x sum|first x|first n_|xsum & sum|xsum"},
      {"skyscraper", "skyscraper|building & see|visible|count|how many|skyscraper & !" + sums + "|hidden"},
      {"numbered-room", "numbered room|nth cell|xth cell|nth position|xth position|nth digit|xth digit & !" + sums},
      {"frame-sum", "first 3|3 nearest|nearest 3|closest 3 & " + sums + " & outside", false, singly, "sandwich",
       "define frame_sum(total, cells) = sum(first(3, cells)) == total\ndraw frame_sum as outside"},
      {"in-first-three", "first 3|3 nearest|nearest 3|closest 3|first box & outside & !" + sums + "|differ", false,
       singly, "sandwich",
       "define in_first_three(n, cells) = all(d in first(3, cells) for d in [n mod 10, n / 10 mod 10, n / 100] if d > "
       "0)\n"
       "draw in_first_three as outside"},

      // Marks on edges and corners
      {"white-dot", "dot|kropki|white & consecutive|differ|kropki", customary},
      {"black-dot", "dot|kropki|black & ratio|double|twice|half|kropki|1 2_|2 1_", customary},
      {"x", "x_|xs_|xv & 10_|xv", customary},
      {"v", "v_|vs_|xv & 5_|xv", customary},
      {"greater-than",
       "inequalit|greater|less than|smaller|larger|lower|higher|maxim|minim|fortress & !thermo|line_|lines_",
       customary},
      {"quadruple", "circle|quad & surround|4 cells|touch|around|quad|2x2|adjacent cells & !" + sums + "|not appear",
       customary},
      {"white-dot", "white", false, unmarked},
      {"black-dot", "black", false, unmarked},
      {"x", "x_|xs_|xv", false, unmarked},
      {"v", "v_|vs_|xv", false, unmarked},

      // Marks in cells
      {"odd", "circle|disc|odd & odd & !line|cage|thermo|arrow", customary, together},
      {"even", "square|even & even & !line|cage|thermo|arrow|even diag|even if", customary, together},
      {"counting-circles",
       "circle & how many circles|number of circles|that many|how many times|counting circle|number of times & "
       "!colo|arrow",
       false, together},

      // Shadings
      {"distinct",
       "region|area|shape|window|shaded|colo|cells & 1 9|1 to 9|1 through 9|" + no_repeats +
           "|extra region & shaded|colo|highlight|grey|gray|extra|window|blue|green|red_|yellow|purple|orange & "
           "!shade_|unshaded|cage|line",
       false, house, "clone"},
      {"clone", "clone|same digits in the same|identical & !rotat|reflect|anti|knight|king", false, alike},
      {"magic-square", "magic square", false, singly, "clone",
       "define magic_square(c) = distinct(c) and all(c[i] + c[j] + c[k] == 3 * c[5] for i, j, k in\n"
       "  [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]])\n"
       "draw magic_square as shading color grey"},
      {"column-indexer",
       "index|159|indicates the column|which column|column in which|column where|column number & column|159 & !row "
       "index|line",
       false, together},
      {"row-indexer", "row index|indicates the row|which row|row in which|row where & !line", false, together},
      {"maximum",
       "greater than|larger than|higher than|bigger than|fortress|maximum & adjacent|neighbo|surround|fortress & "
       "!line|" +
           sums,
       false, together},
      {"minimum", "less than|smaller than|lower than|minimum & adjacent|neighbo|surround & !line|" + sums, false,
       together},
      {"odd", "odd & cell|square & grey|gray|shaded|blue|green|red_|yellow|orange|purple & !even|circle|line|cage",
       false, together, "maximum"},
      {"even",
       "even & cell|square & grey|gray|shaded|blue|green|red_|yellow|orange|purple & !odd|circle|line|cage|even diag",
       false, together, "maximum"},
  };
}

// The longest stretch of a sentence that is the same in every clue.
std::string quotation_of(const std::string& wording) {
  std::vector<std::string> stretches;
  boost::split(stretches, wording, boost::is_any_of("{}.;"));
  const std::string words = plain_words(std::ranges::max(stretches, {}, &std::string::size));
  return boost::replace_all_copy(words.substr(1), " ", "_");
}

}  // namespace

const Rule& Reading::model() const { return *find_rule(like.empty() ? head.rule : like); }

const std::vector<Reading>& all_readings() {
  static const std::vector<Reading> readings = [] {
    const std::vector<Reading> common = common_readings();
    std::vector<Reading> rows;
    for (const auto& rule : all_rules()) {
      const Look& look = rule->look;
      if (look.form == Form::digit || look.form == Form::words) continue;
      if ((look.detail && !rule->parameters.empty()) || (look.cells && look.form != Form::line)) continue;
      const std::string detail = look.detail ? look.detail({}, Geometry::standard(9)) : "{}";
      const auto usual = std::ranges::find_if(
          common, [&](const Reading& row) { return row.head.name() == rule->name && row.like.empty(); });
      const bool is_per_cell = look.form == Form::cell || look.form == Form::shading;
      rows.push_back({.head = {rule->name},
                      .phrase = quotation_of(boost::replace_all_copy(look.wording, "{}", detail)),
                      .gather = usual != common.end() ? usual->gather
                                : is_per_cell         ? together
                                                      : singly,
                      .is_quotation = true});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Reading& row) { return row.phrase.size(); });
    rows.insert(rows.end(), common.begin(), common.end());
    return rows;
  }();
  return readings;
}

const std::string_view denials =
    "not appl|not sum|not add|not increas|not be odd|not be even|not read the|not form|not differ";

const std::string_view changes_of_rules = "rule|clue|constraint|except|appl|following|false|liar|lie_|lies_|lying";

const std::string_view digits_phrase =
    "digits 0|digits 1|numbers 0|numbers 1|digits from|numbers from & row & column & !cage|line|except";

const std::vector<std::string_view> all_given_phrases{
    "all_ & are given|are shown|are marked|been given|are indicated|are provided|are drawn|been marked|dots given|is "
    "given & !not|necessar|no_",
    "negative constraint|negative rule & !no_|not|without",
};

const std::string_view edge_mark_words = "dot|kropki|x_|xs_|v_|vs_|xv|cell|circle|arrow|line|square|cage|diamond";

}  // namespace satoku::recognize
