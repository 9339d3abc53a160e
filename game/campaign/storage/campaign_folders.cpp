#include "game/campaign/storage/campaign_folders.h"

#include <algorithm>
#include <map>

#include "engine/core/backups.h"
#include "engine/core/file_names.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/storage/campaign_list.h"

namespace delvewick::game {
namespace {

constexpr std::string_view campaign_folders_format = "delvewick-campaign-folders";

using FoldersByName = std::map<std::string, std::string>;

// The list is only a shortcut for the search, so an unreadable one counts as empty.
FoldersByName read_folder_list(const std::filesystem::path& file) {
  Warnings unheard;
  const auto read = [](JsonNode root) {
    root.expect_format(campaign_folders_format, 1);
    FoldersByName folders;
    for (const JsonNode entry : root["campaigns"].items())
      folders[entry["name"].as_text()] = entry["folder"].as_text();
    return folders;
  };
  return read_json_file(file, unheard, read).value_or(FoldersByName{});
}

}  // namespace

Result<> CampaignFolders::remember(const DungeonPlan& plan) const {
  if (plan.pack.archive) return archives.keep(plan.pack);
  if (!plan.pack.place) return {};
  FoldersByName folders = read_folder_list(list_file);
  folders[plan.name] = utf8_of(absolute_path(*plan.pack.place));
  const auto entry_json = [](const auto& entry) {
    return JsonValue::object().set("name", entry.first).set("folder", entry.second);
  };
  return write_own_file(list_file, JsonValue::document(campaign_folders_format, 1)
                                       .set("campaigns", JsonValue::list(folders, entry_json))
                                       .pretty_text());
}

std::shared_ptr<const Pack> CampaignFolders::find(const DungeonPlan& saved) const {
  const std::string& archive_id = saved.pack.archive_id;
  if (auto copy = archive_id.empty() ? nullptr : archives.find(archive_id)) return copy;
  const FoldersByName folders = read_folder_list(list_file);
  std::vector<ListedCampaign> candidates;
  if (const auto known = folders.find(saved.name); known != folders.end())
    candidates.push_back({.place = path_from_utf8(known->second)});
  for (const std::filesystem::path& library : libraries) {
    std::ranges::copy_if(list_campaigns(library), std::back_inserter(candidates),
                         [&](const ListedCampaign& listed) { return listed.name == saved.name; });
  }
  std::shared_ptr<const Pack> namesake;
  for (const ListedCampaign& candidate : candidates) {
    const Result<CampaignPack> found = candidate.is_packed
                                           ? open_delve_file(candidate.place)
                                           : CampaignPack{.source = folder_pack(candidate.place)};
    if (!found || !holds_media(found->source)) continue;
    // A folder has no id, so a save from one prefers a folder.
    if (found->archive_id == archive_id) return found->source;
    if (!namesake) namesake = found->source;
  }
  return namesake;
}

}  // namespace delvewick::game
