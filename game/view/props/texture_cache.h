#pragma once

#include <future>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "engine/core/search_path.h"
#include "game/view/props/trimmed_sprite.h"

namespace delvewick::view {

/// Caches the pictures of props and monsters. Each is read on first use, and its address then stays valid.
class TextureCache {
 public:
  explicit TextureCache(SearchPath files) : files_{std::move(files)} {}

  /// The first time, starts to read all the props in the background.
  void prepare();
  /// Takes those props in if they are ready.
  void collect();

  /// FOLDER/NAME.png, or FOLDER/NAME_VARIANT.png. Null, with a warning the first time, if it cannot be read.
  const TrimmedSprite* sprite(std::string_view folder, std::string_view name, std::string_view variant = {});

  /// A monster in that pose. One with no picture is drawn as a dark shape, so that it is never invisible.
  const TrimmedSprite& monster(std::string_view name, std::string_view pose);

  Warnings take_warnings() { return std::exchange(warnings_, {}); }

 private:
  using Sprites = std::map<std::string, std::optional<TrimmedSprite>>;

  static Sprites read_props(const SearchPath& files);

  SearchPath files_;
  Sprites sprites_;
  std::optional<TrimmedSprite> stand_in_;
  std::future<Sprites> coming_props_;
  bool props_sent_for_ = false;
  /// Kept so that looking a sprite up allocates nothing.
  std::string file_name_;
  Warnings warnings_;
};

}  // namespace delvewick::view
