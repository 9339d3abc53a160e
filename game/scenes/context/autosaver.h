#pragma once

#include <future>

#include "game/campaign/storage/run_store.h"

namespace delvewick::scenes {

/// Decides when the run in play is saved, and does it on another thread so that no frame waits for the disk.
class Autosaver {
 public:
  explicit Autosaver(game::RunStore store) : store_{std::move(store)} {}

  /// Waits for any write that is under way.
  game::RunStore& store();

  /// Makes the next `tick` save at once, for a run that was just started or loaded.
  void note_new_run();
  void note_change() { changed_ = true; }
  /// False once the latest change is known to be on the disk.
  bool has_unsaved_changes() const { return changed_ || writing_.valid(); }

  /// Starts a write if one is due, and returns the report of any that has finished.
  game::SaveReport tick(const game::Campaign& campaign, double now);
  /// Returns only when everything is on the disk, or cannot be.
  game::SaveReport flush(const game::Campaign& campaign);

 private:
  game::SaveReport finish_writing();

  game::RunStore store_;
  bool changed_ = false;
  double next_write_ = 0;
  std::future<game::SaveReport> writing_;
};

}  // namespace delvewick::scenes
