// The C file that a SAT library writes its proof to. What goes in comes out on a stream, as text DRAT.
#pragma once

#include <cstdio>
#include <exception>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <string_view>

namespace satoku {

class ProofLog {
 public:
  enum class Format { drat, frat };

  // The libraries ignore a failed write, so one requests `stop`.
  ProofLog(Format format, std::ostream& out, std::stop_source stop);
  ProofLog(const ProofLog&) = delete;
  ProofLog& operator=(const ProofLog&) = delete;
  ~ProofLog();

  std::FILE* file() const { return file_; }

  // Lets go of the stream, to which a solver would write as it is destroyed. Throws what a write threw.
  void close();

 private:
  void write(std::string_view bytes) noexcept;
  void convert_frat(std::string_view bytes);

  Format format_;
  std::stop_source stop_;
  std::ostream* out_;
  std::exception_ptr failure_;
  std::string partial_line_;
  std::FILE* file_;
};

}  // namespace satoku
