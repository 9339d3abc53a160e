#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/result.h"

// A PNG file, looked into without decoding it. An error says what the file is, as in "is cut short".
namespace delvewick::archive {

struct PngSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

/// Also checks that the file is whole, and each side within the limit.
Result<PngSize> png_size(std::string_view bytes);

/// The same pixels with nothing else: no text, times, profiles or editor's data, which may be personal and
/// which a decoder would unpack. Refuses data that unpacks to far more than its pixels.
Result<std::string> bare_png(std::string_view bytes);

}  // namespace delvewick::archive
