#pragma once

#include <compare>
#include <string>

namespace delvewick {

/// A strongly typed string id, so that a key's id cannot be passed where a switch's is expected.
template <class Tag>
struct Id {
  std::string name;

  auto operator<=>(const Id&) const = default;
};

}  // namespace delvewick
