#pragma once

#include "game/rules/queries/journal.h"
#include "game/scenes/context/play_context.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {

/// The story's keeper of that place or, if it names none, a nameless one with a stock line.
game::KeeperView keeper_at(const ViewContext& context, story::TownPlace place);

/// Of those that quests have opened there, each one's name and what it does.
std::vector<std::string> services_at(const ViewContext& context, story::TownPlace place);

/// The keeper's face, name and line, as the details of a page.
void draw_keeper(const ViewContext& context, const ui::Painter& painter, Rect area, story::TownPlace place);

/// Adds a line to talk to the keeper, while there is something to talk about.
void add_talk(PlayContext& context, Page& page, story::TownPlace place);

/// Starts the keeper's talk if it is new.
void hear_news(PlayContext& context, story::TownPlace place);

}  // namespace delvewick::scenes
