#pragma once

#include <span>

#include "engine/story/story.h"
#include "game/rules/model/play.h"

// An event's way from page to page. Each of these stops at a page with words, at a fight, or at the end.
namespace delvewick::game {

/// It begins on the page that it was left on, if any.
void open_story_event(Play& play, const story::StoryEvent& event, int depth);

/// Takes the first that holds. With none, the event is over.
void follow_branches(Play& play, std::span<const story::Branch> branches);

/// Leaves a page that has no choices.
void turn_page(Play& play);

/// The party may come back to this page, if the event allows that.
void leave_event(Play& play);

}  // namespace delvewick::game
