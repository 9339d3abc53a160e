#include "engine/generator/puzzle_sizes.h"

#include <algorithm>

#include "engine/puzzles/maker.h"

namespace delvewick::generator {
namespace {

bool allows_room(const Preset& preset, const Area& room) {
  const auto fits = [&](IntRange width, IntRange height) {
    return width.contains(room.width) && height.contains(room.height);
  };
  return room.width <= preset.width - 2 * preset.margin && room.height <= preset.height - 2 * preset.margin &&
         (fits(preset.small_width, preset.small_height) || fits(preset.medium_width, preset.medium_height) ||
          (preset.large_rooms.high > 0 && fits(preset.large_width, preset.large_height)));
}

}  // namespace

std::optional<Area> puzzle_area_for(const Preset& preset, const Area& wanted) {
  const auto misfit = [&](const Area& room) {
    const int shortfall =
        std::max(0, std::min(wanted.width, wanted.height) - std::min(room.width, room.height)) +
        std::max(0, std::max(wanted.width, wanted.height) - std::max(room.width, room.height));
    return room.size() + 12 * shortfall;
  };
  std::optional<Area> best;
  for (int width = smallest_puzzle_side; width <= largest_puzzle_side; ++width) {
    for (int height = smallest_puzzle_side; height <= largest_puzzle_side; ++height) {
      const Area room{0, 0, width, height};
      if (allows_room(preset, room) && (!best || misfit(room) < misfit(*best))) best = room;
    }
  }
  return best;
}

}  // namespace delvewick::generator
