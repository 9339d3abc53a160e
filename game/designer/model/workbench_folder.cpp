// The Workbench's adventure as a folder: opening and saving it, and noticing when something else has.
#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/model/workbench.h"
#include "game/rules/model/world.h"

namespace delvewick::designer {

void Workbench::open_adventure(OpenedAdventure opened, const std::string& name) {
  LevelSource source;
  if (!opened.folder.empty() && !paths_.is_shipped(opened.folder))
    source = {.file = opened.folder, .stamps = std::move(opened.stamps)};
  open(upgraded(std::move(opened.adventure), assets_.world->content.outline), std::move(source), name);
}

bool Workbench::is_home(const std::filesystem::path& folder) const {
  std::error_code absent;
  return adventure() != nullptr &&
         (folder == source().file || std::filesystem::equivalent(folder, source().file, absent));
}

Result<AdventureSave> Workbench::plan_saving(const std::filesystem::path& folder) const {
  if (paths_.is_shipped(folder))
    return failure("{}: this is among the game's own files. Save it somewhere else.", utf8_of(folder));
  if (!is_home(folder)) return plan_save(*adventure(), folder, nullptr);
  // A campaign of an earlier version stays as it is until it is changed.
  const bool is_whole = std::ranges::all_of(source().stamps, [&](const auto& named) {
    std::error_code absent;
    return std::filesystem::exists(folder / path_from_utf8(named.first), absent);
  });
  if (is_whole && !has_unsaved_level()) return AdventureSave{.folder = folder, .stamps = source().stamps};
  return plan_save(*adventure(), folder, &source().stamps);
}

Result<std::vector<std::string>> Workbench::save_adventure(const AdventureSave& save) {
  Result<std::vector<std::string>> copies = carry_out(save);
  if (!copies) return copies;
  *work().source = {.kind = LevelSource::Kind::adventure,
                    .file = save.folder,
                    .saved_adventure = work().adventure,
                    .stamps = save.stamps};
  note_work();
  watch_folder();
  if (save.leaves_news) reread_adventure();
  return copies;
}

void Workbench::watch_folder() {
  level_file_error_.clear();
  std::vector<std::filesystem::path> places;
  const std::filesystem::path& folder = source().file;
  if (!folder.empty()) {
    for (const auto& [name, stamp] : source().stamps) places.push_back(folder / path_from_utf8(name));
    for (const char* part : game::json_folders) places.push_back(folder / part);
    for (const char* part : game::media_folders) places.push_back(folder / part);
  }
  level_file_ = FileWatch{std::move(places), std::vector<std::filesystem::path>{".json", ".png", ".ogg"}};
}

void Workbench::reread_adventure() {
  if (has_unsaved_level()) {
    level_file_error_ = fmt::format(
        "{}: another program has changed its files, and your edits are not saved; saving asks before it "
        "replaces any",
        utf8_of(source().file));
    return;
  }
  Warnings unheard;
  Result<OpenedAdventure> opened = read_adventure(source().file, unheard);
  if (!opened) {
    level_file_error_ = opened.error().message;
    return;
  }
  Adventure read = upgraded(std::move(opened->adventure), assets_.world->content.outline);
  // Media are compared by their address, and the view reloads them all if one differs.
  for (auto& [name, bytes] : read.media) {
    if (const auto old = adventure()->media.find(name);
        old != adventure()->media.end() && *old->second == *bytes)
      bytes = old->second;
  }
  work().source->stamps = std::move(opened->stamps);
  edit(std::move(read), "reload");
  work().source->saved_adventure = work().adventure;
  note_work();
  watch_folder();
}

}  // namespace delvewick::designer
