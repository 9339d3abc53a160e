#pragma once

#include <optional>
#include <span>

#include "engine/generator/draft/draft.h"

// Finding free cells and walls for features.
namespace delvewick::generator {

/// Other teleporters have this colour only once the rest are used.
inline constexpr TeleporterColor shortcut_color = TeleporterColor::purple;

/// A random choice for which `suits` holds, if there is one.
template <class Choice, class Suits>
std::optional<Choice> pick_where(const std::vector<Choice>& choices, Random& random, const Suits& suits) {
  const int count = static_cast<int>(choices.size());
  // A few uniform draws nearly always succeed. The scan after them is biased, but always finds a match if
  // there is one.
  for (int draws = std::min(count, 12); draws > 0; --draws) {
    if (const Choice& choice = random.pick(choices); suits(choice)) return choice;
  }
  const int first = random.below(count);
  for (int index = first; index < first + count; ++index) {
    if (const Choice& choice = choices[index < count ? index : index - count]; suits(choice)) return choice;
  }
  return std::nullopt;
}

/// Room floor with nothing on it, clear of the doors.
inline bool is_free_room_cell(const Draft& draft, Cell cell) {
  const CellInfo& info = draft[cell];
  return info.ground == Ground::room && !info.taken && !info.is_threshold;
}

/// Whether every walk through this room cell could go round it instead.
bool can_be_avoided(const Draft& draft, Cell cell);

bool suits_teleporter(const Draft& draft, Cell cell);

/// Whether the cell is within `steps` of either staircase, as the crow flies.
bool is_near_stairs(const Draft& draft, Cell cell, int steps);

/// A plain wall of the cell with nothing on it yet. Doors, secret doors and one-way walls are excluded.
std::optional<Direction> bare_wall(const Draft& draft, Cell cell, Random& random);

void place(Draft& draft, Cell cell, FeatureKind kind);
/// Reserves the cell for a feature that the features phase will place.
void reserve_feature(Draft& draft, Cell cell, FeatureKind kind);
void reserve_teleporters(Draft& draft, Cell one, Cell other, const std::vector<SwitchId>& switches);

KeyId name_key(Draft& draft, Random& random);
SwitchId name_switch(Draft& draft, std::string_view purpose);

}  // namespace delvewick::generator
