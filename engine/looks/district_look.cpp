#include "engine/looks/district_look.h"

namespace delvewick {

DistrictLook read_district_look(JsonNode /*node*/) { return {}; }

}  // namespace delvewick
