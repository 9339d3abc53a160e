#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/dungeon/level.h"

namespace delvewick::generator {

/// docs/level-format.md says what each stands for.
inline constexpr std::string_view vault_marks = ".,>BMC$!FT^~dxsS*p";

/// An authored room. Its plan is a small level, with places marked for the generator to fill.
struct Vault {
  std::string name;
  /// Where it may appear; anywhere if there are none.
  std::vector<std::string> themes;
  int first_depth = 1;
  /// The boss whose lair it is, "any" for a lair that suits them all, or empty.
  std::string lair;

  Maze maze;
  /// One letter a cell, from `vault_marks`, or a space for rock.
  Grid<char> marks;
  /// The sides of its border that may become doors.
  std::vector<EdgeId> doorways;
};

/// Turned clockwise by some quarters, after being mirrored if asked.
Vault oriented(const Vault& vault, int quarters, bool mirrored);

Vault read_vault(JsonNode root);
/// The vault is named after its file.
Result<Vault> load_vault(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
