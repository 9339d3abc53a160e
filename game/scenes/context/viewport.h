#pragma once

#include <filesystem>
#include <optional>

#include "engine/platform/canvas.h"
#include "game/scenes/settings/settings.h"
#include "game/view/art_check.h"
#include "game/view/dungeon_view.h"

namespace delvewick::scenes {

/// Puts the first-person view on the screen, at the player's render scale and brightness.
class Viewport {
 public:
  Viewport(const std::filesystem::path& assets, const std::filesystem::path& mod_art)
      : assets_{assets}, mod_art_{mod_art}, view_{std::in_place, assets, mod_art} {}

  /// Asks for a theme's art to be loaded in the background, once there is a picture on the screen.
  void prepare(std::string_view theme) { wanted_theme_ = theme; }
  /// Call after painting a frame.
  void begin_preparing();
  /// Forgets every picture, so that each is read from its file again.
  void reload() { view_.emplace(assets_, mod_art_); }
  void draw(platform::Canvas& canvas, platform::Rect area, view::ViewInput view_input,
            const Settings& settings);

  view::ArtCheck art_check() const { return view::ArtCheck{assets_, mod_art_}; }

  /// The last frame, made small for a save.
  Image thumbnail() const;

  /// What has gone wrong since the last call. Each is reported once.
  Warnings take_problems();

 private:
  std::filesystem::path assets_;
  std::filesystem::path mod_art_;
  std::optional<view::DungeonView> view_;
  std::string wanted_theme_;
  Image frame_;
  platform::Texture texture_;
  std::string last_error_;
  Warnings problems_;
};

}  // namespace delvewick::scenes
