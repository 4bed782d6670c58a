#include "queries/backbone.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <list>
#include <mutex>
#include <set>

#include "encodings/model/expressions.hpp"
#include "queries/search.hpp"
#include "queries/team.hpp"

namespace satoku {
namespace {

constexpr std::uint64_t first_turn = 3'000;  // in conflicts
constexpr std::chrono::milliseconds time_between_reports(300);

// What the threads share. Each call holds the lock.
class Ledger {
 public:
  Ledger(Survey& survey, Job& job) : survey_(survey), job_(job) {
    for (Question& question : survey.questions) open_.push_back({&question});
  }

  struct Turn {
    Question* question;
    std::uint64_t spent = 0;
    bool is_taken = false;
  };

  // The first open question gets the most, since its answer makes the next ones easier. The others get less and less,
  // so that a hard one does not hide what is easy to find. Null if there is none to take.
  Turn* take() {
    const std::lock_guard lock(mutex_);
    Turn* best = nullptr;
    double least = 0;
    std::size_t rank = 0;
    for (auto turn = open_.begin(); turn != open_.end();) {
      if (!turn->is_taken && !is_open(*turn->question)) {
        turn = open_.erase(turn);
        continue;
      }
      const double cost = static_cast<double>(turn->spent + first_turn) * std::pow(rank + 1, 3);
      if (!turn->is_taken && (best == nullptr || cost < least)) {
        best = &*turn;
        least = cost;
      }
      rank += turn->is_taken ? 0 : 1;
      if (turn->spent == 0 && !turn->is_taken) break;  // none after it costs less
      ++turn;
    }
    if (best != nullptr) best->is_taken = true;
    return best;
  }

  void give_back(Turn& turn, std::uint64_t spent) {
    const std::lock_guard lock(mutex_);
    turn = {turn.question, turn.spent + spent};
    if (Clock::now() < next_report_ || !has_news_) return;
    has_news_ = false;
    if (survey_.on_progress) survey_.on_progress();
    next_report_ = Clock::now() + time_between_reports;
  }

  void record_solution(const Assignment& solution, const Search& search) {
    const std::lock_guard lock(mutex_);
    if (survey_.enough > 1) {
      const auto [clause, is_new] = found_.insert(search.numbering().blocking_clause(solution));
      if (!is_new) return;
      facts_.push_back(*clause);
    }
    job_.record_solution();
    for (Question& question : survey_.questions) {
      if (solution[question.variable] != question.value || !is_open(question)) continue;
      ++question.tally.solutions;
      note(question);
    }
  }

  void record_refutation(Question& question, Lit lit) {
    const std::lock_guard lock(mutex_);
    if (!is_open(question)) return;
    question.tally.complete = true;
    facts_.push_back({~lit});
    note(question);
  }

  // Passes on what has been found since it was last told.
  void tell(Search& search, std::size_t& told) {
    const std::lock_guard lock(mutex_);
    while (told < facts_.size()) search.require_any(facts_[told++]);
  }

  bool is_settled() {
    const std::lock_guard lock(mutex_);
    return settled_ == survey_.questions.size();
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_open(const Question& question) const {
    return !question.tally.complete && question.tally.solutions < survey_.enough;
  }

  void note(const Question& question) {
    has_news_ = true;
    if (!is_open(question)) job_.record_progress(++settled_, survey_.questions.size());
  }

  Survey& survey_;
  Job& job_;
  std::mutex mutex_;
  std::list<Turn> open_;
  std::size_t settled_ = 0;
  std::vector<Lits> facts_;  // clauses that every solution meets, unless it has been counted
  std::set<Lits> found_;
  bool has_news_ = false;
  Clock::time_point next_report_ = Clock::now() + time_between_reports;
};

void answer_questions(Ledger& ledger, Search& search) {
  std::size_t told = 0;
  while (Ledger::Turn* const turn = ledger.take()) {
    ledger.tell(search, told);
    const Lit lit = search.numbering().literal(turn->question->variable, turn->question->value);
    const std::uint64_t conflicts = first_turn + turn->spent;
    search.limit_conflicts(conflicts);
    try {
      const std::optional<Assignment> solution = search.find(Lits{lit});
      solution ? ledger.record_solution(*solution, search) : ledger.record_refutation(*turn->question, lit);
      ledger.give_back(*turn, 0);
    } catch (const OutOfConflicts&) {
      ledger.give_back(*turn, conflicts);
    }
  }
}

}  // namespace

void settle(Survey& survey, const Puzzle& puzzle, Job& job) {
  Ledger ledger(survey, job);
  work_as_team(job, [&](Job& own) {
    answer_questions(ledger, *make_in<Search>(own.workspace(), puzzle, own, survey.extend));
    return ledger.is_settled();
  });
}

}  // namespace satoku
