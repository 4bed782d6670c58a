// Asks as the page does, with files in memory, and keeps the events of the answer.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "protocol/protocol.hpp"
#include "puzzle/error.hpp"

namespace satoku::protocol {

struct Events {
  std::vector<Json> all;

  // In their order. A board goes by its view: "board clues".
  std::vector<std::string> names() const {
    std::vector<std::string> list;
    list.reserve(all.size());
    for (const Json& event : all) list.push_back(name_of(event));
    return list;
  }

  // The last of that name. The test fails if there is none.
  Json operator[](const std::string& name) const {
    for (auto event = all.rbegin(); event != all.rend(); ++event) {
      if (name_of(*event) == name) return *event;
    }
    ADD_FAILURE() << "no event " << name << " in " << Json(all).dump().substr(0, 1000);
    return Json::object();
  }

  static std::string name_of(const Json& event) {
    const std::string name = event.at("event");
    return name == "board" ? name + ' ' + event.at("view").get<std::string>() : name;
  }
};

struct Circumstances {
  std::map<std::string, std::string> files;  // that the text may include
  std::string stop_after;                    // the name of an event; or "start", to stop before any
};

// The text's name is "puzzle.sudoku".
inline Events ask(const Json& request, const Circumstances& circumstances = {}) {
  std::stop_source stop;
  if (circumstances.stop_after == "start") stop.request_stop();
  Job job(stop.get_token());
  const auto read = [&](const std::string& path) {
    if (!circumstances.files.contains(path)) throw InputError("it is not in memory", "add it");
    return circumstances.files.at(path);
  };
  Events events;
  const auto keep = [&](const Json& event) {
    events.all.push_back(event);
    if (Events::name_of(event) == circumstances.stop_after) stop.request_stop();
  };
  answer(request, {"puzzle.sudoku", {.read = read}, job, keep});
  return events;
}

inline Json span(int line, int column, int length) { return {{"line", line}, {"column", column}, {"length", length}}; }

}  // namespace satoku::protocol
