#pragma once

#include <string>

#include "game/rules/model/play.h"

// Turns what happens in the game into the story's events and remarks.
namespace delvewick::game {

/// Starts the story of a new game, wherever its party stands. Below depth 1 it joins the story instead.
void begin_story(Play& play);
/// For a save from before there were stories. Its event comes after the next command.
void join_story(Play& play);

/// `foe` is the leader of the group that the party was fighting as the command began, if it was.
void notice_occasion(Play& play, const Event& event, const std::string& foe);

/// The goal is carried out. The game ends after the story's last events.
void reach_exit(Play& play);

/// Goes on with an event whose fight is over, opens the next that is due, or ends the game.
void advance_story(Play& play);

}  // namespace delvewick::game
