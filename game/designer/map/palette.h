#pragma once

#include <array>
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
  /// The key that takes it up, if it has one.
  std::string_view key;
  StrokeShape shape = StrokeShape::free;
};

struct BrushGroup {
  std::string_view title;
  std::vector<Swatch> swatches;
};

/// Every brush, tools first. The editor offers these, and the legend explains all but the tools.
std::vector<BrushGroup> all_brush_groups(const Looks& looks);

/// The same, but a brush that is among `old` too keeps its settings.
std::vector<BrushGroup> renewed_brush_groups(const std::vector<BrushGroup>& old, const Looks& looks);

/// It hangs the wall light of each cell's district, whatever its sample is.
inline constexpr std::string_view torch_brush_name = "torch";

/// The brushes that have keys, by name.
struct BrushKey {
  std::string_view key;
  std::string_view brush;
};
inline constexpr auto brush_keys = std::to_array<BrushKey>({{"B", "select an area"},
                                                            {"I", "pick up a brush"},
                                                            {"L", "link"},
                                                            {"X", "erase"},
                                                            {"F", "floor"},
                                                            {"K", "rock"},
                                                            {"O", "room"},
                                                            {"U", "wall"},
                                                            {"J", "closed door"},
                                                            {"T", "torch"},
                                                            {"P", "prop"}});

/// The brush's symbol, in a square of that many pixels.
Image icon_of(const Brush& brush, const Looks& looks, int side);

}  // namespace delvewick::designer
