#include "solver/prover.hpp"

#include <cstdio>
#include <exception>
#include <new>
#include <ostream>
#include <string_view>
#include <utility>

#include "solver/backends.hpp"

namespace satoku {

// The C file that a SAT library writes its proof to. What goes in comes out on a stream, as text DRAT.
class ProofLog {
 public:
  // The libraries ignore a failed write, so one requests `stop`.
  ProofLog(bool is_frat, std::ostream& out, std::stop_source stop)
      : is_frat_(is_frat), stop_(std::move(stop)), out_(&out) {
    const auto forward = [](void* log, const char* bytes, std::size_t size) {
      static_cast<ProofLog*>(log)->write({bytes, size});
      return static_cast<ssize_t>(size);
    };
    file_.reset(::fopencookie(this, "w", {.write = forward}));
    if (!file_) throw std::bad_alloc();
  }

  std::FILE* file() const { return file_.get(); }

  // Lets go of the stream, to which a solver would write as it is destroyed. Throws what a write threw.
  void close() {
    std::fflush(file());
    out_ = nullptr;
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void write(std::string_view bytes) noexcept try {
    if (out_ == nullptr || failure_) return;
    if (is_frat_) return write_frat(bytes);
    *out_ << bytes;
  } catch (...) {
    failure_ = std::current_exception();
    stop_.request_stop();
  }

  void write_frat(std::string_view bytes) {
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
      write_frat_step(partial_line_.append(bytes.substr(0, end)));
      partial_line_.clear();
      bytes.remove_prefix(end + 1);
    }
    partial_line_.append(bytes);
  }

  // FRAT (Baek, Carneiro and Heule, 2021) has "a ID LITERALS 0 [l HINTS 0]" and "d ID LITERALS 0". Its other steps only
  // keep track of the IDs.
  void write_frat_step(std::string_view step) {
    if (!step.starts_with("a ") && !step.starts_with("d ")) return;
    const std::size_t after_id = step.find(' ', step.find_first_not_of(' ', 1));
    std::string_view literals = step.substr(after_id, step.find('l') - after_id);
    literals.remove_prefix(literals.find_first_not_of(' '));
    *out_ << (step.front() == 'd' ? "d " : "") << literals.substr(0, literals.rfind('0') + 1) << '\n';
  }

  bool is_frat_;
  std::stop_source stop_;
  std::ostream* out_;
  std::exception_ptr failure_;
  std::string partial_line_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

Prover::Prover(SolverChoice::Engine engine)
    : uses_cadical_(engine != SolverChoice::Engine::cryptominisat && has_cadical()) {}

Prover::~Prover() = default;

std::string Prover::version() const { return uses_cadical_ ? cadical_version() : cryptominisat_version(); }

Satisfiability Prover::run(const Cnf& formula, std::ostream& proof, const std::stop_token& stop) {
  std::stop_source halt;
  const std::stop_callback relay(stop, [&] { halt.request_stop(); });
  log_ = std::make_unique<ProofLog>(!uses_cadical_, proof, halt);
  Satisfiability answer = Satisfiability::unknown;
  try {
    solver_ = (uses_cadical_ ? make_cadical : make_cryptominisat)(0, log_->file());
    solver_->add(formula, halt.get_token());
    answer = solver_->solve({}, halt.get_token());
    conflicts_ = solver_->conflicts();
    if (answer != Satisfiability::unknown) solver_.reset();  // which flushes its own buffer
  } catch (...) {
    log_->close();
    throw;
  }
  log_->close();
  return answer;
}

}  // namespace satoku
