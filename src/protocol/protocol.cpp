#include "protocol/protocol.hpp"

#include <fmt/core.h>

#include <map>
#include <new>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "protocol/uses.hpp"
#include "render/svg/page.hpp"

namespace satoku::protocol {
namespace {

Json event_of(const InputError& error, const Desk& desk) {
  const Place& place = error.place();
  const bool is_in_text = place.file == desk.name;
  Json event = error_event(is_in_text || place.file.empty() ? error.cause() + "; " + error.remedy() : error.message());
  if (is_in_text && place.line > 0)
    event["span"] = {{"line", place.line}, {"column", place.column}, {"length", place.length}};
  event.update({{"trail", error.trail()}, {"isInput", true}});
  return event;
}

}  // namespace

void answer(const Json& request, const Desk& desk) try {
  static const std::map<std::string, void (*)(const Json&, const Desk&)> uses{{"reference", send_reference},
                                                                              {"analyse", analyse},
                                                                              {"count", count},
                                                                              {"spare", find_spare},
                                                                              {"solution", show_solution},
                                                                              {"path", find_path},
                                                                              {"step", show_step},
                                                                              {"edit", edit},
                                                                              {"import", import_text},
                                                                              {"generate", generate},
                                                                              {"export", export_puzzle},
                                                                              {"values", find_values},
                                                                              {"suppose", suppose},
                                                                              {"estimate", estimate_count},
                                                                              {"suggest", suggest},
                                                                              {"icons", send_icons},
                                                                              {"verify", verify_certificate},
                                                                              {"play", play}};
  const auto use = uses.find(request.at("use").get<std::string>());
  if (use == uses.end()) throw InputError("there is no such request", "reload the page");
  use->second(request, desk);
} catch (const InputError& error) {
  desk.emit(event_of(error, desk));
} catch (const TooLarge& error) {
  desk.emit(error_event(fmt::format("{}; use smaller ranges or fewer cells in the largest clues", error.what())));
} catch (const Interrupted&) {
  desk.emit({{"event", "stopped"}});
} catch (const std::bad_alloc&) {
  desk.emit(error_event("the search ran out of memory; try it from the command line"));
} catch (const Json::exception& error) {
  desk.emit(error_event(fmt::format("the request is malformed ({}); reload the page", error.what())));
} catch (const std::exception& error) {
  desk.emit(
      error_event(fmt::format("{}; this is a fault in satoku, so please report it with the puzzle", error.what())));
}

Json error_event(const std::string& message) { return {{"event", "error"}, {"message", message}}; }

Puzzle puzzle_in(const Json& request, const Desk& desk, bool keeps_blanks) {
  return read_puzzle(request.at("text").get_ref<const std::string&>(), desk.name,
                     {.files = desk.files, .keeps_blanks = keeps_blanks});
}

Manuscript manuscript_in(const Json& request, const Desk& desk) {
  const std::string& text = request.at("text").get_ref<const std::string&>();
  if (is_other_format(text))
    throw InputError("this text is in another tool's format", "convert it before you change its clues");
  return {text, desk.name, desk.files};
}

Json board_event(std::string_view view, const scene::Scene& scene) {
  const auto entry_json = [](const scene::LegendEntry& entry) -> Json {
    return {{"key", entry.key}, {"colour", entry.colour}, {"text", entry.text}, {"name", entry.name}};
  };
  return {{"event", "board"},
          {"view", view},
          {"svg", svg::draw_board(scene)},
          {"bounds", {scene.low.x, scene.low.y, scene.high.x, scene.high.y}},
          {"legend", each(scene.legend, entry_json)}};
}

void send_board(std::string_view view, const Puzzle& puzzle, const scene::Overlay& overlay, const Desk& desk) {
  desk.emit(board_event(view, scene::compose(puzzle, overlay)));
}

Json cells_json(const Cells& cells) {
  return each(cells, [](Cell cell) { return Json{cell.row, cell.column}; });
}

Cells cells_in(const Json& list, const Geometry& board) {
  return each(list, [&](const Json& pair) {
    const Cell cell{pair.at(0).get<int>(), pair.at(1).get<int>()};
    if (!board.contains(cell)) throw InputError(to_string(cell) + " is no cell", "choose one on the board");
    return cell;
  });
}

}  // namespace satoku::protocol
