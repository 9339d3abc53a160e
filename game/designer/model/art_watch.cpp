#include "game/designer/model/art_watch.h"

#include "engine/core/files.h"
#include "game/view/materials/district_materials.h"
#include "game/view/materials/picture_file.h"

namespace delvewick::designer {

bool ArtWatch::calls_for_reload() {
  const std::vector<std::filesystem::path> changed = files_.changes();
  if (changed.empty()) return false;
  // Check the whole theme, because it needs every one of its textures.
  for (const std::filesystem::path& file : changed)
    waiting_.insert(file.parent_path().parent_path().filename() == "themes" ? file.parent_path() : file);

  const Result<> sound = catching([&] {
    for (const std::filesystem::path& place : waiting_) {
      std::error_code removed;
      if (std::filesystem::is_directory(place, removed))
        or_throw(view::DistrictMaterials::load(std::make_shared<view::TextureStore>(packs_),
                                               utf8_of(place.filename()), {}, {}));
      if (std::filesystem::is_regular_file(place, removed))
        or_throw(view::load_picture({folder_pack(place.parent_path()), utf8_of(place.filename())}));
    }
  });
  error_ = sound ? "" : sound.error().message;
  if (sound) waiting_.clear();
  return sound.has_value();
}

}  // namespace delvewick::designer
