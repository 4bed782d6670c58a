// Wraps nlohmann::json, so that the importers need not compile it.
#include "formats/json_reader.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <unordered_set>
#include <utility>

namespace satoku {
namespace {

constexpr std::size_t deepest_json = 64;  // printing a value recurses

// A first pass, for what the library lets through. Its own callback would take quadratic time on a list of objects.
// The base class accepts every value, and leaves an error of syntax to the second pass.
class JsonScreen : public nlohmann::detail::json_sax_acceptor<nlohmann::json> {
 public:
  explicit JsonScreen(std::string file_name) : place_{std::move(file_name)} {}

  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (keys_.back().insert(name).second) return true;
    throw InputError(place_, fmt::format("the JSON has the key {} twice in one object", nlohmann::json(name).dump()),
                     "merge the two, or the first would be lost");
  }

 private:
  bool open() {
    if (keys_.size() == deepest_json) {
      throw InputError(place_, fmt::format("the JSON is nested more than {} deep", deepest_json),
                       "export the puzzle again");
    }
    keys_.emplace_back();
    return true;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  Place place_;
  std::vector<std::set<std::string>> keys_;  // of each open object or list
};

}  // namespace

struct JsonReader::Document {
  nlohmann::json root;
  std::string file_name;
  mutable std::unordered_set<const nlohmann::json*> taken;
  mutable std::unordered_set<const nlohmann::json*> passed_over;
};

JsonReader::JsonReader(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonReader JsonReader::parse(std::string_view text, const std::string& file_name) {
  try {
    JsonScreen screen(file_name);
    nlohmann::json::sax_parse(text, &screen);
    const auto document = std::make_shared<const Document>(Document{nlohmann::json::parse(text), file_name});
    return {document, document->root, ""};
  } catch (const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);  // the library's name for the error
    throw InputError({file_name}, fmt::format("the JSON is not valid: {}", cause.substr(0, cause.find("; last read"))),
                     "check that all of it was copied, or export the puzzle again");
  }
}

bool JsonReader::is_null() const { return value_->is_null(); }
bool JsonReader::is_true() const { return *value_ == true; }
bool JsonReader::is_off() const { return is_null() || *value_ == false || (is_array() && value_->empty()); }
bool JsonReader::is(std::string_view text) const { return *value_ == text; }
bool JsonReader::is_number() const { return value_->is_number(); }
bool JsonReader::is_string() const { return value_->is_string(); }
bool JsonReader::is_array() const { return value_->is_array(); }
bool JsonReader::is_object() const { return value_->is_object(); }

bool JsonReader::has(std::string_view key) const {
  if (!is_null() && !is_object()) expected("an object");
  return value_->contains(key);
}

JsonReader JsonReader::member(std::string_view key) const {
  static const nlohmann::json missing;
  return {document_, has(key) ? value_->at(key) : missing, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

JsonReader JsonReader::operator[](std::string_view key) const {
  take();
  return member(key);
}

JsonReader JsonReader::at(std::string_view key) const {
  JsonReader found = (*this)[key];
  if (found.is_null()) fail(fmt::format("`{}` is missing", key));
  return found;
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  JsonReader found = (*this)[key];
  if (found.is_null()) return std::nullopt;
  return found;
}

std::vector<std::string> JsonReader::keys() const {
  take();
  if (!is_null() && !is_object()) expected("an object");
  std::vector<std::string> names;
  for (auto entry = value_->begin(); entry != value_->end(); ++entry) names.push_back(entry.key());
  return names;
}

std::vector<JsonReader> JsonReader::items() const {
  take();
  if (!is_null() && !is_array()) expected("a list");
  std::vector<JsonReader> list;
  for (const nlohmann::json& item : *value_)
    list.push_back({document_, item, fmt::format("{}[{}]", path_, list.size())});
  return list;
}

std::optional<int> JsonReader::as_integer() const {
  take();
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

double JsonReader::real(double if_null) const {
  take();
  if (is_null()) return if_null;
  double number = std::numeric_limits<double>::quiet_NaN();
  if (is_number()) number = value_->get<double>();
  if (is_string()) std::istringstream(string()) >> number;
  if (!(std::abs(number) <= 1000)) expected("a number within 1000 of 0");
  return number;
}

bool JsonReader::boolean(bool if_null) const {
  take();
  if (is_null()) return if_null;
  if (!value_->is_boolean()) expected("true or false");
  return value_->get<bool>();
}

std::string JsonReader::string() const {
  take();
  if (is_null()) return "";
  if (is_number()) return dump();
  if (!is_string()) expected("text");
  return value_->get<std::string>();
}

std::string JsonReader::dump() const { return value_->dump(-1, ' ', true); }

void JsonReader::take() const { document_->taken.insert(value_); }

void JsonReader::pass_over() const { document_->passed_over.insert(value_); }

void JsonReader::pass_over(std::initializer_list<std::string_view> members) const {
  if (!is_object()) return;
  for (const std::string_view key : members) {
    if (has(key)) (*this)[key].pass_over();
  }
}

std::vector<JsonReader> JsonReader::untaken() const {
  std::vector<JsonReader> found;
  collect_untaken(found);
  return found;
}

void JsonReader::collect_untaken(std::vector<JsonReader>& found) const {
  if (document_->passed_over.contains(value_)) return;
  if (is_array()) {
    for (const JsonReader& item : items()) item.collect_untaken(found);
  }
  if (!is_object()) return;
  for (const std::string& key : keys()) {
    const JsonReader inner = member(key);
    if (document_->taken.contains(inner.value_) || document_->passed_over.contains(inner.value_)) {
      inner.collect_untaken(found);
    } else if (!inner.value_->empty() && !(inner.is_string() && inner.string().empty())) {
      found.push_back(inner);
    }
  }
}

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
