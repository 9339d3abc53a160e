#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace delvewick::designer {

/// While it lives, the ids of controls are kept apart from those of other fields.
class FieldScope {
 public:
  explicit FieldScope(std::string_view key) { ImGui::PushID(std::string{key}.c_str()); }
  ~FieldScope() { ImGui::PopID(); }
  FieldScope(const FieldScope&) = delete;
  FieldScope& operator=(const FieldScope&) = delete;
};

/// A button whose text is drawn as it is, even if it has "##" in it.
inline bool literal_button(const char* name, const std::string& text) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Button(name, {ImGui::CalcTextSize(text.c_str()).x + padding.x * 2, 0});
  ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y},
                                      ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  return pressed;
}

}  // namespace delvewick::designer
