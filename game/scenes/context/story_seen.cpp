#include "game/scenes/context/story_seen.h"

#include <algorithm>

#include "game/campaign/dungeon_plan.h"
#include "game/rules/queries/journal.h"

namespace delvewick::scenes {
namespace {

// "event/canary" in the standard game. Another campaign's begin with its name, since ids may be the same.
std::string story_seen_key(const game::Campaign& campaign, std::string_view kind, const std::string& id) {
  const auto name = game::campaign_name(campaign.plan().get());
  return fmt::format("{}{}/{}", name ? *name + '/' : "", kind, id);
}

}  // namespace

void add_story_seen(std::set<std::string>& seen, const game::Campaign& campaign) {
  const game::StoryParts parts = game::parts_seen(campaign);
  for (const std::string& id : parts.events) seen.insert(story_seen_key(campaign, "event", id));
  for (const std::string& id : parts.quests) seen.insert(story_seen_key(campaign, "quest", id));
  for (const std::string& id : parts.endings) seen.insert(story_seen_key(campaign, "ending", id));
}

SeenTally tally_of(const std::set<std::string>& seen, const game::Campaign& campaign) {
  const auto count = [&](std::string_view kind, const std::vector<std::string>& ids) {
    const auto is_seen = [&](const std::string& id) {
      return seen.contains(story_seen_key(campaign, kind, id));
    };
    return SeenCount{static_cast<int>(std::ranges::count_if(ids, is_seen)), static_cast<int>(ids.size())};
  };
  const game::StoryParts all = game::all_parts(*campaign.content().story);
  return {count("event", all.events), count("quest", all.quests), count("ending", all.endings)};
}

}  // namespace delvewick::scenes
