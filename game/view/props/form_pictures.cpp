#include "game/view/props/form_pictures.h"

#include <algorithm>
#include <set>

#include "engine/looks/district_decor.h"
#include "game/view/materials/picture_file.h"

namespace delvewick::view {
namespace {

void saturate(Image& picture, float saturation) {
  for (Pixel& pixel : picture.pixels) {
    const Color color = unpack(pixel);
    const float luma = static_cast<float>(77 * color.red + 150 * color.green + 29 * color.blue) / 256;
    const auto mixed = [&](std::uint8_t level) {
      const float value = luma + (static_cast<float>(level) - luma) * saturation;
      return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 255.0F));
    };
    pixel = pack({mixed(color.red), mixed(color.green), mixed(color.blue), color.alpha});
  }
}

void keep_highlights(Image& picture) {
  constexpr int darkest = 205;
  constexpr int palest = 70;
  constexpr int range = 35;
  for (Pixel& pixel : picture.pixels) {
    Color color = unpack(pixel);
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    // Bone and marble are bright too, but pale. Only the core of a flame is both pale and brighter still.
    const int vividness = most >= 250 ? range : most - least - palest;
    const int kept = std::clamp(std::min(most - darkest, vividness), 0, range);
    color.alpha = static_cast<std::uint8_t>(color.alpha * kept / range);
    pixel = pack(color);
  }
}

Result<TrimmedSprite> read_form_sprite(const SearchPath& files, const FormPicture& wanted) {
  return load_picture(files.find(wanted.file)).map([&](Image picture) {
    // Highlights are trimmed like the whole picture, so that the two line up.
    const Area painted = painted_area(picture);
    if (wanted.is_highlights) keep_highlights(picture);
    if (wanted.saturation != 1) saturate(picture, wanted.saturation);
    return cut_out(picture, painted);
  });
}

std::set<FormPicture> form_pictures_of(const Looks& looks, const District& district) {
  std::set<FormPicture> pictures;
  const auto add = [&](const PropForm& form) {
    for (const FormPiece& piece : form.pieces) {
      for (const FormPicture& picture : piece.pictures) {
        pictures.insert(picture);
        if (piece.highlights != LinearColor{}) pictures.insert({picture.file, 1, true});
      }
    }
  };
  for (const PropForm* form : forms_of(looks, district)) add(*form);
  return pictures;
}

}  // namespace

FormPictures::Shelf& FormPictures::shelf_of(const District& district) {
  const auto known = std::ranges::find(shelves_, district.id, &Shelf::district);
  if (known != shelves_.end()) {
    shelves_.splice(shelves_.begin(), shelves_, known);
    return *known;
  }
  for (auto shelf = shelves_.end();
       shelf != shelves_.begin() && shelves_.size() >= most_districts + painted_count_;) {
    --shelf;
    if (&*shelf != in_use_ && std::ranges::count(painted_, &*shelf) == 0) shelf = shelves_.erase(shelf);
  }
  return shelves_.emplace_front(Shelf{.district = district.id});
}

void FormPictures::prepare(const Looks& looks, const District& district) {
  Shelf& shelf = shelf_of(district);
  if (shelf.coming.valid()) return;
  std::set<FormPicture> wanted = form_pictures_of(looks, district);
  std::erase_if(wanted, [&](const FormPicture& picture) { return shelf.sprites.contains(picture); });
  if (wanted.empty()) return;
  // Unreadable pictures are skipped here. `find` warns about one if it is ever needed.
  shelf.coming = std::async(std::launch::async, [files = files_, wanted = std::move(wanted)] {
    Sprites sprites;
    for (const FormPicture& picture : wanted) {
      if (auto sprite = read_form_sprite(files, picture)) sprites.emplace(picture, *std::move(sprite));
    }
    return sprites;
  });
}

void FormPictures::use(const District& district) {
  in_use_ = &shelf_of(district);
  if (in_use_->coming.valid()) in_use_->sprites.merge(in_use_->coming.get());
}

void FormPictures::use(const Looks& looks, const District& district,
                       std::span<const District* const> painted) {
  painted_.clear();
  painted_count_ = painted.size();
  use(district);
  for (const District* other : painted) {
    if (std::ranges::count(shelves_, other->id, &Shelf::district) == 0) prepare(looks, *other);
    painted_.push_back(&shelf_of(*other));
  }
  for (Shelf* shelf : painted_) {
    if (shelf->coming.valid()) shelf->sprites.merge(shelf->coming.get());
  }
}

const TrimmedSprite* FormPictures::find(const FormPicture& picture) {
  for (const Shelf* shelf : painted_) {
    const auto found = shelf->sprites.find(picture);
    if (found != shelf->sprites.end() && found->second) return &*found->second;
  }
  const auto [entry, is_new] = in_use_->sprites.try_emplace(picture);
  std::optional<TrimmedSprite>& sprite = entry->second;
  if (is_new) {
    if (auto read = read_form_sprite(files_, picture)) {
      sprite = *std::move(read);
    } else {
      warnings_.push_back(read.error().message);
    }
  }
  return sprite ? &*sprite : nullptr;
}

std::size_t FormPictures::pictures_held() const {
  std::size_t count = 0;
  for (const Shelf& shelf : shelves_) count += shelf.sprites.size();
  return count;
}

}  // namespace delvewick::view
