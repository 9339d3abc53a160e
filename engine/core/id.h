#pragma once

#include <compare>
#include <string>

namespace delvewick {

/// A name that refers to one sort of thing, so that a key's cannot be passed for a switch's.
template <class Tag>
struct Id {
  std::string name;

  auto operator<=>(const Id&) const = default;
};

}  // namespace delvewick
