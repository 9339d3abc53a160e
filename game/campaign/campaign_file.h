#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "game/campaign/dungeon_plan.h"
#include "game/content/outline_file.h"

namespace delvewick::game {

inline constexpr int most_campaign_depths = 100;
/// The size limit on its levels and its pack's JSON files together, as a save writes them. A save holds each
/// level twice: as planned and as played.
inline constexpr std::size_t largest_campaign_megabytes = 8;

/// Reads a campaign file, or the `campaign.json` of a folder or a .delve file, and the files that it names.
/// Whether it can be won is for `plan_faults` (dungeon_check.h) to say.
Result<std::shared_ptr<const DungeonPlan>> load_campaign_file(const World& world, std::filesystem::path path,
                                                              Warnings& warnings);

/// The same for the `campaign.json` of any pack, such as one in memory.
Result<std::shared_ptr<const DungeonPlan>> load_campaign_from(const World& world,
                                                              const std::shared_ptr<const Pack>& source,
                                                              Warnings& warnings);

/// The `campaign.json` of each folder in `folder`, by name.
std::vector<std::filesystem::path> campaign_files_in(const std::filesystem::path& folder);

/// For a save: a campaign file with each level and preset written out in place of its name, and the JSON
/// files of its pack.
JsonValue plan_json(const DungeonPlan& plan);
/// Reads what `plan_json` wrote. It never opens another file.
DungeonPlan read_saved_plan(JsonNode root, const World& world);

}  // namespace delvewick::game
