#pragma once

#include <vector>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

enum class RoomSize : std::uint8_t { small, medium, large };

struct SizeLimits {
  IntRange width;
  IntRange height;
};

SizeLimits limits_of(const Preset& preset, RoomSize size);

/// A room that has a size but no position yet.
struct RoomRequest {
  RoomSize size = RoomSize::small;
  int width = 0;
  int height = 0;
  std::optional<Vault> vault;
  /// Both with the room's north-west cell at 0,0. Only a hall that is no vault has its floor this early.
  std::optional<Hall> hall;
  Grid<bool> floor;
  /// Cells that must be floor whatever its outline.
  Area aisle;
  /// A hub needs doors all round, so it goes near the middle. What may be its wings go next to it.
  bool is_hub = false;
  bool is_wing = false;
  /// It is kept whole and bare for a stalker.
  bool is_den = false;

  const Puzzle* puzzle = nullptr;

  bool is_plain() const { return !vault && puzzle == nullptr; }
  int area() const { return width * height; }
};

/// Chooses the vaults, and shares an area budget among the other rooms. A lair, if there is one, comes
/// first, and then the rest from the largest down.
std::vector<RoomRequest> request_rooms(const LevelSpec& spec, int attempt, Random& random);

/// Shares more area among the rooms that are neither vaults nor halls, and among new ones.
void spend_more(std::vector<RoomRequest>& rooms, int area, const LevelSpec& spec, Random& random);

/// Whether the vault, turned if need be, is of a size that the preset allows a room.
bool suits_preset(const Vault& vault, const Preset& preset);

/// The smallest room allowed in that size class.
RoomRequest smallest_room(const Preset& preset, RoomSize size);

}  // namespace delvewick::generator
