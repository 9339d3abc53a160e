#pragma once

#include <string>
#include <vector>

#include "game/designer/media/media_import.h"
#include "game/designer/media/media_offers.h"
#include "game/designer/media/picture_fitting.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {

/// Something that a dropped file could be for.
struct MediaUse {
  std::string text;
  /// Such as "art/props".
  std::string folder;
  /// The files that it makes or replaces. With none, it makes one in the folder under a new name.
  std::vector<std::string> files;
  /// The field that then takes that name, if its id is not 0.
  MediaOffer offer;

  PictureShape shape() const;
};

/// The likeliest comes first: what is selected, then the fields on the screen, and then the rest.
std::vector<MediaUse> uses_for(const DroppedMedia& media, const Workbench& workbench,
                               const std::vector<MediaOffer>& offers);

/// A name made from the file's, which nothing in that folder has.
std::string free_media_name(const Workbench& workbench, const std::string& folder, const std::string& wanted);
/// Such as "art/props/bell.png".
std::string media_file_name(const std::string& folder, const std::string& name);

}  // namespace delvewick::designer
