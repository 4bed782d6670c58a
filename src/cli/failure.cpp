// Tells the user's faults from ours.
#include "cli/failure.hpp"

#include <new>
#include <system_error>

#include "encodings/limits.hpp"

namespace satoku {

Failure current_failure() {
  try {
    throw;
  } catch (const InputError& error) {
    return {Exit::bad_input, harmless(error.what())};
  } catch (const TooLarge& error) {
    return {Exit::bad_input, harmless(error.what()) + "; use smaller ranges or fewer cells in the largest clues"};
  } catch (const Interrupted&) {
    return {Exit::gave_up, "interrupted"};
  } catch (const std::bad_alloc&) {
    return {Exit::fault, "out of memory"};  // short enough to need none
  } catch (const std::system_error& error) {
    return {Exit::fault, harmless(error.what())};
  } catch (const std::exception& error) {
    return {Exit::fault, harmless(error.what()) + "; this is a fault in satoku, so please report it with the puzzle"};
  } catch (...) {
    return {Exit::fault, "the SAT solver failed"};
  }
}

}  // namespace satoku
