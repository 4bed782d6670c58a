#include "targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "encodings/limits.hpp"
#include "formats/lz_string.hpp"
#include "formats/read.hpp"
#include "formats/site_link.hpp"
#include "language/charset.hpp"
#include "proof/certificate.hpp"
#include "proof/verify.hpp"
#include "puzzle/check.hpp"
#include "queries/formula.hpp"

namespace satoku::fuzz {
namespace {

// Runs a step that may refuse its input, but only in a way that the command line can explain.
template <class Step>
void refusable(Step step) {
  try {
    step();
  } catch (const InputError& error) {
    if (error.cause().empty() || error.remedy().empty()) throw std::logic_error("an error lacks its cause or remedy");
  } catch (const MalformedOutput&) {
  } catch (const TooLarge&) {
  } catch (const Interrupted&) {
  }
}

// The opening steers the fuzzer to one reader, and where it can, to a grid that is small enough to solve.
void puzzle_after(std::string opening, std::string_view bytes) {
  refusable([&] { exercise(opening.append(bytes)); });
}

void lz_string(std::string_view bytes) {
  refusable([&] { decompress(bytes); });
  refusable([&] { unpack_json(std::string("https://").append(bytes), "fuzzed"); });
  std::string text;
  refusable([&] { text = to_utf8(decode_text(bytes, "fuzzed")); });
  const std::string payload = compress_to_base64(text);
  if (decompress(payload.substr(0, payload.find('='))) != text) throw std::logic_error("a text changed in packing");
}

// What `decode` and `check` read.
void model(std::string_view bytes) {
  static const Puzzle grid = read_puzzle("size: 4\ncage 3 r1c1 r1c2", "grid");
  static const Puzzle with_unknowns = read_puzzle("size: 4\nunknown a in 0..2\nunknown s[cell] in 0..1", "unknowns");
  static const Board board(grid);
  refusable([&] {
    const SolverOutput output = read_solver_output(bytes, Numbering(board.model()).size());
    if (output.status == Satisfiability::sat && !check(grid, decode_model(board, output)).empty()) {
      throw std::logic_error("a false model was decoded");
    }
  });
  refusable([&] { check(grid, read_solution(bytes, "fuzzed", grid)); });
  refusable([&] { check(with_unknowns, read_solution(bytes, "fuzzed", with_unknowns)); });
}

// Four pigeons in `holes` holes.
Cnf pigeonhole(int holes) {
  Cnf cnf;
  std::vector<Lits> pigeons(4);
  for (Lits& pigeon : pigeons) {
    for (int hole = 0; hole < holes; ++hole) {
      pigeon.push_back(cnf.new_variable());
      for (const Lits* other = pigeons.data(); other != &pigeon; ++other) cnf.add(Lits{~pigeon[hole], ~(*other)[hole]});
    }
    cnf.add(pigeon);
  }
  return cnf;
}

// What `verify` reads. No proof may refute the formula that has a model.
void proof(std::string_view bytes) {
  static const Cnf crowded = pigeonhole(3);
  static const Cnf roomy = pigeonhole(4);
  const auto accepts = [&](auto fault, const Cnf& formula) {
    std::istringstream in{std::string(bytes)};
    return !fault(formula, in, {}).has_value();
  };
  if (accepts(proof_fault, roomy)) throw std::logic_error("a satisfiable formula was refuted");
  accepts(proof_fault, crowded);
  accepts(formula_fault, crowded);
  refusable([&] { certificate::read_manifest(std::string(bytes)); });
}

}  // namespace

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all = {
      {"puzzle", [](std::string_view bytes) { puzzle_after("", bytes); }},
      {"language", [](std::string_view bytes) { puzzle_after("size: 4\n", bytes); }},
      {"iss", [](std::string_view bytes) { puzzle_after(".", bytes); }},
      {"json", [](std::string_view bytes) { puzzle_after("{", bytes); }},
      {"drawings", [](std::string_view bytes) { refusable([&] { exercise_drawings(bytes); }); }},
      {"lz-string", lz_string},
      {"model", model},
      {"proof", proof},
  };
  return all;
}

}  // namespace satoku::fuzz

// libFuzzer's way in. One program serves every target, so the libraries are linked once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("SATOKU_FUZZ_TARGET");
  static const satoku::fuzz::Target target = satoku::fuzz::targets().at(name == nullptr ? "puzzle" : name);
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
