#pragma once

#include <optional>

#include "game/designer/area/map_tool.h"

namespace delvewick::designer {

/// What the map's tools remember.
struct AreaTools {
  /// The selected rectangle of the shown level, always inside its borders.
  std::optional<Area> selection;
  std::optional<MapTool> armed;
};

}  // namespace delvewick::designer
