// The function behind each `use` of a request, and what they share.
#pragma once

#include <string_view>

#include "language/libraries.hpp"
#include "protocol/protocol.hpp"
#include "puzzle/puzzle.hpp"
#include "render/scene/compose.hpp"

namespace satoku::protocol {

void send_reference(const Json& request, const Desk& desk);

void analyse(const Json& request, const Desk& desk);
void find_values(const Json& request, const Desk& desk);
void suppose(const Json& request, const Desk& desk);
void count(const Json& request, const Desk& desk);
void estimate_count(const Json& request, const Desk& desk);
void find_spare(const Json& request, const Desk& desk);
void show_solution(const Json& request, const Desk& desk);
void find_path(const Json& request, const Desk& desk);
void show_step(const Json& request, const Desk& desk);

void edit(const Json& request, const Desk& desk);
void import_text(const Json& request, const Desk& desk);
void generate(const Json& request, const Desk& desk);
void suggest(const Json& request, const Desk& desk);
void export_puzzle(const Json& request, const Desk& desk);

const std::vector<EmbeddedFile>& shipped_examples();  // the manual's, which the build embeds

Puzzle puzzle_in(const Json& request, const Desk& desk, bool keeps_blanks = false);  // from its `text`
std::vector<Clue> clues_in(const Json& form, const Puzzle& puzzle);                  // one, or a given for each cell
Json outline_event(const Puzzle& puzzle, const Desk& desk);
Json form_json(const Clue& clue, const Puzzle& puzzle);  // as an `edit` takes it
Json board_event(std::string_view view, const scene::Scene& scene);
void send_board(std::string_view view, const Puzzle& puzzle, const scene::Overlay& overlay, const Desk& desk);

// A cell is [row, column].
Json cells_json(const Cells& cells);
Cells cells_in(const Json& list, const Geometry& board);  // throws InputError

}  // namespace satoku::protocol
