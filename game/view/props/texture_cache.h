#pragma once

#include <future>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "engine/core/search_path.h"
#include "game/view/props/trimmed_sprite.h"

namespace delvewick::view {

/// Caches the pictures of props and monsters. Each is read on first use. A prop's address then stays
/// valid, and a monster's until the next `collect`.
class TextureCache {
 public:
  /// Enough for four ranks in three poses. All of the monsters together would take over 300 MB.
  static constexpr std::size_t most_monster_pictures = 12;

  explicit TextureCache(SearchPath files) : files_{std::move(files)} {}

  /// Starts to read the props in the background, but for the files `left_out`. Call it once.
  void prepare(std::set<std::string> left_out);
  bool has_prepared() const { return props_sent_for_; }
  /// Takes those props in if they are ready, and lets go of the monsters that were drawn longest ago.
  void collect();

  /// FOLDER/NAME.png, or FOLDER/NAME_VARIANT.png. Null, with a warning the first time, if it cannot be read.
  const TrimmedSprite* sprite(std::string_view folder, std::string_view name, std::string_view variant = {});

  /// A monster in that pose. One with no picture is drawn as a dark shape, so that it is never invisible.
  const TrimmedSprite& monster(std::string_view name, std::string_view pose);

  std::size_t monster_pictures_held() const { return monster_uses_.size(); }
  Warnings take_warnings() { return std::exchange(warnings_, {}); }

 private:
  using Sprites = std::map<std::string, std::optional<TrimmedSprite>>;

  static Sprites read_props(const SearchPath& files, const std::set<std::string>& left_out);

  SearchPath files_;
  Sprites sprites_;
  /// For each monster's picture, how many calls to `collect` came before its last use.
  std::map<std::string, std::int64_t> monster_uses_;
  std::int64_t collections_ = 0;
  std::optional<TrimmedSprite> stand_in_;
  std::future<Sprites> coming_props_;
  bool props_sent_for_ = false;
  /// Kept so that looking a sprite up allocates nothing.
  std::string file_name_;
  Warnings warnings_;
};

}  // namespace delvewick::view
