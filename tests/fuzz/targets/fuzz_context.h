#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/random.h"
#include "game/campaign/campaign.h"
#include "game/campaign/dungeon_plan.h"
#include "tests/support/test_files.h"

namespace delvewick::fuzz {

/// What the targets share, set up once.
class FuzzContext {
 public:
  FuzzContext();

  /// Writes a file for the readers that take a path. Unlike `write_file`, this does not sync to disk.
  std::filesystem::path put(std::string_view name, std::string_view bytes) const;
  const std::filesystem::path& folder() const { return folder_.path(); }

  /// A small level with one of everything.
  const Level& arena() const { return arena_; }
  /// The shipped content, with the arena on every depth: the generator would take most of the time.
  const game::World& world() const { return world_; }

 private:
  ScratchFolder folder_;
  Level arena_;
  game::World world_;
};

/// Reads a file from the source tree.
std::string source_file(std::string_view name);

bool names_format(std::string_view input, std::string_view format);

/// Reports a finding, unless `holds`.
void require(bool holds, std::string_view what);
template <class T>
T required(Result<T> result, std::string_view what) {
  if (!result) require(false, fmt::format("{}: {}", what, result.error().message));
  return or_throw(std::move(result));
}

/// A hundred failed tries at a large level take minutes under the sanitizers, so such presets are only read.
bool is_quick_to_generate(const generator::Preset& preset);
bool is_quick_to_generate(const game::DungeonPlan& plan);

/// Tries one random command, usually a sensible one. Returns it if it was carried out.
std::optional<game::Command> play_one(game::Campaign& campaign, Random& dice);

/// Gives the game 200 commands, and requires that it then saves and loads.
void play_on(const FuzzContext& fuzz_context, const game::World& world, game::Campaign campaign,
             std::string_view input);

/// Requires that the level is read back as it was written.
void require_round_trip(const Level& level);

}  // namespace delvewick::fuzz
