// The table of ISS's constraint types.
#include "formats/iss/types.hpp"

#include <algorithm>
#include <array>

#include "encodings/model/expressions.hpp"
#include "formats/iss/readers.hpp"

namespace satoku::iss {
namespace {

constexpr unsigned outside = nests | houses;

constexpr auto all_types = std::to_array<Type>({
    {"Given", nests, read_givens},

    {"Or", nests | block, read_or},
    {"And", nests | block, read_and},
    {"Replicate", nests | block, read_replicate},
    {"Container", block, read_and},

    {"Shape", 0, read_layout_item},
    {"Var", 0, read_layout_item},
    {"NoBoxes", houses, read_nothing},
    {"RegionSize", houses, read_layout_item},
    {"Jigsaw", houses, read_jigsaw},
    {"SearchPriority", 0, read_search_priority},

    {"Thermo", nests, read_line, "thermo"},
    {"Whisper", nests, read_whisper, "whisper"},
    {"Renban", nests, read_line, "renban"},
    {"Modular", nests, read_modular, "modular"},
    {"Entropic", nests | nine_digits | from_one, read_line, "entropic"},
    {"RegionSumLine", nests, read_region_sum_line},
    {"Between", nests, read_between, "between"},
    {"Lockout", nests, read_lockout, "lockout"},
    {"Palindrome", nests, read_line, "palindrome"},
    {"Zipper", nests, read_line, "zipper"},
    {"SumLine", nests, read_sum_line},
    {"Arrow", nests, read_arrow, "arrow"},
    {"DoubleArrow", nests, read_arrow, "double-arrow"},
    {"PillArrow", nests, read_pill_arrow},
    {"ValueIndexing", nests, read_cells, "value-indexer"},

    {"WhiteDot", nests, read_dots, "white-dot"},
    {"BlackDot", nests, read_dots, "black-dot"},
    {"X", nests, read_dots, "x"},
    {"V", nests, read_dots, "v"},
    {"GreaterThan", nests, read_dots, "greater-than"},

    {"Regex", nests, read_regex},
    {"NFA", nests, read_nfa},
    {"Pair", nests, read_pairs, "pairs"},
    {"PairX", nests, read_pairs, "all-pairs"},
    {"Binary", 0, read_legacy_pairs, "pairs"},
    {"BinaryX", 0, read_legacy_pairs, "all-pairs"},

    {"Cage", nests, read_cage},
    {"Sum", nests, read_sum},
    {"AllDifferent", nests, read_all_different},
    {"RellikCage", nests, read_rellik_cage},
    {"EqualityCage", nests, read_equality_cage},
    {"Lunchbox", nests, read_lunchbox, "lunchbox"},
    {"ContainAtLeast", nests, read_contain, "contains"},
    {"ContainExact", nests, read_contain, "contains-exactly"},
    {"LookAndSay", nests, read_look_and_say},
    {"Quad", nests, read_quad},
    {"SameValues", nests, read_same_values},
    {"EqualSum", nests, read_equal_sum},
    {"CountingCircles", nests, read_cells, "counting-circles"},
    {"CountDistinct", nests, read_cells, "count-distinct"},
    {"Indexing", nests | houses, read_indexing},

    {"LittleKiller", outside, read_little_killer},
    {"Sandwich", outside, read_sandwich},
    {"XSum", outside, read_both_ends, "x-sum"},
    {"Skyscraper", outside, read_both_ends, "skyscraper"},
    {"HiddenSkyscraper", outside, read_both_ends, "hidden-skyscraper"},
    {"NumberedRoom", outside, read_both_ends, "numbered-room"},
    {"FullRank", outside | square, read_both_ends, "full-rank"},
    {"FullRankTies", houses | square, read_full_rank_ties},

    {"Diagonal", houses | square, read_diagonal},
    {"Windoku", houses | square, read_windoku},
    {"DisjointSets", houses | square, read_disjoint_sets},
    {"RegionSameValues", houses, read_region_same_values},
    {"Doppelganger", houses | square, read_doppelganger},
    {"AntiKnight", houses, read_whole_grid, "anti-knight"},
    {"AntiKing", houses, read_whole_grid, "anti-king"},
    {"AntiTaxicab", from_one, read_whole_grid, "anti-taxicab"},
    {"AntiConsecutive", 0, read_whole_grid, "anti-consecutive"},
    {"StrictKropki", 0, read_whole_grid, "all-kropki-given"},
    {"StrictXV", 0, read_whole_grid, "all-xv-given"},
    {"GlobalEntropy", nine_digits | from_one, read_whole_grid, "global-entropy"},
    {"GlobalMod", nine_digits, read_whole_grid, "global-mod"},
    {"DutchFlatmates", nine_digits | from_one, read_whole_grid, "dutch-flatmates"},

    {"ConnectedValues", 0, read_connected_values},
    {"YinYang", 0, read_yin_yang},
    {"ChaosConstruction", houses, read_chaos_construction},
    {"ChaosArrow", 0, read_chaos_arrow},
    {"ChaosCount", 0, read_chaos_count},
});

}  // namespace

const Type* find_type(std::string_view name) {
  const auto found = std::ranges::find(all_types, name, &Type::name);
  return found == all_types.end() ? nullptr : &*found;
}

std::vector<std::string> type_names() {
  return each(all_types, [](const Type& type) { return std::string(type.name); });
}

}  // namespace satoku::iss
