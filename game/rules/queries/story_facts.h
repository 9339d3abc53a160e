#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/story/story.h"
#include "game/rules/model/situation.h"

// What a story's conditions see of a game, and which of its events can start.
namespace delvewick::game {

inline const story::Story& story_of(Situation situation) { return *situation.content.story; }

/// Level flags are those of the open event's level, or else of the party's.
int value_of_name(Situation situation, const std::string& name);
bool story_holds(Situation situation, const Expression& condition);

/// Null if none holds.
const story::Line* first_line(Situation situation, std::span<const story::Line> lines);

/// The first standing hero whom the condition names, by race, class, id or best attribute.
std::optional<int> hero_meeting(Situation situation, const Expression& condition);
/// A ready-made hero who is standing.
std::optional<int> ready_hero_in_party(Situation situation, std::string_view id);

/// Null if there is none.
const SeenEvent* find_seen(const StoryState& state, std::string_view event);
const TakenQuest* find_taken(const StoryState& state, std::string_view quest);

/// It is not over, and its condition holds. This does not ask where the seed has dealt it.
bool can_start(Situation situation, const story::StoryEvent& event);
/// What `deal_story` gives it.
int dealt_depth(Situation situation, const story::StoryEvent& event);

/// What `TalkTo` would open, or null: an event that is new, or else the one that was heard longest ago.
const story::StoryEvent* next_talk(Situation situation, std::string_view keeper);

/// The event that the trigger starts, or null.
const story::StoryEvent* event_of(const story::Story& story, const Trigger& trigger);
/// Whether all that these triggers do is start events that cannot start.
bool is_dormant(Situation situation, std::span<const Trigger> place);

/// In percent: the best that the town's new services give.
int town_discount(Situation situation, story::Charge charge);

/// There must be an open event.
const story::StoryEvent& open_event(Situation situation);
const story::Page& open_page(Situation situation);
/// With the name of the hero that the open event is about.
std::string with_open_hero(const State& state, std::string_view text);

}  // namespace delvewick::game
