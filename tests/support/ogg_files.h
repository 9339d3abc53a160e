#pragma once

#include <string>

#include "engine/archive/ogg_pages.h"

namespace delvewick {

/// With the right checksum on each whole page. Other bytes stay as they are.
inline std::string with_ogg_checksums(std::string bytes) {
  const auto at = [&](std::size_t place) -> std::size_t {
    return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
  };
  for (std::size_t page = bytes.find("OggS"); page != std::string::npos;
       page = bytes.find("OggS", page + 1)) {
    std::size_t size = 27 + at(page + 26);
    for (std::size_t segment = 0; segment < at(page + 26); ++segment) size += at(page + 27 + segment);
    if (page + size > bytes.size()) break;
    const std::uint32_t sum = archive::ogg_page_checksum(std::string_view{bytes}.substr(page, size));
    for (std::size_t byte = 0; byte < 4; ++byte) bytes[page + 22 + byte] = static_cast<char>(sum >> 8 * byte);
  }
  return bytes;
}

}  // namespace delvewick
