#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "game/campaign/campaign.h"

namespace delvewick::game {

/// A command that was carried out, and the `state_hash` after it.
struct RecordedCommand {
  Command command;
  std::uint64_t hash = 0;
};

/// A starting state and the commands that followed. A bug report is a replay that starts shortly before the
/// bug.
struct Replay {
  Campaign start;
  std::vector<RecordedCommand> commands;

  /// Call after each command that was not refused.
  void record(Command command, const Campaign& after);
};

std::string replay_text(const Replay& replay);
Result<Replay> load_replay(const World& world, const std::filesystem::path& path, Warnings& warnings);

/// Returns the final game, or an error that names the first command that was refused or gave a different
/// hash.
Result<Campaign> play_back(const Replay& replay);

}  // namespace delvewick::game
