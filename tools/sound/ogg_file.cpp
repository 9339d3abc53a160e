#include "tools/sound/ogg_file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisenc.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>

#include "engine/core/files.h"

namespace delvewick::sound {
namespace {

constexpr float vorbis_quality = 0.4F;
constexpr std::size_t frames_at_once = 4096;

std::string source_comment(std::uint64_t hash) { return fmt::format("SOURCE_HASH={:016x}", hash); }

void append_pages(std::string& bytes, ogg_stream_state& stream) {
  for (ogg_page page; ogg_stream_flush(&stream, &page) != 0;) {
    bytes.append(page.header, page.header + page.header_len);
    bytes.append(page.body, page.body + page.body_len);
  }
}

void write_headers(vorbis_dsp_state& encoder, ogg_stream_state& stream, std::uint64_t source_hash) {
  vorbis_comment comments;
  vorbis_comment_init(&comments);
  vorbis_comment_add(&comments, source_comment(source_hash).c_str());
  ogg_packet identity;
  ogg_packet notes;
  ogg_packet codebooks;
  vorbis_analysis_headerout(&encoder, &comments, &identity, &notes, &codebooks);
  for (ogg_packet* packet : {&identity, &notes, &codebooks}) ogg_stream_packetin(&stream, packet);
  vorbis_comment_clear(&comments);
}

void write_samples(vorbis_dsp_state& encoder, ogg_stream_state& stream, const Clip& clip) {
  vorbis_block block;
  vorbis_block_init(&encoder, &block);
  // Writing no frames tells the encoder that the sound has ended.
  for (std::size_t done = 0, count = 1; count > 0; done += count) {
    count = std::min(frames_at_once, clip.front().size() - done);
    float** buffers = vorbis_analysis_buffer(&encoder, frames_at_once);
    for (std::size_t side = 0; side < clip.size(); ++side) {
      for (std::size_t at = 0; at < count; ++at)
        buffers[side][at] = static_cast<float>(clip[side][done + at]);
    }
    vorbis_analysis_wrote(&encoder, static_cast<int>(count));
    while (vorbis_analysis_blockout(&encoder, &block) == 1) {
      ogg_packet packet;
      vorbis_analysis(&block, &packet);
      ogg_stream_packetin(&stream, &packet);
    }
  }
  vorbis_block_clear(&block);
}

std::size_t take_bytes(void* into, std::size_t size, std::size_t count, void* source) {
  auto& unread = *static_cast<std::string_view*>(source);
  const std::size_t taken = unread.copy(static_cast<char*>(into), size * count);
  unread.remove_prefix(taken);
  return taken / size;
}

}  // namespace

Result<std::string> encode_ogg(const Clip& clip, std::uint64_t source_hash) {
  vorbis_info format;
  vorbis_info_init(&format);
  if (vorbis_encode_init_vbr(&format, static_cast<int>(clip.size()), sample_rate, vorbis_quality) != 0)
    return failure("Vorbis cannot encode {} channels", clip.size());
  vorbis_dsp_state encoder;
  vorbis_analysis_init(&encoder, &format);
  ogg_stream_state stream;
  ogg_stream_init(&stream, 1);
  std::string bytes;
  write_headers(encoder, stream, source_hash);
  append_pages(bytes, stream);
  write_samples(encoder, stream, clip);
  append_pages(bytes, stream);
  ogg_stream_clear(&stream);
  vorbis_dsp_clear(&encoder);
  vorbis_info_clear(&format);
  return bytes;
}

Result<Clip> load_ogg(const std::filesystem::path& path) {
  const auto bytes = read_file(path);
  if (!bytes) return tl::unexpected{bytes.error()};
  std::string_view unread = *bytes;
  OggVorbis_File file;
  if (ov_open_callbacks(&unread, &file, nullptr, 0, {.read_func = take_bytes}) != 0)
    return failure("{}: not an Ogg Vorbis file", utf8_of(path));
  Clip clip(ov_info(&file, -1)->channels);
  float** buffers = nullptr;
  long count = 0;
  while ((count = ov_read_float(&file, &buffers, frames_at_once, nullptr)) > 0) {
    const auto sides = std::min<std::size_t>(clip.size(), ov_info(&file, -1)->channels);
    for (std::size_t side = 0; side < sides; ++side)
      clip[side].insert(clip[side].end(), buffers[side], buffers[side] + count);
  }
  ov_clear(&file);
  if (count < 0 || clip.front().empty() || clip.front().size() != clip.back().size())
    return failure("{}: the sound is damaged", utf8_of(path));
  return clip;
}

bool is_baked_from(const std::filesystem::path& path, std::uint64_t source_hash) {
  const auto bytes = read_file(path);
  return bytes && bytes->find(source_comment(source_hash)) != std::string::npos;
}

}  // namespace delvewick::sound
