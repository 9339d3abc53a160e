#pragma once

#include <future>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "game/view/theme_textures.h"

namespace delvewick::view {

/// A sprite's picture without its clear margins, and its size in cells.
struct TrimmedSprite {
  raycaster::UprightTexture texture;
  float width = 0;
  float height = 0;
  /// How far above the floor the trimmed picture starts.
  float lift = 0;
};

/// Caches the pictures under `art`. Each is read on first use, and its address then stays valid.
class TextureCache {
 public:
  explicit TextureCache(SearchPath files) : files_{std::move(files)} {}

  /// Starts to read a theme in the background, and the first time all the props too.
  void prepare(std::string_view theme);
  /// Waits for the theme if it is still loading. Also collects any props that have finished loading.
  const Result<ThemeTextures>& theme(std::string_view name);

  /// FOLDER/NAME.png, or FOLDER/NAME_VARIANT.png. Null, with a warning the first time, if it cannot be read.
  const TrimmedSprite* sprite(std::string_view folder, std::string_view name, std::string_view variant = {});

  /// A monster in that pose. One with no picture is drawn as a dark shape, so that it is never invisible.
  const TrimmedSprite& monster(std::string_view name, std::string_view pose);

  Warnings take_warnings() { return std::exchange(warnings_, {}); }

 private:
  using Sprites = std::map<std::string, std::optional<TrimmedSprite>>;

  static Sprites read_props(const SearchPath& files);
  const std::shared_future<Result<ThemeTextures>>& start_reading(std::string_view theme);

  SearchPath files_;
  std::map<std::string, std::shared_future<Result<ThemeTextures>>, std::less<>> themes_;
  Sprites sprites_;
  std::optional<TrimmedSprite> stand_in_;
  std::future<Sprites> coming_props_;
  bool props_sent_for_ = false;
  /// Kept so that looking a sprite up allocates nothing.
  std::string file_name_;
  Warnings warnings_;
};

}  // namespace delvewick::view
