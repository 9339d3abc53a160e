#include "game/designer/panels/link_panel.h"

#include <imgui.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/commands/link_commands.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

// The controls return their action to run afterwards, because it changes the level that is being described.
namespace delvewick::designer {
namespace {

constexpr Color link_color = rgb(0x7a3fc0);

bool lacks_way_back(const Workbench& workbench, const Feature& source, int depth) {
  const std::optional<FloorLink> end = chosen_end_of(source, depth);
  const Level* target = end && end->cell ? drawn_level_at(workbench, end->depth) : nullptr;
  return target != nullptr && !is<Trap>(source.kind) && check_landing(*target, *end->cell) &&
         !has_way_back(*target, *end->cell, source, depth);
}

Callback show_way_back_button(Workspace& workspace, const Feature& source, int depth) {
  if (!lacks_way_back(workspace.workbench, source, depth) ||
      !button("Add the way back", "Puts stairs or a teleporter at the far end, which lead back."))
    return {};
  return [&workspace, depth, cell = source.cell] { make_way_back(workspace, depth, cell); };
}

Callback changing(Workspace& workspace, Feature feature) {
  return [&workspace, feature = std::move(feature)] {
    Level level = workspace.workbench.level();
    level.features.add(feature.cell, feature.kind);
    workspace.workbench.draft(std::move(level), "a link");
  };
}

Callback show_pit_box(Workspace& workspace, Feature feature) {
  auto* pit = std::get_if<Trap>(&feature.kind);
  if (pit == nullptr) return {};
  bool is_hidden = !pit->is_open;
  const bool is_changed = ImGui::Checkbox("Hidden", &is_hidden);
  tip("A party can find a hidden pit and step over it. Nobody gets across an open one until a switch shuts "
      "it.");
  if (!is_changed) return {};
  pit->is_open = !is_hidden;
  if (!pit->link) pit->link = FloorLink{std::min(workspace.workbench.level().depth + 1, greatest_depth)};
  return changing(workspace, std::move(feature));
}

// A lone level has no other floors to click on.
Callback show_depth_field(Workspace& workspace, Feature feature) {
  std::optional<FloorLink>& link = *link_slot(feature.kind);
  if (workspace.workbench.adventure() != nullptr || !link || link->cell ||
      !number_field("To depth", link->depth, 1, greatest_depth))
    return {};
  return changing(workspace, std::move(feature));
}

Callback show_own_link(Workspace& workspace, const Feature& feature) {
  const Workbench& workbench = workspace.workbench;
  const int depth = workbench.level().depth;
  const Cell cell = feature.cell;
  const std::optional<FloorLink> end = chosen_end_of(feature, depth);
  Callback action;
  const auto take = [&](Callback chosen) {
    if (chosen) action = std::move(chosen);
  };
  if (bright_button("Leads to..."))
    action = [&workspace, depth, cell] { begin_linking(workspace, depth, cell); };
  tip("Pick a floor, and click the cell where the party arrives.");
  const Adventure* adventure = workbench.adventure();
  if (end && (adventure != nullptr ? end->depth <= std::ssize(adventure->floors) : end->depth == depth)) {
    ImGui::SameLine();
    if (button("Go there")) action = [&workspace, end] { go_to_end(workspace, *end); };
  }
  if (end && !is<Teleporter>(feature.kind)) {
    ImGui::SameLine();
    if (button("Unlink", "It leads to the next floor, as usual.")) {
      action = [&workspace, cell] {
        Level level = workspace.workbench.level();
        aim_link(level, cell, std::nullopt);
        workspace.workbench.edit(std::move(level), "unlinking");
      };
    }
  }
  take(show_way_back_button(workspace, feature, depth));
  take(show_pit_box(workspace, feature));
  take(show_depth_field(workspace, feature));
  return action;
}

Callback show_landing(Workspace& workspace, const Landing& landing) {
  paragraph(fmt::format("The landing of {}", source_name(landing.source, landing.from_depth)));
  const FloorLink source{landing.from_depth, landing.source.cell};
  Callback action;
  if (button("Go to it")) action = [&workspace, source] { go_to_end(workspace, source); };
  ImGui::SameLine();
  if (button("Move it...", "Click another cell for it to lead to."))
    action = [&workspace, source] { begin_linking(workspace, source.depth, *source.cell); };
  Callback way_back = show_way_back_button(workspace, landing.source, landing.from_depth);
  return way_back ? way_back : action;
}

void show_link_tag(ImDrawList& ink, ImVec2 anchor, bool is_above, const std::string& text) {
  const float size = em(0.8F);
  const ImVec2 extent = ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, text.c_str());
  const ImVec2 corner{std::round(anchor.x - extent.x / 2),
                      std::round(is_above ? anchor.y - extent.y : anchor.y)};
  ink.AddRectFilled({corner.x - 2, corner.y}, {corner.x + extent.x + 2, corner.y + extent.y},
                    packed(link_color), 3);
  ink.AddText(ImGui::GetFont(), size, corner, IM_COL32_WHITE, text.c_str());
}

}  // namespace

bool show_link_settings(Workspace& workspace, Cell cell) {
  if (!workspace.workbench.is_editable()) return false;
  Callback action;
  const Level& level = workspace.workbench.level();
  const Feature* feature = linkable_at(level, cell);
  if (feature != nullptr) action = show_own_link(workspace, *feature);
  for (int number = 0; const Landing& landing : shown_landings(workspace)) {
    // The far end of a pair is already told of.
    if (landing.cell != cell || has_way_back(level, cell, landing.source, landing.from_depth)) continue;
    ImGui::PushID(fmt::format("landing {}", ++number).c_str());
    if (Callback chosen = show_landing(workspace, landing)) action = std::move(chosen);
    ImGui::PopID();
  }
  if (action) action();
  return action != nullptr;
}

void show_link_marks(Workspace& workspace, const MapCamera& camera) {
  if (workspace.workbench.snapshot() != nullptr || !workspace.map.layers.has(Layer::teleporters)) return;
  const Level& level = workspace.workbench.level();
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const auto middle = [&](Cell cell) { return vec(camera.pixel_of(middle_of(cell))); };
  for (const Landing& landing : shown_landings(workspace)) {
    if (has_way_back(level, landing.cell, landing.source, landing.from_depth) &&
        landing.from_depth != level.depth)
      continue;
    const ImVec2 at = middle(landing.cell);
    ink.AddCircle(at, std::max(camera.scale * 0.38F, 3.0F), packed(link_color), 0, 2);
    if (landing.from_depth == level.depth) {
      ink.AddLine(middle(landing.source.cell), at, packed(link_color), 2);
    } else {
      show_link_tag(ink, {at.x, at.y + camera.scale / 2}, false, fmt::format("from {}", landing.from_depth));
    }
  }
  for (const Feature* feature : linked_features(level)) {
    const FloorLink& link = *link_of(feature->kind);
    const ImVec2 at = middle(feature->cell);
    if (link.depth != level.depth || !link.cell)
      show_link_tag(ink, {at.x, at.y - camera.scale / 2}, true, fmt::format("to {}", link.depth));
  }
}

}  // namespace delvewick::designer
