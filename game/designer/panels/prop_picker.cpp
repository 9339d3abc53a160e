#include <algorithm>
#include <map>

#include "engine/core/text.h"
#include "game/designer/editing/furnishing.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/prop_thumbnail.h"
#include "game/designer/panels/edit_tab.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

struct PropSheet {
  std::string filter;
  /// What the rest was made for.
  std::string stamp;
  std::vector<PropKind> kinds;
  std::map<std::string, Image> thumbnails;
};

/// The props of the level's districts come first.
void refresh_props(PropSheet& sheet, const Workbench& workbench, int side) {
  const LoadedAssets& assets = workbench.assets();
  const Looks& looks = assets.content.looks;
  std::vector<const District*> districts{&district_of(looks, workbench.level())};
  for (const std::string& id : workbench.level().painted_districts) {
    if (const District* district = looks.find_district(id)) districts.push_back(district);
  }
  std::string stamp = fmt::format("{} {} {}", assets.content_revision, assets.media_revision, side);
  for (const District* district : districts) stamp += ' ' + district->id;
  if (std::exchange(sheet.stamp, stamp) == stamp) return;
  sheet.thumbnails.clear();
  sheet.kinds.clear();
  for (const auto& entry : known_props(assets.shipped, looks)) sheet.kinds.push_back(entry.second);
  std::ranges::stable_partition(sheet.kinds, [&](const PropKind& kind) {
    return std::ranges::any_of(districts, [&](const District* district) {
      return std::ranges::count(district->props, kind.type) +
                 std::ranges::count(props_named(*district->layout), kind.type) >
             0;
    });
  });
}

/// Of the last control. It makes at most one new picture a frame, so that the window does not stall.
void draw_prop_picture(const PanelContext& frame, PropSheet& sheet, const std::string& type,
                       bool& has_painted) {
  const game::Content& content = frame.workspace.workbench.assets().content;
  const auto side = static_cast<int>(ImGui::GetItemRectSize().x);
  if (!sheet.thumbnails.contains(type) && !std::exchange(has_painted, true))
    sheet.thumbnails[type] = prop_thumbnail(content.files, content.looks, type, side);
  if (!sheet.thumbnails.contains(type)) return;
  const auto& texture =
      frame.pictures.get("prop " + type, sheet.stamp, [&] { return sheet.thumbnails[type]; });
  ImGui::GetWindowDrawList()->AddImage(texture.handle(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

}  // namespace

void show_prop_picker(const PanelContext& frame, Brush& brush) {
  const Workbench& workbench = frame.workspace.workbench;
  auto& sheet = frame.workspace.state<PropSheet>();
  const float side = em(3.5F);
  refresh_props(sheet, workbench, static_cast<int>(side));
  const auto* lamp = brush.find<GlowingProp>();
  const std::string held = lamp != nullptr ? lamp->prop.type : brush.find<Prop>()->type;
  ImGui::SetNextItemWidth(-1);
  text_field("##prop filter", sheet.filter, fmt::format("{}. Type to filter", spaced(held)).c_str());
  const std::string wanted = spaced(plain_name(sheet.filter));
  ImGui::BeginChild("props", {0, std::max(ImGui::GetContentRegionAvail().y - em(2.2F), 2 * side)});
  bool has_painted = false;
  bool is_first = true;
  for (const PropKind& kind : sheet.kinds) {
    if (spaced(kind.type).find(wanted) == std::string::npos) continue;
    if (!std::exchange(is_first, false)) ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < side) ImGui::NewLine();
    if (ImGui::InvisibleButton(kind.type.c_str(), {side, side}))
      brush = brush_of(
          kind, workbench.assets().content.looks.of(Prop{.type = kind.type}).usual.hung_at.has_value());
    if (!ImGui::IsItemVisible()) continue;
    draw_prop_picture(frame, sheet, kind.type, has_painted);
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetItemRectMin();
    if (kind.glow)
      ink.AddCircleFilled({corner.x + em(0.45F), corner.y + em(0.45F)}, em(0.25F), packed(*kind.glow));
    if (kind.type == held) ink.AddRect(corner, ImGui::GetItemRectMax(), packed(palette::ember), 0, 0, 2);
    tip(spaced(kind.type) + (kind.glow ? ", with its light" : ""));
  }
  if (is_first) label("Nothing matches.", palette::muted);
  ImGui::EndChild();
}

}  // namespace delvewick::designer
