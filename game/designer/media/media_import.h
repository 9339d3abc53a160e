#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/result.h"
#include "game/designer/adventure/adventure.h"

namespace delvewick::designer {

/// A picture or a sound from outside, checked and rid of its metadata.
struct DroppedMedia {
  /// Its file's name, without the extension.
  std::string name;
  /// Empty for a sound.
  Image picture;
  /// The bytes of an Ogg file. Empty for a picture.
  std::string sound;

  bool is_sound() const { return !sound.empty(); }
};

/// Whether it is named like a picture or a sound, of any format.
bool is_media_file(const std::filesystem::path& file);
/// Takes PNG and Ogg Vorbis. An error names the file.
Result<DroppedMedia> read_dropped_media(const std::filesystem::path& file);

/// Stores the bytes under each of the names. It is refused if the adventure could then not be packed.
Result<Adventure> with_imported(Adventure adventure, const std::vector<std::string>& names,
                                std::string bytes);

}  // namespace delvewick::designer
