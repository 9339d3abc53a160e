#include "game/campaign/storage/kept_archives.h"

#include <algorithm>

#include "engine/core/backups.h"
#include "engine/core/files.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/storage/campaign_list.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> all_but_the_latest(const fs::path& folder) {
  // A game that has only just begun, here or in another window, has no save yet.
  constexpr std::size_t latest_kept = 4;
  std::vector<std::pair<fs::file_time_type, fs::path>> copies;
  for (const fs::path& file : files_in(folder, ".delve")) {
    if (std::error_code unknown; is_archive_id(utf8_of(file.stem())))
      copies.emplace_back(fs::last_write_time(file, unknown), file);
  }
  std::ranges::sort(copies);
  std::vector<fs::path> older;
  while (older.size() + latest_kept < copies.size()) older.push_back(copies[older.size()].second);
  return older;
}

void remove_unused_copies(const KeptArchives& kept, const fs::path& in_use) {
  std::vector<fs::path> unused = all_but_the_latest(kept.folder);
  std::erase(unused, in_use);
  for (const fs::path& folder : kept.save_folders) {
    for (const char* extension : {".json", ".bak"}) {
      for (const fs::path& save : unused.empty() ? std::vector<fs::path>{} : files_in(folder, extension)) {
        const Result<std::string> text = read_text_file(save);
        // A save that cannot be read just now might need any of them.
        if (!text) return;
        std::erase_if(unused, [&](const fs::path& copy) {
          return text->find(utf8_of(copy.stem())) != std::string::npos;
        });
      }
    }
  }
  std::error_code ignored;
  for (const fs::path& copy : unused) fs::remove(copy, ignored);
}

}  // namespace

Result<> KeptArchives::keep(const CampaignPack& pack) const {
  const fs::path copy = folder / (pack.archive_id + ".delve");
  if (holds_bytes(copy, *pack.archive)) return {};
  return write_own_file(copy, *pack.archive).map([&] { remove_unused_copies(*this, copy); });
}

std::shared_ptr<const Pack> KeptArchives::find(const std::string& archive_id) const {
  const Result<CampaignPack> copy = open_delve_file(folder / (archive_id + ".delve"));
  return copy ? copy->source : nullptr;
}

}  // namespace delvewick::game
