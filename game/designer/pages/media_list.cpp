#include "game/designer/pages/media_list.h"

#include "game/designer/commands/commands.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/media/media_offers.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view idle_ending = "_idle.png";

/// A monster's three poses are listed, and removed, as one.
std::vector<std::string> files_going_with(const std::string& name) {
  if (!name.starts_with("art/monsters/") || !name.ends_with(idle_ending)) return {name};
  const std::string stem = name.substr(0, name.size() - idle_ending.size());
  return {name, stem + "_attack.png", stem + "_hurt.png"};
}

bool is_later_pose(const Adventure& adventure, const std::string& name) {
  return name.starts_with("art/monsters/") &&
         (name.ends_with("_attack.png") || name.ends_with("_hurt.png")) &&
         adventure.media.contains(name.substr(0, name.rfind('_')) + std::string{idle_ending});
}

/// Returns whether it is to be removed.
bool show_media_row(const PanelContext& frame, const std::string& name, std::size_t bytes) {
  const FieldScope scope{name};
  const std::size_t after_top = name.find('/') + 1;
  const std::string path = name.substr(after_top, name.rfind('.') - after_top);
  const float side = em(2.8F);
  if (name.starts_with("sound/")) {
    auto& preview = frame.workspace.state<SoundPreview>();
    if (ImGui::Button(preview.looping == path ? "Stop###play" : "Play###play", {side, side}))
      preview.wanted = path;
  } else {
    show_picture(frame, path, side, side);
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  label(spaced(path.substr(path.rfind('/') + 1)));
  label(fmt::format("{}, {} kB", path.substr(0, path.rfind('/')), (bytes + 999) / 1000), palette::muted);
  ImGui::EndGroup();
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
  return button("×", "Remove it. The check names anything that still needs it.");
}

}  // namespace

void show_media_list(const PanelContext& frame) {
  Workbench& workbench = frame.workspace.workbench;
  heading("Your pictures and sounds");
  paragraph("Drop a PNG or an Ogg file on the window to add it.", palette::muted);
  std::string removed;
  for (const auto& [name, bytes] : workbench.adventure()->media) {
    if (!is_later_pose(*workbench.adventure(), name) && show_media_row(frame, name, bytes->size()))
      removed = name;
  }
  if (removed.empty()) return;
  Adventure rest = *workbench.adventure();
  for (const std::string& file : files_going_with(removed)) rest.media.erase(file);
  workbench.edit(std::move(rest), "removing " + removed);
  report_status(frame.workspace, fmt::format("Removed {}. Ctrl+Z brings it back.", removed));
}

}  // namespace delvewick::designer
