#include "serve/serve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <memory>
#include <system_error>
#include <utility>

#include "protocol/protocol.hpp"
#include "rules/registry.hpp"
#include "serve/http.hpp"
#include "serve/worker.hpp"

namespace satoku::serve {
namespace {

constexpr int usual_port = 7439;
constexpr int ports_to_try = 20;
constexpr std::size_t max_runs = 5;  // a browser opens six connections to a host, and a stop or a save needs one
constexpr int max_request_depth = 16;
constexpr std::string_view events_type = "application/x-ndjson";
constexpr const char* last_event = "{\"event\":\"end\"}\n";  // without it, the answer was cut off

Response page_file(const std::string& path) {
  static const std::map<std::string, std::string_view> types{{".html", "text/html; charset=utf-8"},
                                                             {".js", "text/javascript; charset=utf-8"},
                                                             {".css", "text/css; charset=utf-8"},
                                                             {".svg", "image/svg+xml"}};
  const std::string name = path.empty() ? "index.html" : path;
  const auto file = std::ranges::find(page_files(), name, &EmbeddedFile::name);
  if (file == page_files().end()) return {404, "text/plain", "There is no such file.\n"};
  return {200, types.at(std::filesystem::path(name).extension()), std::string(file->text)};
}

Response one_event(const Json& event, int status = 200) {
  return {status, events_type, json_text(event) + '\n' + last_event};
}

Json parse_request(const std::string& body) {
  return Json::parse(body, [](int depth, Json::parse_event_t, const Json&) {
    if (depth > max_request_depth) throw InputError("the request is nested too deeply", "reload the page");
    return true;
  });
}

class Service {
 public:
  Service(ServedFile file, DraftStore drafts) : file_(std::move(file)), drafts_(std::move(drafts)) {}

  Response answer(const Request& http) try {
    if (!http.is_post) return page_file(http.path);
    if (http.path != "ask") return {404, "text/plain", "Requests go to `ask`.\n"};
    Json request = parse_request(http.body);
    const std::string use = request.at("use");
    if (use == "status") return one_event(file_.status(request.value("known", "")));
    if (use == "save") return one_event(file_.save(request.at("text"), request.at("base")));
    if (use == "drafts") return one_event({{"event", "drafts"}, {"records", drafts_.all()}});
    if (use == "keep") {
      drafts_.keep(request.at("id"), request.at("record"));
    } else if (use == "discard") {
      drafts_.discard(request.at("id"), request.at("record"));
    } else if (use == "stop") {
      stop(request.at("run"));
    } else {
      return run(std::move(request));
    }
    return {200, events_type, last_event};
  } catch (const InputError& error) {
    return one_event(protocol::error_event(error.message()));
  } catch (const Json::exception& error) {
    return one_event(protocol::error_event(fmt::format("the request is malformed: {}", error.what())), 400);
  } catch (const std::system_error& error) {
    return one_event(protocol::error_event(error.what()));  // such as a full disk
  } catch (const std::exception& error) {
    return one_event(protocol::error_event(error.what()), 500);
  }

 private:
  struct Run {
    std::string name;
    int process = 0;
  };

  // A run's place is free again once its response is gone.
  Response run(Json request) {
    std::erase_if(runs_, [](const std::weak_ptr<Run>& one) { return one.expired() || one.lock()->process < 0; });
    if (runs_.size() >= max_runs)
      return one_event(protocol::error_event(fmt::format("{} searches are running already; stop one", max_runs)), 503);
    const auto mine = std::make_shared<Run>(Run{request.value("run", "")});
    runs_.push_back(mine);
    const auto start = [this, mine, request = std::move(request)](int socket) {
      return mine->process = start_worker(socket, request, file_.name(), file_.includes());
    };
    const auto finish = [mine](std::optional<int> status) -> std::string {
      mine->process = -1;
      if (status == 0) return last_event;
      const std::string cause =
          status ? worker_failure(*status) : "it could not start a process; close other programs, and try again";
      return '\n' + one_event(protocol::error_event("the search ended without an answer: " + cause)).body;
    };
    return {.type = events_type, .start = start, .finish = finish};
  }

  void stop(const std::string& name) const {
    for (const std::weak_ptr<Run>& one : runs_) {
      if (const auto found = one.lock(); found && found->name == name && found->process > 0)
        ::kill(found->process, SIGTERM);
    }
  }

  ServedFile file_;
  DraftStore drafts_;
  std::vector<std::weak_ptr<Run>> runs_;
};

std::unique_ptr<HttpServer> listen(std::optional<int> port, const Handler& handler) {
  for (int next = port.value_or(usual_port);; ++next) {
    try {
      return std::make_unique<HttpServer>(next, handler);
    } catch (const std::system_error& error) {
      if (port || next + 1 == usual_port + ports_to_try)
        throw InputError(fmt::format("cannot listen on port {}: {}", next, error.code().message()),
                         "give another --port, or 0 for any free one");
    }
  }
}

}  // namespace

void run(ServedFile file, DraftStore drafts, std::optional<int> port,
         const std::function<void(const std::string& address)>& announce, const std::stop_token& stop) {
  all_rules();  // built once, for every worker
  Service service(std::move(file), std::move(drafts));
  const auto server = listen(port, [&](const Request& request) { return service.answer(request); });
  announce(server->address());
  server->run(stop);
}

}  // namespace satoku::serve
