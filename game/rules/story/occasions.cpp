#include "game/rules/story/occasions.h"

#include <algorithm>
#include <cstdlib>

#include "engine/story/deal.h"
#include "engine/story/story_text.h"
#include "game/rules/explore/endings.h"
#include "game/rules/explore/sites.h"
#include "game/rules/explore/story_actions.h"
#include "game/rules/explore/told_places.h"
#include "game/rules/model/play_observer.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/story/pages.h"

namespace delvewick::game {
namespace {

using story::Occasion;

constexpr int turns_between_remarks = 150;
/// How near a boss in view must be to speak.
constexpr int boss_earshot = 4;

void make_remark(Play& play, const story::Remark& remark) {
  State& state = play.state;
  const std::optional<int> hero = ready_hero_in_party(play, remark.hero);
  if (!remark.hero.empty() && (!hero || state.run_stats.turns < state.story.quiet_until)) return;
  if (!story_holds(play, remark.line.condition) || !state.story.spent.insert("remark " + remark.id).second)
    return;
  const std::optional<int> named = hero_meeting(play, remark.line.condition);
  Remarked said{.text = named ? story::with_hero(remark.line.text, play.hero(*named).name)
                              : with_open_hero(state, remark.line.text),
                .hero = hero};
  if (hero) {
    said.speaker = play.hero(*hero).name;
    state.story.quiet_until = capped(std::int64_t{state.run_stats.turns} + turns_between_remarks);
  } else if (const story::Speaker* speaker = story::find_id(story_of(play).speakers, remark.speaker)) {
    said.speaker = speaker->name;
    said.picture = speaker->picture;
  }
  play.emit(std::move(said));
}

template <class Entry>
bool comes_on(const Entry& entry, Occasion occasion, std::string_view subject, int depth) {
  return entry.occasion == occasion && entry.depths.contains(depth) &&
         (entry.subject.empty() || entry.subject == subject);
}

void make_remarks(Play& play, Occasion occasion, std::string_view subject = {}) {
  for (const story::Remark& remark : story_of(play).remarks) {
    if (comes_on(remark, occasion, subject, play.state.depth)) make_remark(play, remark);
  }
}

void notice_arrival(Play& play) {
  const State& state = play.state;
  if (state.depth == town_depth) return;
  if (state.party.has_goal) {
    raise_occasion(play, Occasion::climb);
  } else if (state.depth > state.story.joined_depth) {
    raise_occasion(play, Occasion::arrive);
  }
}

void notice_fight_end(Play& play, const FightEnded& ended, const std::string& foe) {
  StoryState& state = play.state.story;
  const bool is_won = ended.result == FightResult::won || ended.result == FightResult::routed;
  if (state.open) state.open->has_won = is_won;
  if (!is_won) return;
  if (ended.boss && !foe.empty() && state.has_begun) {
    state.bosses_beaten.insert(foe);
    raise_occasion(play, Occasion::boss_beaten, foe);
  }
  raise_occasion(play, Occasion::victory);
}

void notice_boss(Play& play) {
  for (const MonsterGroup& group : play.level().monsters) {
    const Cell gap = group.cell - play.state.cell;
    if (group.boss && std::abs(gap.x) + std::abs(gap.y) <= boss_earshot &&
        std::ranges::count(cells_in_view(play), group.cell) > 0)
      raise_occasion(play, Occasion::boss, group.type);
  }
}

void open_next_due(Play& play) {
  StoryState& state = play.state.story;
  const DueEvent due = state.due.front();
  state.due.erase(state.due.begin());
  const story::StoryEvent* event = story::find_id(story_of(play).events, due.event);
  // One that the party can come back to stays behind when it is carried off.
  if (event == nullptr || (event->can_be_left && due.depth != play.state.depth)) return;
  if (can_start(play, *event)) {
    open_story_event(play, *event, due.depth);
  } else if (play.world.observer != nullptr) {
    play.world.observer->on_event(play, *event, false);
  }
}

void end_story(Play& play) {
  StoryState& state = play.state.story;
  const std::vector<story::StoryEnding>& endings = story_of(play).endings;
  for (const story::StoryEnding& ending : endings) {
    if (state.ending.empty() && !ending.condition.empty() && story_holds(play, ending.condition))
      state.ending = ending.id;
  }
  const story::StoryEnding* ending = story::find_id(endings, state.ending);
  state.is_ending = false;
  end_game(play, ending == nullptr || ending->is_won ? Ending::won : Ending::lost);
}

bool has_other_business(const State& state) { return state.ending || state.fight || state.chest; }

}  // namespace

void raise_events(Play& play, Occasion occasion, std::string_view subject) {
  State& state = play.state;
  const int depth = occasion == Occasion::join ? state.run_stats.deepest : state.depth;
  for (const story::StoryEvent& event : story_of(play).events) {
    if (comes_on(event, occasion, subject, depth) &&
        story::can_start_on(event, dealt_depth(play, event), depth))
      make_due(state, event.id);
  }
}

void raise_occasion(Play& play, Occasion occasion, std::string_view subject) {
  if (!play.state.story.has_begun) return;
  raise_events(play, occasion, subject);
  make_remarks(play, occasion, subject);
}

void notice_occasion(Play& play, const Event& event, const std::string& foe) {
  const State& state = play.state;
  if (is<Arrived>(event)) notice_arrival(play);
  // A game that starts in the dungeon has no log until its first command.
  if (is<Stepped>(event) && state.run_stats.turns == 1 && state.story.has_begun)
    make_remarks(play, Occasion::arrive);
  if (is<ReachedTown>(event) && !state.story.is_ending) raise_occasion(play, Occasion::town);
  if (is<ReachedTown>(event) && state.party.has_goal) raise_occasion(play, Occasion::exit);
  if (const auto* ended = event.find<FightEnded>()) notice_fight_end(play, *ended, foe);
  if (const auto* camped = event.find<Camped>(); camped != nullptr && !camped->ambushed)
    raise_occasion(play, Occasion::camp);
  if (const auto* sign = event.find<Noticed>(); sign != nullptr && sign->sign == NoticeKind::goal_taken)
    raise_occasion(play, Occasion::goal);
  if (const auto* closed = event.find<EventClosed>()) {
    if (find_seen(state.story, closed->event)->left_at.empty())
      raise_occasion(play, Occasion::event, closed->event);
  }
  if (is<Arrived, EventClosed, TriggerWorked, JournalChanged, FightEnded, Noticed>(event) &&
      state.depth != town_depth)
    refresh_sites(play);
}

void advance_story(Play& play) {
  State& state = play.state;
  StoryState& story = state.story;
  forget_place_reached(state);
  if (!story.quests.empty()) close_lapsed_quests(play);
  if (has_other_business(state)) return;
  if (story.open && std::exchange(story.open->is_fighting, false))
    follow_branches(play, story.open->has_won ? open_page(play).then : open_page(play).lost);
  if (!story.open && !story.is_ending && state.depth != town_depth) notice_boss(play);
  while (!story.open && !story.due.empty()) open_next_due(play);
  if (!story.open && story.is_ending) end_story(play);
}

}  // namespace delvewick::game
