// Each question is a new run on the whole formula, with the assumptions as unit clauses.
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"
#include "solver/dimacs.hpp"
#include "solver/native/process.hpp"
#include "solver/temporary_path.hpp"

namespace satoku {
namespace {

// Writes the formula to a new file, which `file` then owns. Throws Interrupted or std::system_error.
void write_temporary(const Cnf& cnf, std::optional<TemporaryPath>& file, const std::stop_token& stop) {
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string path = folder + "/satoku-XXXXXX.cnf";
  if (const int descriptor = ::mkostemps(path.data(), sizeof ".cnf" - 1, O_CLOEXEC); descriptor >= 0) {
    ::close(descriptor);
    std::ofstream out(file.emplace(std::move(path)).path());
    write_dimacs(out, cnf, {}, {}, stop);
    out.close();
    if (out) return;
  }
  const int error = errno;
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot write the solver's formula in {} (TMPDIR)", folder));
}

std::vector<std::string> naming_file(std::vector<std::string> words, const std::string& path) {
  bool named = false;
  for (std::string& word : std::span(words).subspan(1)) {
    for (std::size_t at = word.find("{}"); at != std::string::npos; at = word.find("{}", at + path.size())) {
      word.replace(at, 2, path);
      named = true;
    }
  }
  if (!named) words.push_back(path);
  return words;
}

class ExternalSolver final : public Solver {
 public:
  explicit ExternalSolver(std::vector<std::string> command) : command_(std::move(command)) {}

  void add_clause(std::span<const Lit> clause) override {
    for (const Lit lit : clause) declare(lit.variable());
    formula_.add(clause);
  }

  Valuation valuation() const override { return model_; }
  Lits failed_assumptions() const override { return assumed_; }  // the program does not say which
  std::uint64_t conflicts() const override { return 0; }

 private:
  void declare(int variables) override {
    while (formula_.variables() < variables) formula_.new_variable();
  }

  Satisfiability search(std::span<const Lit> assumptions, const std::stop_token& stop,
                        std::uint64_t /*max_conflicts*/) override {
    assumed_.assign(assumptions.begin(), assumptions.end());
    std::erase(assumed_, always);
    for (const Lit lit : assumed_) declare(lit.variable());
    Cnf question = formula_;
    for (const Lit lit : assumed_) question.add({&lit, 1});

    std::optional<TemporaryPath> file;
    try {
      write_temporary(question, file, stop);
    } catch (const Interrupted&) {
      return Satisfiability::unknown;
    }
    const std::optional<ProgramResult> result = run_program(naming_file(command_, file->path()), stop);
    if (!result) return Satisfiability::unknown;
    const SolverOutput answer = believable_answer(*result);
    if (answer.status == Satisfiability::sat) accept_model(answer, question);
    return answer.status;
  }

  SolverOutput believable_answer(const ProgramResult& result) const {
    if (result.signal != 0) fail(fmt::format("was ended by signal {}", result.signal));
    SolverOutput answer;
    try {
      answer = read_solver_output(result.output, formula_.variables());
    } catch (const MalformedOutput& error) {
      const std::string place = error.line() > 0 ? fmt::format("line {}: ", error.line()) : "";
      fail(fmt::format("exited with {}, and its output cannot be read: {}{}", result.exit_code, place, error.what()));
    }
    if (!answer.has_status_line) fail("printed no status line");
    if (answer.status == Satisfiability::unknown) fail("gave up");
    const bool sat = answer.status == Satisfiability::sat;
    if (result.exit_code != 0 && result.exit_code != (sat ? 10 : 20)) {
      fail(fmt::format("answered {}, but exited with {}", sat ? "SAT" : "UNSAT", result.exit_code));
    }
    return answer;
  }

  void accept_model(const SolverOutput& answer, const Cnf& question) {
    model_.clear();
    for (const std::optional<bool> value : answer.values) model_.push_back(value.value_or(false));
    const auto holds = [&](Lit lit) { return model_[static_cast<std::size_t>(lit.variable())] != lit.negated(); };
    for (std::size_t clause = 0; clause < question.size(); ++clause) {
      if (std::ranges::none_of(question[clause], holds))
        fail(fmt::format("gave a model that breaks clause {}", clause + 1));
    }
  }

  [[noreturn]] void fail(const std::string& deed) const {
    throw SolverFailed(fmt::format("the solver '{}' {}", command_.front(), deed));
  }

  std::vector<std::string> command_;
  Cnf formula_;
  Lits assumed_;
  Valuation model_;
};

}  // namespace

std::unique_ptr<Solver> make_external_solver(std::vector<std::string> command) {
  return std::make_unique<ExternalSolver>(std::move(command));
}

}  // namespace satoku
