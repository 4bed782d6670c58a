// The steps of reporting that commands share.
#pragma once

#include "cli/command.hpp"
#include "queries/solutions.hpp"
#include "render/json.hpp"
#include "render/view.hpp"

namespace satoku {

// The layers that --show names, and a viewer with them. Both throw InputError, and the second Interrupted.
std::vector<std::shared_ptr<const Layer>> layers_to_show(const Puzzle& puzzle, const Options& options);
Viewer make_viewer(const Puzzle& puzzle, const Context& context);

void print_warning(std::string_view warning, Context& context);

// What the reader had to say about the puzzle, on standard error.
void print_warnings(const Puzzle& puzzle, Context& context);

// Ends a result in text with the rules that --ignore-unsupported left out and, if the verdict is `none`, with what the
// stored solution breaks.
void print_footnotes(const Puzzle& puzzle, Context& context, Verdict verdict = Verdict::unknown);

// For a stop that came before the query began, or while its result was being written.
Exit report_early_stop(Context& context);

// Prints one line: the fields of `answer`, the puzzle's title, author, warnings and footnotes, its line in a batch,
// and what --stats asks for.
void print_json(JsonText answer, const Puzzle& puzzle, Context& context, Verdict verdict = Verdict::unknown);

// Prints the verdict and the solutions, as text or as JSON.
Exit report_outcome(const Outcome& outcome, const Puzzle& puzzle, const Viewer& viewer, Context& context,
                    const std::optional<std::string>& certificate = {});

}  // namespace satoku
