#pragma once

#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/looks/looks.h"
#include "game/designer/editing/brushes.h"

namespace delvewick::designer {

struct Swatch {
  std::string name;
  Brush brush;
  /// How to use it.
  std::string help;
};

struct BrushGroup {
  std::string_view title;
  std::vector<Swatch> swatches;
};

/// Every brush, tools first. The editor offers these, and the legend explains all but the tools.
std::vector<BrushGroup> all_brush_groups(const Looks& looks);

/// The same, but a brush that is among `old` too keeps its settings.
std::vector<BrushGroup> renewed_brush_groups(const std::vector<BrushGroup>& old, const Looks& looks);

/// The brush's symbol, in a square of that many pixels.
Image icon_of(const Brush& brush, const Looks& looks, int side);

}  // namespace delvewick::designer
