// The reader of each type of SudokuMaker constraint. The table in read.cpp gives them their numbers.
#pragma once

#include "formats/sudokumaker/entry.hpp"

namespace satoku::sudokumaker {

// areas.cpp
void read_regions(const Entry& entry);
void read_extra_region(const Entry& entry);
std::vector<Rectangle> areas_of(const JsonReader& rows_and_columns, const Canvas& canvas);
void read_rows_and_columns(const Entry& entry);
void read_whole_grid(const Entry& entry);
void read_diagonal(const Entry& entry);
void read_disjoint_groups(const Entry& entry);
void read_global_groups(const Entry& entry);
void read_marked_cells(const Entry& entry);
void read_killer_cages(const Entry& entry);
void read_look_and_say(const Entry& entry);
void read_clones(const Entry& entry);
void read_quadruples(const Entry& entry);

// edges.cpp
void read_nonconsecutive(const Entry& entry);
void read_differences(const Entry& entry);
void read_ratios(const Entry& entry);
void read_edge_sums(const Entry& entry);

// fog.cpp
void read_fog_lights(const Entry& entry);
void read_fog_clearing(const Entry& entry);

// lines.cpp
void read_plain_lines(const Entry& entry);
void read_thermometers(const Entry& entry);
void read_renbans(const Entry& entry);
void read_whispers(const Entry& entry);
void read_region_sums(const Entry& entry);
void read_sequences(const Entry& entry);
void read_group_lines(const Entry& entry);
void read_lockouts(const Entry& entry);
void read_arrows(const Entry& entry);
void read_double_arrows(const Entry& entry);

// outside.cpp
void read_little_killers(const Entry& entry);
void read_sandwiches(const Entry& entry);
void read_x_sums(const Entry& entry);
void read_skyscrapers(const Entry& entry);
void read_numbered_rooms(const Entry& entry);

}  // namespace satoku::sudokumaker
