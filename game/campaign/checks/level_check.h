#pragma once

#include "engine/proof/proof.h"
#include "game/campaign/checks/picture_check.h"

namespace delvewick::game {

/// All that is wrong with a level that has not been played yet: what it names that the game lacks or cannot
/// show, what the proof finds, and false hints. `check`, the start of a game and the workbench all ask this.
Proof check_playable(const Content& content, const Level& level, const PictureCheck& pictures = {});

/// The first part of that, without which the level cannot even be tried. One fault for each id.
std::vector<Fault> check_names(const Content& content, const Level& level, const PictureCheck& pictures = {});

}  // namespace delvewick::game
