#include "game/view/materials/district_patches.h"

#include <algorithm>

namespace delvewick::view {

Result<> DistrictPatches::read(const ViewInput& input, MaterialCache& cache) {
  const Looks& looks = input.looks;
  const std::vector<std::string>& ids = input.level.painted_districts;
  numbers_ = input.level.district_map;
  let_go();
  // Ask for all before waiting for any, so that they are read together.
  for (std::size_t index = 0; index < std::min(ids.size(), patches_.size()); ++index) {
    const District* district = patches_[index].district = looks.find_district(ids[index]);
    if (district != nullptr) cache.prepare(looks, *district, looks.art_of(district->theme));
  }
  for (DistrictPatch& patch : patches_) {
    if (patch.district == nullptr) continue;
    const auto& materials = cache.get(looks, *patch.district, looks.art_of(patch.district->theme));
    if (!materials) return tl::unexpected{materials.error()};
    patch.materials = *materials;
    patch.decor = patch.district->decor;
  }
  return {};
}

const DistrictPatch* DistrictPatches::look_up(const Level& level, const GridWindow& window, Cell tile) const {
  constexpr std::array<Cell, 9> round{
      {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  for (const Cell offset : round) {
    const Cell cell = window.level_cell(tile + offset);
    if (!is_open_air(level, cell)) continue;
    const std::size_t number = numbers_.value_or(cell, 0);
    const bool is_painted =
        number > 0 && number <= patches_.size() && patches_[number - 1].materials != nullptr;
    return is_painted ? &patches_[number - 1] : nullptr;
  }
  return nullptr;
}

}  // namespace delvewick::view
