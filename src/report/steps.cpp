#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "report/caveat.hpp"
#include "report/grid.hpp"
#include "report/results.hpp"
#include "steps/effort.hpp"

namespace satoku {
namespace {

const char* verdict_name(steps::Path::Verdict verdict) {
  return std::array{"solved", "stuck", "none", "unknown"}.at(static_cast<std::size_t>(verdict));
}

Json uses_json(const steps::Deduction& step, const Puzzle& puzzle, const std::vector<House>& houses) {
  return each(step.uses, [&](const steps::Use& use) {
    Json json = use.is_house ? Json{{"line", 0}, {"column", 0}, {"name", houses[use.index].name}}
                             : clues_json(puzzle, {use.index})[0];
    json["text"] = use.text;
    return json;
  });
}

Json placed_json(const steps::Path& path, const Geometry& geometry) {
  auto rows = table_of(geometry, Json(), [](Cell) { return nullptr; });
  for (const auto& [cell, digit] : steps::digits_placed(path, path.steps.size())) entry_at(rows, cell) = digit;
  return rows;
}

std::string pencil_text(const steps::Path& path, const Geometry& geometry) {
  const std::vector<Domain> left = steps::values_left(path, path.steps.size());
  const auto marks_at = [&](Cell cell) {
    const Domain& digits = left[geometry.index_of(cell)];
    return digits.empty() ? "-" : fmt::to_string(fmt::join(digits.values(), geometry.digits.max() > 9 ? "," : ""));
  };
  return draw_text_grid(table_of(geometry, std::string(), marks_at), geometry.boxes);
}

std::string spell_marks(const PencilMarks& marks, const char* conjunction) {
  const auto spell = [](const auto& mark) {
    return fmt::format("{}={}", to_string(mark.first), fmt::join(mark.second, "|"));
  };
  return fmt::to_string(fmt::join(each(marks, spell), conjunction));
}

std::vector<std::string> marks_json(const PencilMarks& marks) {
  return each(marks, [](const auto& mark) {
    return fmt::format(fmt::runtime(mark.second.fixed() ? "{} == {}" : "{} in [{}]"), to_string(mark.first),
                       fmt::join(mark.second, ", "));
  });
}

std::string mistakes_text(const Mistakes& mistakes) {
  if (mistakes.wrong.empty()) {
    return fmt::format("Mistake: no solution has {} together, though each is in some solution",
                       spell_marks(mistakes.conflicting, " and "));
  }
  return fmt::format("Mistake{}: no solution has {}", mistakes.wrong.size() > 1 ? "s" : "",
                     spell_marks(mistakes.wrong, " or "));
}

std::string ending_text(const steps::Path& path) {
  if (path.mistakes.blames_digits()) return mistakes_text(path.mistakes);
  if (path.verdict == steps::Path::Verdict::none && path.steps.empty())
    return "No solution: 'satoku explain' names the clues that conflict";
  if (path.counterexample) return "The goal does not follow: it fails in this solution";
  const std::string steps = counted(path.steps.size(), "step");
  if (path.verdict == steps::Path::Verdict::solved && path.has_goal)
    return fmt::format("The goal follows in {}", steps);
  if (path.verdict == steps::Path::Verdict::solved) return fmt::format("Solved in {}", steps);
  if (path.verdict == steps::Path::Verdict::none) return fmt::format("No solution: a contradiction after {}", steps);
  if (path.verdict == steps::Path::Verdict::unknown) return fmt::format("Unknown: stopped after {}", steps);
  const char* const why = !path.hidden_help.empty() ? "the fog blocks the way"
                          : path.is_cut_short       ? "the next is larger than allowed"
                          : path.has_given_up       ? "a long search found no more"
                                                    : "nothing more follows, so there are several solutions";
  return fmt::format("Stuck after {}: {}", steps, why);
}

std::string steps_with_caveat(const std::string& lines, const Puzzle& puzzle) {
  return has_caveat(puzzle) ? lines + with_caveat("That holds", puzzle) : lines;
}

// An argument, which may take several steps.
struct Episode {
  std::size_t first;  // from 1
  std::size_t last;
  const steps::Deduction* step;

