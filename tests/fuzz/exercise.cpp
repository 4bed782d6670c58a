// A parser's worst fault is a puzzle that it lets through, so the fuzzer takes each one to the end of the pipeline.
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <thread>

#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "formats/sudoku/manuscript.hpp"
#include "formats/sudoku/write.hpp"
#include "language/charset.hpp"
#include "proof/certificate.hpp"
#include "queries/solutions.hpp"
#include "recognize/recognize.hpp"
#include "render/link/link.hpp"
#include "render/scene/compose.hpp"
#include "render/svg/page.hpp"
#include "targets.hpp"

namespace satoku::fuzz {
namespace {

constexpr std::chrono::milliseconds patience{150};
constexpr int most_cells_to_solve = 16;

void stop_when_impatient(const std::stop_token& done, std::stop_source& work) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, done, patience, [] { return false; });
  work.request_stop();
}

void check_writing(const Puzzle& puzzle) {
  const std::string text = write_puzzle(puzzle);
  try {
    if (same_statements(read_puzzle(text, "written"), puzzle)) return;
  } catch (const InputError& error) {
    throw std::logic_error(std::string("the written puzzle is refused: ") + error.what());
  }
  throw std::logic_error("the written puzzle reads back differently");
}

// With or without errors, it prints as it was read, and an edit is made or refused.
void check_document(std::string_view text) {
  Manuscript manuscript(text, "fuzzed");
  if (manuscript.text() != to_utf8(characters_of(text, "fuzzed")))
    throw std::logic_error("the document lost something");
  const std::vector<std::function<void()>> edits{[&] { manuscript.erase({0}); },
                                                 [&] {
                                                   manuscript.give({{1, 1}}, 1);
                                                 },
                                                 [&] { manuscript.set_header("title", "a"); },
                                                 [&] {
                                                   manuscript.put_in_box({{1, 1}}, 1);
                                                 }};
  for (const auto& edit : edits) Faults{.are_tolerated = true}.attempt(edit);
}

// The evaluator vouches for each solution found. The plain encoding vouches that there is no other.
void check_verdict(const Puzzle& puzzle, const std::stop_token& stop) {
  Job job(stop);
  const Outcome outcome = prove_unique(puzzle, job);
  if (outcome.verdict != Verdict::unique && outcome.verdict != Verdict::none) return;
  Board board(puzzle, stop);
  const auto solution = outcome.solutions.empty() ? std::nullopt : std::optional(outcome.solutions.front());
  const auto solver = make_solver();
  solver->add(certificate::formula(board, solution), stop);
  if (solver->solve({}, stop) == Satisfiability::sat) throw std::logic_error("a solution was lost");
}

}  // namespace

void exercise(std::string_view text) {
  check_document(text);
  const Puzzle puzzle = read_puzzle(text, "fuzzed", {.ignore_unsupported = true});
  check_writing(puzzle);

  std::stop_source work;
  const std::jthread timer(stop_when_impatient, std::ref(work));
  Board(puzzle, work.get_token()).require_clues();
  svg::draw_page(scene::compose(puzzle));
  if (puzzle.geometry.height * puzzle.geometry.width <= most_cells_to_solve) check_verdict(puzzle, work.get_token());
  make_link(puzzle, {});
}

void exercise_drawings(std::string_view members) {
  const std::string start = members.starts_with('{') ? "" : "{ce:[[,,,],[,,,],[,,,],[,,,]],";
  const std::string text = start + std::string(members);
  const Puzzle data = read_puzzle(text, "fuzzed", {.ignore_unsupported = true});
  Board(data).require_clues();
  write_puzzle(data);

  // What reads as data must read with guesses too, and its draft must say the same.
  std::stop_source work;
  const std::jthread timer(stop_when_impatient, std::ref(work));
  const Job job(work.get_token());
  try {
    const Puzzle puzzle =
        read_puzzle(text, "fuzzed", {.ignore_unsupported = true, .interpret = recognize::interpreter(job)});
    if (!puzzle.open.recognition.guesses.empty() && warnings_of(puzzle).empty())
      throw std::logic_error("a guess has no warning");
    if (!same_statements(read_puzzle(write_puzzle(puzzle), "draft"), puzzle))
      throw std::logic_error("the draft reads back differently");
    Board(puzzle, work.get_token()).require_clues();
    svg::draw_page(scene::compose(puzzle));
  } catch (const InputError& error) {
    throw std::logic_error(std::string("the guesses are refused: ") + error.what());
  }
}

}  // namespace satoku::fuzz
