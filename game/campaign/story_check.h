#pragma once

#include <string>
#include <vector>

#include "engine/story/proof/campaign_proof.h"
#include "game/campaign/checks/picture_check.h"
#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// Whether only the proof across floors can say where a party gets to on that authored depth.
bool is_left_to_campaign(const DungeonPlan& plan, const story::Story& story, int depth);

/// The proof across floors. `planned` is the world with the plan applied; an empty plan is the standard
/// dungeon.
story::CampaignProof prove_story(const World& planned, const DungeonPlan& plan, story::ProofScope scope,
                                 const std::atomic<bool>* stop = nullptr);

/// A sentence for each picture or look of the story that cannot be drawn.
std::vector<std::string> missing_story_pictures(const Content& content, const PictureCheck& check);

}  // namespace delvewick::game
