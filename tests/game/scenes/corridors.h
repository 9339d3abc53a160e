#pragma once

#include <string>

#include "tests/game/scenes/player.h"
#include "tests/support/drawn_level.h"

namespace delvewick::scenes {

inline DrawnLevel long_corridor() {
  return {"---------------------------", "|@ . . . . . . . . . . . .|", "---------------------------"};
}

inline DrawnLevel corridor_with(const std::string& monster) {
  DrawnLevel drawn = long_corridor();
  drawn.level.monsters.push_back(
      {.cell = {2, 0}, .type = monster, .activity = Activity::sleeping, .members = {{monster, 2}}});
  return drawn;
}

/// Starts two steps from a pair of monsters that only attack, so that no big move holds a round back.
inline void start_near_plain_monsters(Player& player, int hit_points) {
  player.folder().write("mods/plain.json", fmt::format(R"({{"format": "delvewick-content", "version": 1,
      "monsters": [{{"id": "kobold", "name": "Kobold", "description": "Plain.", "glyph": "K", "family": "humanoid",
                    "level": 1, "hit_points": "{}", "armour_class": 8, "experience": 1,
                    "attacks": [{{"verb": "stabs", "damage": "1"}}]}}]}})",
                                                       hit_points));
  player.restart();
  player.start_on(corridor_with("kobold"));
}

}  // namespace delvewick::scenes
