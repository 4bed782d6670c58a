#include "solver/clp.hpp"

#include <Clp_C_Interface.h>
#include <dlfcn.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

constexpr int pivots_between_stops = 2'000;
constexpr int max_pivots = 10'000;

#ifdef __EMSCRIPTEN__
bool has_clp() { return true; }

#define SATOKU_CLP(name) Clp_##name
#else
void* clp_library() {
  static void* const library = ::dlopen("libClp.so.1", RTLD_LAZY | RTLD_LOCAL);
  return library;
}

bool has_clp() { return clp_library() != nullptr; }

#define SATOKU_CLP(name) reinterpret_cast<decltype(&Clp_##name)>(::dlsym(clp_library(), "Clp_" #name))
#endif

struct Ranges {
  std::vector<double> least;
  std::vector<double> most;

  void add(LinearProgram::Range range) {  // the library's infinity is the largest double
    least.push_back(std::max(range.least, std::numeric_limits<double>::lowest()));
    most.push_back(std::min(range.most, std::numeric_limits<double>::max()));
  }
};

void load(Clp_Simplex* model, const LinearProgram& program) {
  Ranges rows;
  for (const LinearProgram::Range range : program.rows) rows.add(range);
  Ranges columns;
  std::vector<double> costs;
  std::vector<CoinBigIndex> starts{0};
  std::vector<int> indices;
  std::vector<double> values;
  for (const LinearProgram::Column& column : program.columns) {
    columns.add(column.range);
    costs.push_back(column.cost);
    for (const auto& [row, value] : column.entries) {
      indices.push_back(row);
      values.push_back(value);
    }
    starts.push_back(static_cast<CoinBigIndex>(indices.size()));
  }
  SATOKU_CLP(loadProblem)
  (model, static_cast<int>(costs.size()), static_cast<int>(program.rows.size()), starts.data(), indices.data(),
   values.data(), columns.least.data(), columns.most.data(), costs.data(), rows.least.data(), rows.most.data());
}

}  // namespace

std::vector<double> solve_with_clp(const LinearProgram& program, const std::stop_token& stop) {
  if (!has_clp()) return {};
  const std::unique_ptr<Clp_Simplex, void (*)(Clp_Simplex*)> model(SATOKU_CLP(newModel)(), SATOKU_CLP(deleteModel));
  SATOKU_CLP(setLogLevel)(model.get(), 0);
  load(model.get(), program);
  SATOKU_CLP(setMaximumIterations)(model.get(), pivots_between_stops);
  for (int pivots = 0; pivots < max_pivots; pivots += pivots_between_stops) {
    throw_if_stopped(stop);
    SATOKU_CLP(dual)(model.get(), 0);
    if (SATOKU_CLP(isIterationLimitReached)(model.get()) == 0) break;
  }
  const double* prices = SATOKU_CLP(getRowPrice)(model.get());
  return {prices, prices + program.rows.size()};
}

}  // namespace satoku
