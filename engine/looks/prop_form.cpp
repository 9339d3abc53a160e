#include "engine/looks/prop_form.h"

namespace delvewick {

PropForm read_prop_form(JsonNode /*node*/) { return {}; }

}  // namespace delvewick
