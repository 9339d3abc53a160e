#pragma once

#include "engine/core/pack.h"
#include "game/campaign/campaign_pack.h"

namespace delvewick::game {

/// What goes into the .delve file of a campaign that was read from `pack.source`: its campaign file, the
/// files that this names, and its pack. JSON loses its comments, and no file keeps what might be personal.
/// The warnings name the paths that were cut, and the pictures and sounds that the game could not use.
Result<FileContents> packed_files(const CampaignPack& pack, Warnings& warnings);

}  // namespace delvewick::game
