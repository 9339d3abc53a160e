#include "game/campaign/level_prefetch.h"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <thread>

namespace delvewick::game {
namespace {

TEST(LevelPrefetch, MakesALevelOnceOnAnotherThreadWithoutHoldingUpTheCaller) {
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future();
  std::atomic<int> made_elsewhere = 0;
  const std::thread::id caller = std::this_thread::get_id();
  const LevelMaker maker =
      with_prefetch([&](const std::string& seed, int depth, const std::string&) -> Result<Level> {
        if (std::this_thread::get_id() != caller) {
          released.wait();
          ++made_elsewhere;
        }
        return Level{.seed = seed, .depth = depth};
      });

  prefetch_level(maker, "a", 2, "");
  prefetch_level(maker, "a", 2, "");
  EXPECT_EQ(maker("b", 2, "")->seed, "b");
  EXPECT_EQ(maker("a", 3, "")->depth, 3);
  EXPECT_EQ(made_elsewhere, 0);
  release.set_value();
  EXPECT_EQ(maker("a", 2, "")->depth, 2);
  EXPECT_EQ(made_elsewhere, 1);
}

}  // namespace
}  // namespace delvewick::game
