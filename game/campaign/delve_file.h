#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "game/campaign/campaign_pack.h"

// A .delve file is a zip of a campaign's folder.
namespace delvewick::game {

/// Whether it is named .delve or .zip, or begins as a zip does.
bool is_delve_file(const std::filesystem::path& path);

/// A campaign's `source`, `archive` and `archive_id`, once every file in these bytes has been checked.
/// `origin` names them in messages.
Result<CampaignPack> open_delve(const std::filesystem::path& origin, std::string bytes);
/// The same with its `place`. The bytes are held in memory, so the file may go or change.
Result<CampaignPack> open_delve_file(const std::filesystem::path& file);

/// The files of a campaign's folder, or of a .delve file.
Result<std::shared_ptr<const Pack>> open_campaign_source(const std::filesystem::path& path);

/// Whether the text could be an `archive_id`.
bool is_archive_id(std::string_view text);

}  // namespace delvewick::game
