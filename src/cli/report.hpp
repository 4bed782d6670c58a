// The steps of reporting that commands share.
#pragma once

#include "app/report.hpp"
#include "cli/command.hpp"

namespace satoku {

Exit exit_for(Verdict verdict);

// Exit 3 while the puzzle is open.
Exit as_far_as_read(Exit exit, const Puzzle& puzzle);

// Runs a PuzzleCommand, after the reader's warnings.
Exit run_on_puzzle(const Command& command, Puzzle puzzle, Context& context);

void print_warning(std::string_view warning, Context& context);

// What the reader had to say about the puzzle, on standard error.
void print_warnings(const Puzzle& puzzle, Context& context);

// Ends a result in text with the guesses, the open sentences and, if the verdict is `none`, with what the
// stored solution breaks.
void print_footnotes(const Puzzle& puzzle, Context& context, Verdict verdict = Verdict::unknown);

// For a stop that came before the query began, or while its result was being written.
Exit report_early_stop(Context& context);

// One line: the result, its line in a batch, and what --stats asks for.
std::string json_line(Json result, const Context& context);

// That line, with the puzzle's fields after the result's own.
void print_json(Json result, const Puzzle& puzzle, Context& context, Verdict verdict = Verdict::unknown);

// That line, or the text with its footnotes.
void print_result(Json json, const std::string& text, const Puzzle& puzzle, Context& context,
                  Verdict verdict = Verdict::unknown);

// Prints the verdict and the solutions, as text or as JSON.
Exit report_answer(const app::Answer& answer, const Puzzle& puzzle, Context& context,
                   const std::optional<std::string>& certificate = {});

}  // namespace satoku
