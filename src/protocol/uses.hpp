// The function behind each `use` of a request, and what they share.
#pragma once

#include <array>
#include <string_view>

#include "formats/sudoku/manuscript.hpp"
#include "language/libraries.hpp"
#include "protocol/protocol.hpp"
#include "puzzle/puzzle.hpp"
#include "render/scene/compose.hpp"

namespace satoku::protocol {

void send_reference(const Json& request, const Desk& desk);
void send_icons(const Json& request, const Desk& desk);

void analyse(const Json& request, const Desk& desk);
void find_values(const Json& request, const Desk& desk);
void suppose(const Json& request, const Desk& desk);
void count(const Json& request, const Desk& desk);
void estimate_count(const Json& request, const Desk& desk);
void find_spare(const Json& request, const Desk& desk);
void show_solution(const Json& request, const Desk& desk);
void find_path(const Json& request, const Desk& desk);
void show_step(const Json& request, const Desk& desk);
void play(const Json& request, const Desk& desk);

void edit(const Json& request, const Desk& desk);
void import_text(const Json& request, const Desk& desk);
void generate(const Json& request, const Desk& desk);
void suggest(const Json& request, const Desk& desk);
void export_puzzle(const Json& request, const Desk& desk);
void verify_certificate(const Json& request, const Desk& desk);

const std::vector<EmbeddedFile>& shipped_examples();  // the manual's, which the build embeds

Puzzle puzzle_in(const Json& request, const Desk& desk, bool keeps_blanks = false);  // from its `text`
std::vector<Clue> clues_in(const Json& form, const Puzzle& puzzle);                  // one, or a given for each cell
Manuscript manuscript_in(const Json& request, const Desk& desk);
Json outline_event(const Puzzle& puzzle, const Desk& desk);
Json own_rules_json(const Puzzle& puzzle, const Desk& desk);  // and ours that it draws otherwise
Json form_json(const Clue& clue, const Puzzle& puzzle);       // as an `edit` takes it
Json board_event(std::string_view view, const scene::Scene& scene);
void send_board(std::string_view view, const Puzzle& puzzle, const scene::Overlay& overlay, const Desk& desk);

// The forms that a stroke on the board can have.
struct NamedForm {
  std::string_view name;
  Form form;
};
inline constexpr auto drawn_forms = std::to_array<NamedForm>({{"cell", Form::cell},
                                                              {"edge", Form::edge},
                                                              {"corner", Form::corner},
                                                              {"cage", Form::cage},
                                                              {"line", Form::line},
                                                              {"outside", Form::outside}});
Form drawn_as(const Rule& rule);

// A cell is [row, column].
Json cells_json(const Cells& cells);
Cells cells_in(const Json& list, const Geometry& board);  // throws InputError

}  // namespace satoku::protocol
