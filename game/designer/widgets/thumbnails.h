#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/designer/widgets/panel_context.h"

namespace delvewick::designer {

/// Draws a picture under `art` in the middle of a box. Few are read in one frame, so it may come a little
/// later. Returns false if there is no such picture.
bool draw_picture(const PanelContext& frame, const std::string& picture, ImVec2 corner, ImVec2 size);

/// The pictures in that folder under `art`, as "FOLDER/NAME", the adventure's first.
std::vector<std::string> pictures_in(const Workbench& workbench, const std::string& folder);

/// `ImGui::BeginPopup`, in the middle of the window and with a border that sets it off from a page.
bool begin_centred_popup(const char* name);

struct SheetTile {
  std::string picture;
  std::string text;
  /// Its tooltip, which the filter searches too.
  std::string note;
};

/// A filter that has the keyboard, over a scrolling sheet of pictures. Enter takes the first that is left.
std::optional<std::size_t> pick_from_sheet(const PanelContext& frame, const std::vector<SheetTile>& tiles,
                                           std::string& filter, ImVec2 size);

}  // namespace delvewick::designer
