#include "engine/archive/png_chunks.h"

#include <algorithm>

#include "engine/archive/inflate.h"
#include "engine/archive/limits.h"

namespace delvewick::archive {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
/// A length and a type before the data, and a checksum after it.
constexpr std::size_t chunk_frame = 12;

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(0, 4)) value = value << 8 | static_cast<unsigned char>(byte);
  return value;
}

/// Calls `visit` with the type of each chunk and the whole of it.
template <class Visit>
Result<PngSize> walk_png(std::string_view bytes, const Visit& visit) {
  constexpr std::string_view header_start{"\0\0\0\rIHDR", 8};
  if (!bytes.starts_with(png_signature) || !bytes.substr(png_signature.size()).starts_with(header_start))
    return failure("is not a PNG picture");
  std::string_view rest = bytes.substr(png_signature.size());
  for (std::string_view type; type != "IEND";) {
    if (rest.size() < chunk_frame || big_endian(rest) > rest.size() - chunk_frame)
      return failure("is cut short");
    const bool is_first = type.empty();
    type = rest.substr(4, 4);
    if (type == "IHDR" && !is_first) return failure("is damaged: it has two sizes");
    const std::string_view chunk = rest.substr(0, chunk_frame + big_endian(rest));
    visit(type, chunk);
    rest.remove_prefix(chunk.size());
  }
  const PngSize size{big_endian(bytes.substr(16)), big_endian(bytes.substr(20))};
  if (std::max(size.width, size.height) > longest_picture_side) {
    return failure("is {}x{} pixels, past the limit of {} a side", size.width, size.height,
                   longest_picture_side);
  }
  return size;
}

}  // namespace

Result<PngSize> png_size(std::string_view bytes) {
  return walk_png(bytes, [](std::string_view, std::string_view) {});
}

Result<std::string> bare_png(std::string_view bytes) {
  std::string bare{png_signature};
  std::string pixels;
  const Result<PngSize> size = walk_png(bytes, [&](std::string_view type, std::string_view chunk) {
    if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT" || type == "IEND") bare += chunk;
    if (type == "IDAT") pixels += chunk.substr(8, chunk.size() - chunk_frame);
  });
  if (!size) return tl::unexpected{size.error()};
  // A pixel has at most 8 bytes. The margin is for the byte that starts each row, and for interlacing.
  const std::size_t most = (std::size_t{size->width} + 8) * (std::size_t{size->height} + 8) * 8;
  const auto unpacked = inflate_at_most(pixels, Wrapping::zlib, most);
  if (!unpacked || *unpacked > most) return failure("is damaged: its data does not match its size");
  return bare;
}

}  // namespace delvewick::archive
