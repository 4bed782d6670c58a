// Whichever thread completes the oldest task delivers it, so no result waits for the submitter.
#include "cli/ordered_pool.hpp"

#include <system_error>
#include <utility>

namespace satoku {
namespace {

constexpr std::size_t slots_per_thread = 64;  // how far the others may run ahead of a slow task

}  // namespace

void OrderedPool::submit(Task task) {
  std::unique_lock lock(mutex_);
  if (!has_room_.wait(lock, stop_.get_token(), [&] { return window_.size() < slots_per_thread * threads_; })) return;
  window_.push_back({.task = std::move(task)});
  if (workers_.size() < threads_ && workers_.size() < window_.size()) add_worker();
  has_task_.notify_one();
}

void OrderedPool::add_worker() {
  try {
    workers_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    if (workers_.empty()) throw;
    threads_ = workers_.size();  // those that could start do all the work
  }
}

void OrderedPool::finish() {
  join();
  if (failure_) std::rethrow_exception(failure_);
}

void OrderedPool::join() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  has_task_.notify_all();
  for (std::thread& worker : workers_) worker.join();
  workers_.clear();
}

void OrderedPool::work() try {
  std::unique_lock lock(mutex_);
  while (true) {
    has_task_.wait(lock, stop_.get_token(), [&] { return closed_ || started_ < window_.size(); });
    if (stop_.stop_requested() || started_ == window_.size()) return;
    Slot& slot = window_[started_++];  // a deque keeps it in place
    lock.unlock();
    Delivery delivery = slot.task();
    lock.lock();
    slot.delivery = std::move(delivery);
    // A delivery that throws leaves its slot empty, so none follows it.
    for (; !window_.empty() && window_.front().delivery; window_.pop_front(), --started_) {
      std::exchange(window_.front().delivery, nullptr)();
    }
    if (window_.size() <= slots_per_thread * threads_ / 2) has_room_.notify_one();
  }
} catch (...) {
  const std::lock_guard lock(mutex_);
  if (!failure_) failure_ = std::current_exception();
  stop_.request_stop();
}

}  // namespace satoku
