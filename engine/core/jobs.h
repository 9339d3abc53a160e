#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <future>
#include <thread>

namespace delvewick {

inline int processor_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

/// Calls `work(index)` for each index below `count` on up to `jobs` threads, and passes the results to `take`
/// in order on this thread. Exceptions from `work` are rethrown here.
template <class Work, class Take>
void run_jobs(std::int64_t count, int jobs, const Work& work, const Take& take) {
  const std::launch policy = jobs > 1 ? std::launch::async : std::launch::deferred;
  std::deque<std::future<std::invoke_result_t<Work, std::int64_t>>> running;
  for (std::int64_t next = 0; next < count || !running.empty(); running.pop_front()) {
    while (next < count && std::ssize(running) < std::max(1, jobs)) {
      running.push_back(std::async(policy, std::cref(work), next++));
    }
    take(running.front().get());
  }
}

}  // namespace delvewick
