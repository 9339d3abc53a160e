#pragma once

#include <string>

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

}  // namespace delvewick::scenes
