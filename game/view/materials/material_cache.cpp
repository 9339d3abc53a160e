#include "game/view/materials/material_cache.h"

#include <algorithm>

#include "game/view/materials/box_materials.h"

namespace delvewick::view {
namespace {

// A pack that gives a theme other textures is seen in the game's own districts too, in place of theirs.
DistrictLook with_packs_textures(const SearchPath& files, const District& district, std::string_view art) {
  DistrictLook look = *district.look;
  if (district.id.empty() || !files.find(fmt::format("districts/{}.json", district.id)).is_shipped)
    return look;
  const auto is_replaced = [&](const MaterialLook& material) {
    const bool is_own = material.texture.find('/') != std::string::npos;
    const std::string path = is_own ? material.texture : fmt::format("themes/{}/{}", art, material.texture);
    return (!is_own && art != district.theme) || !files.find(fmt::format("art/{}.png", path)).is_shipped ||
           !files.find(fmt::format("art/{}_relief.png", path)).is_shipped;
  };
  const MaterialLooks plain = plain_material_looks();
  for (const MaterialUse use : every<MaterialUse>()) {
    if (is_special_flat(use)) continue;
    if (std::ranges::any_of(plain[index_of(use)], is_replaced) &&
        std::ranges::none_of(look.variants(use), is_replaced))
      look.materials[index_of(use)] = plain[index_of(use)];
  }
  return look;
}

}  // namespace

void MaterialCache::set_painted_count(std::size_t count) {
  capacity_ = most_districts + count;
  while (entries_.size() > capacity_) entries_.pop_back();
}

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
  if (entries_.size() == capacity_) entries_.pop_back();
  return entries_.emplace_front(
      Entry{district.look, std::string{art},
            std::async(std::launch::async, DistrictMaterials::load, store_, std::string{art},
                       with_packs_textures(store_->files(), district, art), box_materials(looks, district))});
}

}  // namespace delvewick::view
