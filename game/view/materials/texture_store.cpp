#include "game/view/materials/texture_store.h"

#include <algorithm>
#include <cmath>

#include "engine/core/geometry.h"
#include "game/view/materials/picture_file.h"

namespace delvewick::view {
namespace {

Image cropped_rows(Image picture, std::array<float, 2> crop) {
  const auto rows = [&](float share) { return static_cast<int>(share * static_cast<float>(picture.height)); };
  const int top = rows(crop[0]);
  picture.height = std::max(picture.height - top - rows(crop[1]), 1);
  picture.pixels.erase(picture.pixels.begin(), picture.pixels.begin() + std::ptrdiff_t{top} * picture.width);
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
  return picture;
}

// It mixes squares, which are near enough to linear light.
void change_saturation(Image& picture, float saturation) {
  for (Pixel& pixel : picture.pixels) {
    const Color color = unpack(pixel);
    const auto linear = [](int level) { return static_cast<float>(level * level); };
    const float luma = 0.3F * linear(color.red) + 0.5F * linear(color.green) + 0.2F * linear(color.blue);
    const auto mixed = [&](int level) {
      return static_cast<std::uint8_t>(
          std::sqrt(std::clamp(luma + (linear(level) - luma) * saturation, 0.0F, linear(255))));
    };
    pixel = pack({mixed(color.red), mixed(color.green), mixed(color.blue), color.alpha});
  }
}

void fade_into(Image& picture, const Image& surround) {
  for (const Cell texel : Area{0, 0, picture.width, picture.height}) {
    const float x = static_cast<float>(texel.x) / static_cast<float>(picture.width) - 0.5F;
    const float y = static_cast<float>(texel.y) / static_cast<float>(picture.height) - 0.5F;
    const float share = std::clamp((std::sqrt(x * x + y * y) - 0.33F) / 0.16F, 0.0F, 1.0F);
    const Color own = unpack(picture.at(texel.x, texel.y));
    const Color other = unpack(
        surround.at(texel.x * surround.width / picture.width, texel.y * surround.height / picture.height));
    const auto mixed = [&](float from, float to) {
      return static_cast<std::uint8_t>(from + (to - from) * share);
    };
    picture.at(texel.x, texel.y) =
        pack({mixed(own.red, other.red), mixed(own.green, other.green), mixed(own.blue, other.blue)});
  }
}

Result<raycaster::UprightTexture> read_surface(const SearchPath& files, const TextureRecipe& recipe) {
  auto picture = load_picture(files.find(fmt::format("art/{}.png", recipe.path)));
  if (!picture) return tl::unexpected{picture.error()};
  const PackFile relief_file = files.find(fmt::format("art/{}_relief.png", recipe.path));
  Result<Image> heights = Image{1, 1, pack(rgb(0x800000))};
  if (relief_file.exists() || recipe.path.starts_with("themes/")) heights = load_picture(relief_file);
  if (!heights) return tl::unexpected{heights.error()};

  if (recipe.saturation != 1) change_saturation(*picture, recipe.saturation);
  if (!recipe.surround.empty()) {
    const auto surround = load_picture(files.find(fmt::format("art/{}.png", recipe.surround)));
    if (!surround) return tl::unexpected{surround.error()};
    fade_into(*picture, *surround);
  }
  return raycaster::UprightTexture{cropped_rows(*std::move(picture), recipe.crop),
                                   cropped_rows(*std::move(heights), recipe.crop)};
}

}  // namespace

Result<SurfaceTexture> TextureStore::get(const TextureRecipe& recipe, TextureForms forms) {
  std::unique_lock lock{mutex_};
  Lent& lent = lent_[recipe];
  SurfaceTexture texture{lent.upright.lock(), forms.flat ? lent.flat.lock() : nullptr};
  lock.unlock();

  const bool lacks_flat = forms.flat && texture.flat == nullptr;
  if (texture.upright == nullptr && (forms.upright || lacks_flat)) {
    auto read = read_surface(files_, recipe);
    if (!read) return tl::unexpected{read.error()};
    texture.upright = std::make_shared<const raycaster::UprightTexture>(*std::move(read));
  }
  if (lacks_flat) texture.flat = std::make_shared<const raycaster::FlatTexture>(*texture.upright);
  if (!forms.upright) texture.upright.reset();

  lock.lock();
  if (forms.upright) lent.upright = texture.upright;
  if (forms.flat) lent.flat = texture.flat;
  return texture;
}

}  // namespace delvewick::view
