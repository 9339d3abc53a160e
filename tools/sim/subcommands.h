#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "game/bots/bot_game.h"

// The bodies of delvewick-sim's subcommands. Each returns an exit status, or throws a Failure for input that
// cannot be read. Paths are UTF-8, and an empty one means that the flag was not given.
namespace delvewick::sim {

struct SimConsole {
  std::ostream& results;
  std::ostream& messages;

  /// Prints the warnings and forgets them.
  void warn(Warnings& warnings) const;
};

/// The game's own content and levels, with the mods in that folder.
game::World world_with_mods(const std::filesystem::path& mods_folder, const SimConsole& console);

struct PlayOptions {
  std::string seeds;
  BotKind bot = BotKind::careful;
  std::string party_file;
  int max_turns = default_turn_limit;
  int jobs = 1;
  std::string record_folder;
  std::string save_file;
  bool json_lines = false;
  std::string campaign_file;
  /// Empty for the default one.
  std::string difficulty;
  int wipes = 0;
  Handicaps without;
  std::vector<std::string> challenges;
};

int play(const game::World& world, const PlayOptions& options, const SimConsole& console);

/// Prints the story of one game. Of the options, it takes the one seed, the bot, the campaign and the limits.
int tell_story(const game::World& world, const PlayOptions& options, const SimConsole& console);

/// Goes on to the other files after one that fails, and returns the worst status.
int replay(const game::World& world, const std::vector<std::string>& files, const SimConsole& console);

int inspect(const game::World& world, const std::string& save_file, const SimConsole& console);

}  // namespace delvewick::sim
