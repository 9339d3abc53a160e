#include "tools/sound/ogg_file.h"

#include <sndfile.h>

#include <algorithm>
#include <memory>

#include "engine/core/files.h"

namespace delvewick::sound {
namespace {

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

constexpr int ogg_vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
// Write in chunks, because libvorbis copies its input to the stack.
constexpr sf_count_t frames_at_once = 4096;

std::string source_comment(std::uint64_t hash) { return fmt::format("SOURCE_HASH={:016x}", hash); }

// An Ogg stream is only ever appended to, so the position is always its length.
SF_VIRTUAL_IO string_output() {
  const auto length = [](void* bytes) -> sf_count_t { return std::ssize(*static_cast<std::string*>(bytes)); };
  return {.get_filelen = length,
          .seek = [](sf_count_t, int, void*) -> sf_count_t { return -1; },
          .write =
              [](const void* from, sf_count_t count, void* bytes) {
                static_cast<std::string*>(bytes)->append(static_cast<const char*>(from), count);
                return count;
              },
          .tell = length};
}

}  // namespace

Result<std::string> encode_ogg(const Clip& clip, std::uint64_t source_hash, double quality) {
  std::string bytes;
  SF_VIRTUAL_IO output = string_output();
  SF_INFO format{.samplerate = sample_rate, .channels = static_cast<int>(clip.size()), .format = ogg_vorbis};
  SoundFile file{sf_open_virtual(&output, SFM_WRITE, &format, &bytes), sf_close};
  if (!file) return failure("cannot encode Ogg Vorbis: {}", sf_strerror(nullptr));
  sf_command(file.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
  sf_set_string(file.get(), SF_STR_COMMENT, source_comment(source_hash).c_str());

  Samples interleaved;
  for (std::size_t at = 0; at < clip.front().size(); ++at) {
    for (const Samples& side : clip) interleaved.push_back(side[at]);
  }
  const sf_count_t frames = std::ssize(clip.front());
  for (sf_count_t done = 0; done < frames; done += frames_at_once)
    sf_writef_double(file.get(), &interleaved[done * clip.size()], std::min(frames_at_once, frames - done));
  file.reset();  // writes the last page
  return bytes;
}

Result<Clip> load_ogg(const std::filesystem::path& path) {
  SF_INFO format{};
  const SoundFile file{sf_open(utf8_of(path).c_str(), SFM_READ, &format), sf_close};
  if (!file) return failure("{}: cannot be read: {}", utf8_of(path), sf_strerror(nullptr));
  if (format.format != ogg_vorbis) return failure("{}: not an Ogg Vorbis file", utf8_of(path));
  Clip clip(format.channels);
  Samples block(frames_at_once * clip.size());
  while (const sf_count_t count = sf_read_double(file.get(), block.data(), std::ssize(block))) {
    for (sf_count_t at = 0; at < count; ++at) clip[at % clip.size()].push_back(block[at]);
  }
  if (clip.front().empty() || std::ssize(clip.front()) != format.frames)
    return failure("{}: the sound is damaged", utf8_of(path));
  return clip;
}

bool is_baked_from(const std::filesystem::path& path, std::uint64_t source_hash) {
  const auto bytes = read_file(path);
  return bytes && bytes->find(source_comment(source_hash)) != std::string::npos;
}

}  // namespace delvewick::sound
