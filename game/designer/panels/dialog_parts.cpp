#include "game/designer/panels/dialog_parts.h"

#include <imgui.h>

#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {

Callback closing(Workspace& workspace, Callback then) {
  return [&workspace, next = std::move(then)] {
    workspace.dialog = {};
    if (next) next();
  };
}

bool is_accepted(const PanelContext& frame, const char* text, float width) {
  ImGui::Spacing();
  return bright_button(text, em(width)) || frame.key == "Return" || frame.key == "Keypad Enter";
}

bool is_cancelled(const PanelContext& frame) {
  ImGui::SameLine();
  return ImGui::Button("Cancel", {em(6), 0}) || frame.key == "Escape";
}

bool name_field(const char* hint, std::string& name) {
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  return text_field("##name", name, hint, ImGuiInputTextFlags_AutoSelectAll);
}

}  // namespace delvewick::designer
