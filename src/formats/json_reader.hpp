// Checked access to another tool's JSON. Whatever is not as expected is an InputError that names the JSON path.
#pragma once

#include <initializer_list>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"

namespace satoku {

// One value of a document, which it keeps alive. A missing member reads as null. The document remembers which
// values were taken, so that none is lost in silence. `is_...`, `has` and `dump` only look.
class JsonReader {
 public:
  static JsonReader parse(std::string_view text, const std::string& file_name);  // bounds the depth

  bool is_null() const;
  bool is_true() const;
  bool is_off() const;  // null, false or an empty list
  bool is(std::string_view text) const;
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
  double real(double if_null = 0) const;  // a number, or a string that spells one, within ±1000
  bool boolean(bool if_null = false) const;
  std::string string() const;  // "" for null, and a number as it is written
  std::string dump() const;

  // These need no reading, nor does anything inside them: they have no logic, or have been reported.
  void pass_over() const;
  void pass_over(std::initializer_list<std::string_view> members) const;

  // The members, at any depth, that hold something and were neither taken nor passed over.
  std::vector<JsonReader> untaken() const;

  const std::string& path() const { return path_; }  // such as "killercage[2].cells"
  Place place() const;
  [[noreturn]] void fail(const std::string& cause,
                         const std::string& remedy = "correct it, or export the puzzle again") const;

 private:
  struct Document;
  JsonReader(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path);
  void take() const;
  void collect_untaken(std::vector<JsonReader>& found) const;
  JsonReader member(std::string_view key) const;
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Document> document_;
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace satoku
