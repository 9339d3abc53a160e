#include "game/designer/commands/navigation.h"

namespace delvewick::designer {

void go_to(Workspace& workspace, const AdventurePlace& place) {
  Workbench& workbench = workspace.workbench;
  workbench.show_page(place.page);
  if (place.floor) workbench.show_floor(place.floor);
  if (!place.section.empty()) workspace.wanted_entry = place;
  if (!place.cell) return;
  workbench.look_at(std::nullopt);
  if (workspace.centre == Centre::sheet) workspace.centre = Centre::map;
  workspace.map.camera.reset();
  if (workbench.level().maze.is_floor(*place.cell)) workbench.walker().stand_at(*place.cell);
}

std::optional<AdventurePlace> take_wanted_entry(Workspace& workspace, Page page) {
  if (!workspace.wanted_entry || workspace.wanted_entry->page != page) return std::nullopt;
  return std::exchange(workspace.wanted_entry, std::nullopt);
}

}  // namespace delvewick::designer
