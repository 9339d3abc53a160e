#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/names.h"

namespace delvewick::generator {

/// A way in which a level's loops are put to use. A level file lists the ids of its own in `patterns`.
enum class Pattern : std::uint8_t {
  glimpse,
  two_ways,
  round_trip,
  drop,
  changed_way,
  hub,
  two_doors,
  portal,
  key_chain,
};
constexpr auto names_of(Pattern) {
  return names("glimpse", "two_ways", "round_trip", "drop", "changed_way", "hub", "two_doors", "portal",
               "key_chain");
}

/// One sentence for designers, or empty if there is no pattern with that id.
std::string_view explain_pattern(std::string_view id);

}  // namespace delvewick::generator
