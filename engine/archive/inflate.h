#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace delvewick::archive {

/// Zip holds bare Deflate data, and PNG wraps it in zlib's header.
enum class Wrapping : std::uint8_t { none, zlib };

/// How many bytes the data unpacks to, or nothing if it is damaged or cut. It stops soon after passing
/// `most`. The bytes are appended to `unpacked`, if that is given.
std::optional<std::size_t> inflate_at_most(std::string_view data, Wrapping wrapping, std::size_t most,
                                           std::string* unpacked = nullptr);

}  // namespace delvewick::archive
