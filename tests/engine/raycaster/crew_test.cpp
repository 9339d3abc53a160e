#include "engine/raycaster/crew.h"

#include <gmock/gmock.h>

#include <latch>

namespace delvewick::raycaster {
namespace {

TEST(Crew, DoesEveryTaskOnceInEachRun) {
  Crew crew{3};
  for (int tasks = 0; tasks < 200; ++tasks) {
    std::vector<int> times_done(tasks);
    crew.run(tasks, [&](int task, int) { ++times_done[task]; });
    ASSERT_THAT(times_done, testing::Each(1));
  }
}

TEST(Crew, ItsWorkersRunAtOnceUnderTheirOwnNumbers) {
  std::latch all_started{3};
  std::vector<int> workers(3);
  Crew{3}.run(3, [&](int task, int worker) {
    workers[task] = worker;
    all_started.arrive_and_wait();
  });
  EXPECT_THAT(workers, testing::UnorderedElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace delvewick::raycaster
