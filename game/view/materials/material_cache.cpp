#include "game/view/materials/material_cache.h"

#include <algorithm>

#include "game/view/materials/box_materials.h"

namespace delvewick::view {

const MaterialCache::Entry& MaterialCache::entry_for(const Looks& looks, const District& district,
                                                     std::string_view art) {
  // A look that was read again, as the workbench does, has another address but the same textures.
  const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.art == art && (entry.look == district.look || *entry.look == *district.look);
  });
  if (known != entries_.end()) {
    known->look = district.look;
    entries_.splice(entries_.begin(), entries_, known);
    return entries_.front();
  }
  if (entries_.size() == most_districts) entries_.pop_back();
  return entries_.emplace_front(
      Entry{district.look, std::string{art},
            std::async(std::launch::async, DistrictMaterials::load, store_, std::string{art}, *district.look,
                       box_materials(looks, district))});
}

}  // namespace delvewick::view
