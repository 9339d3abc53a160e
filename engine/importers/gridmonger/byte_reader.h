#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick::importers {

/// Reads little-endian numbers and strings from the front of some bytes. Throws a Failure at their end.
class ByteReader {
 public:
  /// `what` names the bytes in that message.
  ByteReader(std::string_view bytes, std::string what) : bytes_{bytes}, what_{std::move(what)} {}

  bool is_empty() const { return bytes_.empty(); }

  std::string_view take(std::size_t count) {
    if (count > bytes_.size()) throw Failure{fmt::format("{} is cut short or damaged", what_)};
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
  }
  int byte() { return static_cast<std::uint8_t>(take(1).front()); }
  int word() {
    const int low = byte();
    return low | byte() << 8;
  }
  std::uint32_t double_word() {
    const auto low = static_cast<std::uint32_t>(word());
    return low | static_cast<std::uint32_t>(word()) << 16;
  }
  /// After its length in a word.
  std::string_view text() { return take(word()); }

 private:
  std::string_view bytes_;
  std::string what_;
};

}  // namespace delvewick::importers
