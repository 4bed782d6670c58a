// Follows `include`.
#include "formats/sudoku/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>

#include "formats/sudoku/revision.hpp"
#include "language/libraries.hpp"
#include "language/write.hpp"
#include "puzzle/suggest.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_included_files = 200;

std::string identity_of(const std::string& path, const FileReader& files) {
  return files.identify ? files.identify(path) : std::filesystem::path(path).lexically_normal().string();
}

std::string included_bytes(const std::string& path, const Place& place, const FileReader& files) try {
  if (!files.read) throw InputError("no file can be read from here", "copy its lines into the puzzle");
  return files.read(path);
} catch (const InputError& error) {
  throw InputError(place, fmt::format("cannot include {}: {}", path, error.cause()), error.remedy());
}

std::string library_text(const std::string& name, const Place& place) {
  std::vector<std::string> names;
  for (const EmbeddedFile& library : shipped_libraries()) {
    if (library.name == name) return std::string(library.text);
    names.emplace_back(library.name);
  }
  const std::string list = fmt::format("the libraries are {}, and a file's name takes quotes", fmt::join(names, ", "));
  throw InputError(place, fmt::format("there is no library '{}'", name), suggest(name, names, list));
}

struct Inclusion {
  std::optional<std::string> path;
  std::string library;  // if it has no path
  Place place;
  Place target;  // of the path or the library
};

Inclusion read_inclusion(const Statement& statement) {
  const std::string forms = "write `include \"FILE\"`, or `include NAME` for a library";
  Scanner scanner = statement.start;
  const std::size_t begin = scanner.mark();
  scanner.keyword("include");
  const std::size_t target = scanner.mark();
  const auto path = scanner.quoted();
  const std::string library = path ? "" : scanner.required(scanner.name(), "a file or a library", forms);
  scanner.require_end(forms);
  return {path, library, scanner.place_from(begin), scanner.place_from(target)};
}

}  // namespace

void Sources::gather(const Document& document, Origin origin, const Place& included_at, const std::string& library) {
  using Kind = Document::Kind;
  for (const Document::Node& node : document.nodes()) {
    const Entry entry{node.statement, origin, included_at, library};
    faults_.attempt([&] {
      if (node.kind == Kind::include) return include(entry);
      if (node.kind != Kind::header && node.kind != Kind::other) return entries_[node.kind].push_back(entry);
      if (origin == Origin::puzzle) return;
      throw node.statement.start.expected("unknown, helper, define, draw, require or include",
                                          "an included file holds no clues or headers, so move them to the puzzle");
    });
  }
}

void Sources::include(const Entry& entry) {
  const auto [quotation, library, place, target] = read_inclusion(entry.statement);
  const std::string name =
      quotation ? (std::filesystem::path(place.file).parent_path() / *quotation).string() : "<" + library + ">";
  const std::string identity = quotation ? identity_of(name, reader_) : name;
  if (entry.origin == Origin::library) inner_libraries_.insert(library);
  if (open_.empty()) open_.push_back(identity_of(place.file, reader_));  // the puzzle itself
  if (!is_new(identity, place)) return;
  const std::string bytes = quotation ? included_bytes(name, place, reader_) : library_text(library, place);
  if (!quotation) libraries_.push_back(library);

  open_.push_back(identity);
  try {
    gather(files_.emplace_back(bytes, name), quotation ? Origin::included_file : Origin::library,
           entry.origin == Origin::puzzle ? place : entry.included_at, library);
  } catch (const InputError& error) {
    open_.pop_back();
    throw error.via(place, "included here");
  }
  open_.pop_back();
}

bool Sources::is_new(const std::string& identity, const Place& place) {
  if (std::ranges::find(open_, identity) != open_.end()) {
    throw InputError(place, "this include makes a loop", "move what the files share into one that includes neither");
  }
  if (std::ranges::find(seen_, identity) != seen_.end()) return false;
  if (seen_.size() >= max_included_files) {
    throw InputError(place, fmt::format("more than {} files are included", max_included_files), "merge some of them");
  }
  seen_.push_back(identity);
  return true;
}

std::set<std::string> included_paths(std::string_view bytes, const std::string& name, const FileReader& files) {
  std::set<std::string> paths;
  const auto read = [&](const std::string& path) { return files.read(*paths.insert(path).first); };
  Faults faults{.are_tolerated = true};
  faults.attempt([&] { Sources({read, files.identify}, faults).add(Document(bytes, name)); });
  return paths;
}

bool includes_files(std::string_view bytes) {
  return !included_paths(bytes, "", {.read = [](const std::string&) { return ""; }}).empty();
}

std::string with_includes_moved(const Document& document, const std::function<std::string(const std::string&)>& moved) {
  Revision revision(document);
  for (const Document::Node& node : document.nodes()) {
    if (node.kind != Document::Kind::include) continue;
    const Inclusion inclusion = read_inclusion(node.statement);
    if (!inclusion.path) continue;
    const std::string path = moved(*inclusion.path);
    if (path == *inclusion.path) continue;
    if (prose_lines(path) != std::vector{path}) {
      throw InputError(inclusion.place, "the way to this file from the output's folder cannot be written on a line",
                       "write the puzzle beside its source");
    }
    revision.overwrite(inclusion.target, in_quotes(path));
  }
  return revision.text();
}

}  // namespace satoku
