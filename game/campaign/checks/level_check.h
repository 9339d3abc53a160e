#pragma once

#include "engine/proof/proof.h"
#include "game/campaign/checks/picture_check.h"

namespace delvewick::game {

/// Every fault of an unplayed level: unknown ids, missing pictures, proof failures and false hints. `check`,
/// the start of a game and the workbench all call this.
Proof check_playable(const Content& content, const Level& level, const PictureCheck& pictures = {});

/// Checks only ids and pictures, which even a trial needs. It gives one fault for each id.
std::vector<Fault> check_names(const Content& content, const Level& level, const PictureCheck& pictures = {});

}  // namespace delvewick::game
