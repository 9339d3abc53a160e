#pragma once

#include <future>
#include <list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/search_path.h"
#include "engine/looks/looks.h"
#include "engine/looks/prop_form.h"
#include "game/view/props/trimmed_sprite.h"

namespace delvewick::view {

/// The pictures of forms, kept for the district in use and the last that was used or prepared.
class FormPictures {
 public:
  static constexpr std::size_t most_districts = 2;

  explicit FormPictures(SearchPath files) : files_{std::move(files)} {}

  /// Starts to read the pictures of the district's own props and decor in the background.
  void prepare(const Looks& looks, const District& district);
  /// Waits for those if they are still loading. Pictures found for another district may then be let go.
  void use(const District& district);
  /// The same for a level with painted districts, whose pictures are kept besides.
  void use(const Looks& looks, const District& district, std::span<const District* const> painted);
  /// Reads it if need be. Null, with a warning the first time, if it cannot be read. Call `use` first.
  const TrimmedSprite* find(const FormPicture& picture);

  std::size_t pictures_held() const;
  Warnings take_warnings() { return std::exchange(warnings_, {}); }

 private:
  using Sprites = std::map<FormPicture, std::optional<TrimmedSprite>>;
  struct Shelf {
    std::string district;
    Sprites sprites;
    std::future<Sprites> coming;
  };

  /// Makes it the latest.
  Shelf& shelf_of(const District& district);

  SearchPath files_;
  /// The latest comes first.
  std::list<Shelf> shelves_;
  Shelf* in_use_ = nullptr;
  std::vector<Shelf*> painted_;
  std::size_t painted_count_ = 0;
  Warnings warnings_;
};

}  // namespace delvewick::view
