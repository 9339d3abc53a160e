#include "game/scenes/shell/autosaver.h"

#include "engine/core/hash.h"
#include "game/campaign/save_file.h"

namespace delvewick::scenes {
namespace {

constexpr double seconds_between_writes = 1;

}  // namespace

void Autosaver::begin_new_run() {
  finish_writing();
  file_ = folder_.autosave();
  hash_on_disk_.reset();
  changed_ = true;
  next_write_ = 0;
}

void Autosaver::continue_run() {
  begin_new_run();
  hash_on_disk_ = hash_of_file(file_);
}

Autosaver::Outcome Autosaver::tick(const game::Campaign& campaign, double now) {
  if (writing_.valid()) {
    return writing_.wait_for(std::chrono::seconds{0}) == std::future_status::ready ? finish_writing()
                                                                                   : Outcome{};
  }
  if (changed_ && now >= next_write_) {
    changed_ = false;
    next_write_ = now + seconds_between_writes;
    writing_ = std::async(std::launch::async, [this, snapshot = campaign] { return write(snapshot); });
  }
  return {};
}

Autosaver::Outcome Autosaver::flush(const game::Campaign& campaign) {
  Outcome earlier = finish_writing();
  if (!std::exchange(changed_, false) && !earlier.error) return earlier;
  Outcome outcome = write(campaign);
  changed_ = outcome.error.has_value();
  return outcome;
}

Autosaver::Outcome Autosaver::finish_writing() {
  Outcome outcome = writing_.valid() ? writing_.get() : Outcome{};
  if (outcome.error) changed_ = true;
  return outcome;
}

Autosaver::Outcome Autosaver::write(const game::Campaign& campaign) {
  Outcome outcome;
  const auto found = hash_of_file(file_);
  if (found && !hash_on_disk_) {
    const auto kept = set_aside(file_, folder_.saves(), "Earlier run");
    if (!kept) return {.error = kept.error()};
    outcome.kept_aside = *kept;
  } else if (found && found != hash_on_disk_) {
    outcome.diverted_to = file_ = unused_name(folder_.saves(), "Other window");
  }
  const std::string text = game::save_text(campaign);
  if (const auto written = game::write_save(file_, text)) {
    hash_on_disk_ = hash_bytes(text);
  } else {
    outcome.error = written.error();
  }
  return outcome;
}

}  // namespace delvewick::scenes
