#pragma once

#include <vector>

#include "game/designer/adventure/adventure.h"
#include "game/designer/editing/level_diff.h"

// Edits of the list of floors. Links and the story's depths follow their floors, each floor keeps its theme,
// the first has the entrance, and only the last has the goal. Floors are counted from 0.
namespace delvewick::designer {

struct FloorsEdit {
  Adventure adventure;
  /// The floor that the edit was about, or the nearest that is left.
  std::size_t floor = 0;
  /// What followed from it.
  std::vector<LevelChange> changes;
};

AdventureFloor drawn_floor(AnnotatedLevel design, std::string file);
AdventureFloor generated_floor(const std::string& theme);

/// The new floors' links count those floors alone, from depth 1.
Result<FloorsEdit> insert_floors(const Adventure& adventure, std::size_t at,
                                 std::vector<AdventureFloor> floors);
/// The copy comes next, in that file if it is drawn.
Result<FloorsEdit> copy_floor(const Adventure& adventure, std::size_t floor, const std::string& file);
FloorsEdit move_floor(const Adventure& adventure, std::size_t from, std::size_t to);
Result<FloorsEdit> remove_floor(const Adventure& adventure, std::size_t floor);
/// What led to a cell of the old floor leads to the new one's way up.
FloorsEdit replace_floor(const Adventure& adventure, std::size_t floor, AdventureFloor replacement);

}  // namespace delvewick::designer
