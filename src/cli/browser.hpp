// Opens an address that holds a secret.
#pragma once

#include <optional>
#include <string>

#include "solver/temporary_path.hpp"

namespace satoku {

// Every user of the computer can read a command line. So, as with Jupyter, the browser is given a private file that
// redirects to the address. The file lasts as long as this does.
class BrowserVisit {
 public:
  // Requires an address with nothing that HTML would have to escape.
  explicit BrowserVisit(const std::string& address);

  bool has_started() const { return has_started_; }

 private:
  std::optional<TemporaryPath> folder_;
  bool has_started_ = false;
};

}  // namespace satoku
