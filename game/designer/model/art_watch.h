#pragma once

#include <set>
#include <string>

#include "game/designer/model/file_watch.h"
#include "game/view/art_folders.h"

namespace delvewick::designer {

/// Says when the view should read its pictures again: once some have changed, and all of those are sound.
class ArtWatch {
 public:
  ArtWatch(const std::filesystem::path& art, const std::filesystem::path& mod_art)
      : folders_{.own = art, .mods = mod_art}, files_{{art, mod_art}, ".png"} {}

  bool calls_for_reload();
  /// What holds a reload back; empty if nothing does.
  const std::string& error() const { return error_; }

 private:
  view::ArtFolders folders_;
  FileWatch files_;
  std::set<std::filesystem::path> waiting_;
  std::string error_;
};

}  // namespace delvewick::designer
