#include "engine/platform/window_placement.h"

#include <algorithm>

namespace delvewick::platform {

DesktopArea place_window(PixelSize wanted, DesktopArea usable, WindowFrame frame) {
  const int room_across = usable.width - frame.left - frame.right;
  const int room_down = usable.height - frame.top - frame.bottom;
  // X11 reports zero usable space for a display that is outside its work area.
  if (room_across <= 0 || room_down <= 0) return {usable.x, usable.y, wanted.width, wanted.height};
  const int width = std::min(wanted.width, room_across);
  const int height = std::min(wanted.height, room_down);
  return {usable.x + frame.left + (room_across - width) / 2, usable.y + frame.top + (room_down - height) / 2,
          width, height};
}

}  // namespace delvewick::platform
