#include "game/rules/story/start.h"

#include "game/content/opening.h"
#include "game/rules/explore/sites.h"
#include "game/rules/explore/story_actions.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/story/finish.h"
#include "game/rules/story/occasions.h"

namespace delvewick::game {

void begin_story(const World& world, State& state) {
  Play play{world, state};
  state.story.has_begun = true;
  // It comes before the story's own start.
  if (state.depth <= 1 && story::find_id(story_of(play).events, opening_event) != nullptr)
    make_due(state, std::string{opening_event});
  raise_occasion(play, state.depth > 1 ? story::Occasion::join : story::Occasion::start);
  if (state.depth != town_depth) {
    raise_events(play, story::Occasion::arrive);
    refresh_sites(play);
  }
  finish_command(play);
}

void join_story(const World& world, State& state) {
  Play play{world, state};
  state.story.has_begun = true;
  state.story.joined_depth = state.run_stats.deepest;
  raise_occasion(play, state.run_stats.deepest > 0 ? story::Occasion::join : story::Occasion::start);
}

void drop_stale_event(const Content& content, State& state) {
  if (!state.story.open) return;
  const OpenEvent open = *state.story.open;
  const story::StoryEvent* event = story::find_id(content.story->events, open.event);
  const story::Page* page = event == nullptr ? nullptr : story::find_id(event->pages, open.page);
  const bool fits = page != nullptr && find_seen(state.story, open.event) != nullptr &&
                    (open.is_fighting ? page->has_fight() && (state.fight || state.chest)
                                      : open.line < std::ssize(page->lines));
  if (fits) return;
  state.story.open.reset();
  // It starts again, if it still exists, so that nothing that it would have given is lost.
  make_due(state, open.event);
}

}  // namespace delvewick::game
