#include "game/view/materials/picture_file.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"

namespace delvewick::view {

Result<Image> load_picture(const PackFile& file) {
  constexpr int largest_side = 4096;
  auto picture = platform::load_image(file);
  if (picture && (picture->pixels.empty() || std::max(picture->width, picture->height) > largest_side)) {
    return failure("{}: the picture is {}x{}, but each side must be from 1 to {} pixels",
                   utf8_of(file.path()), picture->width, picture->height, largest_side);
  }
  return picture;
}

}  // namespace delvewick::view
