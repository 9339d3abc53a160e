#include "game/campaign/placed_events.h"

#include <algorithm>
#include <map>
#include <set>

#include "game/rules/queries/story_facts.h"

namespace delvewick::game {

void note_depths_of_placed_events(Content& content, const DungeonPlan& plan) {
  std::map<int, std::set<int>> depths_by_event;
  for (int depth = 1; depth <= std::ssize(plan.depths); ++depth) {
    const auto* level = std::get_if<Level>(&plan.depths[depth - 1]);
    if (level == nullptr) continue;
    for (const Trigger& trigger : level->triggers) {
      if (const story::StoryEvent* event = event_of(*content.story, trigger))
        depths_by_event[story::place_in(content.story->events, *event)].insert(depth);
    }
  }
  if (depths_by_event.empty()) return;
  story::Story story = *content.story;
  for (const auto& [place, depths] : depths_by_event) {
    story::StoryEvent& event = story.events[place];
    // The events that follow one are dealt from its depths.
    const bool is_followed = std::ranges::count(story.events, place, &story::StoryEvent::follows) > 0;
    const bool names_depths =
        event.depths.first != story::Span{}.first || event.depths.last != story::Span{}.last;
    if (event.occasion == story::Occasion::trigger && depths.size() == 1 && !is_followed && !names_depths)
      event.depths = {*depths.begin(), *depths.begin()};
  }
  content.story = std::make_shared<const story::Story>(std::move(story));
}

}  // namespace delvewick::game
