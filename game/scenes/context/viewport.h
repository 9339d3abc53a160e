#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/platform/canvas.h"
#include "game/scenes/context/adaptive_scale.h"
#include "game/scenes/settings/settings.h"
#include "game/view/art_check.h"
#include "game/view/dungeon_view.h"

namespace delvewick::scenes {

/// Puts the first-person view on the screen, at the player's render scale and brightness.
class Viewport {
 public:
  /// It shares what `art_check` has read.
  Viewport(SearchPath files, view::ArtCheck art_check)
      : files_{std::move(files)}, art_check_{std::move(art_check)}, view_{std::in_place, files_} {}

  /// Asks for a district's art to be loaded in the background, once there is a picture on the screen.
  void prepare(const District& district, std::string_view theme);
  /// Call after painting a frame.
  void begin_preparing(const Looks& looks);
  /// Forgets every picture, so that each is read from its file again.
  void reload() { view_.emplace(files_); }
  const SearchPath& files() const { return files_; }
  void set_files(SearchPath files) {
    files_ = std::move(files);
    reload();
  }
  void draw(platform::Canvas& canvas, platform::Rect area, view::ViewInput view_input,
            const Settings& settings);

  view::FigureSize size_of(std::string_view monster) { return view_->size_of(monster); }

  view::ArtCheck art_check(SearchPath files) const { return art_check_.over(std::move(files)); }

  /// The last frame, made small for a save.
  Image thumbnail() const;

  /// What has gone wrong since the last call. Each is reported once.
  Warnings take_problems();

 private:
  SearchPath files_;
  view::ArtCheck art_check_;
  std::optional<view::DungeonView> view_;
  /// With their themes.
  std::vector<std::pair<District, std::string>> wanted_districts_;
  AdaptiveScale adaptive_scale_;
  Image frame_;
  platform::Texture texture_;
  std::string last_error_;
  Warnings problems_;
};

}  // namespace delvewick::scenes
