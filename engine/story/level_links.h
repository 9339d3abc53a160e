#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"
#include "engine/story/story.h"

// How a level and a story meet: in campaign flags, and in triggers that start events.
namespace delvewick::story {

/// The campaign flags that the level reads or changes, sorted. While the party is there, the level's Progress
/// holds a copy of each, so that gates and triggers need know nothing of campaigns.
std::vector<FlagId> campaign_flags_of(const Story& story, const Level& level);

void copy_flags(const std::vector<FlagId>& flags, const Progress& from, Progress& to);

/// The flags that the event changes and the story does not declare, sorted. They belong to its level.
std::set<std::string> level_flags_set_by(const Story& story, const StoryEvent& event);

/// Whether the action moves the story on, other than by a flag.
bool is_story_action(const TriggerAction& action);

}  // namespace delvewick::story
