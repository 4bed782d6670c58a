// The protocol, as a function that worker.js can call.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <filesystem>
#include <map>

#include "protocol/protocol.hpp"
#include "puzzle/error.hpp"
#include "solver/ticker.hpp"

namespace satoku::web {
namespace {

using emscripten::val;

constexpr std::chrono::milliseconds time_between_looks(50);  // a look for a stop takes about one

// A browser tells a file's name, and not its folder.
FileReader opened_files(const val& host) {
  const auto read = [&host, folders = std::map<std::string, std::string>()](const std::string& path) mutable {
    const std::filesystem::path whole = std::filesystem::path(path).lexically_normal();
    const std::string name = whole.filename();
    if (folders.try_emplace(name, whole.parent_path()).first->second != whole.parent_path())
      throw InputError("a file of that name is included from another folder too", "rename one of them");
    const val bytes = host.call<val>("read", name);
    if (bytes.isNull())
      throw InputError("this browser does not have it", "choose it with Open, or drop it on the page");
    return bytes.as<std::string>();
  };
  return {.read = read};
}

// The first racer searches as the native program does on one thread. The others leave out the branching search.
SolverChoice solver_of(unsigned racer) {
  return racer == 0 ? SolverChoice{} : SolverChoice{.engine = SolverChoice::Engine::cadical, .first_variant = racer};
}

void answer(const std::string& request, unsigned racer, const val& host) {
  std::stop_source stop;
  Job job(stop.get_token(), solver_of(racer));
  const Ticker watch = every(time_between_looks, [&] {
    const std::string work = job.description().data();
    if (!host.call<bool>("goesOn", static_cast<double>(job.solutions()), work)) stop.request_stop();
  });
  const auto emit = [&](const Json& event) {
    if (event["event"] == "verdict") job.choose({});  // the race is won
    host.call<void>("emit", json_text(event));
  };
  protocol::answer(Json::parse(request), {"puzzle", opened_files(host), job, emit});
}

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("answer", answer); }

}  // namespace
}  // namespace satoku::web
