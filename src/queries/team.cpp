#include "queries/team.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "encodings/limits.hpp"

namespace satoku {

void work_as_team(Job& job, const std::function<bool(Job& own)>& work) {
  constexpr std::chrono::milliseconds head_start(5);
  SolverChoice alone = job.solver();
  const unsigned threads = std::min(std::exchange(alone.threads, 1), max_threads);
  std::stop_source finish;
  const std::stop_callback relay(job.stop(), [&] { finish.request_stop(); });
  std::mutex mutex;
  std::condition_variable_any never_notified;
  std::exception_ptr failure;
  bool is_done = false;
  const auto workspaces = make_in<std::vector<Workspace>>(job.workspace(), threads);

  const auto run = [&](std::size_t member) {
    std::unique_lock lock(mutex);
    if (member > 0) never_notified.wait_for(lock, finish.get_token(), head_start, [] { return false; });
    if (finish.stop_requested()) return;
    lock.unlock();
    Job own(finish.get_token(), alone, &(*workspaces)[member]);
    bool ends_it = false;
    std::exception_ptr thrown;
    try {
      ends_it = work(own);
    } catch (const Interrupted&) {
      if (!finish.stop_requested()) thrown = std::current_exception();
    } catch (...) {
      thrown = std::current_exception();
    }
    if (ends_it || thrown) finish.request_stop();
    lock.lock();
    job.add_counts(own.statistics());
    is_done = is_done || ends_it;
    failure = failure ? failure : thrown;
  };

  job.enter(Stage::solving);
  {
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < threads) others.emplace_back(run, others.size() + 1);
    } catch (...) {
      finish.request_stop();  // a thread could not start, and those that did are waited for
      throw;
    }
    run(0);
  }
  if (failure) std::rethrow_exception(failure);
  if (!is_done) throw Interrupted();
}

}  // namespace satoku