  std::string text() const {
    const std::string numbers = first == last ? fmt::format("step {}", first) : fmt::format("steps {}-{}", first, last);
    return fmt::format("{} ({}, size {})", numbers, step->technique.empty() ? to_string(step->method) : step->technique,
                       step->size);
  }
};

// The break-in, the key steps, and where it turns routine.
std::string story_text(const steps::Path& path) {
  constexpr std::size_t most_key_steps = 3;
  std::vector<Episode> episodes;
  for (std::size_t i = 0; i < path.steps.size(); ++i) {
    if (path.steps[i].size < 2) continue;
    if (!path.steps[i].continues) episodes.push_back({i + 1, i + 1, &path.steps[i]});
    episodes.back().last = i + 1;
  }
  if (episodes.empty()) return "No break-in: every step has size 1.\n";
  std::string text = fmt::format("Break-in: {}.\n", episodes.front().text());
  const std::size_t last = episodes.back().last;
  if (episodes.size() > 1) {
    std::ranges::stable_sort(episodes, std::greater(), [](const Episode& one) { return one.step->size; });
    episodes.resize(std::min(episodes.size(), most_key_steps));
    std::ranges::sort(episodes, {}, &Episode::first);
    text += wrapped(fmt::format("Key steps: {}.",
                                fmt::join(each(episodes, [](const Episode& one) { return one.text(); }), ", ")),
                    0) +
            '\n';
  }
  const bool turns_routine = path.verdict == steps::Path::Verdict::solved && last < path.steps.size();
  return turns_routine ? text + fmt::format("Routine from step {} on.\n", last + 1) : text;
}

}  // namespace

std::string step_text(const steps::Deduction& step) {
  return harmless(step.text) + (step.partly_hidden ? " A clue is still partly in the fog." : "");
}

std::string path_story(const steps::Path& path, const Puzzle& puzzle) {
  return with_caveat(ending_text(path), puzzle) + (path.steps.empty() ? "" : story_text(path));
}

std::string path_summary(const steps::Path& path, const Puzzle& puzzle, const Palette& palette) {
  std::string text = with_caveat(ending_text(path), puzzle);
  if (!path.hidden_help.empty()) text += "The next step needs:\n" + clues_text(puzzle, path.hidden_help, palette);
  if (path.steps.empty()) return text;

  text += story_text(path);
  text += fmt::format("Effort: {}\n", steps::effort(path));
  if (path.unused.empty()) return text;
  return text + "The path never uses:\n" + clues_text(puzzle, path.unused, palette);
}

Json path_json(const steps::Path& path, const Puzzle& puzzle) {
  const std::vector<House> houses = puzzle.geometry.houses();
  Json list = Json::array();
  for (const steps::Deduction& step : path.steps) {
    Json entry{{"facts", step.facts},
               {"premises", step.premises},
               {"uses", uses_json(step, puzzle, houses)},
               {"method", to_string(step.method)},
               {"size", step.size},
               {"text", step.text}};
    if (step.continues) entry["continues"] = true;
    if (step.partly_hidden) entry["partly_hidden"] = true;
    list.push_back(std::move(entry));
  }
  Json result{{"verdict", verdict_name(path.verdict)},
              {"steps", list},
              {"hardest", steps::hardest(path)},
              {"effort", steps::effort(path)},
              {"grid", placed_json(path, puzzle.geometry)}};
  if (path.verdict == steps::Path::Verdict::solved && !path.has_goal)
    result["unused"] = clues_json(puzzle, path.unused);
  if (path.verdict == steps::Path::Verdict::solved && !path.has_goal) result["difficulty"] = to_string(path.difficulty);
  if (path.mistakes.blames_digits()) result["mistakes"] = marks_json(path.mistakes.wrong);
  if (!path.mistakes.conflicting.empty()) result["conflicting"] = marks_json(path.mistakes.conflicting);
  if (!path.hidden_help.empty()) result["hidden_help"] = clues_json(puzzle, path.hidden_help);
  return result;
}

std::string steps_text(const steps::Path& path, std::size_t from) {
  std::string text = from == 0 && !path.steps.empty() ? "step size\n" : "";
  for (std::size_t i = from; i < path.steps.size(); ++i) {
    const steps::Deduction& step = path.steps[i];
    text += fmt::format("{:>4} {:>4}  {}\n", i + 1, step.continues ? "" : std::to_string(step.size),
                        wrapped(step_text(step), 11));
  }
  return text;
}

std::string path_ending(const steps::Path& path, const Puzzle& puzzle, const Palette& palette) {
  return (path.subjects.empty() ? "" : '\n' + pencil_text(path, puzzle.geometry) + '\n') +
         path_summary(path, puzzle, palette);
}

std::string hint_text(const steps::Path& path, const Puzzle& puzzle, bool is_list, const Palette& palette) {
  if (path.steps.empty()) return path_summary(path, puzzle, palette);
  if (is_list) return steps_with_caveat(steps_text(path, 0), puzzle);
  return steps_with_caveat(wrapped(fmt::to_string(fmt::join(each(path.steps, step_text), " ")), 0) + '\n', puzzle);
}

std::string rating_line(const steps::Path& path, const Puzzle& puzzle) {
  return fmt::format("{} {} {} {}\n", is_open(puzzle) ? "incomplete" : verdict_name(path.verdict), path.steps.size(),
                     steps::hardest(path), steps::effort(path));
}

}  // namespace satoku
