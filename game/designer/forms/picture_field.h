#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/designer/forms/form.h"

namespace delvewick::designer {

struct PanelContext;

/// Which pictures a field may name.
struct PictureChoice {
  /// Folders under `art`. A PNG that is dropped on the window for this field goes into the first.
  std::vector<std::string> folders{"portraits", "props", "monsters", "screens", "icons/items"};
  /// Whether the field holds "props/bell", or only "bell".
  bool names_folder = true;
};

/// A thumbnail that opens a sheet of the game's and the adventure's pictures. While it is on the screen, a
/// PNG that is dropped on the window is offered to it.
bool picture_row(const PanelContext& frame, JsonTree& object, const FormField& field,
                 const PictureChoice& choice = {});

/// One of the sounds in `sound/FOLDER`, with a button that plays it. It takes a dropped Ogg file likewise.
bool sound_row(const PanelContext& frame, JsonTree& object, const FormField& field,
               std::string_view folder = "effects");

/// Draws a picture, such as "portraits/trader", within that many pixels. An empty box if there is none.
void show_picture(const PanelContext& frame, const std::string& picture, float width, float height);

}  // namespace delvewick::designer
