// Wraps nlohmann::json, so that the importers need not compile it.
#include "formats/json_reader.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace satoku {
namespace {

constexpr int deepest_json = 64;  // printing a value recurses

}  // namespace

struct JsonReader::Document {
  nlohmann::json root;
  std::string file_name;
};

JsonReader::JsonReader(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonReader JsonReader::parse(std::string_view text, const std::string& file_name) {
  using Event = nlohmann::json::parse_event_t;
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int depth, Event event, const nlohmann::json& parsed) {
    if (depth > deepest_json) {
      throw InputError({file_name}, fmt::format("the JSON is nested more than {} deep", deepest_json),
                       "export the puzzle again");
    }
    if (event == Event::object_start) open_objects.emplace_back();
    if (event == Event::object_end) open_objects.pop_back();
    if (event == Event::key && !open_objects.back().insert(parsed.get<std::string>()).second) {
      throw InputError({file_name}, fmt::format("the JSON has the key {} twice in one object", parsed.dump()),
                       "merge the two, or the first would be lost");
    }
    return true;
  };
  try {
    const auto document = std::make_shared<const Document>(Document{nlohmann::json::parse(text, watch), file_name});
    return {document, document->root, ""};
  } catch (const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);  // the library's name for the error
    throw InputError({file_name}, fmt::format("the JSON is not valid: {}", cause.substr(0, cause.find("; last read"))),
                     "check that all of it was copied, or export the puzzle again");
  }
}

bool JsonReader::is_null() const { return value_->is_null(); }
bool JsonReader::is_boolean() const { return value_->is_boolean(); }
bool JsonReader::is_number() const { return value_->is_number(); }
bool JsonReader::is_string() const { return value_->is_string(); }
bool JsonReader::is_array() const { return value_->is_array(); }
bool JsonReader::is_object() const { return value_->is_object(); }

bool JsonReader::has(std::string_view key) const {
  if (!is_null() && !is_object()) expected("an object");
  return value_->contains(key);
}

JsonReader JsonReader::operator[](std::string_view key) const {
  static const nlohmann::json missing;
  return {document_, has(key) ? value_->at(key) : missing, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

JsonReader JsonReader::at(std::string_view key) const {
  JsonReader member = (*this)[key];
  if (member.is_null()) fail(fmt::format("`{}` is missing", key));
  return member;
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  JsonReader member = (*this)[key];
  if (member.is_null()) return std::nullopt;
  return member;
}

std::vector<std::string> JsonReader::keys() const {
  if (!is_null() && !is_object()) expected("an object");
  std::vector<std::string> names;
  for (auto member = value_->begin(); member != value_->end(); ++member) names.push_back(member.key());
  return names;
}

std::vector<JsonReader> JsonReader::items() const {
  if (!is_null() && !is_array()) expected("a list");
  std::vector<JsonReader> list;
  for (const nlohmann::json& item : *value_)
    list.push_back({document_, item, fmt::format("{}[{}]", path_, list.size())});
  return list;
}

std::optional<int> JsonReader::as_integer() const {
  if (is_number()) {
    const auto real = value_->get<double>();
    if (real != std::floor(real) || std::abs(real) > std::numeric_limits<int>::max()) return std::nullopt;
    return static_cast<int>(real);
  }
  if (!is_string()) return std::nullopt;
  const auto& text = value_->get_ref<const std::string&>();
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string::npos) return std::nullopt;
  const char* const last = text.data() + text.find_last_not_of(' ') + 1;
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data() + first, last, number);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return number;
}

int JsonReader::integer(int min, int max) const {
  const std::optional<int> number = as_integer();
  if (!number) expected("a whole number");
  if (*number < min || *number > max) expected(fmt::format("a number from {} to {}", min, max));
  return *number;
}

bool JsonReader::boolean(bool if_null) const {
  if (is_null()) return if_null;
  if (!is_boolean()) expected("true or false");
  return value_->get<bool>();
}

std::string JsonReader::string() const {
  if (is_null()) return "";
  if (is_number()) return dump();
  if (!is_string()) expected("text");
  return value_->get<std::string>();
}

std::string JsonReader::dump() const { return value_->dump(-1, ' ', true); }

Place JsonReader::place() const { return {document_->file_name}; }

void JsonReader::fail(const std::string& cause, const std::string& remedy) const {
  throw InputError(place(), path_.empty() ? cause : fmt::format("{}: {}", path_, cause), remedy);
}

void JsonReader::expected(std::string_view what) const {
  constexpr std::size_t longest_quote = 40;
  const std::string found = is_null() ? "nothing" : dump();
  fail(fmt::format("expected {}, found {}{}", what, found.substr(0, longest_quote),
                   found.size() > longest_quote ? "..." : ""));
}

}  // namespace satoku
