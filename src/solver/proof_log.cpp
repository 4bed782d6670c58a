#include "solver/proof_log.hpp"

#include <new>
#include <ostream>
#include <utility>

namespace satoku {
namespace {

// FRAT (Baek, Carneiro and Heule, 2021) has "a ID LITERALS 0 [l HINTS 0]" and "d ID LITERALS 0". Its other steps only
// keep track of the IDs.
void write_as_drat(std::string_view step, std::ostream& out) {
  if (!step.starts_with("a ") && !step.starts_with("d ")) return;
  const std::size_t after_id = step.find(' ', step.find_first_not_of(' ', 1));
  std::string_view literals = step.substr(after_id, step.find('l') - after_id);
  literals.remove_prefix(literals.find_first_not_of(' '));
  out << (step.front() == 'd' ? "d " : "") << literals.substr(0, literals.rfind('0') + 1) << '\n';
}

}  // namespace

ProofLog::ProofLog(Format format, std::ostream& out, std::stop_source stop)
    : format_(format), stop_(std::move(stop)), out_(&out) {
  const auto forward = [](void* log, const char* bytes, std::size_t size) {
    static_cast<ProofLog*>(log)->write({bytes, size});
    return static_cast<ssize_t>(size);
  };
  file_ = ::fopencookie(this, "w", {.write = forward});
  if (file_ == nullptr) throw std::bad_alloc();
}

ProofLog::~ProofLog() {
  out_ = nullptr;
  std::fclose(file_);
}

void ProofLog::close() {
  std::fflush(file_);
  out_ = nullptr;
  if (failure_) std::rethrow_exception(failure_);
}

void ProofLog::write(std::string_view bytes) noexcept {
  if (out_ == nullptr || failure_) return;
  try {
    if (format_ == Format::frat) return convert_frat(bytes);
    *out_ << bytes;
  } catch (...) {
    failure_ = std::current_exception();
    stop_.request_stop();
  }
}

void ProofLog::convert_frat(std::string_view bytes) {
  for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
    write_as_drat(partial_line_.append(bytes.substr(0, end)), *out_);
    partial_line_.clear();
    bytes.remove_prefix(end + 1);
  }
  partial_line_.append(bytes);
}

}  // namespace satoku
