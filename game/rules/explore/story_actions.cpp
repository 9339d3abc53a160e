#include "game/rules/explore/story_actions.h"

#include <algorithm>

#include "engine/dungeon/mechanisms.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"
#include "game/rules/explore/action_effects.h"
#include "game/rules/explore/mechanisms.h"
#include "game/rules/queries/combatants.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {
namespace {

void end_quest(Play& play, const story::Quest& quest, TakenQuest& taken, QuestStatus status) {
  taken.status = status;
  const bool is_finished = status == QuestStatus::finished;
  play.emit(JournalChanged{is_finished ? JournalChange::quest_finished : JournalChange::quest_closed,
                           quest.name, is_finished ? quest.finished : quest.closed});
}

void move_quest_on(Play& play, const TriggerAction& action) {
  const story::Quest* quest = story::find_id(story_of(play).quests, action.text);
  if (quest == nullptr) return;
  const story::QuestStep* step = story::find_id(quest->steps, action.step);
  std::vector<TakenQuest>& quests = play.state.story.quests;
  auto taken = std::ranges::find(quests, action.text, &TakenQuest::quest);
  const bool is_new = taken == quests.end();
  if (action.verb == TriggerVerb::quest ? step == nullptr : is_new && action.verb == TriggerVerb::close)
    return;
  if (is_new) taken = quests.insert(quests.end(), {quest->id});
  if (taken->status != QuestStatus::open) return;
  if (action.verb != TriggerVerb::quest) {
    end_quest(play, *quest, *taken,
              action.verb == TriggerVerb::finish ? QuestStatus::finished : QuestStatus::closed);
  } else if (std::exchange(taken->step, step->id) != step->id) {
    play.emit(JournalChanged{is_new ? JournalChange::quest_taken : JournalChange::quest_step, quest->name,
                             step->text});
  }
}

void move_story_on(Play& play, const TriggerAction& action) {
  const story::Story& story = story_of(play);
  StoryState& state = play.state.story;
  if (action.verb == TriggerVerb::event) {
    make_due(play.state, action.text);
  } else if (action.verb == TriggerVerb::journal) {
    const story::JournalEntry* entry = story::find_id(story.journal, action.text);
    if (entry == nullptr || std::ranges::count(state.journal, action.text, &WrittenEntry::entry) > 0) return;
    state.journal.push_back({entry->id, play.state.depth});
    play.emit(JournalChanged{JournalChange::entry, "", entry->text});
  } else if (action.verb == TriggerVerb::service) {
    const story::TownService* service = story::find_id(story.services, action.text);
    if (service != nullptr && state.services.insert(service->id).second)
      play.emit(JournalChanged{JournalChange::service, service->name, service->description});
  } else if (action.verb == TriggerVerb::ending) {
    if (story::find_id(story.endings, action.text) == nullptr) return;
    state.ending = action.text;
    state.is_ending = true;
  } else {
    move_quest_on(play, action);
  }
}

void do_other_action(Play& play, const TriggerAction& action, int hero) {
  if (story::is_story_action(action)) {
    move_story_on(play, action);
  } else if (!action.flag() && action.verb != TriggerVerb::say && action.verb != TriggerVerb::fight) {
    apply_action(play, action, hero);
  }
}

void change_flags(Play& play, std::span<const TriggerAction> actions, int depth) {
  State& state = play.state;
  const auto visit = state.levels.find(depth);
  Progress level_flags = visit == state.levels.end() ? Progress{} : visit->second.progress;
  for (const TriggerAction& action : actions) {
    if (!changes_flag(action.verb)) continue;
    Progress& flags = story_of(play).flags.contains(action.text) ? state.story.flags : level_flags;
    flags.set({action.text}, value_after(action, flags.value_of({action.text})));
  }
  if (visit == state.levels.end()) return;
  story::copy_flags(story::campaign_flags_of(story_of(play), visit->second.level), state.story.flags,
                    level_flags);
  if (depth == state.depth) {
    change_progress(play, std::move(level_flags));
  } else {
    visit->second.progress = std::move(level_flags);
  }
}

bool is_payment(const TriggerAction& action) {
  return action.verb == TriggerVerb::take || action.verb == TriggerVerb::gold;
}

/// Returns whether the trigger has given its gains before.
bool note_trigger_paid(Play& play, const Trigger& trigger) {
  if (std::ranges::none_of(trigger.actions, story::is_gain)) return false;
  const auto number = &trigger - play.level().triggers.at(trigger.cell, trigger.side).data();
  const std::string key =
      fmt::format("trigger {} {},{} {} {}", play.state.depth, trigger.cell.x, trigger.cell.y,
                  trigger.side ? name_of(*trigger.side) : "floor", number);
  return !play.state.story.spent.insert(key).second;
}

}  // namespace

void do_page_actions(Play& play, std::span<const TriggerAction> actions, int depth, int hero) {
  for (const TriggerAction& action : actions) {
    if (action.verb == TriggerVerb::say) play.emit(Remarked{"", with_open_hero(play.state, action.text)});
    do_other_action(play, action, hero);
  }
  if (std::ranges::any_of(actions, changes_flag, &TriggerAction::verb)) change_flags(play, actions, depth);
  close_lapsed_quests(play);
}

void do_trigger_actions(Play& play, const Trigger& trigger) {
  const bool is_paid = note_trigger_paid(play, trigger);
  const std::vector<CombatantRef> standing = standing_heroes(play.party);
  int hero = 0;
  if (!standing.empty() && std::ranges::any_of(trigger.actions, &TriggerAction::is_for_hero))
    hero = std::get<HeroRef>(play.state.streams.world.pick(standing)).index;
  for (const TriggerAction& action : trigger.actions) {
    if (!is_paid || !(story::is_gain(action) || is_payment(action))) do_other_action(play, action, hero);
  }
  if (!is_paid) start_fight_of(play, trigger.actions);
}

void close_lapsed_quests(Play& play) {
  for (const story::Quest& quest : story_of(play).quests) {
    if (quest.closes_if.empty()) continue;
    const auto taken = std::ranges::find(play.state.story.quests, quest.id, &TakenQuest::quest);
    if (taken != play.state.story.quests.end() && taken->status == QuestStatus::open &&
        story_holds(play, quest.closes_if))
      end_quest(play, quest, *taken, QuestStatus::closed);
  }
}

void make_due(State& state, const std::string& event) {
  std::vector<DueEvent>& due = state.story.due;
  if (std::ranges::count(due, event, &DueEvent::event) == 0) due.push_back({event, state.depth});
}

}  // namespace delvewick::game
