#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/core/json_writer.h"
#include "engine/dungeon/level.h"
#include "engine/generator/vault.h"

namespace delvewick::designer {

/// Part of a level, as a vault file would draw it.
struct VaultPlan {
  std::vector<std::string> rows;
  /// The things that a vault file cannot represent, one phrase each.
  std::set<std::string> losses;

  std::vector<std::string> themes;
  int first_depth = 1;
  /// Set if the part has a boss and down stairs.
  std::string lair;
};

/// The entrances to `area` become the vault's doorways. If none is suitable, every side may have one.
VaultPlan vault_plan(const Level& level, Area area);

JsonValue vault_json(const VaultPlan& plan);

/// Reads the plan as the generator would, and returns the vault or the error.
Result<generator::Vault> vault_of(const VaultPlan& plan);

}  // namespace delvewick::designer
