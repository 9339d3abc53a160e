#include "engine/dungeon/shortcut.h"

#include <algorithm>
#include "engine/dungeon/progress_sets.h"

namespace delvewick {

bool has_shortcut(const Level& level) {
  return std::ranges::any_of(level.features, [](const Feature& feature) {
    const auto* lever = std::get_if<Switch>(&feature.kind);
    return lever != nullptr && lever->id.name == shortcut_switch;
  });
}

Progress full_progress_but_shortcut(const Level& level) {
  Progress progress = full_progress(level);
  progress.switches.erase({std::string{shortcut_switch}});
  return progress;
}

}  // namespace delvewick
