// Tells the user's faults from ours.
#include "cli/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <new>
#include <system_error>
#include <vector>

#include "encodings/limits.hpp"
#include "language/plain_text.hpp"
#include "solver/backends.hpp"
#include "solver/native/process.hpp"
#include "solver/temporary_path.hpp"

namespace satoku {
namespace {

// A long line is cut to the part around the place.
std::string source_with_caret(const Place& place) {
  constexpr int most_before = 70;
  constexpr int most_shown = 110;
  if (!place.source || place.column < 1) return "";
  const int skipped = std::max(0, place.column - 1 - most_before);
  std::string shown = skipped > 0 ? "..." : "";
  const std::size_t indent = shown.size() + static_cast<std::size_t>(place.column - 1 - skipped);
  int column = 0;
  for (const char byte : *place.source) {
    const bool continues_character = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    if (!continues_character) ++column;
    if (column > skipped && column <= skipped + most_shown) shown += byte;
  }
  if (column > skipped + most_shown) shown += "...";
  const int marked = std::clamp(place.length, 1, skipped + most_shown - place.column + 1);
  const std::string number = place.line > 0 ? std::to_string(place.line) : "";
  return fmt::format("{:>5} | {}\n      | {}^{}\n", number, harmless(shown), std::string(indent, ' '),
                     std::string(static_cast<std::size_t>(marked) - 1, '~'));
}

std::string context_of(const InputError& error) {
  constexpr std::size_t most_steps = 10;
  std::string text = source_with_caret(error.place());
  const std::vector<std::string>& trail = error.trail();
  for (std::size_t i = 0; i < trail.size(); ++i) {
    if (i < most_steps || i + 1 == trail.size()) {
      text += "  " + harmless(trail[i]) + '\n';
    } else if (i == most_steps) {
      text += "  ...\n";
    }
  }
  return text;
}

std::string message_of(const std::system_error& error) {
  if (error.code() == std::errc::not_enough_memory) return "out of memory";
  if (error.code() != std::errc::resource_unavailable_try_again) return harmless(error.what());
  return "cannot start a thread or process: out of memory, or too many are running; lower --threads, or raise the "
         "limit";
}

}  // namespace

bool is_fault_of_system(int error) {
  return error == ENOSPC || error == EDQUOT || error == EIO || error == ENOMEM || error == EMFILE || error == ENFILE;
}

// Unwinding is no way out: some destructors allocate, and the SAT libraries do not survive an exception.
void exit_when_out_of_memory() {
  std::set_new_handler([] {
    TemporaryPath::remove_all_before_exit();
    std::fputs("satoku: out of memory\n", stderr);
    std::_Exit(static_cast<int>(Exit::fault));
  });
}

Failure current_failure() {
  try {
    throw;
  } catch (const InputError& error) {
    return {Exit::bad_input, harmless(error.message()), context_of(error)};
  } catch (const TooLarge& error) {
    return {Exit::bad_input, harmless(error.what()) + "; use smaller ranges or fewer cells in the largest clues"};
  } catch (const CannotStart& error) {
    return {Exit::bad_input, harmless(error.what()) + "; check --solver-command"};
  } catch (const SolverFailed& error) {
    return {Exit::fault, harmless(error.what()) + "; try it by hand on the output of 'satoku dimacs'"};
  } catch (const Interrupted&) {
    return {Exit::gave_up, "interrupted"};
  } catch (const std::bad_alloc&) {
    return {Exit::fault, "out of memory"};  // from a caller of malloc
  } catch (const std::filesystem::filesystem_error& error) {
    const std::string message = harmless(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    if (is_fault_of_system(error.code().value())) return {Exit::fault, message};
    return {Exit::bad_input, message + "; check the path and its permissions"};
  } catch (const std::system_error& error) {
    return {Exit::fault, message_of(error)};
  } catch (const std::exception& error) {
    return {Exit::fault, harmless(error.what()) + "; this is a fault in satoku, so please report it with the puzzle"};
  } catch (...) {
    return {Exit::fault, "the SAT solver failed"};
  }
}

}  // namespace satoku
