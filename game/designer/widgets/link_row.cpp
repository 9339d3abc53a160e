#include "game/designer/widgets/link_row.h"

#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {

bool link_row(std::size_t id, std::string_view text, Color color, bool is_selected) {
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string lines = wrapped(text, width);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(static_cast<int>(id));
  const bool is_clicked = ImGui::Selectable(
      "##row", is_selected, 0, {width, ImGui::CalcTextSize(lines.c_str(), nullptr, false, width).y});
  ImGui::PopID();
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, packed(color), lines.c_str(), nullptr, width);
  return is_clicked;
}

}  // namespace delvewick::designer
