#include "game/designer/adventure/adventure_saving.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "game/content/outline_file.h"
#include "game/designer/adventure/adventure_files.h"
#include "game/designer/adventure/adventure_reading.h"
#include "game/designer/files/saving.h"

namespace delvewick::designer {
namespace {

bool is_there(const std::filesystem::path& file) {
  std::error_code absent;
  return std::filesystem::exists(file, absent);
}

void check_replaceable(const AdventureSave& save, const std::string& name) {
  const std::filesystem::path path = save.folder / path_from_utf8(name);
  if (is_read_only(path))
    throw Failure{fmt::format("{}: not replaced, because it is read-only", utf8_of(path))};
  if (!is_inside(path, save.folder))
    throw Failure{
        fmt::format("{}: not written, because a link leads out of the adventure's folder", utf8_of(path))};
}

void plan_file(AdventureSave& save, AdventureSave::File file, const FileStamps& known, bool is_text) {
  const std::filesystem::path path = save.folder / path_from_utf8(file.name);
  const std::uint64_t hash = hash_bytes(*file.bytes);
  save.stamps[file.name] = {hash, hash};
  if (is_there(path)) {
    const std::string old = or_throw(read_file(path));
    if (old == *file.bytes) return;
    const auto stamp = known.find(file.name);
    const bool is_contested = stamp == known.end() || stamp->second.on_disk != hash_bytes(old);
    if (stamp != known.end() && stamp->second.as_written == hash) {
      save.stamps[file.name] = stamp->second;
      save.leaves_news |= is_contested;
      return;
    }
    if (is_contested) save.contested.push_back(file.name);
    file.keeps_old = is_contested || !is_text || stamp->second.as_written == 0 ||
                     !survives_rewriting(decode_text(old).value_or(""));
  }
  check_replaceable(save, file.name);
  if (file.is_level) or_throw(check_output(path, level_files().name));
  if (file.name == game::campaign_file_name) or_throw(check_output(path, game::campaign_format));
  save.files.push_back(std::move(file));
}

/// Another adventure's pack would otherwise become part of this one.
std::vector<std::string> names_before(const std::filesystem::path& folder, const FileStamps* known) {
  std::vector<std::string> names;
  if (known == nullptr)
    return is_there(folder / game::campaign_file_name) ? pack_file_names(folder_pack(folder)) : names;
  for (const auto& [name, stamp] : *known) names.push_back(name);
  return names;
}

}  // namespace

Result<AdventureSave> plan_save(const Adventure& adventure, const std::filesystem::path& folder,
                                const FileStamps* known) {
  return catching([&] {
    if (std::error_code absent; is_there(folder) && !std::filesystem::is_directory(folder, absent))
      throw Failure{
          fmt::format("{}: this is a file, and an adventure is saved as a folder", utf8_of(folder))};
    AdventureSave save{folder};
    const FileStamps none;
    const FileStamps& stamps = known != nullptr ? *known : none;
    for (const auto& [name, bytes] : adventure.media) plan_file(save, {name, bytes}, stamps, false);
    for (auto& [name, text] : or_throw(adventure_files(adventure))) {
      const bool is_level = std::ranges::count(adventure.floors, name, &AdventureFloor::file) > 0;
      plan_file(save, {name, std::make_shared<const std::string>(std::move(text)), is_level}, stamps, true);
    }
    std::ranges::stable_partition(
        save.files, [](const AdventureSave::File& file) { return file.name != game::campaign_file_name; });
    for (const std::string& name : names_before(folder, known)) {
      // On Windows, a name that differs only in its letter case is the file that stays.
      const bool stays = std::ranges::any_of(save.stamps, [&](const auto& kept) {
        std::error_code absent;
        return kept.first == name ||
               (plain_name(kept.first) == plain_name(name) &&
                std::filesystem::equivalent(folder / path_from_utf8(name),
                                            folder / path_from_utf8(kept.first), absent));
      });
      if (stays || !is_there(folder / path_from_utf8(name))) continue;
      check_replaceable(save, name);
      save.retired.push_back(name);
    }
    return save;
  });
}

Result<std::vector<std::string>> carry_out(const AdventureSave& save) {
  return catching([&] {
    std::vector<std::string> copies;
    for (const AdventureSave::File& file : save.files) {
      const std::filesystem::path path = save.folder / path_from_utf8(file.name);
      std::filesystem::path copy;
      if (file.is_level) {
        copy = or_throw(save_design(path, level_files(), *file.bytes,
                                    file.keeps_old ? Backup::always : Backup::if_needed))
                   .backup;
      } else {
        if (file.keeps_old) {
          copy = unused_backup_name(path);
          or_throw(write_file(copy, or_throw(read_file(path))));
        }
        or_throw(write_file(path, *file.bytes));
      }
      if (!copy.empty()) copies.push_back(utf8_of(copy.filename()));
    }
    for (const std::string& name : save.retired) {
      const std::filesystem::path path = save.folder / path_from_utf8(name);
      const std::filesystem::path copy = unused_backup_name(path);
      or_throw(move_file(path, copy));
      copies.push_back(utf8_of(copy.filename()));
    }
    return copies;
  });
}

}  // namespace delvewick::designer
