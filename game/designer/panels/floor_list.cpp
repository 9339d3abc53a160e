#include <imgui.h>

#include <algorithm>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/panels/floor_panels.h"
#include "game/designer/widgets/widgets.h"

// The controls return their action to run afterwards, because it changes the list that is being laid out.
namespace delvewick::designer {
namespace {

constexpr const char* dragged_floor = "floor";

bool lit_button(const std::string& text, bool is_lit, float width) {
  if (is_lit) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(palette::bronze));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(palette::bronze));
  }
  const bool pressed = ImGui::Button(text.c_str(), {width, 0});
  if (is_lit) ImGui::PopStyleColor(2);
  return pressed;
}

bool menu_below(const char* name, bool opens) {
  if (opens) ImGui::OpenPopup(name);
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, ImGuiCond_Appearing);
  return ImGui::BeginPopup(name);
}

void show_floor_tip(const PanelContext& frame, std::size_t index) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  const Workbench& workbench = frame.workspace.workbench;
  const auto& design = workbench.adventure()->floors[index].design;
  ImGui::BeginTooltip();
  if (design == nullptr) {
    label(fmt::format("Floor {}: {}, different for each player", index + 1,
                      entry_theme(*workbench.adventure(), index)));
  } else {
    const Level& level = design->level;
    label(
        fmt::format("Floor {}: {}, {}x{}", index + 1, level.theme, level.maze.width(), level.maze.height()));
    const float side = em(12);
    const platform::Texture& picture = frame.pictures.get(
        "floor", fmt::format("{} {} {}", index, workbench.revisions().adventure, side),
        [&] { return thumbnail_of(level, workbench.assets().content.looks, static_cast<int>(side)); });
    ImGui::Image(picture.handle(), {side, side});
  }
  label(fmt::format("{} and {} go down and up.\nDrag to move it; right-click for more.", key_label("N"),
                    key_label("Shift+N")),
        palette::muted);
  ImGui::EndTooltip();
}

Callback show_floor_menu(Workspace& workspace, std::size_t index) {
  const Adventure& adventure = *workspace.workbench.adventure();
  Callback action;
  const auto item = [&](const char* text, bool is_enabled, Callback callback) {
    if (ImGui::MenuItem(text, nullptr, false, is_enabled)) action = std::move(callback);
  };
  label(fmt::format("Floor {}", index + 1), palette::gold);
  item("Move up", index > 0, [&workspace, index] { reorder_floor(workspace, index, index - 1); });
  item("Move down", index + 1 < adventure.floors.size(),
       [&workspace, index] { reorder_floor(workspace, index, index + 1); });
  item("Make a copy", true, [&workspace, index] { duplicate_floor(workspace, index); });
  ImGui::Separator();
  item("Find a seed for this depth...", true,
       [&workspace, index] { browse_seeds(workspace, static_cast<int>(index) + 1); });
  item("Replace with a different one for each player", adventure.floors[index].design != nullptr,
       [&workspace, index] { make_floor_generated(workspace, index); });
  item("Remove", adventure.floors.size() > 1, [&workspace, index] { delete_floor(workspace, index); });
  ImGui::EndPopup();
  return action;
}

Callback show_add_menu(Workspace& workspace) {
  const bool opens = ImGui::Button("+", {em(1.8F), 0});
  tip("Add a floor at the bottom");
  if (!menu_below("add floor", opens)) return {};
  Callback action;
  const auto item = [&](const char* text, const char* help, Callback callback) {
    if (ImGui::MenuItem(text)) action = std::move(callback);
    tip(help);
  };
  const int depth = static_cast<int>(workspace.workbench.adventure()->floors.size()) + 1;
  item("A blank floor", "One room, for you to draw on from.", [&workspace] { add_blank_floor(workspace); });
  item("A generated floor, to edit...", "Look through seeds and presets, and take the one that you like.",
       [&workspace, depth] { browse_seeds(workspace, depth); });
  item("A different floor for each player", "The game generates it from the player's seed.",
       [&workspace] { add_generated_floor(workspace); });
  item("From a level or a map file...", "Or drop the file on the window.",
       [&workspace] { browse(workspace, workspace.workbench.paths().own_levels); });
  ImGui::EndPopup();
  return action;
}

Callback show_floor_button(const PanelContext& frame, std::size_t index, float width) {
  Workspace& workspace = frame.workspace;
  const Workbench& workbench = workspace.workbench;
  const bool is_drawn = workbench.adventure()->floors[index].design != nullptr;
  const bool is_shown = workbench.page() == Page::floors && workbench.floor_index() == index;
  Callback action;
  ImGui::PushID(static_cast<int>(index));
  if (lit_button(fmt::format("{}{}{}", width > em(3.8F) ? "Floor " : "", index + 1, is_drawn ? "" : "?"),
                 is_shown, width))
    action = [&workspace, index] { go_to_floor(workspace, index); };
  const bool wants_menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  show_floor_tip(frame, index);
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(dragged_floor, &index, sizeof index);
    label(fmt::format("Floor {}", index + 1));
    ImGui::EndDragDropSource();
  }
  if (ImGui::BeginDragDropTarget()) {
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(dragged_floor))
      action = [&workspace, index, from = *static_cast<const std::size_t*>(payload->Data)] {
        reorder_floor(workspace, from, index);
      };
    ImGui::EndDragDropTarget();
  }
  if (menu_below("floor", wants_menu)) action = show_floor_menu(workspace, index);
  ImGui::PopID();
  return action;
}

}  // namespace

void show_floor_list(const PanelContext& frame, float width) {
  constexpr float gap = 2;
  Workspace& workspace = frame.workspace;
  const Workbench& workbench = workspace.workbench;
  const std::size_t count = workbench.adventure()->floors.size();
  const std::size_t current = std::min(static_cast<std::size_t>(workbench.params().depth), count) - 1;
  // Those that do not fit are reached through the ones at the ends, since the row follows the floor on show.
  const float room = width - em(7.6F);
  const std::size_t fitting =
      std::min(count, static_cast<std::size_t>(std::max(room / (em(1.9F) + gap), 3.0F)));
  const float each = std::clamp(std::floor(room / static_cast<float>(fitting)) - gap, em(1.9F), em(4.4F));
  const std::size_t first = std::min(current - std::min(current, fitting / 2), count - fitting);

  Callback action;
  const auto take = [&](Callback chosen) {
    if (chosen) action = std::move(chosen);
    ImGui::SameLine(0, gap);
  };
  for (std::size_t index = first; index < first + fitting; ++index)
    take(show_floor_button(frame, index, each));
  take(show_add_menu(workspace));
  const bool wants_menu = ImGui::ArrowButton("floor menu", ImGuiDir_Down);
  tip("Move, copy, replace or remove the floor on show");
  take(menu_below("this floor", wants_menu) ? show_floor_menu(workspace, current) : Callback{});
  if (lit_button("Seeds", workbench.page() == Page::floors && !workbench.floor_index(), em(3.8F)))
    browse_seeds(workspace, static_cast<int>(count) + 1);
  tip("Explain, tune and search seeds, and take one as a floor. Until you do, the adventure is not changed.");
  if (action) action();
}

}  // namespace delvewick::designer
