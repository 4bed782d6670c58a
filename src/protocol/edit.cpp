// A change on the page is a value, which comes back as the new text.
#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "formats/sudoku/write.hpp"
#include "language/clue_reader.hpp"
#include "protocol/uses.hpp"
#include "puzzle/direction.hpp"
#include "rules/registry.hpp"
#include "rules/repeats.hpp"

namespace satoku::protocol {
namespace {

template <class Value>
std::optional<Value> unless_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<Value>());
}

// A list is of places, which may be holes.
std::optional<std::string> header_value(const Json& value) {
  if (!value.is_array()) return unless_null<std::string>(value);
  Cells places = each(value, [](const Json& pair) { return Cell{pair.at(0).get<int>(), pair.at(1).get<int>()}; });
  std::ranges::sort(places);
  return write_runs(places);
}

// Without a board, nothing on the page could mend the text.
void set_headers(Manuscript& text, const Json& headers) {
  const bool had_board = text.has_board();
  for (const auto& [key, value] : headers.items()) text.set_header(key, header_value(value));
  if (had_board && !text.has_board()) throw InputError(text.errors().front());
}

int redraw(Manuscript& text, const Json& look) {
  const auto rule = find_rule(text.puzzle(), look.at("rule").get<std::string>());
  if (!rule || rule->assigns) throw InputError("this rule has no look to change", "choose another");
  const Form form = rule->look.form.value_or(rule->shape == Shape::none ? Form::words : drawn_as(*rule));
  const std::string name = rule->name;
  return look.contains("colour") ? text.set_colour(name, form, look["colour"])
                                 : text.set_sentence(name, form, look.at("says"));
}

int define(Manuscript& text, const Json& rule) {
  const auto form = std::ranges::find(drawn_forms, rule.at("form").get<std::string>(), &NamedForm::name);
  if (form == drawn_forms.end()) throw InputError("no rule is drawn like that", "reload the page");
  return text.define(rule.at("name"), rule.at("parameters"), rule.at("condition"),
                     {.form = form->form,
                      .colour = rule.value("colour", ""),
                      .directed = rule.value("isDirected", false),
                      .wording = rule.at("says")});
}

}  // namespace

std::vector<Clue> clues_in(const Json& form, const Puzzle& puzzle) {
  Clue clue{.rule = find_rule(puzzle, form.at("rule").get<std::string>())};
  if (!clue.rule || clue.rule->shape >= Shape::block)
    throw InputError("no form holds a clue of this rule", "type it in the text");
  clue.arguments = read_values(form.value("arguments", std::vector<std::string>()), *clue.rule, puzzle);
  for (const Json& group : form.value("groups", Json::array())) {
    Cells cells = cells_in(group, puzzle.geometry);
    const bool is_loop = cells.size() > 3 && cells.front() == cells.back();
    if (is_loop && clue.rule->is_built_in() && takes_loop(*clue.rule))
      cells = loop_as_written(*clue.rule, cells, puzzle.geometry);
    const bool is_one_list = clue.rule->is_built_in() && clue.rule->shape != Shape::groups;
    if (cells.empty()) continue;
    if (clue.groups.empty() || !is_one_list) clue.groups.emplace_back();
    clue.groups.back().insert(clue.groups.back().end(), cells.begin(), cells.end());
    if (clue.rule->shape == Shape::set) clue.groups.back() = each_once(clue.groups.back());
  }
  if (clue.groups.empty() && clue.rule->is_built_in() && clue.rule->shape != Shape::none) clue.groups.emplace_back();
  for (const auto& [name, step] : directions) {
    if (name != form.value("direction", "")) continue;
    clue.step = step;
    if (cells_named(clue).empty()) throw InputError("an outside clue needs its first cell", "choose it");
    clue.groups = {puzzle.geometry.sight(clue.groups.front().front(), step)};
  }
  if (const std::string name = form.value("layer", ""); !name.empty() && name != all_layers().front()->name) {
    const auto layer =
        std::find_if(puzzle.layers.rbegin(), puzzle.layers.rend(), [&](const auto& one) { return one->name == name; });
    if (layer == puzzle.layers.rend()) throw InputError("the text has no such layer", "choose it again");
    clue.layer = *layer;
  }
  if (!clue.rule->assigns || clue.groups.front().empty()) return {clue};
  return each(clue.groups.front(), [&](Cell cell) {
    return Clue{clue.rule, clue.arguments, {{cell}}, {}, clue.layer};
  });
}

void edit(const Json& request, const Desk& desk) {
  Manuscript text = manuscript_in(request, desk);
  const auto cells = [&] { return cells_in(request.at("cells"), text.puzzle().geometry); };
  int line = 0;
  if (request.contains("erase")) {
    text.erase(request["erase"]);
  } else if (request.contains("eraseFaulty")) {
    text.erase_faulty();
  } else if (request.contains("headers")) {
    set_headers(text, request["headers"]);
  } else if (request.contains("box")) {
    text.put_in_box(cells(), request["box"]);
  } else if (request.contains("digit")) {
    text.give(cells(), unless_null<int>(request["digit"]));
  } else if (request.contains("look")) {
    line = redraw(text, request["look"]);
  } else if (request.contains("define")) {
    line = define(text, request["define"]);
  } else {
    const std::vector<Clue> clues = clues_in(request.at("clue"), text.puzzle());
    line = request.contains("replace") ? text.replace(request["replace"], clues) : text.add(clues);
  }
  desk.emit({{"event", "text"}, {"text", text.text()}, {"line", line}});
}

}  // namespace satoku::protocol
