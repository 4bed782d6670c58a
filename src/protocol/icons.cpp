// A rule's icon is a small clue of it, as the Scene draws that.
#include <algorithm>
#include <array>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "protocol/uses.hpp"
#include "render/svg/page.hpp"
#include "rules/registry.hpp"

namespace satoku::protocol {
namespace {

constexpr int side_of_icon_board = 6;

struct Sample {
  std::vector<Cells> groups;
  std::array<double, 4> bounds;  // left, top, right and bottom
  Step step;
};

Sample sample_for(const Rule& rule, const Geometry& board) {
  if (rule.shape == Shape::groups) return {{{{2, 2}, {2, 3}}, {{3, 2}, {3, 3}}}, {1, 1, 3, 3}};
  switch (drawn_as(rule)) {
    case Form::cell:
      return {{{{2, 2}}}, {0.85, 0.85, 2.15, 2.15}};
    case Form::edge:
      return {{{{2, 2}, {2, 3}}}, {1.55, 1.05, 2.45, 1.95}};
    case Form::corner:
      return {{{{2, 2}, {2, 3}, {3, 2}, {3, 3}}}, {1.5, 1.5, 2.5, 2.5}};
    case Form::outside:
      if (rule.shape == Shape::diagonal) return {{board.sight({1, 2}, {1, 1})}, {0, -1, 1.4, 0.4}, {1, 1}};
      return {{board.sight({1, 2}, {1, 0})}, {0.8, -1, 2.2, 0.4}, {1, 0}};
    case Form::cage:
      return {{{{2, 2}, {2, 3}}}, {0.9, 0.85, 2.25, 2.2}};
    default:
      return {{{{3, 2}, {2, 2}, {2, 3}}}, {1, 1, 3, 3}};
  }
}

// Its look alone, which cannot fail on another board as a definition can.
Json icon_of(const Rule& rule) {
  Puzzle puzzle{{.geometry = Geometry::grid(side_of_icon_board, side_of_icon_board, Domain::range(1, 9))}};
  Rule likeness{
      .name = rule.name, .parameters = rule.parameters, .shape = rule.shape, .look = rule.look, .kind = rule.kind};
  if (rule.look.form <= Form::words) likeness.look.form = drawn_as(rule);
  likeness.look.detail = nullptr;
  const Sample sample = sample_for(rule, puzzle.geometry);
  Clue clue{.rule = std::make_shared<const Rule>(std::move(likeness)),
            .arguments = rule.is_built_in() ? read_puzzle(rule.example, "example").clues.at(0).arguments
                                            : std::vector<Argument>(rule.parameters.size(), 7),
            .groups = sample.groups,
            .step = sample.step};
  puzzle.clues.push_back(std::move(clue));
  scene::Scene scene = scene::compose(puzzle);
  std::erase_if(scene.shapes, [bounds = sample.bounds](const scene::Shape& shape) {
    const auto* cell = std::get_if<scene::Box>(&shape.figure);
    return !shape.exhibit && cell != nullptr && (cell->centre.x > bounds[2] + 0.5 || cell->centre.y > bounds[3] + 0.5);
  });
  return {{"svg", svg::draw_board(scene)}, {"bounds", sample.bounds}};
}

}  // namespace

void send_icons(const Json& request, const Desk& desk) {
  std::vector<std::shared_ptr<const Rule>> rules = all_rules();
  if (!is_other_format(request.at("text").get_ref<const std::string&>())) {
    const Manuscript text = manuscript_in(request, desk);
    rules.insert(rules.end(), text.puzzle().own_rules.begin(), text.puzzle().own_rules.end());
  }
  Json icons = Json::object();
  for (const auto& rule : rules) {
    if (rule->shape != Shape::none && rule->shape < Shape::block) icons[rule->name] = icon_of(*rule);
  }
  desk.emit({{"event", "icons"}, {"icons", icons}});
}

}  // namespace satoku::protocol
