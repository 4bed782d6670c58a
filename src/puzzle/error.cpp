// The wording of an input error.
#include "puzzle/error.hpp"

#include <utility>

namespace satoku {
namespace {

std::string error_message(const Place& place, const std::string& cause, const std::string& remedy) {
  const std::string where = to_string(place);
  return (where.empty() ? "" : where + ": ") + cause + (remedy.empty() ? "" : "; " + remedy);
}

}  // namespace

std::string to_string(const Place& place) {
  std::string where = place.file;
  if (place.line > 0) {
    where += (where.empty() ? "" : ":") + std::to_string(place.line);
    if (place.column > 0) where += ":" + std::to_string(place.column);
  }
  return where;
}

InputError::InputError(Place place, std::string cause, std::string remedy)
    : std::runtime_error(error_message(place, cause, remedy)),
      place_(std::move(place)),
      cause_(std::move(cause)),
      remedy_(std::move(remedy)) {}

std::string InputError::message() const { return error_message(place_, cause_, remedy_); }

InputError InputError::at(const Place& place) const {
  const bool placed = place_.line > 0 || !place_.file.empty();
  return placed ? *this : InputError(place, cause_, remedy_);
}

InputError InputError::via(const Place& place, const std::string& step) const {
  InputError longer = *this;
  longer.trail_.push_back(error_message(place, step, ""));
  return longer;
}

}  // namespace satoku
