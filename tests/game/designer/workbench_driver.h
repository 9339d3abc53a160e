#pragma once

#include <string_view>

#include "game/designer/commands/workspace.h"
#include "game/designer/designer.h"
#include "game/scenes/context/app_context.h"
#include "tests/support/test_files.h"

namespace delvewick::designer {

/// Drives the whole program through SDL's event queue, in an invisible window.
class WorkbenchDriver {
 public:
  /// Pass `user_folder` to simulate a second window or a restart for the same user.
  explicit WorkbenchDriver(platform::PixelSize size = {1280, 720},
                           const std::filesystem::path& user_folder = {});

  scenes::AppContext& context() { return app_.context(); }
  Workspace& workspace() { return designer_.workspace(); }
  Workbench& workbench() { return workspace().workbench; }
  const ScratchFolder& folder() const { return folder_; }
  bool has_quit() { return context().scenes.top() == nullptr; }

  /// Presses and releases a key such as "Return" or "Ctrl+Z" between two frames, then runs one frame.
  void tap(std::string_view key);
  void type(std::string_view text);
  void drop(const std::filesystem::path& file);
  void close_window();
  /// These places are on the map, in cells.
  void drag(Point from, Point to);
  void click(Point at) { drag(at, at); }
  /// These are in the window's pixels.
  void click_pixel(Point pixel);
  /// Moves from `from` by `step` until a click hits a text field, and returns that position.
  Point click_field(Point from, Point step);
  void wait(double seconds);
  Image look();

 private:
  void point_at(Point place, std::uint32_t event_type);
  static void point_at_pixel(Point pixel, std::uint32_t event_type);
  void pass_frame();

  ScratchFolder folder_;
  scenes::App app_;
  Designer designer_{app_};
};

}  // namespace delvewick::designer
