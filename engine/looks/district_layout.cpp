#include "engine/looks/district_layout.h"

namespace delvewick {

DistrictLayout read_district_layout(JsonNode /*node*/) { return {}; }

}  // namespace delvewick
