#include "engine/dungeon/shortcut.h"

#include <algorithm>

namespace delvewick {

bool has_shortcut(const Level& level) {
  return std::ranges::any_of(level.features, [](const Feature& feature) {
    const auto* lever = std::get_if<Switch>(&feature.kind);
    return lever != nullptr && lever->id.name == shortcut_switch;
  });
}

}  // namespace delvewick
