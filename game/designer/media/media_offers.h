#pragma once

#include <optional>
#include <string>
#include <vector>

// What the forms, the dialog for a dropped file and the window's audio tell each other. These are kept with
// `Workspace::state`.
namespace delvewick::designer {

/// A field on the screen that would take a dropped file.
struct MediaOffer {
  /// ImGui's id for it.
  unsigned field = 0;
  std::string label;
  /// Such as "art/portraits" or "sound/effects". The first is the likeliest.
  std::vector<std::string> folders;
};

struct MediaOffers {
  /// Those of the frame that is being laid out, or of the last until the next begins.
  std::vector<MediaOffer> fields;
  /// The field that the dialog is asking about, which is outlined.
  unsigned marked_field = 0;
  /// The field that has been given a file in this frame, and that file's folder and name.
  unsigned chosen_field = 0;
  std::string folder;
  std::string name;
};

struct SoundPreview {
  /// Such as "music/battle": the next to start.
  std::optional<std::string> wanted;
  /// The music or ambience that loops until it is stopped, or its page is left.
  std::string looping;
};

}  // namespace delvewick::designer
