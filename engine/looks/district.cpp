#include "engine/looks/district.h"

#include "engine/looks/district_decor.h"
#include "engine/looks/district_layout.h"
#include "engine/looks/district_look.h"

namespace delvewick {

District with_default_blocks(District district) {
  if (!district.layout) district.layout = std::make_shared<const DistrictLayout>();
  if (!district.look) district.look = std::make_shared<const DistrictLook>();
  if (!district.decor) district.decor = std::make_shared<const DistrictDecor>();
  return district;
}

const District& plain_district() {
  static const District plain = with_default_blocks({});
  return plain;
}

}  // namespace delvewick
