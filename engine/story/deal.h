#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/story/story.h"

// Which events and quests a run has, and where. It depends only on the story, the seed and the last depth.
namespace delvewick::story {

inline constexpr int not_dealt = -1;
/// For an event that the run has, but that is tied to no one depth.
inline constexpr int any_depth = 0;

/// For each of Story::events, its depth or one of the above.
using Deal = std::vector<int>;

Deal deal_story(const Story& story, std::string_view seed, int last_depth);

/// A site, or an arrival that is dealt.
bool is_given_a_depth(const StoryEvent& event);

/// The depths that such an event can be given, once the one that it follows has its own.
Span depths_open_to(const Story& story, const StoryEvent& event, const Deal& deal, int last_depth);

/// Whether an event that was dealt so can start on that depth.
bool can_start_on(const StoryEvent& event, int dealt, int depth);

}  // namespace delvewick::story
