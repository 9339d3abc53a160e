#include "game/scenes/shell/user_folder.h"

#include <chrono>

#include "engine/core/files.h"
#include "engine/core/hash.h"

namespace delvewick::scenes {

std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem) {
  for (int number = 1;; ++number) {
    auto path = folder / path_from_utf8(fmt::format("{} {}.json", stem, number));
    if (std::error_code unreadable; !std::filesystem::exists(path, unreadable)) return path;
  }
}

Result<std::filesystem::path> set_aside(const std::filesystem::path& file,
                                        const std::filesystem::path& folder, std::string_view stem) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  auto kept = unused_name(folder, stem);
  if (!error) std::filesystem::rename(file, kept, error);
  if (error) return failure("{}: cannot be moved to {}: {}", utf8_of(file), utf8_of(kept), error.message());
  return kept;
}

std::optional<std::uint64_t> hash_of_file(const std::filesystem::path& path) {
  if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) return std::nullopt;
  return hash_bytes(read_file(path).value_or(""));
}

void remove_abandoned_writes(const UserFolder& folder) {
  // A fresh one may belong to another copy of the game.
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours{1};
  for (const std::filesystem::path& place : {folder.root, folder.saves()}) {
    for (const std::filesystem::path& file : files_in(place, ".tmp")) {
      const bool is_ours = utf8_of(file.filename()).find(".json.") != std::string::npos;
      std::error_code error;
      if (is_ours && std::filesystem::last_write_time(file, error) < long_ago && !error)
        std::filesystem::remove(file, error);
    }
  }
}

}  // namespace delvewick::scenes
