#include "game/view/materials/box_materials.h"

#include <algorithm>

#include "engine/looks/district_decor.h"

namespace delvewick::view {

std::vector<MaterialLook> box_materials(const Looks& looks, const District& district) {
  std::vector<MaterialLook> materials;
  for (const PropForm* form : forms_of(looks, district)) {
    for (const FormBox& box : form->boxes) {
      for (const MaterialLook& material : {box.side, box.top}) {
        if (std::ranges::find(materials, material) == materials.end()) materials.push_back(material);
      }
    }
  }
  return materials;
}

}  // namespace delvewick::view
