#include "engine/raycaster/thread_pool.h"

#include <algorithm>

namespace delvewick::raycaster {

ThreadPool::ThreadPool(int size) {
  for (int worker = 1; worker < size; ++worker) helpers_.emplace_back(&ThreadPool::serve, this, worker);
}

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock{mutex_};
    dismissed_ = true;
  }
  called_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::run(int tasks, const Job& job) {
  {
    const std::scoped_lock lock{mutex_};
    job_ = &job;
    tasks_ = tasks;
    next_task_ = 0;
  }
  called_.notify_all();
  take_tasks(0);
  std::unique_lock lock{mutex_};
  finished_.wait(lock, [this] { return busy_helpers_ == 0; });
}

void ThreadPool::serve(int worker) {
  std::unique_lock lock{mutex_};
  while (true) {
    called_.wait(lock, [this] { return dismissed_ || next_task_ < tasks_; });
    if (dismissed_) return;
    ++busy_helpers_;
    lock.unlock();
    take_tasks(worker);
    lock.lock();
    if (--busy_helpers_ == 0) finished_.notify_one();
  }
}

void ThreadPool::take_tasks(int worker) {
  for (int task = next_task_++; task < tasks_; task = next_task_++) (*job_)(task, worker);
}

int default_thread_count() { return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8); }

}  // namespace delvewick::raycaster
