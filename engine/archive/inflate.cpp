#include "engine/archive/inflate.h"

#include <zlib.h>

#include <memory>

namespace delvewick::archive {

std::optional<std::size_t> inflate_at_most(std::string_view data, Wrapping wrapping, std::size_t most,
                                           std::string* unpacked) {
  z_stream stream{};
  if (inflateInit2(&stream, wrapping == Wrapping::zlib ? MAX_WBITS : -MAX_WBITS) != Z_OK) return std::nullopt;
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending{&stream, &inflateEnd};
  // zlib only reads its input.
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(data.data()));
  stream.avail_in = static_cast<uInt>(data.size());
  std::string block(std::size_t{1} << 16, '\0');
  std::size_t total = 0;
  for (int status = Z_OK; status != Z_STREAM_END && total <= most;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = static_cast<uInt>(block.size());
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
    const std::size_t count = block.size() - stream.avail_out;
    total += count;
    if (unpacked != nullptr) unpacked->append(block, 0, count);
  }
  return total;
}

}  // namespace delvewick::archive
