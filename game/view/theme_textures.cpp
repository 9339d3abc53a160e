#include "game/view/theme_textures.h"

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "engine/raycaster/thread_pool.h"

namespace delvewick::view {
namespace {

constexpr int largest_picture_side = 4096;

Result<raycaster::UprightTexture> load_surface(const SearchPath& files, std::string_view theme,
                                               Surface surface) {
  const auto load = [&](std::string_view suffix) {
    return load_picture(files.find(fmt::format("art/themes/{}/{}{}.png", theme, name_of(surface), suffix)));
  };
  const auto picture = load("");
  if (!picture) return tl::unexpected{picture.error()};
  return load("_relief").map(
      [&](const Image& heights) { return raycaster::UprightTexture{*picture, heights}; });
}

}  // namespace

Result<Image> load_picture(const PackFile& file) {
  auto picture = platform::load_image(file);
  if (picture &&
      (picture->pixels.empty() || std::max(picture->width, picture->height) > largest_picture_side)) {
    return failure("{}: the picture is {}x{}, but each side must be from 1 to {} pixels",
                   utf8_of(file.path()), picture->width, picture->height, largest_picture_side);
  }
  return picture;
}

Result<ThemeTextures> load_theme(const SearchPath& files, std::string_view name) {
  constexpr auto surfaces = every<Surface>();
  std::vector<Result<raycaster::UprightTexture>> loaded(surfaces.size(), tl::unexpected{Error{}});
  const auto load = [&](int index) { loaded[index] = load_surface(files, name, surfaces[index]); };
  // Load the first picture on this thread: the image library initialises on first use, which is not
  // thread-safe.
  load(0);
  raycaster::ThreadPool{raycaster::default_thread_count()}.run(static_cast<int>(surfaces.size()) - 1,
                                                               [&](int task, int) { load(task + 1); });

  ThemeTextures theme;
  for (const Surface surface : surfaces) {
    auto& texture = loaded[index_of(surface)];
    if (!texture) return tl::unexpected{texture.error()};
    if (surface < Surface::floor_1) {
      theme.uprights.push_back(*std::move(texture));
    } else {
      theme.flats.emplace_back(*texture);
    }
  }
  const raycaster::Mip& speck = theme.upright(Surface::wall_1)->mip_within(1);
  theme.color = unpack(speck.colors[speck.index(0, 0)]);
  return theme;
}

}  // namespace delvewick::view
