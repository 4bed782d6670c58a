// The functions that turn a constraint into clues, by the file that holds them. types.cpp says which reads which type.
#pragma once

namespace satoku::iss {

class Constraint;

// blocks.cpp
void read_and(Constraint& c);
void read_or(Constraint& c);
void read_replicate(Constraint& c);

// cages.cpp
void read_cells(Constraint& c);
void read_givens(Constraint& c);
void read_all_different(Constraint& c);
void read_cage(Constraint& c);
void read_sum(Constraint& c);
void read_rellik_cage(Constraint& c);
void read_equality_cage(Constraint& c);
void read_lunchbox(Constraint& c);
void read_contain(Constraint& c);
void read_look_and_say(Constraint& c);
void read_quad(Constraint& c);
void read_same_values(Constraint& c);
void read_equal_sum(Constraint& c);
void read_indexing(Constraint& c);

// lines.cpp
void read_line(Constraint& c);
void read_whisper(Constraint& c);
void read_modular(Constraint& c);
void read_between(Constraint& c);
void read_lockout(Constraint& c);
void read_region_sum_line(Constraint& c);
void read_sum_line(Constraint& c);
void read_arrow(Constraint& c);
void read_pill_arrow(Constraint& c);
void read_dots(Constraint& c);

// machines.cpp
void read_regex(Constraint& c);
void read_nfa(Constraint& c);
void read_pairs(Constraint& c);
void read_legacy_pairs(Constraint& c);

// outside.cpp
void read_little_killer(Constraint& c);
void read_sandwich(Constraint& c);
void read_both_ends(Constraint& c);
void read_full_rank_ties(Constraint& c);

// regions.cpp
void read_connected_values(Constraint& c);
void read_yin_yang(Constraint& c);
void read_chaos_construction(Constraint& c);
void read_chaos_arrow(Constraint& c);
void read_chaos_count(Constraint& c);

// whole_grid.cpp
void read_nothing(Constraint& c);
void read_layout_item(Constraint& c);
void read_search_priority(Constraint& c);
void read_whole_grid(Constraint& c);
void read_jigsaw(Constraint& c);
void read_diagonal(Constraint& c);
void read_windoku(Constraint& c);
void read_disjoint_sets(Constraint& c);
void read_region_same_values(Constraint& c);
void read_doppelganger(Constraint& c);

}  // namespace satoku::iss
