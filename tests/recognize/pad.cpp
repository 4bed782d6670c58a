#include "pad.hpp"

#include <sstream>

#include "recognize/recognize.hpp"

namespace satoku::pad {
namespace {

Json places(const std::string& cells, double offset) {
  std::istringstream words(cells);
  Json all = Json::array();
  for (std::string word; words >> word;) all.push_back({word[0] - '1' + offset, word[1] - '1' + offset});
  return all;
}

Json middle(const std::string& cells) {
  const Json all = places(cells, 0.5);
  const auto mean = [&](int axis) { return (all.front()[axis].get<double>() + all.back()[axis].get<double>()) / 2; };
  return {mean(0), mean(1)};
}

Json box(const std::string& cells, double size, bool rounded, const std::string& fill) {
  return {
      {"center", middle(cells)}, {"width", size}, {"height", size}, {"rounded", rounded}, {"backgroundColor", fill}};
}

}  // namespace

Pad::Pad(const std::string& rules, int size) {
  data["cells"] = std::vector(size, std::vector(size, Json::object()));
  for (const Cells& region : Geometry::standard(size).boxes) {
    Json& cells = data["regions"].emplace_back();
    for (const Cell cell : region) cells.push_back({cell.row - 1, cell.column - 1});
  }
  data["metadata"]["rules"] = rules;
}

Pad& Pad::add(const std::string& key, const Json& item) {
  data[key].push_back(item);
  return *this;
}

Pad& Pad::line(const std::string& cells, const std::string& colour) {
  return add("lines", {{"wayPoints", places(cells, 0.5)}, {"color", colour}, {"thickness", 10}});
}

Pad& Pad::arrow(const std::string& cells) {
  return add("arrows", {{"wayPoints", places(cells, 0.5)}, {"color", "#CFCFCF"}});
}

Pad& Pad::disc(const std::string& cells, const std::string& fill, double size) {
  return add("underlays", box(cells, size, true, fill));
}

Pad& Pad::circle(const std::string& cells, const std::string& label, double size) {
  Json shape = box(cells, size, true, "#FFFFFF");
  shape.update({{"borderColor", "#000000"}, {"text", label}});
  return add("overlays", shape);
}

Pad& Pad::square(const std::string& cells, const std::string& fill, double size) {
  return add("underlays", box(cells, size, false, fill));
}

Pad& Pad::text(const std::string& cells, const std::string& label) {
  return add("overlays", {{"center", middle(cells)}, {"text", label}});
}

Pad& Pad::cage(const std::string& cells, const std::string& label) {
  return add("cages", {{"cells", places(cells, 0)}, {"value", label}});
}

Pad& Pad::stored(const std::string& digits) {
  data["metadata"]["solution"] = digits;
  return *this;
}

Puzzle Pad::read(const std::set<std::string>& rejected) const { return recognized(data.dump(), rejected); }

std::vector<std::string> Pad::guessed() const { return guessed_clues(read()); }

Puzzle recognized(const std::string& text, const std::set<std::string>& rejected) {
  const Job job;
  return read_puzzle(text, "link", {.interpret = recognize::interpreter(job, rejected)});
}

std::vector<std::string> guessed_clues(const Puzzle& puzzle) {
  std::vector<std::string> clues;
  for (const Recognition::Guess& guess : puzzle.open.recognition.guesses)
    clues.insert(clues.end(), guess.clues.begin(), guess.clues.end());
  return clues;
}

}  // namespace satoku::pad
