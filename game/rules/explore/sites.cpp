#include "game/rules/explore/sites.h"

#include <algorithm>

#include "engine/story/level_links.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {

void bring_campaign_flags(Play& play) {
  story::copy_flags(story::campaign_flags_of(story_of(play), play.level()), play.state.story.flags,
                    play.here().progress);
}

void keep_campaign_flags(Play& play) {
  story::copy_flags(story::campaign_flags_of(story_of(play), play.level()), play.here().progress,
                    play.state.story.flags);
}

void refresh_sites(Play& play) {
  const auto look_now = [&](const Trigger& trigger) -> std::string_view {
    const story::StoryEvent* event = event_of(story_of(play), trigger);
    const bool starts_event =
        std::ranges::count(trigger.actions, TriggerVerb::event, &TriggerAction::verb) > 0;
    // The site of another story is not there.
    if (event == nullptr && starts_event && is_dormant(play, {&trigger, 1})) return {};
    if (event == nullptr || event->look.empty()) return trigger.look;
    if (can_start(play, *event)) return event->look;
    return find_seen(play.state.story, event->id) != nullptr ? event->look_after : std::string_view{};
  };
  Triggers& triggers = play.level().triggers;
  if (std::ranges::all_of(triggers,
                          [&](const Trigger& trigger) { return look_now(trigger) == trigger.look; }))
    return;
  std::vector<Trigger> changed{triggers.begin(), triggers.end()};
  for (Trigger& trigger : changed) trigger.look = std::string{look_now(trigger)};
  triggers = Triggers{std::move(changed)};
}

}  // namespace delvewick::game
