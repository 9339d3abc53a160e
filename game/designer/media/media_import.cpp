#include "game/designer/media/media_import.h"

#include <algorithm>

#include "engine/archive/limits.h"
#include "engine/archive/media_tally.h"
#include "engine/archive/ogg_pages.h"
#include "engine/core/files.h"
#include "engine/core/names.h"
#include "engine/core/text.h"
#include "engine/platform/image_file.h"
#include "game/designer/media/picture_fitting.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// The header is looked at first, since a small file can claim gigabytes of pixels.
void refuse_huge_png(std::string_view bytes, const std::string& name) {
  constexpr std::uint64_t most_pixels = 50'000'000;
  const auto number_at = [&](std::size_t at) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(std::min(at, bytes.size()), 4))
      number = number << 8 | static_cast<unsigned char>(byte);
    return number;
  };
  if (number_at(16) * number_at(20) > most_pixels) {
    throw Failure{fmt::format("{}: the picture is {}x{}, past the limit of {} million pixels", name,
                              number_at(16), number_at(20), most_pixels / 1'000'000)};
  }
}

}  // namespace

bool is_media_file(const std::filesystem::path& file) {
  constexpr auto extensions = names(".png", ".ogg", ".oga", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".wav",
                                    ".mp3", ".flac", ".opus");
  return std::ranges::count(extensions, plain_name(utf8_of(file.extension()))) > 0;
}

Result<DroppedMedia> read_dropped_media(const std::filesystem::path& file) {
  return catching([&] {
    const std::string name = utf8_of(file.filename());
    DroppedMedia media{utf8_of(file.stem())};
    std::string bytes = or_throw(read_file(file));
    if (bytes.starts_with(png_signature)) {
      refuse_huge_png(bytes, name);
      media.picture = or_throw(platform::load_image(file));
      // Nothing is drawn larger, and the dialog fits it again at each change.
      constexpr int longest_side = 1600;
      if (std::max(media.picture.width, media.picture.height) > longest_side)
        media.picture = scaled_to_fit(media.picture, longest_side, longest_side);
      return media;
    }
    if (!bytes.starts_with("OggS"))
      throw Failure{fmt::format("{}: save a picture as PNG, or a sound as Ogg Vorbis, and drop that", name)};
    Result<std::string> sound = archive::ogg_milliseconds(bytes).and_then([&](std::uint64_t) {
      return archive::ogg_with_tags(std::move(bytes),
                                    [](std::string_view tag) { return plain_name(tag).starts_with("loop"); });
    });
    if (!sound) throw Failure{fmt::format("{} {}", name, sound.error().message)};
    media.sound = *std::move(sound);
    return media;
  });
}

Result<Adventure> with_imported(Adventure adventure, const std::vector<std::string>& names,
                                std::string bytes) {
  const auto shared = std::make_shared<const std::string>(std::move(bytes));
  for (const std::string& name : names) adventure.media[name] = shared;
  return catching([&] {
    archive::MediaTally tally;
    std::size_t size = 0;
    for (const auto& [name, file] : adventure.media) {
      tally.add(name, archive::media_kind_of(name), *file);
      size += file->size();
    }
    if (size > archive::largest_archive_megabytes << 20) {
      throw Failure{fmt::format("The adventure's pictures and sounds would pass the limit of {} MB.",
                                archive::largest_archive_megabytes)};
    }
    return std::move(adventure);
  });
}

}  // namespace delvewick::designer
