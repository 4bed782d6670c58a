// Several solvers behind the interface of one. Most puzzles fall to the opener before a thread could have started.
#include <algorithm>
#include <future>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"

namespace satoku {
namespace {

// The racers start afresh, so a shorter opening slows the many puzzles that are nearly done.
constexpr std::uint64_t opening_conflicts = 1'000;
// Between exchanges of short clauses (Hamadi, Jabbour and Sais, "ManySAT", 2009).
constexpr std::uint64_t lap_conflicts = 500;

class Portfolio final : public Solver {
 public:
  Portfolio(std::unique_ptr<Solver> opener, SolverMaker make_racer, unsigned threads)
      : make_racer_(std::move(make_racer)), threads_(threads), opener_(std::move(opener)), winner_(opener_.get()) {}

  void start_from(const std::shared_ptr<const Cnf>& cnf, const std::stop_token& stop) override {
    opener_->add(*(first_clauses_ = cnf), stop);
    variables_ = cnf->variables();
  }

  void add_clause(std::span<const Lit> clause) override {
    for (const Lit lit : clause) declare(lit.variable());
    later_clauses_.add(clause);
    if (racers_.empty()) opener_->add_clause(clause);
  }

  Valuation valuation() const override { return winner_->valuation(); }
  Lits failed_assumptions() const override { return winner_->failed_assumptions(); }

  std::uint64_t conflicts() const override {
    return std::accumulate(racers_.begin(), racers_.end(), opener_ ? opener_->conflicts() : opener_conflicts_,
                           [](std::uint64_t sum, const Racer& racer) { return sum + racer.solver->conflicts(); });
  }

 private:
  struct Racer {
    std::unique_ptr<Solver> solver;
    std::size_t loaded = 0;  // clauses of the formula
    std::size_t lemmas_seen = 0;
  };

  void declare(int variables) override {
    if (variables <= variables_) return;
    variables_ = variables;
    if (racers_.empty()) opener_->declare(variables);
  }

  Satisfiability search(std::span<const Lit> assumptions, const std::stop_token& stop,
                        std::uint64_t max_conflicts) override {
    if (racers_.empty()) {
      const Satisfiability answer = opener_->solve(assumptions, stop, std::min(max_conflicts, opening_conflicts));
      if (answer != Satisfiability::unknown || stop.stop_requested() || max_conflicts <= opening_conflicts)
        return answer;
      for (unsigned variant = 0; variant < threads_; ++variant) racers_.push_back({make_racer_(variant)});
      winner_ = racers_.front().solver.get();
      opener_conflicts_ = std::exchange(opener_, nullptr)->conflicts();
    }
    return race(assumptions, stop, max_conflicts);
  }

  Satisfiability race(std::span<const Lit> assumptions, const std::stop_token& stop, std::uint64_t max_conflicts) {
    std::stop_source finish;
    const std::stop_callback relay(stop, [&] { finish.request_stop(); });
    const auto run = [&](Racer& racer) {
      // However one racer ends, even by an exception, the others stop.
      const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> ending(
          &finish, [](std::stop_source* source) { source->request_stop(); });
      const std::stop_token token = finish.get_token();
      racer.solver->declare(variables_);
      const std::size_t first = first_clauses_->size();
      for (std::size_t& at = racer.loaded; at < first + later_clauses_.size() && !is_stopped(token); ++at)
        racer.solver->add_clause(at < first ? (*first_clauses_)[at] : later_clauses_[at - first]);
      return threads_ == 1 ? racer.solver->solve(assumptions, token, max_conflicts)
                           : run_laps(racer, assumptions, token, max_conflicts);
    };

    std::vector<std::future<Satisfiability>> answers;
    answers.reserve(racers_.size());
    try {
      for (Racer& racer : racers_) {
        const std::launch launch = answers.empty() ? std::launch::deferred : std::launch::async;
        answers.push_back(std::async(launch, run, std::ref(racer)));
      }
    } catch (...) {
      finish.request_stop();  // a thread could not start, and the futures wait for those that did
      throw;
    }
    Satisfiability verdict = Satisfiability::unknown;
    for (std::size_t i = 0; i < racers_.size(); ++i) {
      const Satisfiability answer = answers[i].get();
      if (answer == Satisfiability::unknown) continue;
      if (verdict != Satisfiability::unknown && verdict != answer) throw std::logic_error("two SAT solvers disagree");
      verdict = answer;
      winner_ = racers_[i].solver.get();
    }
    return verdict;
  }

  Satisfiability run_laps(Racer& racer, std::span<const Lit> assumptions, const std::stop_token& stop,
                          std::uint64_t max_conflicts) {
    for (std::uint64_t spent = 0; spent < max_conflicts && !stop.stop_requested(); spent += lap_conflicts) {
      exchange_lemmas(racer);
      const Satisfiability answer = racer.solver->solve(assumptions, stop, lap_conflicts);
      if (answer != Satisfiability::unknown) return answer;
    }
    return Satisfiability::unknown;
  }

  // A lemma rests on no assumption and the formula only grows, so it holds for every racer and every later question.
  void exchange_lemmas(Racer& racer) {
    const Cnf own = racer.solver->take_lemmas();
    const std::lock_guard lock(lemmas_mutex_);
    while (racer.lemmas_seen < lemmas_.size()) racer.solver->add_clause(lemmas_[racer.lemmas_seen++]);
    for (std::size_t i = 0; i < own.size(); ++i) lemmas_.add(own[i]);
    racer.lemmas_seen = lemmas_.size();
  }

  SolverMaker make_racer_;
  unsigned threads_;
  int variables_ = 0;
  std::shared_ptr<const Cnf> first_clauses_ = std::make_shared<Cnf>();
  Cnf later_clauses_;
  Cnf lemmas_;
  std::mutex lemmas_mutex_;
  std::unique_ptr<Solver> opener_;  // until the race begins
  std::uint64_t opener_conflicts_ = 0;
  std::vector<Racer> racers_;
  const Solver* winner_;
};

}  // namespace

std::unique_ptr<Solver> make_portfolio(std::unique_ptr<Solver> opener, SolverMaker make_racer, unsigned threads) {
  return std::make_unique<Portfolio>(std::move(opener), std::move(make_racer), threads);
}

}  // namespace satoku
