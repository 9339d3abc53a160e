#include "game/campaign/story_check.h"

#include <algorithm>
#include <deque>
#include <map>

#include "engine/generator/legend.h"
#include "engine/generator/library.h"
#include "engine/story/level_links.h"
#include "game/campaign/checks/level_check.h"

namespace delvewick::game {
namespace {

story::CampaignFloor floor_of_campaign(const Outline& outline, const DungeonPlan& plan, int depth) {
  story::CampaignFloor floor{depth <= std::ssize(plan.depths) ? std::get_if<Level>(&plan.depths[depth - 1])
                                                              : nullptr};
  if (floor.level != nullptr) {
    floor.has_waystone = floor.level->features.locate<Waystone>().has_value();
    for (const MonsterGroup& group : floor.level->monsters) {
      if (group.boss) floor.bosses.push_back(group.type);
    }
    return floor;
  }
  floor.has_waystone = std::ranges::count(outline.waystone_depths, depth) > 0;
  for (const BossPlace& boss : outline.bosses) {
    if (boss.depth == depth) floor.bosses.push_back(boss.monster.name);
  }
  return floor;
}

std::vector<Trigger> story_triggers_in(const generator::Library& library, const story::Story& story) {
  const auto matters = [&](const TriggerAction& action) {
    return story::is_story_action(action) || (changes_flag(action.verb) && story.flags.contains(action.text));
  };
  std::vector<Trigger> triggers;
  for (const generator::Vault& vault : library.vaults) {
    if (!vault.legend) continue;
    for (const generator::LegendEntry& entry : vault.legend->entries) {
      const auto* trigger = std::get_if<Trigger>(&entry.thing);
      if (trigger != nullptr && std::ranges::any_of(trigger->actions, matters)) triggers.push_back(*trigger);
    }
  }
  return triggers;
}

}  // namespace

bool is_left_to_campaign(const DungeonPlan& plan, const story::Story& story, int depth) {
  story::CampaignMap map;
  map.floors.reserve(plan.depths.size());
  for (const DepthPlan& floor : plan.depths) map.floors.push_back({std::get_if<Level>(&floor)});
  return story::needs_campaign_proof(story, map, depth);
}

story::CampaignProof prove_story(const World& planned, const DungeonPlan& plan, story::ProofScope scope,
                                 const std::atomic<bool>* stop) {
  const Content& content = planned.content;
  story::CampaignMap map{.has_town = content.outline.has_town,
                         .has_finale = content.outline.finale.has_value()};
  for (int depth = 1; depth <= content.outline.goal_depth; ++depth)
    map.floors.push_back(floor_of_campaign(content.outline, plan, depth));
  std::deque<Level> rewired;
  for (story::CampaignFloor& floor : map.floors) {
    if (auto level = floor.level != nullptr ? with_carrying_hazards(content, *floor.level) : std::nullopt)
      floor.level = &rewired.emplace_back(*std::move(level));
  }
  if (planned.library) map.loose_triggers = story_triggers_in(*planned.library, *content.story);
  return story::prove_campaign(*content.story, map, scope, story::campaign_state_budget, stop);
}

std::vector<std::string> missing_story_pictures(const Content& content, const PictureCheck& check) {
  const story::Story& story = *content.story;
  // By picture, the first thing that needs it.
  std::map<std::string, std::string> owners;
  const auto need = [&](const std::string& picture, std::string_view sort, const std::string& id) {
    if (!picture.empty()) owners.try_emplace(picture, fmt::format("the {} '{}'", sort, id));
  };
  for (const story::Speaker& speaker : story.speakers) need(speaker.picture, "speaker", speaker.id);
  for (const story::StoryEnding& ending : story.endings) need(ending.picture, "ending", ending.id);
  for (const story::StoryEvent& event : story.events) {
    for (const story::Page& page : event.pages) need(page.picture, "event", event.id);
    for (const std::string& look : {event.look, event.look_after}) {
      if (look.empty()) continue;
      // A site stands against a wall, but a level's own trigger may be one to step on.
      const Look* row = content.looks.find(LookKind::trigger, look);
      const TriggerEvent sort =
          row != nullptr && event.occasion == story::Occasion::trigger ? row->event : TriggerEvent::use;
      for (const std::string& picture : pictures_of(content.looks.trigger(look, sort), look))
        need(picture, "event", event.id);
    }
  }
  std::vector<std::string> faults;
  for (const auto& [picture, owner] : owners) {
    if (const Result<> drawn = check_pictures({picture}, check); !drawn)
      faults.push_back(fmt::format("{} cannot be shown: {}", owner, drawn.error().message));
  }
  return faults;
}

}  // namespace delvewick::game
