#include "harness.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "encodings/cnf/numbering.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/plain/plain.hpp"
#include "searching.hpp"
#include "solver/solver.hpp"

namespace satoku {
namespace {

void extend_point(const Space& space, Ints& prefix, std::vector<Ints>& found) {
  if (prefix.size() == space.domains.size()) return found.push_back(prefix);
  const int next = static_cast<int>(prefix.size());
  std::set<int> taken;
  for (const Ints& group : space.distinct_groups) {
    if (std::ranges::find(group, next) == group.end()) continue;
    for (const int other : group) {
      if (other < next) taken.insert(prefix[other]);
    }
  }
  for (const int value : space.domains[next]) {
    if (taken.contains(value)) continue;
    prefix.push_back(value);
    extend_point(space, prefix, found);
    prefix.pop_back();
  }
}

void state_problem(const Problem& problem, Model& model) {
  const Space& space = problem.space;
  Terms xs;
  for (const Domain& domain : space.domains) {
    xs.push_back(
        model.variable(domain, xs.size() + space.helpers < space.domains.size() ? Role::answer : Role::helper));
  }
  for (const Ints& group : space.distinct_groups) model.require(distinct(pick(xs, group)));
  problem.require(model, xs);
}

// `solutions` are whole assignments; the formula must have one model for each of their distinct answers.
std::string compare_models(const Cnf& cnf, const Model& model, const std::set<Ints>& solutions, std::size_t helpers) {
  const auto answer_of = [&](Ints point) {
    point.resize(point.size() - helpers);
    return point;
  };
  std::set<Ints> unseen;
  for (const Ints& solution : solutions) unseen.insert(answer_of(solution));

  const Numbering numbering(model);
  const auto solver = make_solver();
  solver->add(cnf);
  while (solver->solve() == Satisfiability::sat) {
    const std::optional<Assignment> found = numbering.decode(solver->valuation());
    if (!found) return "a model gives some variable no value, or two";
    if (!solutions.contains(*found)) return fmt::format("extra solution {}", *found);
    if (unseen.erase(answer_of(*found)) == 0) return fmt::format("repeated solution {}", *found);
    solver->add_clause(numbering.blocking_clause(*found));
  }
  return unseen.empty() ? "" : fmt::format("lost solution {}", *unseen.begin());
}

// The problem over one more variable, which comes last.
Problem with_variable(Space space, const Domain& domain, const std::function<void(Model&, const Terms&, Term)>& require,
                      const std::function<bool(const Ints&, int)>& holds) {
  space.domains.push_back(domain);
  return {std::move(space),
          [=](Model& model, const Terms& xs) { require(model, Terms(xs.begin(), xs.end() - 1), xs.back()); },
          [=](const Ints& v) { return holds(Ints(v.begin(), v.end() - 1), v.back()); }};
}

void expect_in_mode(const char* mode, const Problem& problem) {
  SCOPED_TRACE(mode);
  if (!testing::Test::HasFailure()) expect_solutions(problem);
}

}  // namespace

std::vector<Ints> Space::points() const {
  std::vector<Ints> found;
  Ints prefix;
  extend_point(*this, prefix, found);
  return found;
}

std::string disagreement(const Problem& problem, const std::function<Cnf(const Cnf&)>& tamper) {
  Model stated;
  state_problem(problem, stated);
  std::set<Ints> solutions;
  for (const Ints& point : problem.space.points()) {
    const bool expected = problem.holds(point);
    if (Evaluator(stated, point).satisfied() != expected) return fmt::format("the Evaluator is wrong on {}", point);
    if (expected) solutions.insert(point);
  }

  std::vector<std::vector<Lits>> compared;  // options often make no difference
  for (unsigned bits = 0; bits < 16; ++bits) {
    const EncodingOptions options{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
    Model model;
    state_problem(problem, model);
    const Cnf cnf = encode(model, options);
    std::vector<Lits> clauses = clauses_of(cnf);
    if (std::ranges::find(compared, clauses) != compared.end()) continue;
    const std::string fault = std::ranges::any_of(clauses, &Lits::empty)
                                  ? "an empty clause, which some solvers refuse"
                                  : compare_models(tamper ? tamper(cnf) : cnf, model, solutions, problem.space.helpers);
    if (!fault.empty()) {
      return fmt::format("{} (narrow_domains {}, implied_sums {}, structure {}, restatements {})", fault,
                         options.narrow_domains, options.implied_sums, options.structure, options.restatements);
    }
    compared.push_back(std::move(clauses));
  }
  const Cnf plain = encode_plain(stated);
  const std::string fault = compare_models(tamper ? tamper(plain) : plain, stated, solutions, problem.space.helpers);
  return fault.empty() ? search_disagreement(stated, solutions) : fault + " (the plain profile)";
}

Problem shrunk(Problem problem) {
  for (Domain& domain : problem.space.domains) {
    for (const int value : Domain(domain)) {
      if (domain.fixed()) break;
      domain = domain - Domain{value};
      if (disagreement(problem).empty()) domain = domain | Domain{value};
    }
  }
  return problem;
}

void expect_solutions(const Problem& problem) {
  if (disagreement(problem).empty()) return;
  const Problem small = shrunk(problem);
  ADD_FAILURE() << fmt::format("{}, with the domains shrunk to {}", disagreement(small),
                               each(small.space.domains, [](const Domain& domain) { return domain.values(); }));
}

void expect_at_points(const Problem& problem, const std::vector<Ints>& points) {
  for (const bool plain : {false, true}) {
    Model model;
    state_problem(problem, model);
    const auto solver = make_solver();
    solver->add(plain ? encode_plain(model) : encode(model));
    const Numbering numbering(model);
    for (const Ints& point : points) {
      Lits values;
      for (const int value : point) values.push_back(numbering.literal(values.size(), value));
      ASSERT_EQ(solver->solve(values) == Satisfiability::sat, problem.holds(point))
          << fmt::format("at {}{}", point, plain ? " (the plain profile)" : "");
    }
  }
}

void expect_statement(const Space& space, const Builder& build, const Predicate& holds) {
  expect_in_mode("plain", {space, [&](Model& model, const Terms& xs) { model.require(build(xs)); }, holds});
  expect_in_mode("negated", {space, [&](Model& model, const Terms& xs) { model.require(!build(xs)); },
                             [&](const Ints& v) { return !holds(v); }});
  const auto guarded = [&](Model& model, const Terms& xs, Term on) { model.require(build(xs), on == 1); };
  expect_in_mode("guarded",
                 with_variable(space, {0, 1}, guarded, [&](const Ints& v, int on) { return on == 0 || holds(v); }));
  const auto counted = [&](Model& model, const Terms& xs, Term n) { model.require(count({build(xs)}) == n); };
  expect_in_mode("counted",
                 with_variable(space, {0, 1}, counted, [&](const Ints& v, int n) { return (n == 1) == holds(v); }));
}

void expect_term(const Space& space, const std::function<Term(const Terms&)>& build,
                 const std::function<int(const Ints&)>& value) {
  const Domain values(each(space.points(), value));
  const int middle = values.empty() ? 0 : values[values.size() / 2];
  const auto equated = [&](Model& model, const Terms& xs, Term result) { model.require(build(xs) == result); };
  expect_in_mode("equal to a variable", with_variable(space, values | Domain{0, middle + 1}, equated,
                                                      [&](const Ints& v, int result) { return value(v) == result; }));
  expect_statement(
      space, [&](const Terms& xs) { return build(xs) == middle; }, [&](const Ints& v) { return value(v) == middle; });
  expect_in_mode("bounded", {space, [&](Model& model, const Terms& xs) { model.require(build(xs) < middle); },
                             [&](const Ints& v) { return value(v) < middle; }});
}

Ints Dice::rolls(std::size_t count, int low, int high) {
  Ints rolled(count);
  for (int& value : rolled) value = roll(low, high);
  return rolled;
}

Ints Dice::permutation(int size) {
  Ints order = Domain::range(0, size - 1).values();
  for (int i = 1; i < size; ++i) std::swap(order[i], order[roll(0, i)]);
  return order;
}

Domain Dice::domain(int low, int high, int most_values) {
  return Domain(rolls(one_in(8) ? 1 : most_values, low, high));
}

Domainlist Dice::domains(int count, int low, int high, int most_values) {
  Domainlist rolled(count);
  for (Domain& values : rolled) values = domain(low, high, most_values);
  return rolled;
}

void for_seeds(unsigned count, const std::function<void(Dice&)>& test) {
  for (unsigned seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Dice dice(seed);
    EXPECT_NO_THROW(test(dice));
  }
}

Terms pick(const Terms& terms, const Ints& indices) {
  return each(indices, [&](int index) { return terms[index]; });
}

Ints pick(const Ints& values, const Ints& indices) {
  return each(indices, [&](int index) { return values[index]; });
}

int total_of(const Ints& values) { return std::accumulate(values.begin(), values.end(), 0); }

bool no_repeats(const Ints& values) { return std::set(values.begin(), values.end()).size() == values.size(); }

std::vector<Lits> clauses_of(const Cnf& cnf) {
  std::vector<Lits> clauses;
  clauses.reserve(cnf.size());
  for (std::size_t i = 0; i < cnf.size(); ++i) clauses.emplace_back(cnf[i].begin(), cnf[i].end());
  return clauses;
}

}  // namespace satoku
