#include "game/view/art_check.h"

#include "engine/core/files.h"
#include "engine/core/folders.h"
#include "game/view/level_geometry.h"
#include "game/view/theme_textures.h"

namespace delvewick::view {

Result<> ArtCheck::operator()(const std::string& picture) const {
  constexpr std::string_view props = "props/";
  // A landmark is one of the theme's textures.
  if (picture.starts_with(props) && landmark_of({.type = picture.substr(props.size())})) return {};
  if (!picture.starts_with("themes/")) return check_file(picture);
  for (const Surface surface : every<Surface>()) {
    for (const std::string_view suffix : {"", "_relief"}) {
      if (Result<> found = check_file(fmt::format("{}/{}{}", picture, name_of(surface), suffix)); !found)
        return found;
    }
  }
  return {};
}

Warnings ArtCheck::unreadable_mod_pictures() const {
  // As deep as "icons/items/sword.png".
  constexpr int deepest = 2;
  Warnings faults;
  const auto look_in = [&](const auto& self, const std::string& prefix, int depth) -> void {
    const std::filesystem::path folder = art_.mods / path_from_utf8(prefix);
    for (const std::filesystem::path& file : files_in(folder, ".png")) {
      if (file.extension() != ".png") continue;
      if (const Result<> read = check_file(prefix + utf8_of(file.stem())); !read)
        faults.push_back(read.error().message);
    }
    if (depth == deepest) return;
    for (const std::filesystem::directory_entry& entry : entries_in(folder))
      self(self, prefix + utf8_of(entry.path().filename()) + '/', depth + 1);
  };
  if (!art_.mods.empty()) look_in(look_in, "", 0);
  return faults;
}

Result<> ArtCheck::check_file(const std::string& picture) const {
  const std::filesystem::path name = path_from_utf8(picture + ".png");
  const std::filesystem::path file = art_.find(name);
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable))
    return failure("there is no picture art/{}.png", picture);
  // The game's own are known to be sound, and reading them all would slow every start.
  if (file == art_.own / name) return {};

  CheckedFile now{std::filesystem::last_write_time(file, unreadable),
                  std::filesystem::file_size(file, unreadable)};
  const auto known = checked_files_->find(picture);
  if (known != checked_files_->end() && known->second.written == now.written &&
      known->second.size == now.size)
    return known->second.readable;
  now.readable = load_picture(file).map([](const Image&) {});
  return checked_files_->insert_or_assign(picture, std::move(now)).first->second.readable;
}

}  // namespace delvewick::view
