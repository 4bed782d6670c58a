// Bad input: its place, its cause and its remedy.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace satoku {

// Lines and columns count from 1, columns in characters. 0 means "not known".
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  int length = 0;
  std::shared_ptr<const std::string> source;  // the whole line as written, if the reader kept it
};

// "file:line:column", without the parts that are not known.
std::string to_string(const Place& place);

// what() is "file:line:column: cause; remedy", without the parts that are not known.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, std::string cause, std::string remedy);
  // For code that does not know the place, such as a rule. Its caller adds one with `at`.
  InputError(std::string cause, std::string remedy) : InputError({}, std::move(cause), std::move(remedy)) {}

  const Place& place() const { return place_; }
  const std::string& cause() const { return cause_; }
  const std::string& remedy() const { return remedy_; }
  std::string message() const;  // as what(), which would end at a NUL in the quoted input

  // This error, placed at `place` unless it has a place already.
  InputError at(const Place& place) const;

  // How the place was reached, innermost first: "p:4:9: in this call of value". It is no part of what().
  const std::vector<std::string>& trail() const { return trail_; }
  InputError via(const Place& place, const std::string& step) const;

 private:
  Place place_;
  std::string cause_;
  std::string remedy_;
  std::vector<std::string> trail_;
};

}  // namespace satoku
