#include "engine/archive/media_tally.h"

#include "engine/archive/entry_names.h"
#include "engine/archive/limits.h"
#include "engine/archive/ogg_pages.h"
#include "engine/archive/png_chunks.h"
#include "engine/core/case_folding.h"

namespace delvewick::archive {
namespace {

void add_picture(std::string_view name, std::string_view bytes, std::uint64_t& pixels) {
  const Result<PngSize> size = png_size(bytes);
  if (!size) refuse_entry(name, size.error().message);
  pixels += std::uint64_t{size->width} * size->height;
  if (pixels > most_megapixels * 1'000'000)
    throw Failure{fmt::format("its pictures pass the limit of {} million pixels in all", most_megapixels)};
}

void add_sound(std::string_view name, std::string_view bytes, std::string_view sort, SoundLimit limit,
               std::uint64_t& milliseconds) {
  const Result<std::uint64_t> length = ogg_milliseconds(bytes);
  if (!length) refuse_entry(name, length.error().message);
  if (*length > limit.seconds_each * 1000) {
    refuse_entry(name, fmt::format("lasts {} seconds, past the limit of {} for {}", (*length + 999) / 1000,
                                   limit.seconds_each, sort));
  }
  milliseconds += *length;
  if (milliseconds > limit.seconds_in_all * 1000)
    throw Failure{fmt::format("its {} passes the limit of {} seconds in all", sort, limit.seconds_in_all)};
}

}  // namespace

MediaKind media_kind_of(std::string_view name) {
  const std::string key = folded_name(name);
  if (key.starts_with("art/") && key.ends_with(".png")) return MediaKind::picture;
  if (!key.starts_with("sound/") || !key.ends_with(".ogg")) return MediaKind::none;
  return key.starts_with("sound/music/") ? MediaKind::music : MediaKind::sound;
}

void MediaTally::add(std::string_view name, MediaKind kind, std::string_view bytes) {
  if (kind == MediaKind::picture) add_picture(name, bytes, pixels_);
  if (kind == MediaKind::music) add_sound(name, bytes, "music", music_limit, music_milliseconds_);
  if (kind == MediaKind::sound) add_sound(name, bytes, "sound", sound_limit, sound_milliseconds_);
}

Result<> check_media_file(std::string_view name, std::string_view bytes) {
  return catching([&] { MediaTally{}.add(name, media_kind_of(name), bytes); });
}

}  // namespace delvewick::archive
