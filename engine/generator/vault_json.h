#pragma once

#include "engine/core/json_writer.h"
#include "engine/generator/vault.h"

namespace delvewick::generator {

/// JSON that `read_vault` reads back as the same vault, apart from its name.
JsonValue vault_json(const Vault& vault);

}  // namespace delvewick::generator
