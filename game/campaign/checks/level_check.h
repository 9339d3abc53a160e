#pragma once

#include "engine/proof/proof.h"
#include "game/campaign/checks/picture_check.h"

namespace delvewick::game {

/// Every fault of an unplayed level: unknown ids, missing pictures, proof failures and false hints. `check`,
/// the start of a game and the workbench all call this.
Proof check_playable(const Content& content, const Level& level, const PictureCheck& pictures = {});

/// The same but for where a party can go, for a floor that only a campaign's proof can walk.
std::vector<Fault> check_all_but_ways(const Content& content, const Level& level,
                                      const PictureCheck& pictures = {});

/// A hazard that always teleports or recalls cannot be crossed, so the proofs take it for a teleporter to the
/// start. Nothing if the level's theme has no such hazard.
std::optional<Level> with_carrying_hazards(const Content& content, const Level& level);

/// Checks only ids and pictures, which even a trial needs. It gives one fault for each id.
std::vector<Fault> check_names(const Content& content, const Level& level, const PictureCheck& pictures = {});

}  // namespace delvewick::game
