#include "engine/archive/ogg_pages.h"

#include <algorithm>
#include <array>
#include <vector>

namespace delvewick::archive {
namespace {

// Places in a page's header.
constexpr std::size_t granule_at = 6;
constexpr std::size_t serial_at = 14;
constexpr std::size_t checksum_at = 22;
constexpr std::size_t segment_count_at = 26;
constexpr std::size_t page_header_size = 27;

std::uint64_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
  if (at > bytes.size() || count > bytes.size() - at) throw Failure{"is cut short"};
  std::uint64_t value = 0;
  while (count-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[at + count]);
  return value;
}

struct ByteRange {
  std::size_t start = 0;
  std::size_t size = 0;
};

struct OggStream {
  /// Its first two packets.
  std::string identity;
  std::string tags;
  /// Where the second lies in the file, and the pages that it lies on.
  std::vector<ByteRange> tag_pieces;
  std::vector<ByteRange> tag_pages;
  std::uint64_t packets = 0;
  std::uint64_t stated_samples = 0;
  std::size_t end = 0;
};

void read_page(std::string_view bytes, OggStream& stream) {
  const std::string_view rest = bytes.substr(stream.end);
  const std::string_view sizes = rest.substr(page_header_size, little_endian(rest, segment_count_at, 1));
  std::size_t size = page_header_size + little_endian(rest, segment_count_at, 1);
  const bool may_hold_tags = stream.packets <= 1;
  for (const char byte : sizes) {
    const std::size_t length = static_cast<unsigned char>(byte);
    if (size + length > rest.size()) throw Failure{"is cut short"};
    if (stream.packets == 0) stream.identity += rest.substr(size, length);
    if (stream.packets == 1 && length > 0) {
      stream.tags += rest.substr(size, length);
      stream.tag_pieces.push_back({stream.end + size, length});
    }
    size += length;
    if (length < 255) ++stream.packets;
  }
  if (size > rest.size()) throw Failure{"is cut short"};
  if (ogg_page_checksum(rest.substr(0, size)) != little_endian(rest, checksum_at, 4))
    throw Failure{"is damaged: a checksum in it is wrong"};
  if (little_endian(rest, serial_at, 4) != little_endian(bytes, serial_at, 4))
    throw Failure{"holds more than one stream"};
  // A page on which no packet ends states -1.
  if (const std::uint64_t granule = little_endian(rest, granule_at, 8); granule >> 63 == 0)
    stream.stated_samples = std::max(stream.stated_samples, granule);
  if (may_hold_tags) stream.tag_pages.push_back({stream.end, size});
  stream.end += size;
}

/// The encoder's name, and then each tag.
std::vector<ByteRange> tags_in(std::string_view packet) {
  constexpr std::uint64_t most_tags = 1000;
  std::vector<ByteRange> tags;
  std::size_t at = 7;
  const auto read_one = [&] {
    const std::uint64_t size = little_endian(packet, at, 4);
    if (size > packet.size() - at - 4) throw Failure{"is damaged: a tag in it is cut short"};
    tags.push_back({at + 4, size});
    at += 4 + size;
  };
  read_one();
  const std::uint64_t count = little_endian(packet, at, 4);
  if (count > most_tags) throw Failure{fmt::format("has more than {} tags", most_tags)};
  at += 4;
  while (tags.size() <= count) read_one();
  return tags;
}

OggStream read_ogg(std::string_view bytes) {
  OggStream stream;
  while (bytes.substr(stream.end).starts_with("OggS")) {
    if (bytes.size() - stream.end < page_header_size) throw Failure{"is cut short"};
    read_page(bytes, stream);
  }
  if (!stream.identity.starts_with("\1vorbis") || !stream.tags.starts_with("\3vorbis"))
    throw Failure{"is not an Ogg Vorbis sound"};
  // Taggers leave their own data at the end, but a decoder would look through it for more pages.
  if (bytes.find("OggS", stream.end) != std::string_view::npos) throw Failure{"is damaged between two pages"};
  tags_in(stream.tags);
  return stream;
}

}  // namespace

// Ogg's CRC runs from the other end of each byte than zlib's.
std::uint32_t ogg_page_checksum(std::string_view page) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> remainders{};
    for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
      std::uint32_t value = byte << 24;
      for (int bit = 0; bit < 8; ++bit) value = value << 1 ^ (value >> 31) * 0x04c11db7;
      remainders[byte] = value;
    }
    return remainders;
  }();
  std::uint32_t sum = 0;
  for (const std::string_view part :
       {page.substr(0, checksum_at), std::string_view{"\0\0\0\0", 4}, page.substr(checksum_at + 4)}) {
    for (const char byte : part) sum = sum << 8 ^ table[sum >> 24 ^ static_cast<unsigned char>(byte)];
  }
  return sum;
}

Result<std::uint64_t> ogg_milliseconds(std::string_view bytes) {
  return catching([&] {
    constexpr std::uint64_t most_channels = 8;
    constexpr std::uint64_t highest_rate = 192000;
    constexpr std::uint64_t header_packets = 3;
    const OggStream stream = read_ogg(bytes);
    const std::uint64_t channels = little_endian(stream.identity, 11, 1);
    const std::uint64_t rate = little_endian(stream.identity, 12, 4);
    if (channels == 0 || channels > most_channels || rate == 0 || rate > highest_rate) {
      throw Failure{fmt::format("has {} channels at {} Hz, past the limit of {} at {} Hz", channels, rate,
                                most_channels, highest_rate)};
    }
    // A packet gives at most half of a long block.
    const std::uint64_t long_block = std::uint64_t{1} << (little_endian(stream.identity, 28, 1) >> 4);
    const std::uint64_t least = (std::max(stream.packets, header_packets) - header_packets) * long_block / 16;
    return std::clamp(stream.stated_samples, least, std::uint64_t{1} << 50) * 1000 / rate;
  });
}

Result<std::string> ogg_with_tags(std::string bytes, const std::function<bool(std::string_view tag)>& keeps) {
  return catching([&] {
    OggStream stream = read_ogg(bytes);
    const std::vector<ByteRange> tags = tags_in(stream.tags);
    // Blanked in place, so that no page changes its length.
    for (std::size_t index = 1; index < tags.size(); ++index) {
      const auto [start, size] = tags[index];
      if (!keeps(std::string_view{stream.tags}.substr(start, size)))
        stream.tags.replace(start, size, size, ' ');
    }
    std::size_t done = 0;
    for (const auto [start, size] : stream.tag_pieces) {
      bytes.replace(start, size, stream.tags, done, size);
      done += size;
    }
    for (const auto [start, size] : stream.tag_pages) {
      const std::uint32_t sum = ogg_page_checksum(std::string_view{bytes}.substr(start, size));
      for (std::size_t byte = 0; byte < 4; ++byte)
        bytes[start + checksum_at + byte] = static_cast<char>(sum >> 8 * byte);
    }
    bytes.resize(stream.end);
    return std::move(bytes);
  });
}

}  // namespace delvewick::archive
