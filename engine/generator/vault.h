#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/dungeon/level.h"

namespace delvewick::generator {

/// docs/set-pieces.md says what each stands for.
inline constexpr std::string_view vault_marks = ".,>BMC$!FT^~dxsS*p";
/// Marks for cells that are not floor: water, lava, chasm, pillar and dais, in the order of `Dressing`, and
/// last whatever fills the district's basins.
inline constexpr std::string_view dressing_marks = "wlco=_";
/// Marks for the edges between cells, besides a space.
inline constexpr std::string_view edge_marks = "-|+'#\"";
/// From version 2: where a placement that names the vault goes.
inline constexpr char event_mark = 'E';
inline constexpr char pillar_mark = 'o';
inline constexpr char basin_mark = '_';

constexpr bool is_dressing_mark(char mark) { return dressing_marks.find(mark) != std::string_view::npos; }
constexpr bool is_built_in_mark(char mark) {
  return vault_marks.find(mark) != std::string_view::npos || is_dressing_mark(mark);
}
/// Neither takes `rock`, or `basin_mark`.
constexpr char mark_of(Dressing dressing) { return dressing_marks[index_of(dressing) - 1]; }
constexpr Dressing dressing_marked(char mark) { return static_cast<Dressing>(dressing_marks.find(mark) + 1); }

struct Legend;

/// A preset's `vaults` draws plain ones, and its `set_pieces` those that are dealt. A reserved one comes only
/// when a placement names it.
enum class VaultRole : std::uint8_t { plain, set_piece, reserved };
constexpr auto names_of(VaultRole) { return names("plain", "set_piece", "reserved"); }

/// Mirrored if asked, and then turned clockwise.
struct Orientation {
  /// The plan as it was drawn.
  Area box;
  int quarters = 0;
  bool is_mirrored = false;

  Cell moved(Cell cell) const;
  Direction turned(Direction side) const;
};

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

  VaultRole role = VaultRole::plain;
  /// Null in version 1. Its cells and sides are those of the plan as it was drawn.
  std::shared_ptr<const Legend> legend;
  Orientation orientation;
};

bool may_appear(const Vault& vault, std::string_view theme, int depth);

/// Turned clockwise by some quarters, after being mirrored if asked.
Vault oriented(const Vault& vault, int quarters, bool mirrored);

Vault read_vault(JsonNode root);
/// Gives a vault that has just been read its name, and its legend the private flags that go with that.
void name_vault(Vault& vault, std::string name);
/// The vault is named after its file.
Result<Vault> load_vault(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
