// Guesses the clues behind the drawings and the rule text of a setting tool's puzzle.
//
//   artwork -> signs -> guesses -> evidence -> clues, and what stays open
//   rule text -> prose ---^
//
// Guesses and stubs are clues like any other, so writing the puzzle gives the draft. Its Recognition has the account.
#pragma once

#include <set>
#include <string>

#include "formats/read.hpp"
#include "queries/job.hpp"

namespace satoku::recognize {

// For ReadOptions::interpret. It may solve the puzzle, so reading can throw Interrupted. The job must outlive it.
// `rejected` are the names of guesses that the user does not want.
ReadOptions::Interpreter interpreter(const Job& job, std::set<std::string> rejected = {});

}  // namespace satoku::recognize
