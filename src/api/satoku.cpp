// The public header, in terms of the private code. No private type or exception gets past this file.
#include "satoku/satoku.hpp"

#include <array>
#include <fstream>
#include <new>
#include <utility>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/plain_text.hpp"
#include "language/sizes.hpp"

namespace satoku {
inline namespace v0 {
namespace {

template <class Action>
auto with_public_errors(Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw Error(Error::Kind::bad_input, harmless(error.message()));
  } catch (const TooLarge& error) {
    throw Error(Error::Kind::bad_input, harmless(error.what()));
  } catch (const Interrupted&) {
    throw Error(Error::Kind::stopped, "stopped before the work was done");
  } catch (const std::bad_alloc&) {
    throw Error(Error::Kind::fault, "out of memory");
  } catch (const std::exception& error) {
    throw Error(Error::Kind::fault, harmless(error.what()));
  } catch (...) {
    throw Error(Error::Kind::fault, "the SAT solver failed");
  }
}

// Only a regular file: a pipe or a device might never end.
std::string file_bytes(const std::filesystem::path& path) {
  const Place place{.file = path.string()};
  std::error_code failure;
  if (!std::filesystem::is_regular_file(path, failure)) {
    throw InputError(place, failure ? failure.message() : "this is not a regular file", "check the path");
  }
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::array<char, 16384> block{}; file;) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > max_text_megabytes << 20U) return bytes;  // enough for the reader to refuse
  }
  if (!file.eof()) throw InputError(place, "cannot read this file", "check its permissions");
  return bytes;
}

Status public_status(Verdict verdict) {
  if (verdict == Verdict::solved) return Status::solved;
  if (verdict == Verdict::unique) return Status::unique;
  if (verdict == Verdict::multiple) return Status::multiple;
  return verdict == Verdict::none ? Status::none : Status::unknown;
}

// A new field would change the layout of Solution under programs that are already built.
Grid drawing_rows(const NamedValues& unknown) {
  Grid rows;
  int number = 0;
  for (const Cells& piece : unknown.pieces) {
    for (const Cell cell : piece) rows.push_back({number, cell.row - 1, cell.column - 1});
    ++number;
  }
  for (const auto& [a, b] : unknown.edges)
    rows.push_back({a.row - 1, a.column - 1, b.row - 1, b.column - 1, unknown.rows.front()[rows.size()]});
  return rows;
}

Solution public_solution(SolutionView view) {
  static_assert(Solution::no_cell == no_cell);
  Solution solution{.digits = std::move(view.grid)};
  for (NamedValues& unknown : view.unknowns)
    solution.unknowns[unknown.name] = has_edges(unknown.form) ? drawing_rows(unknown) : std::move(unknown.rows);
  return solution;
}

// The answer of `unique`, which it gives if it `proves`, can settle open sentences by itself.
Result ask(const Puzzle& puzzle, const Settings& settings, bool proves) {
  return with_public_errors([&] {
    Job job(settings.stop, {.threads = settings.threads == 0 ? available_cores() : settings.threads});
    const app::Answer answer = proves ? app::unique(puzzle, {}, job) : app::solve(puzzle, {}, job);
    const bool is_incomplete =
        is_open(puzzle) && is_open(proves ? app::settled(puzzle, answer) : app::settled(puzzle, job));
    return Result{is_incomplete ? Status::incomplete : public_status(answer.outcome.verdict),
                  each(answer.views, public_solution)};
  });
}

}  // namespace

struct Sudoku::Contents {
  Contents(std::string_view bytes, const std::string& file_name)
      : puzzle(read_puzzle(bytes, file_name, {.files = disk_reader()})) {}
  explicit Contents(Puzzle whole) : puzzle(std::move(whole)) { puzzle.open.parts.clear(); }

  Puzzle puzzle;
};

Sudoku::Sudoku(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Sudoku Sudoku::from_text(std::string_view text) {
  return with_public_errors([&] { return Sudoku(std::make_shared<Contents>(text, "<text>")); });
}

Sudoku Sudoku::from_file(const std::filesystem::path& path) {
  return with_public_errors([&] { return Sudoku(std::make_shared<Contents>(file_bytes(path), path.string())); });
}

std::vector<std::string> Sudoku::warnings() const {
  return with_public_errors([&] { return each(messages(warnings_of(contents_->puzzle)), harmless); });
}

std::vector<std::string> Sudoku::open_parts() const {
  return with_public_errors(
      [&] { return each(contents_->puzzle.open.parts, [](const OpenPart& part) { return harmless(part.words); }); });
}

Sudoku Sudoku::as_read() const {
  return with_public_errors([&] { return Sudoku(std::make_shared<Contents>(contents_->puzzle)); });
}

Result Sudoku::solve(const Settings& settings) const { return ask(contents_->puzzle, settings, false); }

Result Sudoku::check_uniqueness(const Settings& settings) const { return ask(contents_->puzzle, settings, true); }

void Sudoku::write_dimacs(std::ostream& out, const std::stop_token& stop) const {
  with_public_errors([&] {
    Job job(stop);
    app::dimacs(contents_->puzzle, {}, false, out, job);
    if (!out.flush()) throw std::runtime_error("the formula could not be written");
  });
}

}  // namespace v0
}  // namespace satoku
