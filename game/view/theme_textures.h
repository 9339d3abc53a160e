#pragma once

#include <filesystem>
#include <vector>

#include "engine/core/names.h"
#include "engine/core/result.h"
#include "engine/core/search_path.h"
#include "engine/raycaster/texture.h"

namespace delvewick::view {

/// The textures that every theme has. Those that lie flat come last.
enum class Surface : std::uint8_t {
  wall_1,
  wall_2,
  wall_3,
  wall_4,
  decor_1,
  decor_2,
  decor_3,
  post,
  doorway,
  archway,
  door_closed,
  door_locked,
  door_open,
  door_broken,
  gate,
  floor_1,
  floor_2,
  ceiling,
};
constexpr auto names_of(Surface) {
  return names("wall_1", "wall_2", "wall_3", "wall_4", "decor_1", "decor_2", "decor_3", "post", "doorway",
               "archway", "door_closed", "door_locked", "door_open", "door_broken", "gate", "floor_1",
               "floor_2", "ceiling");
}

struct ThemeTextures {
  std::vector<raycaster::UprightTexture> uprights;
  std::vector<raycaster::FlatTexture> flats;
  /// The mean colour of its plain wall.
  Color color;

  const raycaster::UprightTexture* upright(Surface surface) const { return &uprights[index_of(surface)]; }
  const raycaster::FlatTexture* flat(Surface surface) const {
    return &flats[index_of(surface) - uprights.size()];
  }
};

/// Reads NAME.png and NAME_relief.png for each surface, on several threads.
Result<ThemeTextures> load_theme(const SearchPath& files, std::string_view name);

/// A picture that is small enough to be a texture.
Result<Image> load_picture(const PackFile& file);

}  // namespace delvewick::view
