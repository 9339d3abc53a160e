#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick::archive {

enum class MediaKind : std::uint8_t { none, picture, music, sound };

/// What the game would take a file of a pack for, in any letter case.
MediaKind media_kind_of(std::string_view name);

/// Adds up pixels and seconds, and throws a Failure at the first file that is damaged or passes a limit.
class MediaTally {
 public:
  void add(std::string_view name, MediaKind kind, std::string_view bytes);

 private:
  std::uint64_t pixels_ = 0;
  std::uint64_t music_milliseconds_ = 0;
  std::uint64_t sound_milliseconds_ = 0;
};

/// Whether an archive could hold these bytes under that name, such as "sound/music/march.ogg".
Result<> check_media_file(std::string_view name, std::string_view bytes);

}  // namespace delvewick::archive
