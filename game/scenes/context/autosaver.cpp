#include "game/scenes/context/autosaver.h"

namespace delvewick::scenes {
namespace {

constexpr double seconds_between_writes = 1;

}  // namespace

game::RunStore& Autosaver::store() {
  if (writing_.valid()) writing_.wait();
  return store_;
}

void Autosaver::note_new_run() {
  finish_writing();
  changed_ = true;
  next_write_ = 0;
}

game::SaveReport Autosaver::tick(const game::Campaign& campaign, double now) {
  if (writing_.valid()) {
    const bool is_done = writing_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    return is_done ? finish_writing() : game::SaveReport{};
  }
  if (changed_ && now >= next_write_) {
    changed_ = false;
    next_write_ = now + seconds_between_writes;
    writing_ = std::async(std::launch::async, [this, snapshot = campaign] { return store_.save(snapshot); });
  }
  return {};
}

game::SaveReport Autosaver::flush(const game::Campaign& campaign) {
  game::SaveReport earlier = finish_writing();
  // Even if nothing has changed: the file may have been damaged or replaced since it was written.
  game::SaveReport report = store_.save(campaign);
  changed_ = report.error.has_value();
  // Keep the earlier write's report, because the player has not been told of it yet.
  if (!report.kept_aside) report.kept_aside = earlier.kept_aside;
  if (report.hall_damage.empty()) report.hall_damage = earlier.hall_damage;
  if (earlier.diverted_to) {
    report.diverted_to = earlier.diverted_to;
    report.autosave_error = earlier.autosave_error;
  }
  return report;
}

game::SaveReport Autosaver::finish_writing() {
  game::SaveReport report = writing_.valid() ? writing_.get() : game::SaveReport{};
  if (report.error) changed_ = true;
  return report;
}

}  // namespace delvewick::scenes
