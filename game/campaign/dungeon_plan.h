#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/generator/preset.h"
#include "engine/generator/vault.h"
#include "game/campaign/campaign_pack.h"
#include "game/rules/model/world.h"

namespace delvewick::game {

/// Generated like a depth that the plan does not list.
struct UsualLayout {};

/// A designer's finished level, or a preset to generate one from the game's seed.
using DepthPlan = std::variant<Level, generator::Preset, UsualLayout>;

/// A designer's dungeon, with every file that it names already read. A save carries its plan along, so that
/// the game goes on whatever becomes of those files.
struct DungeonPlan {
  std::string name;
  std::string description;
  /// From depth 1 down. The goal is on the last, or on its default depth if this is empty.
  std::vector<DepthPlan> depths;
  /// If set, replaces the theme's own preset on every depth that is not listed.
  std::optional<generator::Preset> preset;
  /// Extra vaults. Each replaces any shipped vault of the same name.
  std::vector<generator::Vault> vaults;
  /// Nothing if it follows that of the standard campaign.
  std::optional<Outline> outline;
  CampaignPack pack;
};

/// Returns nullopt for a generated dungeon, whose plan is null or holds only a preset.
std::optional<std::string> campaign_name(const DungeonPlan* plan);

/// What to do when the plan's preset gives no level for a depth. The endless depths cannot all be checked in
/// advance, so play falls back on the theme's own preset and the stairs always lead somewhere.
enum class PresetFallback : std::uint8_t { none, own_preset };

/// The content with the plan's pack and outline laid over it. Throws a Failure if they do not fit it, which
/// `load_campaign_file` and `Campaign::resume` rule out.
Content planned_content(const Content& content, const DungeonPlan& plan);

/// Where a game's pictures and sounds are found. The plan may be null.
SearchPath files_for(const Content& content, const DungeonPlan* plan);

/// That content, with the plan's levels.
World planned_world(const World& world, std::shared_ptr<const DungeonPlan> plan,
                    PresetFallback fallback = PresetFallback::own_preset);

/// A plan that generates every depth with one preset, given by name or file. A file also brings its vaults.
Result<std::shared_ptr<const DungeonPlan>> plan_of_preset(const World& world, const std::string& preset,
                                                          Warnings& warnings);

/// Whether the planned content has every monster and item that the plan's levels name.
Result<> check_plan_ids(const Content& content, const DungeonPlan& plan);

}  // namespace delvewick::game
