#include "game/campaign/storage/campaign_folders.h"

#include <map>

#include "engine/core/backups.h"
#include "engine/core/file_names.h"
#include "engine/core/text.h"
#include "game/campaign/campaign_file.h"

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

Result<> CampaignFolders::remember(const std::string& name, const std::filesystem::path& folder) const {
  FoldersByName folders = read_folder_list(list_file);
  folders[name] = utf8_of(absolute_path(folder));
  const auto entry_json = [](const auto& entry) {
    return JsonValue::object().set("name", entry.first).set("folder", entry.second);
  };
  return write_own_file(list_file, JsonValue::document(campaign_folders_format, 1)
                                       .set("campaigns", JsonValue::list(folders, entry_json))
                                       .pretty_text());
}

std::optional<std::filesystem::path> CampaignFolders::find(const std::string& name) const {
  const FoldersByName folders = read_folder_list(list_file);
  if (const auto known = folders.find(name);
      known != folders.end() && holds_media(folder_pack(path_from_utf8(known->second))))
    return path_from_utf8(known->second);
  const auto is_named = [&](JsonNode root) { return trimmed(root["name"].as_text()) == name; };
  for (const std::filesystem::path& library : libraries) {
    for (const std::filesystem::path& file : campaign_files_in(library)) {
      if (Warnings unheard; read_json_file(file, unheard, is_named).value_or(false) &&
                            holds_media(folder_pack(file.parent_path())))
        return file.parent_path();
    }
  }
  return std::nullopt;
}

}  // namespace delvewick::game
