#include "game/designer/adventure/new_adventure.h"

#include "game/content/outline_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/editing/reshaping.h"

namespace delvewick::designer {

Adventure new_adventure(const std::string& title, AnnotatedLevel first_floor) {
  Level level = at_depth(first_floor.level, 1);
  if (const auto stairs = level.features.locate<StairsDown>(); stairs && !level.features.locate<GoalItem>()) {
    level.features.remove<StairsDown>(*stairs);
    level.features.add(*stairs, GoalItem{});
  }
  Adventure adventure{JsonValue::document(game::campaign_format, game::campaign_version).set("name", title)};
  adventure.floors.push_back({JsonTree::object().with("theme", level.theme), "floor_1.json",
                              std::make_shared<const AnnotatedLevel>(std::move(first_floor))});
  return with_level(std::move(adventure), 0, std::move(level));
}

}  // namespace delvewick::designer
