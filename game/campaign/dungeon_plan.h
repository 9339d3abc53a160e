#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/generator/preset.h"
#include "engine/generator/vault.h"
#include "game/rules/world.h"

namespace delvewick::game {

/// A level as its designer left it, or the preset from which the game's seed makes one.
using DepthPlan = std::variant<Level, generator::Preset>;

/// A designer's dungeon, with every file that it names already read. A save carries its plan along, so that
/// the game goes on whatever becomes of those files.
struct DungeonPlan {
  std::string name;
  std::string description;
  /// From depth 1 down. The Amulet lies on the last; with none, it lies where it always does.
  std::vector<DepthPlan> depths;
  /// For every other depth, in place of its theme's own.
  std::optional<generator::Preset> preset;
  /// Besides the shipped ones, or in place of those of the same name.
  std::vector<generator::Vault> vaults;
};

/// Nothing for a generated dungeon, whose plan is null or holds only a preset.
std::optional<std::string> campaign_name(const DungeonPlan* plan);

/// The same content, with the plan's levels and the Amulet on its last depth.
World planned_world(const World& world, std::shared_ptr<const DungeonPlan> plan);

/// Whether the content has every monster and item that the plan's levels name.
Result<> check_plan_ids(const Content& content, const DungeonPlan& plan);

/// All that would keep a player of any of these seeds from winning, a sentence each: a failed proof, a
/// misplaced Amulet, an unknown id, a preset that gives no level.
std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds);

}  // namespace delvewick::game
