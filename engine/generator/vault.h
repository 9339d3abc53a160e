#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/dungeon/level.h"

namespace delvewick::generator {

/// docs/level-format.md says what each stands for.
inline constexpr std::string_view vault_marks = ".,>BMC$!FT^~dxsS*p";
/// Marks for cells that are not floor: water, lava, chasm, pillar and dais, in the order of `Dressing`, and
/// last whatever fills the district's basins.
inline constexpr std::string_view dressing_marks = "wlco=_";
inline constexpr char pillar_mark = 'o';
inline constexpr char basin_mark = '_';

constexpr bool is_dressing_mark(char mark) { return dressing_marks.find(mark) != std::string_view::npos; }
/// Neither takes `rock`, or `basin_mark`.
constexpr char mark_of(Dressing dressing) { return dressing_marks[index_of(dressing) - 1]; }
constexpr Dressing dressing_marked(char mark) { return static_cast<Dressing>(dressing_marks.find(mark) + 1); }

/// An authored room. Its plan is a small level, with places marked for the generator to fill.
struct Vault {
  std::string name;
  /// Where it may appear; anywhere if there are none.
  std::vector<std::string> themes;
  int first_depth = 1;
  /// The boss whose lair it is, "any" for a lair that suits them all, or empty.
  std::string lair;

  Maze maze;
  /// One letter a cell, from `vault_marks` or `dressing_marks`, or a space for rock.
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
