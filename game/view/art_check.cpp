#include "game/view/art_check.h"

#include <fmt/format.h>

#include "game/view/materials/picture_file.h"
#include "game/view/materials/theme_surfaces.h"

namespace delvewick::view {

ArtCheck ArtCheck::over(SearchPath files) const {
  ArtCheck other = *this;
  other.files_ = std::move(files);
  return other;
}

Result<> ArtCheck::operator()(const std::string& picture) const {
  constexpr std::string_view props = "props/";
  // A landmark is one of the theme's textures.
  if (picture.starts_with(props) && landmark_of({.type = picture.substr(props.size())})) return {};
  if (!picture.starts_with("themes/")) return check_picture(picture);
  std::vector<std::string> missing;
  std::vector<std::string> faults;
  for (const Surface surface : every<Surface>()) {
    for (const std::string_view suffix : {"", "_relief"}) {
      std::string name = fmt::format("{}{}.png", name_of(surface), suffix);
      const PackFile file = files_.find(fmt::format("art/{}/{}", picture, name));
      if (!file.exists()) {
        missing.push_back(std::move(name));
      } else if (const Result<> read = check_file(file); !read) {
        faults.push_back(read.error().message);
      }
    }
  }
  if (missing.size() == 2 * count_of<Surface>) return failure("there are no pictures in art/{}", picture);
  if (!missing.empty()) faults.push_back(fmt::format("art/{} lacks {}", picture, fmt::join(missing, ", ")));
  if (faults.empty()) return {};
  return failure("{}", fmt::format("{}", fmt::join(faults, "; ")));
}

Warnings ArtCheck::unreadable_pictures() const {
  // The deepest folder level to scan, as in "icons/items/sword.png".
  constexpr int deepest = 2;
  Warnings faults;
  const auto look_in = [&](const auto& self, const std::string& folder, int depth) -> void {
    for (const std::string& entry : files_.names_in(folder)) {
      if (entry.starts_with('.')) continue;
      const std::string name = fmt::format("{}/{}", folder, entry);
      if (!name.ends_with(".png")) {
        if (depth < deepest) self(self, name, depth + 1);
      } else if (const Result<> read = check_file(files_.find(name)); !read) {
        faults.push_back(read.error().message);
      }
    }
  };
  look_in(look_in, "art", 0);
  return faults;
}

Result<> ArtCheck::check_picture(const std::string& picture) const {
  const PackFile file = files_.find(fmt::format("art/{}.png", picture));
  if (!file.exists()) return failure("there is no picture art/{}.png", picture);
  return check_file(file);
}

Result<> ArtCheck::check_file(const PackFile& file) const {
  // Skip the shipped pictures, because reading them all would slow every start.
  if (file.is_shipped) return {};
  const std::filesystem::path path = file.path();
  std::error_code unreadable;
  CheckedFile now{std::filesystem::last_write_time(path, unreadable),
                  std::filesystem::file_size(path, unreadable), file.pack};
  const auto known = checked_files_->find(path);
  if (known != checked_files_->end() && known->second.written == now.written &&
      known->second.size == now.size && (!unreadable || known->second.pack.lock() == file.pack))
    return known->second.readable;
  now.readable = load_picture(file).map([](const Image&) {});
  return checked_files_->insert_or_assign(path, std::move(now)).first->second.readable;
}

}  // namespace delvewick::view
