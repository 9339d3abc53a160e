#pragma once

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/new_adventure.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {

inline JsonTree story_with(std::string_view sections) {
  return or_throw(
      JsonTree::parse(fmt::format(R"({{"format": "delvewick-story", "version": 1, {}}})", sections)));
}

/// On each floor a lever on the north wall of 1,0 toggles "lever", which raises the gate east of 2,0.
inline Adventure two_floors_with_levers() {
  Level first = DrawnLevel{"-----------", "|E . .\". >|", "-----------"}.level;
  Level second = DrawnLevel{"-----------", "|< . .\". &|", "-----------"}.level;
  for (Level* level : {&first, &second}) {
    level->triggers.add({.cell = {1, 0},
                         .side = Direction::north,
                         .actions = {{TriggerVerb::toggle, "lever"}},
                         .look = "lever"});
  }
  second.depth = 2;
  Adventure adventure = new_adventure("Levers", {first});
  adventure.floors.push_back(
      {.file = "floor_2.json", .design = std::make_shared<const AnnotatedLevel>(AnnotatedLevel{second})});
  return with_level(std::move(adventure), 0, std::move(first));
}

inline constexpr Spot lever_of_floor{{1, 0}};
inline constexpr Spot gate_of_floor{{2, 0}, Direction::east, true};

inline const Gate& gate_on(const Adventure& adventure, std::size_t floor) {
  return std::get<Gate>(adventure.floors[floor].design->level.maze.edge(gate_of_floor.edge()));
}

}  // namespace delvewick::designer
