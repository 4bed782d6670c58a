// Writes DIMACS CNF, and reads what solvers print about it.
#include "solver/dimacs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <ostream>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

std::string printable_ascii(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](char c) { return c < ' ' || c > '~'; }, '?');
  return plain;
}

// Removes the first word from `line` and returns it; empty at the end.
std::string_view take_word(std::string_view& line) {
  constexpr std::string_view blanks = " \t\r";
  line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(blanks));
  line.remove_prefix(word.size());
  return word;
}

std::optional<Satisfiability> status_named(std::string_view word) {
  if (word == "SAT" || word == "SATISFIABLE") return Satisfiability::sat;
  if (word == "UNSAT" || word == "UNSATISFIABLE") return Satisfiability::unsat;
  if (word == "UNKNOWN" || word == "INDET" || word == "INDETERMINATE") return Satisfiability::unknown;
  return std::nullopt;
}

class OutputReader {
 public:
  explicit OutputReader(int variables) : values_(static_cast<std::size_t>(variables) + 1) {}

  void read_line(std::string_view line) {
    ++line_;
    std::string_view rest = line;
    const std::string_view first = take_word(rest);
    if (first.empty() || first.front() == 'c') return;
    if (first == "p") fail("this is a formula, not a solver's answer");
    if (first == "s") return read_status(take_word(rest));
    if (status_named(first)) return read_status(first);
    read_literals(first == "v" ? rest : line);
  }

  SolverOutput finish() {
    if (!status_ && !has_model_) throw MalformedOutput(0, "there is no solver's answer here");
    const Satisfiability status = status_.value_or(Satisfiability::sat);
    if (status == Satisfiability::sat && !has_model_) throw MalformedOutput(0, "the answer is SAT, but has no model");
    if (status != Satisfiability::sat && has_model_) throw MalformedOutput(0, "the answer has a model, but is not SAT");
    if (has_model_ && !closed_) throw MalformedOutput(line_, "the model is cut short: its closing 0 is missing");
    return {status, std::move(values_), status_.has_value()};
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw MalformedOutput(line_, cause); }
  [[noreturn]] void unexpected(std::string_view word, std::string_view expected) const {
    constexpr std::size_t longest_quote = 30;
    fail(fmt::format("expected {}, but found '{}'", expected, printable_ascii(word.substr(0, longest_quote))));
  }

  void read_status(std::string_view word) {
    if (status_) fail("there is more than one answer here");
    status_ = status_named(word);
    if (!status_) unexpected(word, "SATISFIABLE, UNSATISFIABLE or UNKNOWN");
  }

  void read_literals(std::string_view line) {
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      int number = 0;
      const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
      if (error != std::errc() || end != word.data() + word.size()) unexpected(word, "a status or a literal");
      if (closed_) fail("the model goes on after its closing 0");
      has_model_ = true;
      closed_ = number == 0;
      const auto variable = static_cast<std::size_t>(std::abs(std::int64_t{number}));
      if (closed_ || variable >= values_.size()) continue;
      if (values_[variable] == (number < 0)) fail(fmt::format("variable {} is both true and false", variable));
      values_[variable] = number > 0;
    }
  }

  int line_ = 0;
  std::optional<Satisfiability> status_;
  std::vector<std::optional<bool>> values_;
  bool has_model_ = false;
  bool closed_ = false;
};

}  // namespace

void write_dimacs(std::ostream& out, const Cnf& cnf, const std::vector<std::string>& comments,
                  const std::vector<int>& shown, const std::stop_token& stop) {
  for (const std::string& comment : comments) out << "c " << printable_ascii(comment) << '\n';
  out << fmt::format("p cnf {} {}\n", cnf.variables(), cnf.size());
  // The Model Counting Competition's form. The parser of ApproxMC and Ganak refuses it beside the older "c ind".
  if (!shown.empty()) out << fmt::format("c p show {} 0\n", fmt::join(shown, " "));
  std::string line;
  for (std::size_t clause = 0; clause < cnf.size(); ++clause) {
    throw_if_stopped(stop);
    line.clear();
    for (const Lit lit : cnf[clause]) {
      const fmt::format_int number(lit.dimacs());
      line.append(number.data(), number.size()).push_back(' ');
    }
    out << line.append("0\n");
  }
}

SolverOutput read_solver_output(std::string_view text, int variables) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  OutputReader reader(variables);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    reader.read_line(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return reader.finish();
}

}  // namespace satoku
