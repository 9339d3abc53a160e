#pragma once

#include "game/campaign/campaign.h"
#include "game/campaign/storage/campaign_folders.h"
#include "game/scenes/words/phrases.h"
#include "game/view/art_check.h"

namespace delvewick::scenes {

/// The search path for a campaign that has pictures or sounds of its own. If they have gone, or some have,
/// the standard campaign's stand in for what a game cannot do without, and the `problems` say so.
SearchPath campaign_media(const game::Campaign& campaign, const game::Content& standard,
                          const game::CampaignFolders& folders, const view::ArtCheck& art_check,
                          const Phrases& phrases, Warnings& problems);

}  // namespace delvewick::scenes
