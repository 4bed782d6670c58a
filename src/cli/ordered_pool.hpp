// Threads that do tasks at once, and deliver their results in order as soon as each one's turn comes.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace satoku {

class OrderedPool {
 public:
  using Delivery = std::function<void()>;  // no two run at once
  using Task = std::function<Delivery()>;

  // After a stop no task starts, and those that have started are delivered. An exception in a thread requests the stop.
  OrderedPool(unsigned threads, std::stop_source stop) : threads_(threads), stop_(std::move(stop)) {}
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;
  ~OrderedPool() { join(); }

  void submit(Task task);  // waits while too many are undelivered, so memory stays flat
  void finish();           // waits for all, and throws what a thread threw

 private:
  struct Slot {
    Task task;
    Delivery delivery;  // empty until the task is done
  };

  void add_worker();
  void work();
  void join();

  std::size_t threads_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any has_task_;
  std::condition_variable_any has_room_;
  std::deque<Slot> window_;
  std::size_t started_ = 0;  // of the window's slots
  bool closed_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> workers_;
};

}  // namespace satoku
