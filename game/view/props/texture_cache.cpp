#include "game/view/props/texture_cache.h"

#include <algorithm>

#include "engine/core/geometry.h"
#include "game/view/materials/picture_file.h"

namespace delvewick::view {
namespace {

Image stand_in_picture() {
  constexpr int width = 240;
  constexpr int height = 400;
  constexpr int radius = width / 2;
  Image picture{width, height};
  for (const Cell pixel : Area{0, 0, width, height}) {
    const int across = std::abs(pixel.x - radius);
    const int above = std::max(radius - pixel.y, 0);
    const Cell from_eye{across - radius / 3, pixel.y - radius};
    const bool is_eye = from_eye.x * from_eye.x + from_eye.y * from_eye.y < 16 * 16;
    if (across * across + above * above < radius * radius)
      picture.at(pixel.x, pixel.y) = pack(rgb(is_eye ? 0xffe070 : 0x484058));
  }
  return picture;
}

}  // namespace

// Unreadable pictures are skipped here. `sprite` warns about one if it is ever needed.
TextureCache::Sprites TextureCache::read_props(const SearchPath& files,
                                               const std::set<std::string>& left_out) {
  Sprites props;
  for (const PackFile& file : files.files_in("art/props", ".png")) {
    if (left_out.contains(file.name)) continue;
    if (const auto picture = load_picture(file)) props.emplace(file.name, cut_out(*picture));
  }
  return props;
}

void TextureCache::prepare(std::set<std::string> left_out) {
  props_sent_for_ = true;
  coming_props_ = std::async(std::launch::async, read_props, files_, std::move(left_out));
}

void TextureCache::collect() {
  if (coming_props_.valid() && coming_props_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
    sprites_.merge(coming_props_.get());
  while (monster_uses_.size() > most_monster_pictures) {
    const auto oldest =
        std::ranges::min_element(monster_uses_, {}, [](const auto& use) { return use.second; });
    // Those of the last frame would only be read again.
    if (oldest->second == collections_) break;
    sprites_.erase(oldest->first);
    monster_uses_.erase(oldest);
  }
  ++collections_;
}

const TrimmedSprite* TextureCache::sprite(std::string_view folder, std::string_view name,
                                          std::string_view variant) {
  file_name_.assign("art/")
      .append(folder)
      .append("/")
      .append(name)
      .append(variant.empty() ? "" : "_")
      .append(variant)
      .append(".png");
  const auto [entry, is_new] = sprites_.try_emplace(file_name_);
  std::optional<TrimmedSprite>& trimmed_sprite = entry->second;
  if (is_new) {
    if (const auto picture = load_picture(files_.find(file_name_))) {
      trimmed_sprite = cut_out(*picture);
    } else {
      warnings_.push_back(picture.error().message);
    }
  }
  return trimmed_sprite ? &*trimmed_sprite : nullptr;
}

const TrimmedSprite& TextureCache::monster(std::string_view name, std::string_view pose) {
  for (const std::string_view variant : {pose, std::string_view{"idle"}}) {
    if (const TrimmedSprite* found = sprite("monsters", name, variant)) {
      monster_uses_[file_name_] = collections_;
      return *found;
    }
  }
  if (!stand_in_) stand_in_ = cut_out(stand_in_picture());
  return *stand_in_;
}

}  // namespace delvewick::view
