#pragma once

#include "engine/core/json_writer.h"
#include "engine/generator/vault.h"

namespace delvewick::generator {

/// A file that `read_vault` reads as the same vault, but for its name.
JsonValue vault_json(const Vault& vault);

}  // namespace delvewick::generator
