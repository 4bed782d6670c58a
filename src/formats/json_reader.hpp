// Checked access to another tool's JSON. Whatever is not as expected is an InputError that names the JSON path.
#pragma once

#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku {

// One value of a document, which it keeps alive. A missing member reads as null.
class JsonReader {
 public:
  static JsonReader parse(std::string_view text, const std::string& file_name);  // bounds the depth

  bool is_null() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_string() const;
  bool is_array() const;
  bool is_object() const;

  JsonReader operator[](std::string_view key) const;           // null if missing, or if this is null
  JsonReader at(std::string_view key) const;                   // must be there, and not null
  std::optional<JsonReader> find(std::string_view key) const;  // nothing if missing or null
  bool has(std::string_view key) const;                        // even if it is null
  std::vector<std::string> keys() const;                       // sorted; none if this is null
  std::vector<JsonReader> items() const;                       // none if this is null

  // A whole number, or a string that spells one.
  int integer(int min = std::numeric_limits<int>::min(), int max = std::numeric_limits<int>::max()) const;
  std::optional<int> as_integer() const;  // nothing for any other value
  bool boolean(bool if_null = false) const;
  std::string string() const;  // "" for null, and a number as it is written
  std::string dump() const;

  const std::string& path() const { return path_; }  // such as "killercage[2].cells"
  Place place() const;
  [[noreturn]] void fail(const std::string& cause,
                         const std::string& remedy = "correct it, or export the puzzle again") const;

 private:
  struct Document;
  JsonReader(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path);
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Document> document_;
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace satoku
