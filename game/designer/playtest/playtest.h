#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "game/designer/adventure/adventure.h"
#include "game/designer/model/background_job.h"
#include "game/designer/playtest/playtest_report.h"

namespace delvewick::game {
struct World;
}

namespace delvewick::designer {

inline constexpr int games_in_a_playtest = 100;

/// The bots play the seeds from 1 to `games`: of each five, the careful bot two, the novice two and the
/// reckless bot one. `on_progress` gets the report so far after each game, in the order of the seeds.
PlaytestReport run_playtest(const game::World& world, const Adventure& adventure, int games,
                            const std::atomic<bool>& stop,
                            const std::function<void(const PlaytestReport&)>& on_progress = {});

/// A playtest on other threads, and its report so far.
class Playtest {
 public:
  /// `world` is the standard one.
  void start(std::shared_ptr<const game::World> world, std::shared_ptr<const Adventure> adventure,
             int games = games_in_a_playtest);
  /// The games that have ended still count.
  void cancel();
  /// Call it each frame. It never waits.
  void collect();
  void await();

  bool is_running() const { return job_.is_busy(); }
  int games() const { return games_; }
  const PlaytestReport& report() const { return report_; }
  /// What was played. Null before the first playtest.
  const Adventure* adventure() const { return adventure_.get(); }
  /// Whether the adventure or the game's files have changed since it began.
  bool is_out_of_date(const std::shared_ptr<const game::World>& world,
                      const std::shared_ptr<const Adventure>& adventure);
  /// Increases with each start.
  int number() const { return number_; }

 private:
  struct Mailbox {
    std::mutex mutex;
    std::optional<PlaytestReport> news;
  };

  std::shared_ptr<const game::World> world_;
  std::shared_ptr<const Adventure> adventure_;
  /// The adventure that was last compared with it, and whether the two differ.
  std::shared_ptr<const Adventure> compared_;
  bool differs_ = false;
  int games_ = 0;
  int number_ = 0;
  PlaytestReport report_;
  std::shared_ptr<Mailbox> mailbox_;
  BackgroundJob<PlaytestReport> job_;
};

}  // namespace delvewick::designer
