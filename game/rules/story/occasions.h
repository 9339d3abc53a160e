#pragma once

#include <string>

#include "engine/story/story.h"
#include "game/rules/model/play.h"

// Turns what happens in the game into the story's events and remarks.
namespace delvewick::game {

/// Makes the events due that come on it, and says the remarks. `subject` is its boss or its event.
void raise_occasion(Play& play, story::Occasion occasion, std::string_view subject = {});
/// Only the events.
void raise_events(Play& play, story::Occasion occasion, std::string_view subject = {});

/// `foe` is the leader of the group that the party was fighting as the command began, if it was.
void notice_occasion(Play& play, const Event& event, const std::string& foe);

/// Goes on with an event whose fight is over, opens the next that is due, or ends the game.
void advance_story(Play& play);

}  // namespace delvewick::game
