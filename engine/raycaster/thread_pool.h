#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace delvewick::raycaster {

/// Threads that sleep until there is work. Each takes the next task when it is free, so the work is
/// shared evenly however much the tasks differ, and a thread that is slow to wake holds nobody up.
class ThreadPool {
 public:
  /// `worker` is an index below the pool's size, unique to each thread.
  using Job = std::function<void(int task, int worker)>;

  /// The calling thread counts as one.
  explicit ThreadPool(int size);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// Does tasks 0 to `tasks` - 1, and returns when all are done. The job must not throw.
  void run(int tasks, const Job& job);

 private:
  void serve(int worker);
  void take_tasks(int worker);

  std::mutex mutex_;
  std::condition_variable called_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  int tasks_ = 0;
  std::atomic<int> next_task_ = 0;
  int busy_helpers_ = 0;
  bool dismissed_ = false;
  std::vector<std::thread> helpers_;
};

/// One thread a processor, up to eight.
int default_thread_count();

}  // namespace delvewick::raycaster
