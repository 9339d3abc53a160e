#include "engine/looks/district_decor.h"

namespace delvewick {

DistrictDecor read_district_decor(JsonNode /*node*/) { return {}; }

}  // namespace delvewick
