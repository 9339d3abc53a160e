#include "game/designer/adventure/new_adventure.h"

#include "game/content/outline_file.h"
#include "game/designer/adventure/floors.h"
#include "game/designer/adventure/own_things.h"

namespace delvewick::designer {

Adventure new_adventure(const std::string& title, AnnotatedLevel first_floor) {
  return or_throw(adventure_of_floors(title, {std::move(first_floor)}));
}

Result<Adventure> adventure_of_floors(const std::string& title, std::vector<AnnotatedLevel> designs) {
  std::vector<AdventureFloor> floors;
  floors.reserve(designs.size());
  for (AnnotatedLevel& design : designs)
    floors.push_back(drawn_floor(std::move(design), fmt::format("floor_{}.json", floors.size() + 1)));
  const Adventure empty{
      JsonValue::document(game::campaign_format, game::campaign_version).set("name", title)};
  return insert_floors(empty, 0, std::move(floors)).map([](FloorsEdit edit) {
    return with_own_goal(std::move(edit.adventure));
  });
}

}  // namespace delvewick::designer
