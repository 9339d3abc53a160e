#pragma once

#include <memory>

#include "engine/core/image.h"
#include "engine/core/search_path.h"
#include "game/view/input/view_input.h"
#include "game/view/stage/figure_size.h"

namespace delvewick::view {

/// Draws the dungeon as the party sees it. It loads pictures on demand, and detects changes to the level, its
/// doors and its features.
class DungeonView {
 public:
  /// Nothing is read yet.
  explicit DungeonView(const SearchPath& files);
  ~DungeonView();
  DungeonView(const DungeonView&) = delete;
  DungeonView& operator=(const DungeonView&) = delete;

  /// Starts to load a district's pictures, and the props, in the background, so that a first frame need not
  /// wait. The plain district takes its textures from `theme`.
  void prepare(const Looks& looks, const District& district, std::string_view theme);

  /// Fills `frame`, of any size, with opaque pixels. Fails, naming the file, if a theme texture is missing or
  /// damaged. A missing or damaged sprite is skipped, with one warning.
  Result<> draw(const ViewInput& input, Image& frame);

  /// Loads the monster's picture if need be.
  FigureSize size_of(std::string_view monster);

  /// The warnings since the last call.
  Warnings take_warnings();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace delvewick::view
