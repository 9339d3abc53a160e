#include "engine/raycaster/thread_pool.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace delvewick::raycaster {
namespace {

TEST(ThreadPool, DoesEveryTaskOnceInEachRun) {
  ThreadPool pool{3};
  for (int tasks = 0; tasks < 200; ++tasks) {
    std::vector<int> times_done(tasks);
    pool.run(tasks, [&](int task, int) { ++times_done[task]; });
    ASSERT_THAT(times_done, testing::Each(1));
  }
}

TEST(ThreadPool, WorkersRunConcurrentlyWithDistinctIndexes) {
  // This avoids std::latch, which in MinGW g++ 12 can fail to wake its waiters.
  std::atomic<int> started = 0;
  std::vector<int> workers(3);
  ThreadPool{3}.run(3, [&](int task, int worker) {
    workers[task] = worker;
    ++started;
    while (started < 3) std::this_thread::yield();
  });
  EXPECT_THAT(workers, testing::UnorderedElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace delvewick::raycaster
