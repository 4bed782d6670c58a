// The function behind each row of the command table.
#pragma once

#include "cli/command.hpp"

namespace satoku {

Exit solve_command(const Puzzle& puzzle, Context& context);
Exit unique_command(const Puzzle& puzzle, Context& context);
Exit certify_command(const Puzzle& puzzle, const std::string& path, Context& context);
Exit verify_command(const Puzzle& puzzle, Context& context);
Exit candidates_command(const Puzzle& puzzle, Context& context);
Exit count_command(const Puzzle& puzzle, Context& context);
Exit check_command(const Puzzle& puzzle, Context& context);
Exit steps_command(const Puzzle& puzzle, Context& context);
Exit explain_command(const Puzzle& puzzle, Context& context);
Exit minimize_command(Context& context);
Exit convert_command(const Puzzle& puzzle, Context& context);
Exit render_command(const Puzzle& puzzle, Context& context);
Exit split_command(const Puzzle& puzzle, Context& context);
Exit dimacs_command(const Puzzle& puzzle, Context& context);
Exit decode_command(const Puzzle& puzzle, Context& context);
Exit suggest_command(const Puzzle& puzzle, Context& context);
Exit generate_command(Context& context);
Exit serve_command(Context& context);
Exit rules_command(Context& context);

}  // namespace satoku
