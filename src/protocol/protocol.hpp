// What the page may ask of the solver. A request is JSON, and so is each event of its answer; src/page/types.d.ts has
// their fields. The server answers with it, and so does the site's engine.
#pragma once

#include <functional>
#include <string>

#include "language/file_reader.hpp"
#include "queries/job.hpp"
#include "report/json.hpp"

namespace satoku::protocol {

struct Desk {
  std::string name;  // of the text: it places errors, and is where an `include` starts from
  FileReader files;
  Job& job;
  std::function<void(const Json& event)> emit;
};

// A failure is an `error` event. After a stop, the events say what is known by then.
void answer(const Json& request, const Desk& desk);

Json error_event(const std::string& message);

}  // namespace satoku::protocol
