#include "engine/core/version.h"

namespace delvewick {

std::string_view program_version() { return DELVEWICK_VERSION; }

}  // namespace delvewick
