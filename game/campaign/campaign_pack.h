#pragma once

#include <filesystem>
#include <optional>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/generator/library.h"
#include "game/content/content.h"

namespace delvewick::game {

/// What a campaign's folder adds to the game.
struct CampaignPack {
  /// Its content, presets, vaults, furnishings and text. A save carries these, so it needs no folder to go
  /// on.
  FileContents files;
  /// Whether it has pictures or sounds, which stay in its folder.
  bool has_media = false;
  /// What it was read from, which serves those. Null for one from a save.
  std::shared_ptr<const Pack> source;
  /// Its folder or .delve file. Unknown for one in memory, or from a save, which holds no personal path.
  std::optional<std::filesystem::path> place;
  /// The bytes of its .delve file, if it was read from one.
  std::shared_ptr<const std::string> archive;
  /// A digest of those bytes, by which a save finds the very pictures and sounds that it was made with.
  std::string archive_id;
  /// The names in `source` of the levels, presets and vaults that the campaign file names.
  std::vector<std::string> named_files;
};

bool holds_media(const std::shared_ptr<const Pack>& source);
Result<CampaignPack> load_campaign_pack(const std::shared_ptr<const Pack>& source);

// The fields of a saved plan that hold its pack.
CampaignPack read_saved_pack(JsonNode plan);
void write_saved_pack(const CampaignPack& pack, JsonValue& plan);

/// Its JSON files alone.
SearchPath carried_files(const CampaignPack& pack);
/// With the pack's pictures and sounds on top, if its source is known.
SearchPath with_media(SearchPath files, const CampaignPack& pack);

/// With the pack's content read, and the pack last on its search path.
Result<Content> content_with(Content content, const CampaignPack& pack, Warnings& warnings);
Result<generator::Library> library_with(generator::Library library, const CampaignPack& pack,
                                        Warnings& warnings);

}  // namespace delvewick::game
