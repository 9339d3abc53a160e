#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/hash.h"
#include "engine/looks/looks.h"

namespace delvewick::view {

/// Remembers the result of `district_of`, which allocates when a level names no district.
class DistrictChoice {
 public:
  const District& of(const Looks& looks, const Level& level) {
    std::uint64_t question = scramble(level.depth);
    const auto ask = [&](std::string_view text) { question = scramble(hash_bytes(text, question)); };
    ask(level.district);
    ask(level.theme);
    ask(level.seed);
    for (const District& district : looks.districts()) {
      ask(district.id);
      ask(district.theme);
    }
    if (question != question_) {
      question_ = question;
      const District& chosen = district_of(looks, level);
      index_ = chosen.id.empty() ? -1 : &chosen - looks.districts().data();
    }
    return index_ < 0 ? plain_district() : looks.districts()[index_];
  }

 private:
  std::optional<std::uint64_t> question_;
  std::ptrdiff_t index_ = -1;
};

}  // namespace delvewick::view
