// The two ways in which building or encoding a model ends early.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <stop_token>

namespace satoku {

inline constexpr int max_magnitude = 1'000'000'000;  // so that the sum of two values fits an int
inline constexpr std::size_t max_domain_size = 1'000'000;
inline constexpr std::size_t max_table_size = 4'000'000;
inline constexpr std::size_t max_sum_pairs = 100'000'000;  // of values of two terms that are added
inline constexpr std::size_t max_automaton_states = 2'000'000;
inline constexpr std::size_t max_automaton_moves = 20'000'000;
inline constexpr std::size_t max_nodes = 2'000'000;
inline constexpr std::size_t max_model_words = 100'000'000;  // the arguments, data and domains of all nodes
inline constexpr std::size_t max_depth = 2'000;              // the encoder recurses once a level
inline constexpr std::size_t max_clauses = 30'000'000;
inline constexpr std::size_t max_literals = 120'000'000;

// One of the limits above was passed. The message says which.
class TooLarge : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The caller asked for a stop.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

// In a browser no thread runs beside the work, so whatever may request a stop gets its turn here.
#ifdef __EMSCRIPTEN__
void run_due_tickers();
#else
inline void run_due_tickers() {}
#endif

inline bool is_stopped(const std::stop_token& stop) {
  run_due_tickers();
  return stop.stop_requested();
}

inline void throw_if_stopped(const std::stop_token& stop) {
  if (is_stopped(stop)) throw Interrupted();
}

}  // namespace satoku
