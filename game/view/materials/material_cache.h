#pragma once

#include <future>
#include <list>
#include <memory>
#include <string>
#include <string_view>

#include "engine/looks/looks.h"
#include "game/view/materials/district_materials.h"

namespace delvewick::view {

/// Holds the materials of the districts that were last drawn or prepared, and lets go of the rest.
class MaterialCache {
 public:
  /// The one being drawn, and the likeliest next. Each takes about 100 MB.
  static constexpr std::size_t most_districts = 2;

  explicit MaterialCache(SearchPath files) : store_{std::make_shared<TextureStore>(std::move(files))} {}

  /// Makes room for that many more, which the level being drawn has painted on it.
  void set_painted_count(std::size_t count);

  /// Starts to read a district in the background, with the textures of art/themes/ART.
  void prepare(const Looks& looks, const District& district, std::string_view art) {
    entry_for(looks, district, art);
  }
  /// Waits for it if it is still being read.
  const Result<std::shared_ptr<DistrictMaterials>>& get(const Looks& looks, const District& district,
                                                        std::string_view art) {
    return entry_for(looks, district, art).materials.get();
  }

 private:
  struct Entry {
    std::shared_ptr<const DistrictLook> look;
    std::string art;
    std::shared_future<Result<std::shared_ptr<DistrictMaterials>>> materials;
  };

  const Entry& entry_for(const Looks& looks, const District& district, std::string_view art);

  std::shared_ptr<TextureStore> store_;
  std::size_t capacity_ = most_districts;
  /// The most recently used comes first.
  std::list<Entry> entries_;
};

}  // namespace delvewick::view
