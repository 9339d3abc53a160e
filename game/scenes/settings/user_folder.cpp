#include "game/scenes/settings/user_folder.h"

#include <chrono>

#include "engine/core/files.h"

namespace delvewick::scenes {

std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem) {
  for (int number = 1;; ++number) {
    auto path = folder / path_from_utf8(fmt::format("{} {}.json", stem, number));
    if (std::error_code unreadable; !std::filesystem::exists(path, unreadable)) return path;
  }
}

void remove_abandoned_writes(const UserFolder& folder) {
  // A recent temporary file may belong to another running copy of the game.
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours{1};
  for (const std::filesystem::path& place :
       {folder.root, folder.saves(), folder.campaigns(), folder.kept_archives()}) {
    for (const std::filesystem::path& file : files_in(place, ".tmp")) {
      const std::string name = utf8_of(file.filename());
      const bool is_ours =
          name.find(".json.") != std::string::npos || name.find(".delve.") != std::string::npos;
      std::error_code error;
      if (is_ours && std::filesystem::last_write_time(file, error) < long_ago && !error)
        std::filesystem::remove(file, error);
    }
  }
}

}  // namespace delvewick::scenes
