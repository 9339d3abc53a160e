#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/panels/edit_tab.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr float swatch_gap = 2;

struct SwatchPlace {
  std::size_t group = 0;
  std::size_t swatch = 0;
};

/// An icon, with its name beside it if asked. It goes on the line so far if `follows` is set and it fits.
void show_swatch(const PanelContext& frame, SwatchPlace place, float side, bool is_named, bool follows) {
  const Workbench& workbench = frame.workspace.workbench;
  Toolbox& toolbox = frame.workspace.toolbox;
  const Swatch& swatch = toolbox.brush_groups[place.group].swatches[place.swatch];
  const float width = side + (is_named ? ImGui::CalcTextSize(swatch.name.c_str()).x + em(0.6F) : 0);
  if (follows) ImGui::SameLine(0, swatch_gap);
  if (follows && ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  show_icon(frame.pictures, workbench.assets().content.looks, workbench.revisions().inputs, swatch, side);
  ImGui::SetCursorScreenPos(corner);
  // A mod's lever may have the name of another brush.
  if (ImGui::InvisibleButton(fmt::format("{} {}", place.group, place.swatch).c_str(), {width, side})) {
    take_brush(frame.workspace, place.group, place.swatch);
    frame.workspace.state<AreaTools>().search.clear();
  }
  const std::string key = swatch.key.empty() ? "" : fmt::format(" ({})", key_label(swatch.key));
  tip(fmt::format("{}{}\n{}", swatch.name, key, swatch.help));
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const ImVec2 far = ImGui::GetItemRectMax();
  const bool is_held = &swatch == &toolbox.held();
  if (is_named) {
    const ImGuiCol ground = ImGui::IsItemHovered() ? ImGuiCol_ButtonHovered : ImGuiCol_Button;
    ink.AddRectFilled({corner.x + side, corner.y}, far,
                      ImGui::GetColorU32(is_held ? ImGuiCol_ButtonActive : ground));
    ink.AddText({corner.x + side + em(0.3F), std::round(corner.y + (side - em(1)) / 2)},
                packed(palette::parchment), swatch.name.c_str());
  } else if (!is_held && !ImGui::IsItemHovered()) {
    ink.AddRectFilled(corner, far, packed(palette::ink.with_alpha(70)));
  }
  if (is_held) ink.AddRect(corner, far, packed(palette::ember), 0, 0, is_named ? 1 : em(0.2F));
}

/// Those whose name has the words come first, and then those whose help does.
std::vector<SwatchPlace> swatches_matching(const Toolbox& toolbox, const std::string& search) {
  constexpr std::size_t most_found = 12;
  const std::string wanted = plain_name(search);
  std::vector<SwatchPlace> by_name;
  std::vector<SwatchPlace> by_help;
  for (std::size_t group = 0; group < toolbox.brush_groups.size(); ++group) {
    for (std::size_t index = 0; const Swatch& swatch : toolbox.brush_groups[group].swatches) {
      const std::size_t place = plain_name(swatch.name).find(wanted);
      if (place != std::string::npos) {
        by_name.insert(plain_name(swatch.name) == wanted ? by_name.begin() : by_name.end(), {group, index});
      } else if (plain_name(swatch.help).find(wanted) != std::string::npos) {
        by_help.push_back({group, index});
      }
      ++index;
    }
  }
  by_name.insert(by_name.end(), by_help.begin(), by_help.end());
  by_name.resize(std::min(by_name.size(), most_found));
  return by_name;
}

void show_group_buttons(const Toolbox& toolbox, std::size_t& open_group) {
  const std::span groups = std::span{toolbox.brush_groups}.subspan(1);
  float spare = ImGui::GetContentRegionAvail().x + swatch_gap;
  const auto width_of = [](const BrushGroup& group) {
    return ImGui::CalcTextSize(std::string{group.title}.c_str()).x;
  };
  for (const BrushGroup& group : groups) spare -= width_of(group) + swatch_gap;
  const float padding = std::max(std::floor(spare / static_cast<float>(groups.size())), 0.0F);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (std::size_t number = 1; const BrushGroup& group : groups) {
    if (number > 1) ImGui::SameLine(0, swatch_gap);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(number == open_group ? ImGuiCol_Header : ImGuiCol_Button));
    if (ImGui::Button(std::string{group.title}.c_str(), {width_of(group) + padding, 0}))
      open_group = open_group == number ? 0 : number;
    ImGui::PopStyleColor();
    ++number;
  }
  ImGui::PopStyleVar();
}

}  // namespace

void show_brush_palette(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  const Toolbox& toolbox = workspace.toolbox;
  auto& tools = workspace.state<AreaTools>();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.2F)});
  const std::size_t tool_count = toolbox.brush_groups.front().swatches.size();
  const float pitch = (ImGui::GetContentRegionAvail().x + swatch_gap) / static_cast<float>(tool_count);
  for (std::size_t index = 0; index < tool_count; ++index)
    show_swatch(frame, {0, index}, std::max(std::floor(pitch) - swatch_gap, 1.0F), false, index > 0);

  if (std::exchange(tools.wants_search, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  text_field("##brush search", tools.search, fmt::format("Find a brush ({})", key_label("/")).c_str());
  const bool is_entered =
      ImGui::IsItemDeactivated() && (frame.key == "Return" || frame.key == "Keypad Enter");
  // The key that opened the search is not part of it.
  std::erase(tools.search, '/');

  std::vector<SwatchPlace> listed;
  if (tools.search.empty()) {
    show_group_buttons(toolbox, tools.open_group);
    for (std::size_t index = 0;
         tools.open_group > 0 && index < toolbox.brush_groups[tools.open_group].swatches.size(); ++index)
      listed.push_back({tools.open_group, index});
  } else {
    listed = swatches_matching(toolbox, tools.search);
    if (listed.empty()) label("No brush matches.", palette::muted);
    if (is_entered && !listed.empty()) take_brush(workspace, listed.front().group, listed.front().swatch);
    if (is_entered) tools.search.clear();
  }
  for (std::size_t index = 0; index < listed.size(); ++index)
    show_swatch(frame, listed[index], em(1.35F), true, index > 0);
  ImGui::PopStyleVar();
}

}  // namespace delvewick::designer
