#include "game/rules/story/pages.h"

#include <algorithm>

#include "game/rules/explore/action_effects.h"
#include "game/rules/explore/story_actions.h"
#include "game/rules/model/play_observer.h"
#include "game/rules/queries/combatants.h"
#include "game/rules/queries/event_view.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {
namespace {

int hero_for_event(const Play& play, const story::StoryEvent& event) {
  if (const auto named = hero_meeting(play, event.condition)) return *named;
  const std::vector<CombatantRef> standing = standing_heroes(play.party);
  return standing.empty() ? 0
                          : std::get<HeroRef>(Random::stream(play.state.seed, event.id).pick(standing)).index;
}

void close_event(Play& play, const std::string& left_at) {
  const story::StoryEvent& event = open_event(play);
  SeenEvent& seen = *std::ranges::find(play.state.story.seen, event.id, &SeenEvent::event);
  seen.left_at = left_at;
  seen.is_done = left_at.empty() && !event.repeats;
  play.state.story.open.reset();
  play.emit(EventClosed{event.id});
}

void show_page(Play& play, const story::Page& page) {
  OpenEvent& open = *play.state.story.open;
  open.page = page.id;
  open.line = 0;
  const story::Line* line = first_line(play, page.lines);
  if (line == nullptr) return;
  open.line = story::place_in(page.lines, *line);
  open.hero = hero_meeting(play, line->condition).value_or(open.hero);
  EventView view = event_view(play);
  play.emit(PageShown{open.event, std::move(view.title), std::move(view.speaker), std::move(view.text)});
}

void enter_page(Play& play, const story::Page& page) {
  if (play.world.observer != nullptr) play.world.observer->on_page(play, page);
  show_page(play, page);
  const OpenEvent& open = *play.state.story.open;
  do_page_actions(play, page.actions, open.depth, open.hero);
  if (page.lines.empty()) turn_page(play);
}

}  // namespace

void open_story_event(Play& play, const story::StoryEvent& event, int depth) {
  if (play.world.observer != nullptr) play.world.observer->on_event(play, event, true);
  StoryState& state = play.state.story;
  const SeenEvent* earlier = find_seen(state, event.id);
  const story::Page* left_at = earlier == nullptr ? nullptr : story::find_id(event.pages, earlier->left_at);
  std::erase_if(state.seen, [&](const SeenEvent& seen) { return seen.event == event.id; });
  state.seen.push_back({event.id});
  state.open = OpenEvent{.event = event.id, .depth = depth, .hero = hero_for_event(play, event)};
  if (left_at != nullptr && !left_at->choices.empty()) {
    show_page(play, *left_at);
  } else {
    enter_page(play, event.pages.front());
  }
}

void follow_branches(Play& play, std::span<const story::Branch> branches) {
  for (const story::Branch& branch : branches) {
    if (!story_holds(play, branch.condition)) continue;
    int& hero = play.state.story.open->hero;
    hero = hero_meeting(play, branch.condition).value_or(hero);
    enter_page(play, open_event(play).pages[branch.page]);
    return;
  }
  close_event(play, "");
}

void turn_page(Play& play) {
  const story::Page& page = open_page(play);
  const int fights = play.state.run_stats.fights;
  start_fight_of(play, page.actions);
  if (play.state.run_stats.fights == fights) {
    follow_branches(play, page.then);
    return;
  }
  play.state.story.open->is_fighting = true;
  play.state.story.open->has_won = false;
}

void leave_event(Play& play) {
  close_event(play, open_event(play).can_be_left ? play.state.story.open->page : "");
}

}  // namespace delvewick::game
