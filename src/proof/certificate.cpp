#include "proof/certificate.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "encodings/cnf/numbering.hpp"
#include "encodings/plain/plain.hpp"
#include "puzzle/culprit.hpp"

namespace satoku::certificate {
namespace {

constexpr const char* format_name = "satoku-certificate";
constexpr int format_version = 1;

}  // namespace

std::string write_manifest(const Manifest& manifest) {
  const nlohmann::ordered_json json{
      {"format", format_name},       {"version", format_version},
      {"profile", plain_profile},    {"verdict", manifest.has_solution ? "unique" : "none"},
      {"program", manifest.program}, {"solver", manifest.solver}};
  return json.dump(2) + '\n';
}

std::optional<Manifest> read_manifest(const std::string& text) {
  auto json = nlohmann::json::parse(text, nullptr, false);
  if (!json.is_object() || json["format"] != format_name) return std::nullopt;
  for (const auto& [key, newest] : {std::pair("version", format_version), std::pair("profile", plain_profile)}) {
    if (!json[key].is_number_unsigned() || json[key] == 0) return std::nullopt;
    if (json[key] <= newest) continue;
    throw InputError(
        fmt::format("this certificate has {} {}, and the newest known here is {}", key, json[key].dump(), newest),
        "verify it with a later release of satoku");
  }
  if (json["verdict"] != "unique" && json["verdict"] != "none") return std::nullopt;
  return Manifest{.has_solution = json["verdict"] == "unique"};
}

Cnf formula(Board& board, const std::optional<Assignment>& solution) {
  board.require_clues();
  Cnf cnf = blaming_clues(board, [&] { return encode_plain(board.model()); });
  if (solution) cnf.add(Numbering(board.model()).blocking_clause(*solution));
  return cnf;
}

}  // namespace satoku::certificate
