#pragma once

#include "game/rules/queries/items.h"

namespace delvewick::sim {

/// What the item does when used, if the party knows. Otherwise null.
inline const game::Power* known_use(const game::Content& content, const game::Item& item) {
  const std::optional<game::Power>& use = content.items[item.kind].use;
  return use && !is_disguised(content, item) ? &*use : nullptr;
}

}  // namespace delvewick::sim
