#include "game/designer/forms/picture_field.h"

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/media/media_offers.h"
#include "game/designer/widgets/thumbnails.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// The sheet that is open.
struct PictureSheet {
  std::vector<SheetTile> tiles;
  std::string filter;
};

struct SoundLists {
  int content_revision = -1;
  std::map<std::string, NameOptions, std::less<>> by_folder;
};

std::string last_part_of(const std::string& picture) { return picture.substr(picture.rfind('/') + 1); }

std::string text_of_picture(const std::string& picture) {
  const std::string name = last_part_of(picture);
  return spaced(name.ends_with("_idle") ? name.substr(0, name.rfind('_')) : name);
}

/// Offers the last control to a dropped file, and returns whether it has just been given one.
bool offer_field(Workspace& workspace, const FormField& field, std::vector<std::string> folders) {
  auto& offers = workspace.state<MediaOffers>();
  const ImGuiID id = ImGui::GetID("offer");
  if (ImGui::IsItemVisible()) {
    // The one whose sheet is open is surely the one that is meant.
    offers.fields.insert(ImGui::IsPopupOpen("pictures") ? offers.fields.begin() : offers.fields.end(),
                         {id, std::string{field.label}, std::move(folders)});
  }
  if (offers.marked_field == id) {
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        packed(palette::gold), 0, 0, 2);
  }
  return offers.chosen_field == id;
}

PictureSheet sheet_for(const Workbench& workbench, const PictureChoice& choice) {
  PictureSheet sheet;
  for (const std::string& folder : choice.folders) {
    for (const std::string& picture : pictures_in(workbench, folder))
      sheet.tiles.push_back({picture, text_of_picture(picture), folder});
  }
  return sheet;
}

/// An empty name is no picture.
std::optional<std::string> show_picture_popup(const PanelContext& frame, bool may_be_empty) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  if (!begin_centred_popup("pictures")) return std::nullopt;
  auto& sheet = frame.workspace.state<PictureSheet>();
  std::optional<std::string> chosen;
  const ImVec2 size{std::min(em(50), window.x - em(4)), std::min(em(30), window.y - em(9))};
  if (const auto picked = pick_from_sheet(frame, sheet.tiles, sheet.filter, size))
    chosen = sheet.tiles[*picked].picture;
  if (may_be_empty) {
    if (button("No picture")) chosen = "";
    ImGui::SameLine();
  }
  label("For one of your own, drop a PNG on the window.", palette::muted);
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return chosen;
}

const NameOptions& sounds_in(Workspace& workspace, std::string_view folder) {
  const LoadedAssets& assets = workspace.workbench.assets();
  auto& lists = workspace.state<SoundLists>();
  if (lists.content_revision != assets.content_revision) lists = {assets.content_revision};
  const auto [list, is_new] = lists.by_folder.try_emplace(std::string{folder});
  if (!is_new) return list->second;
  std::vector<PackFile> files = assets.content.files.files_in(fmt::format("sound/{}", folder), ".ogg");
  std::ranges::stable_partition(files, [](const PackFile& file) { return !file.is_shipped; });
  for (const PackFile& file : files) list->second.push_back({utf8_of(path_from_utf8(file.name).stem())});
  return list->second;
}

}  // namespace

void show_picture(const PanelContext& frame, const std::string& picture, float width, float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({width, height});
  if (ImGui::IsItemVisible() && !draw_picture(frame, picture, corner, {width, height}))
    ImGui::GetWindowDrawList()->AddRect(corner, ImGui::GetItemRectMax(), packed(palette::faint));
}

bool picture_row(const PanelContext& frame, JsonTree& object, const FormField& field,
                 const PictureChoice& choice) {
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  const std::string value = object[field.key].name_or();
  const bool is_whole = value.empty() || choice.names_folder;
  const std::string picture = is_whole ? value : choice.folders.front() + '/' + value;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float side = value.empty() ? ImGui::GetFrameHeight() : em(3);
  if (ImGui::Button("##picture", {std::min(ImGui::GetContentRegionAvail().x, em(14)), side})) {
    frame.workspace.state<PictureSheet>() = sheet_for(frame.workspace.workbench, choice);
    ImGui::OpenPopup("pictures");
  }
  std::vector<std::string> folders = choice.folders;
  for (std::string& folder : folders) folder.insert(0, "art/");
  const bool is_given = offer_field(frame.workspace, field, std::move(folders));
  tip("Click to choose, or drop a PNG on the window.");
  if (ImGui::IsItemVisible()) {
    const bool is_found = draw_picture(frame, picture, {corner.x + 2, corner.y + 2}, {side - 4, side - 4});
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.PushClipRect(corner, ImGui::GetItemRectMax(), true);
    ink.AddText(
        {corner.x + em(0.45F) + (is_found ? side : 0), std::round(corner.y + (side - em(1)) / 2)},
        packed(is_found || value.empty() ? palette::parchment : palette::bad),
        value.empty() ? "Choose..." : (text_of_picture(picture) + (is_found ? "" : " is missing")).c_str());
    ink.PopClipRect();
  }
  std::optional<std::string> chosen = show_picture_popup(frame, !field.is_required);
  if (const auto& offers = frame.workspace.state<MediaOffers>(); is_given)
    chosen = offers.folder.substr(offers.folder.find('/') + 1) + '/' + offers.name;
  if (!chosen || *chosen == picture) return false;
  object = chosen->empty() ? object.without(field.key)
                           : object.with(field.key, choice.names_folder ? *chosen : last_part_of(*chosen));
  return true;
}

bool sound_row(const PanelContext& frame, JsonTree& object, const FormField& field, std::string_view folder) {
  Workspace& workspace = frame.workspace;
  const FieldScope scope{field.key};
  row_label(field.label, field.help);
  ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x - em(4), em(4), em(14)));
  std::string name = object[field.key].name_or();
  bool changed = name_control("##sound", name, sounds_in(workspace, folder), field.is_required ? "" : "None");
  if (offer_field(workspace, field, {fmt::format("sound/{}", folder)})) {
    name = workspace.state<MediaOffers>().name;
    changed = true;
  }
  tip("For one of your own, drop an Ogg file on the window.");
  ImGui::SameLine();
  if (button("Play", {}, !name.empty()))
    workspace.state<SoundPreview>().wanted = fmt::format("{}/{}", folder, name);
  if (changed) object = name.empty() ? object.without(field.key) : object.with(field.key, name);
  return changed;
}

}  // namespace delvewick::designer
