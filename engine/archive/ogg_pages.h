#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "engine/core/result.h"

// An Ogg Vorbis file, looked into without decoding it. An error says what the file is, as in "is cut short".
namespace delvewick::archive {

/// What the header of a whole page should state.
std::uint32_t ogg_page_checksum(std::string_view page);

/// How long it plays. A decoder does not stop at the length that the file states, so this is never less than
/// an eighth of what its packets could hold, which is the least that an encoder puts in them.
Result<std::uint64_t> ogg_milliseconds(std::string_view bytes);

/// With spaces in place of each tag that `keeps` refuses. A tag is "NAME=value".
Result<std::string> ogg_with_tags(std::string bytes, const std::function<bool(std::string_view tag)>& keeps);

}  // namespace delvewick::archive
