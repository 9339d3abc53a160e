#include "game/designer/playtest/playtest.h"

#include <array>

#include "engine/core/jobs.h"
#include "game/campaign/dungeon_plan.h"
#include "game/designer/adventure/adventure_files.h"
#include "game/designer/checking/message_places.h"
#include "game/designer/playtest/playtest_tally.h"

namespace delvewick::designer {

PlaytestReport run_playtest(const game::World& world, const Adventure& adventure, int games,
                            const std::atomic<bool>& stop,
                            const std::function<void(const PlaytestReport&)>& on_progress) {
  using enum sim::BotKind;
  static constexpr std::array turns{careful, novice, reckless, careful, novice};
  Result<PlaytestReport> report = catching([&] {
    Warnings unheard;
    const auto plan = or_throw(adventure_plan(world, adventure, unheard));
    const game::Content content = game::planned_content(world.content, *plan);
    PlaytestTally tally{adventure, content};
    const auto play = [&](std::int64_t index) -> std::optional<BotTrial> {
      if (stop) return std::nullopt;
      return or_throw(
          play_bot_trial(world, plan, turns[index % turns.size()], std::to_string(index + 1), stop));
    };
    // One processor is left to the window.
    run_jobs(games, processor_count() - 1, play, [&](const std::optional<BotTrial>& trial) {
      if (stop) return;
      tally.add(*trial);
      if (on_progress) on_progress(tally.report());
    });
    return tally.report();
  });
  if (!report) return {.error = place_message(adventure, report.error().message).words};
  return *std::move(report);
}

void Playtest::start(std::shared_ptr<const game::World> world, std::shared_ptr<const Adventure> adventure,
                     int games) {
  world_ = std::move(world);
  adventure_ = std::move(adventure);
  compared_.reset();
  games_ = games;
  ++number_;
  report_ = {};
  mailbox_ = std::make_shared<Mailbox>();
  job_.start(
      [world = world_, adventure = adventure_, games, mailbox = mailbox_](const std::atomic<bool>& stop) {
        return run_playtest(*world, *adventure, games, stop, [&](const PlaytestReport& report) {
          const std::scoped_lock lock{mailbox->mutex};
          mailbox->news = report;
        });
      });
}

void Playtest::cancel() {
  collect();
  job_.cancel();
}

void Playtest::collect() {
  if (!is_running()) return;
  if (std::optional<PlaytestReport> whole = job_.collect()) {
    report_ = *std::move(whole);
    return;
  }
  const std::scoped_lock lock{mailbox_->mutex};
  if (mailbox_->news) report_ = *std::exchange(mailbox_->news, std::nullopt);
}

void Playtest::await() {
  if (std::optional<PlaytestReport> whole = job_.await()) report_ = *std::move(whole);
}

bool Playtest::is_out_of_date(const std::shared_ptr<const game::World>& world,
                              const std::shared_ptr<const Adventure>& adventure) {
  if (std::exchange(compared_, adventure) != adventure) differs_ = *adventure != *adventure_;
  return differs_ || world != world_;
}

}  // namespace delvewick::designer
