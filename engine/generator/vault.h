#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/dungeon/level.h"

namespace delvewick::generator {

/// An authored room. Its plan is a small level, with places marked for the generator to fill.
struct Vault {
  std::string name;
  /// Where it may appear; anywhere if there are none.
  std::vector<std::string> themes;
  int first_depth = 1;
  /// The boss whose lair it is, "any" for a lair that suits them all, or empty.
  std::string lair;

  Maze maze;
  /// One letter a cell, as docs/level-format.md lists them.
  Grid<char> marks;
};

/// Turned clockwise by some quarters, after being mirrored if asked.
Vault oriented(const Vault& vault, int quarters, bool mirrored);

Vault read_vault(JsonNode root);
/// The vault is named after its file.
Result<Vault> load_vault(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
