#include <fmt/format.h>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "language/arguments.hpp"
#include "puzzle/counted.hpp"
#include "queries/explain.hpp"
#include "render/scene/compose.hpp"
#include "render/svg/page.hpp"

#include <algorithm>
#include <iterator>

namespace satoku::app {
namespace {

std::optional<Cell> chosen_cell(const std::optional<std::string>& argument, const Puzzle& puzzle) {
  return argument ? std::optional(read_cell_argument(*argument, puzzle)) : std::nullopt;
}

// Fills in the overlay, or says why there is nothing to draw. Throws Interrupted.
std::optional<std::string> find_overlay(const std::string& kind, LayerNames show, const Puzzle& puzzle, Job& job,
                                        scene::Overlay& overlay) {
  Verdict verdict = Verdict::unknown;
  if (kind == "conflict") {
    const Explanation explanation = satoku::explain(puzzle, job);
    if (explanation.outcome.verdict == Verdict::solved) return "the puzzle has a solution and no conflict";
    if (!explanation.minimal) throw Interrupted();
    if (explanation.conflict.empty()) return "the grid has no solution even without clues";
    overlay.conflict = explanation.conflict;
    return std::nullopt;
  }
  if (kind == "candidates") {
    const Candidates candidates = find_candidates(puzzle, job);
    verdict = candidates.verdict;
    overlay.candidates = candidates.digits;
    overlay.drawings = candidates.drawings;
  } else if (kind == "solution" || kind == "difference") {
    // A grid that lacks one of these layers is refused before the search.
    if (overlay.cycle) show.emplace_back("row-cycle");
    if (overlay.pointer) show.emplace_back("psycho");
    const Answer answer = kind == "solution" ? solve(puzzle, show, job) : unique(puzzle, show, job);
    verdict = answer.outcome.verdict;
    overlay.solutions = answer.views;
  } else {
    throw InputError(fmt::format("there is no overlay '{}'", kind),
                     "give solution, difference, candidates, conflict or fog");
  }
  if (verdict == Verdict::unknown) throw Interrupted();
  if (verdict == Verdict::unique) return "there is only one solution";
  if (verdict == Verdict::none) return "there is no solution (--overlay conflict shows why)";
  return std::nullopt;
}

std::optional<std::string> find_step(int number, const Puzzle& puzzle, Job& job, scene::Overlay& overlay) {
  const steps::Path path = solving_path(puzzle, {}, job);
  if (path.verdict == steps::Path::Verdict::unknown) throw Interrupted();
  if (number < 1 || number > std::ssize(path.steps)) return "the path has " + counted(path.steps.size(), "step");

  const auto index = static_cast<std::size_t>(number) - 1;
  overlay.step = step_marks(path, index, puzzle);
  overlay.step->text = fmt::format("Step {}: {}", number, path.steps[index].text);
  return std::nullopt;
}

// Of several layers, a picture has room for one of numbers and one shading: those that the step speaks of, or the
// first.
void mark_subjects(const steps::Path& path, const steps::Deduction& step, const std::vector<Domain>& left,
                   const Geometry& geometry, scene::StepMarks& marks) {
  using Mark = steps::Subject::Mark;
  constexpr std::size_t most_values_noted = 3;
  const auto choose_layer = [&](const steps::Subject& subject) {
    if (subject.mark == Mark::number && marks.numbers_name.empty()) marks.numbers_name = subject.aspect;
    if (subject.mark == Mark::shading && marks.shading_name.empty()) marks.shading_name = subject.states[1];
  };
  const auto is_spoken_of = [&](std::size_t subject) { return std::ranges::count(step.subjects, subject) > 0; };
  for (const std::size_t index : step.subjects) {
    const steps::Subject& subject = path.subjects[index];
    choose_layer(subject);
    const Domain* const digits = subject.targets.empty() ? nullptr : &left[geometry.index_of(subject.cells[0])];
    if (digits != nullptr && digits->fixed())
      marks.arrows.insert(marks.arrows.end(), {subject.cells[0], subject.targets[subject.values.rank(digits->min())]});
  }
  for (std::size_t index = 0; index < left.size(); ++index) {
    const steps::Subject& subject = path.subjects[index];
    const Domain& values = left[index];
    choose_layer(subject);
    // Once a cell has its digit, a note that the path never came back to would look like an open question.
    if (subject.mark == Mark::number && subject.aspect == marks.numbers_name &&
        values.size() <=
            (left[geometry.index_of(subject.cells[0])].fixed() && !is_spoken_of(index) ? 1 : most_values_noted))
      marks.numbers.emplace_back(subject.cells[0],
                                 fmt::to_string(fmt::join(values, subject.values.max() > 9 ? "/" : "")));
    if (subject.mark == Mark::none || subject.mark == Mark::number || !values.fixed()) continue;
    if (subject.mark == Mark::shading && subject.states[1] != marks.shading_name) continue;
    const bool is_drawn = (values.min() != 0) != (subject.mark == Mark::opening);
    Cells& list = subject.mark == Mark::shading ? is_drawn ? marks.shaded : marks.unshaded
                  : !is_drawn                   ? marks.gaps
                  : subject.mark == Mark::link  ? marks.links
                                                : marks.walls;
    list.insert(list.end(), subject.cells.begin(), subject.cells.end());
  }
}

}  // namespace

scene::StepMarks step_marks(const steps::Path& path, std::size_t index, const Puzzle& puzzle) {
  const Geometry& geometry = puzzle.geometry;
  const steps::Deduction& step = path.steps[index];
  scene::StepMarks marks;
  const std::vector<House> houses = geometry.houses();
  for (const steps::Use& use : step.uses) {
    if (use.is_house) std::ranges::copy(houses[use.index].cells, std::back_inserter(marks.houses));
    if (!use.is_house) marks.clues.push_back(use.index);
  }
  marks.cells = step.concluded_at;
  marks.premises = step.premises_at;
  marks.chain = step.chain;

  const std::vector<Domain> before = steps::values_left(path, index);
  const std::vector<Domain> after = steps::values_left(path, index + 1);
  for (const Cell cell : geometry.cells()) {
    marks.left.push_back(before[geometry.index_of(cell)].values());
    for (const int digit : marks.left.back()) {
      if (!after[geometry.index_of(cell)].contains(digit)) marks.removed.emplace_back(cell, digit);
    }
  }
  marks.placed = step.placed;
  mark_subjects(path, step, after, geometry, marks);
  if (!puzzle.shown.fog) return marks;
  std::set<Cell> placed;
  for (const auto& [cell, digit] : steps::digits_placed(
           path, index + 1 == path.steps.size() && path.verdict == steps::Path::Verdict::solved ? index + 1 : index)) {
    if (geometry.digits.contains(digit)) placed.insert(cell);
  }
  marks.lit = lit_cells(puzzle, placed);
  return marks;
}

Picture render(const Puzzle& puzzle, const PictureRequest& request, Job& job) try {
  scene::Overlay overlay{.cycle = chosen_cell(request.cycle, puzzle), .pointer = chosen_cell(request.pointer, puzzle)};
  std::string kind = request.overlay;
  if (request.layer) overlay.layer = 0;
  if (overlay.cycle || overlay.pointer || overlay.layer) {
    if (kind.empty()) kind = "solution";
    if (kind != "solution") {
      throw InputError("--cycle and --pointer follow the digits of one solution", "leave out --overlay " + kind);
    }
  }
  if (kind == "fog") {
    if (!puzzle.shown.fog) throw InputError("the puzzle has no fog", "leave out --overlay fog, or add a `fog:` header");
    overlay.veil = scene::Veil::thick;
  }
  if (request.step) {
    if (!kind.empty()) throw InputError("--step is an overlay of its own", "leave out the other");
    if (const auto why_not = find_step(*request.step, puzzle, job, overlay)) return {.why_not = *why_not};
  } else if (kind.empty() || kind == "fog") {
    // Some clues are found faulty only when they are built, and must not be published.
    job.enter(Stage::building);
    make_in<Board>(job.workspace(), puzzle, job.stop())->require_clues();
  } else if (const auto why_not =
                 find_overlay(kind, request.layer ? LayerNames{*request.layer} : LayerNames(), puzzle, job, overlay)) {
    return {.why_not = *why_not};
  }

  job.enter(Stage::writing);
  Picture picture{.scene = scene::compose(puzzle, overlay)};
  picture.svg = svg::draw_page(picture.scene);
  if (puzzle.shown.rules.empty()) return picture;
  if (const auto& unseen = picture.scene.left_to_words; !unseen.empty()) {
    picture.warnings.push_back(fmt::format("the picture leaves these to your rule text: {}", fmt::join(unseen, ", ")));
  }
  return picture;
} catch (const Interrupted&) {
  return {.why_not = "the search was stopped", .stopped = true};
}

}  // namespace satoku::app
