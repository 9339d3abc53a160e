#include "game/designer/panels/way_panel.h"

#include "game/designer/checking/way_player.h"
#include "game/designer/widgets/link_row.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// So that the list follows the moves, and can still be scrolled between them.
struct WayListScroll {
  std::size_t move = 0;
};

void show_way_controls(Workbench& workbench, WayPlayer& player) {
  const bool is_at_end = player.pose() + 1 == player.way().poses.size();
  const char* const resume = is_at_end ? "Again###play" : "Play###play";
  if (bright_button(player.is_playing() ? "Pause###play" : resume, em(3.6F))) {
    if (player.is_playing()) {
      player.pause();
    } else {
      player.play(workbench);
    }
  }
  ImGui::SameLine();
  if (button("Back", "One step back.", player.pose() > 0)) player.step(workbench, -1);
  ImGui::SameLine();
  if (button("Step", "One step on.", !is_at_end)) player.step(workbench, 1);
  ImGui::SameLine();
  if (button("End", "Go straight to the fault.", !is_at_end))
    player.show_move(workbench, player.way().moves.size());
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(3.4F));
  if (button("Close", "Any edit closes it too (Esc).")) player.close();
}

}  // namespace

bool show_way_panel(Workspace& workspace) {
  auto& player = workspace.state<WayPlayer>();
  if (!player.is_open()) return false;
  paragraph(player.title(), palette::bad);
  show_way_controls(workspace.workbench, player);
  if (!player.is_open()) return true;
  ImGui::BeginChild("moves");
  const std::vector<WayMove>& moves = player.way().moves;
  const std::size_t current = player.move();
  const bool has_moved = std::exchange(workspace.state<WayListScroll>().move, current) != current;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (link_row(index, fmt::format("{}. {}", index + 1, moves[index].words),
                 index > current ? palette::muted : palette::parchment, index == current))
      player.show_move(workspace.workbench, index);
    if (index == current && has_moved && player.is_playing()) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  return true;
}

void show_way_on_map(Workspace& workspace) {
  const auto& player = workspace.state<WayPlayer>();
  const Workbench& workbench = workspace.workbench;
  if (!player.is_open() || (workbench.adventure() != nullptr && !workbench.floor_index())) return;
  const MapView& map = workspace.map;
  const MapCamera camera{map.last_camera.scale, map.last_camera.origin + Point{map.place.x, map.place.y}};
  const std::vector<WayPose>& poses = player.way().poses;
  for (std::size_t index = 1; index < poses.size(); ++index) {
    const WayPose& from = poses[index - 1];
    const WayPose& to = poses[index];
    if (from.depth != workbench.level().depth || to.depth != from.depth || !from.cell || !to.cell ||
        manhattan_distance(*from.cell, *to.cell) != 1)
      continue;
    ImGui::GetWindowDrawList()->AddLine(
        vec(camera.pixel_of(middle_of(*from.cell))), vec(camera.pixel_of(middle_of(*to.cell))),
        packed(map_colors::fault.with_alpha(index <= player.pose() ? 255 : 90)),
        std::max(2.0F, camera.scale / 8));
  }
}

}  // namespace delvewick::designer
