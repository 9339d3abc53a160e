#include "game/scenes/shell/user_folder.h"

#include "engine/core/files.h"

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

}  // namespace delvewick::scenes
