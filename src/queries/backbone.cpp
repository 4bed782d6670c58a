#include "queries/backbone.hpp"

#include <algorithm>
#include <chrono>
#include <list>
#include <mutex>
#include <set>
#include <span>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "queries/search.hpp"
#include "queries/team.hpp"

namespace satoku {
namespace {

constexpr std::uint64_t first_turn = 3'000;  // in conflicts
constexpr std::size_t many_values = 100;     // more than a cell has
constexpr int misses_a_find = 16;            // of the evaluator; together they cost less than a search
constexpr std::chrono::milliseconds time_between_reports(300);

// Questions about one variable, which are asked together until that proves hard.
struct Topic {
  std::span<Question> questions;
  std::uint64_t spent = 0;
  bool is_taken = false;
  Domain asked;  // while it is taken: the values that were open

  std::size_t variable() const { return questions.front().variable; }
};

// What the threads share. Each call holds the lock.
class Ledger {
 public:
  using Turn = std::list<Topic>::iterator;

  Ledger(Survey& survey, Job& job) : survey_(survey), job_(job) {
    for (std::span<Question> left = survey.questions; !left.empty();
         left = left.subspan(open_.back().questions.size())) {
      const auto is_other = [&](const Question& one) { return one.variable != left.front().variable; };
      open_.push_back({{left.begin(), std::ranges::find_if(left, is_other)}});
    }
  }

  // The first open topic gets the most, since its answer makes the next ones easier. The others get less and less, so
  // that a hard one does not hide what is easy to find. Nothing if there is none to take.
  std::optional<Turn> take() {
    const std::lock_guard lock(mutex_);
    std::optional<Turn> best;
    double least = 0;
    double rank = 0;
    for (auto next = open_.begin(); next != open_.end();) {
      const auto topic = next++;
      if (topic->is_taken) continue;
      if (open_values(*topic).empty()) {
        open_.erase(topic);
        continue;
      }
      ++rank;
      const double cost = static_cast<double>(topic->spent + first_turn) * rank * rank * rank;
      if (!best || cost < least) {
        best = topic;
        least = cost;
      }
      if (topic->spent == 0) break;  // none after it costs less
    }
    if (best) **best = {(*best)->questions, (*best)->spent, true, open_values(**best)};
    return best;
  }

  void record_solution(Turn topic, const Assignment& solution, const Domain& stand_ins, const Numbering& numbering) {
    const std::lock_guard lock(mutex_);
    topic->is_taken = false;
    if (survey_.enough > 1) {
      const auto [clause, is_new] = found_.insert(numbering.blocking_clause(solution));
      if (!is_new) return;
      facts_.push_back(*clause);
    }
    job_.record_solution();
    for (Question& question : survey_.questions) {
      const bool is_met = solution[question.variable] == question.value ||
                          (question.variable == topic->variable() && stand_ins.contains(question.value));
      if (!is_met || !is_open(question)) continue;
      ++question.tally.solutions;
      note_change(question);
    }
  }

  void record_refutation(Turn topic, const Numbering& numbering) {
    const std::lock_guard lock(mutex_);
    topic->is_taken = false;
    for (Question& question : topic->questions) {
      if (!is_open(question)) continue;
      question.tally.complete = true;
      facts_.push_back({~numbering.literal(question.variable, question.value)});
      note_change(question);
    }
  }

  // Its values are then asked one by one, which lets several threads work on it.
  void record_miss(Turn topic, std::uint64_t conflicts) {
    const std::lock_guard lock(mutex_);
    for (Question& question : topic->questions) open_.insert(topic, {{&question, 1}, topic->spent + conflicts});
    open_.erase(topic);
  }

  // Passes on what has been found since the search was last told, and now and then reports it.
  void share(Search& search, std::size_t& told) {
    const std::lock_guard lock(mutex_);
    while (told < facts_.size()) search.require_any(facts_[told++]);
    if (!has_news_ || !survey_.on_progress || Clock::now() < next_report_) return;
    has_news_ = false;
    survey_.on_progress();
    next_report_ = Clock::now() + time_between_reports;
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

  Domain open_values(const Topic& topic) const {
    std::vector<int> values;
    for (const Question& question : topic.questions) {
      if (is_open(question)) values.push_back(question.value);
    }
    return Domain(values);
  }

  void note_change(const Question& question) {
    has_news_ = true;
    if (!is_open(question)) job_.record_progress(++settled_, survey_.questions.size());
  }

  Survey& survey_;
  Job& job_;
  std::mutex mutex_;
  std::list<Topic> open_;
  std::size_t settled_ = 0;
  std::vector<Lits> facts_;  // clauses that every solution meets, unless it has been counted
  std::set<Lits> found_;
  bool has_news_ = false;
  Clock::time_point next_report_ = Clock::now() + time_between_reports;
};

// The asked values that can take the place of the solution's own, with no other change. A wide unknown would otherwise
// take a search for each. It works outwards, for as long as that pays.
Domain stand_ins_for(const Topic& topic, Assignment solution, const Model& model) {
  const std::vector<int> values = topic.asked.values();
  const std::ptrdiff_t start = std::ranges::find(values, solution[topic.variable()]) - values.begin();
  std::vector<int> found;
  for (const int step : {-1, 1}) {
    std::ptrdiff_t credit = misses_a_find;
    for (std::ptrdiff_t at = start + step; at >= 0 && at < std::ssize(values) && credit-- > 0; at += step) {
      throw_if_stopped(model.stop());
      solution[topic.variable()] = values[static_cast<std::size_t>(at)];
      if (!Evaluator(model, solution).satisfied()) continue;
      found.push_back(solution[topic.variable()]);
      credit += misses_a_find;
    }
  }
  return Domain(found);
}

void answer_questions(Ledger& ledger, Search& search, bool is_counting) {
  std::size_t told = 0;
  while (const std::optional<Ledger::Turn> turn = ledger.take()) {
    ledger.share(search, told);
    const Topic& topic = **turn;
    const Domain others = search.board().model().variables()[topic.variable()].term.domain() - topic.asked;
    const std::uint64_t conflicts = first_turn + topic.spent;
    search.limit_conflicts(conflicts);
    try {
      const std::optional<Assignment> solution =
          search.find(each(others, [&](int value) { return ~search.numbering().literal(topic.variable(), value); }));
      const bool is_wide = solution && !is_counting && topic.asked.size() > many_values;
      const Domain stand_ins = is_wide ? stand_ins_for(topic, *solution, search.board().model()) : Domain();
      solution ? ledger.record_solution(*turn, *solution, stand_ins, search.numbering())
               : ledger.record_refutation(*turn, search.numbering());
    } catch (const OutOfConflicts&) {
      ledger.record_miss(*turn, conflicts);
    }
  }
}

}  // namespace

void settle(Survey& survey, const Meaning& puzzle, Job& job) {
  Ledger ledger(survey, job);
  work_as_team(job, [&](Job& own) {
    answer_questions(ledger, *make_in<Search>(own.workspace(), puzzle, own, Switched::nothing, survey.extend),
                     survey.enough > 1);
    return ledger.is_settled();
  });
}

}  // namespace satoku
