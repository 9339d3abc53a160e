#include "game/rules/story/sites.h"

#include "engine/story/level_links.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {

void bring_campaign_flags(Play& play) {
  story::copy_flags(story::campaign_flags_of(story_of(play), play.level()), play.state.story.flags, play.here().progress);
}

void keep_campaign_flags(Play& play) {
  story::copy_flags(story::campaign_flags_of(story_of(play), play.level()), play.here().progress, play.state.story.flags);
}

void refresh_sites(Play& play) {
  std::vector<Trigger> triggers{play.level().triggers.begin(), play.level().triggers.end()};
  for (Trigger& trigger : triggers) {
    const story::StoryEvent* event = event_of(story_of(play), trigger);
    if (event == nullptr || event->look.empty()) continue;
    const SeenEvent* seen = find_seen(play.state.story, event->id);
    if (can_start(play, *event)) {
      trigger.look = event->look;
    } else {
      trigger.look = seen != nullptr ? event->look_after : "";
    }
  }
  play.level().triggers = Triggers{std::move(triggers)};
}

}  // namespace delvewick::game
