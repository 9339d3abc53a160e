#include "game/designer/panels/flag_watch.h"

#include <algorithm>
#include <ranges>

#include "game/designer/editing/words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {

std::optional<int> show_flag_value(const std::string& name, int value, Color color) {
  const FieldScope ids{name};
  int wanted = value;
  if (bool is_on = value > 0; ImGui::Checkbox("##on", &is_on)) wanted = is_on ? 1 : 0;
  ImGui::SameLine();
  label(value > 1 ? fmt::format("{} = {}", spaced(name), value) : spaced(name),
        value > 0 ? palette::good : color);
  const float side = ImGui::GetFrameHeight();
  ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * side - 2);
  if (ImGui::Button("-", {side, 0})) wanted = std::max(value - 1, 0);
  tip("Count it down.");
  ImGui::SameLine(0, 2);
  if (ImGui::Button("+", {side, 0})) wanted = std::min(value + 1, largest_count);
  tip("Count it up.");
  return wanted == value ? std::nullopt : std::optional{wanted};
}

void show_firing_log(FiringLog& log) {
  ImGui::AlignTextToFramePadding();
  label("What has fired, newest first", palette::gold);
  if (log.entries().empty()) {
    paragraph("Nothing yet. Pull a lever, step on a plate or meet somebody.", palette::muted);
    return;
  }
  ImGui::SameLine();
  if (button("Clear")) log.clear();
  for (const auto& firing : std::views::reverse(log.entries())) {
    paragraph(firing.has_fired ? firing.subject : "Passed over: " + firing.subject,
              firing.has_fired ? palette::parchment : palette::ember);
    ImGui::Indent(em(0.8F));
    if (!firing.cause.empty()) paragraph(firing.cause, palette::muted);
    for (const std::string& effect : firing.effects) paragraph(effect, palette::good);
    ImGui::Unindent(em(0.8F));
  }
}

}  // namespace delvewick::designer
