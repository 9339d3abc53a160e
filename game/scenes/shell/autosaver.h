#pragma once

#include <filesystem>
#include <future>
#include <optional>

#include "game/campaign/campaign.h"
#include "game/scenes/shell/user_folder.h"

namespace delvewick::scenes {

/// Keeps the running game in the autosave, writing on another thread so that no frame waits for
/// the disk. It overwrites only what it wrote or was told to continue; any other run in that file
/// is moved among the named saves first.
class Autosaver {
 public:
  struct Outcome {
    std::optional<Error> error;
    /// Where another run was moved to.
    std::optional<std::filesystem::path> kept_aside;
    /// Another copy of the game has taken over the autosave, so this run now goes to that file.
    std::optional<std::filesystem::path> diverted_to;
  };

  explicit Autosaver(UserFolder folder) : folder_{std::move(folder)} {}

  /// The game that follows is not the one in the autosave.
  void begin_new_run();
  /// The game that follows may replace what the autosave holds now.
  void continue_run();

  void note_change() { changed_ = true; }

  /// Starts a write if one is due, and returns what came of any that has finished.
  Outcome tick(const game::Campaign& campaign, double now);
  /// Returns only when everything is on the disk.
  Outcome flush(const game::Campaign& campaign);

 private:
  Outcome write(const game::Campaign& campaign);
  Outcome finish_writing();

  UserFolder folder_;
  // These two belong to the writing thread while there is one.
  std::filesystem::path file_ = folder_.autosave();
  std::optional<std::uint64_t> hash_on_disk_;

  bool changed_ = false;
  double next_write_ = 0;
  std::future<Outcome> writing_;
};

}  // namespace delvewick::scenes
