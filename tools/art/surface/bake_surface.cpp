#include "tools/art/surface/bake_surface.h"

#include "tools/art/surface/finish.h"
#include "tools/art/surface/surface_reader.h"
#include "tools/art/surface/torchlight.h"

namespace delvewick::art {
namespace surface {
namespace {

using NamedImages = std::vector<std::pair<std::string, Image>>;

/// Paints each texture of the source, and lets `develop` make pictures of it.
template <class Develop>
Result<NamedImages> develop_textures(const std::filesystem::path& source, Develop develop) {
  return read_textures(source).map([&](const std::vector<TextureDesign>& textures) {
    const NoiseTile noise;
    NamedImages pictures;
    for (const TextureDesign& texture : textures) {
      SurfaceCanvas canvas = paint_texture(texture, noise);
      shade_creases(canvas);
      develop(texture, canvas, pictures);
    }
    return pictures;
  });
}

}  // namespace
}  // namespace surface

Result<surface::NamedImages> bake_surfaces(const std::filesystem::path& source) {
  return surface::develop_textures(source, [](const auto& texture, const auto& canvas, auto& pictures) {
    pictures.emplace_back(texture.name, surface::color_picture(canvas));
    if (texture.relief == surface::Relief::map) {
      pictures.emplace_back(texture.name + "_relief", surface::relief_picture(canvas));
    }
  });
}

Result<surface::NamedImages> preview_surfaces(const std::filesystem::path& source) {
  return surface::develop_textures(source, [](const auto& texture, const auto& canvas, auto& pictures) {
    pictures.emplace_back(texture.name, surface::by_torchlight(canvas, 2));
  });
}

}  // namespace delvewick::art
