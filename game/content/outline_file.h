#pragma once

#include <string_view>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "game/content/content.h"

// The fields of a campaign file that make its Outline. The rest is read in game/campaign.
namespace delvewick::game {

inline constexpr std::string_view campaign_format = "delvewick-campaign";
inline constexpr int campaign_version = 2;
/// At the root of a pack.
inline constexpr const char* campaign_file_name = "campaign.json";

inline constexpr int highest_starting_level = 30;
inline constexpr std::size_t most_starting_heroes = 6;
inline constexpr std::size_t most_starting_items = 30;

/// Every id in it must be in `content`. Throws Failure.
Outline read_outline(JsonNode root, const Content& content);

/// Makes the goal on a level look like the one in the outline.
void restyle_goal(Content& content);

void write_outline(const Outline& outline, JsonValue& root);
/// Adds to one entry of `depths`.
void write_outline_depth(const Outline& outline, int depth, JsonValue& entry);

}  // namespace delvewick::game
