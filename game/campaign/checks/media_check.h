#pragma once

#include <string>
#include <vector>

#include "game/campaign/checks/picture_check.h"
#include "game/rules/model/world.h"

// What a world lacks that does not stop a game: the thing is left out of the view, or is silent.
namespace delvewick::game {

/// A sentence for each prop of a furnishing that cannot be shown.
std::vector<std::string> missing_furnishings(const World& world, const PictureCheck& check);

/// A sentence for each look, theme and district whose sound is in no pack.
std::vector<std::string> missing_sounds(const Content& content);

}  // namespace delvewick::game
