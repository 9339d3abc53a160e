#pragma once

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "game/campaign/campaign.h"

// A whole game as a JSON object: a save is one, and a replay starts with one.
namespace delvewick::game::saves {

inline constexpr std::string_view save_format = "delvewick-save";

JsonValue snapshot_json(const Campaign& campaign);
/// Reads any version up to `save_version`, and checks that it makes sense. `source` names it in warnings.
Campaign read_snapshot(JsonNode root, const World& world, std::string_view source, Warnings& warnings);

}  // namespace delvewick::game::saves
