#pragma once

#include "engine/platform/window.h"

namespace delvewick::platform {

/// A rectangle on the desktop, in the units in which the system places windows.
struct DesktopArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const DesktopArea&) const = default;
};

/// What the system draws around a window. The title bar is at the top.
struct WindowFrame {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;
};

/// The client area of a window that is as close to `wanted` as fits, frame included, centred in the `usable`
/// part of the display.
DesktopArea place_window(PixelSize wanted, DesktopArea usable, WindowFrame frame);

}  // namespace delvewick::platform
