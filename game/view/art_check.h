#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "engine/core/result.h"
#include "game/view/art_folders.h"

namespace delvewick::view {

/// Says whether a picture can be drawn. It is named by its path under `art` with no extension, such as
/// "monsters/bat_idle"; "themes/caves" stands for all of a theme's textures. For one thread at a time.
class ArtCheck {
 public:
  explicit ArtCheck(const std::filesystem::path& assets, const std::filesystem::path& mod_art = {})
      : art_{assets / "art", mod_art} {}

  Result<> operator()(const std::string& picture) const;

  /// What is wrong with each of the mods' pictures that cannot be read, whatever it stands in for.
  Warnings unreadable_mod_pictures() const;

 private:
  struct CheckedFile {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    Result<> readable;
  };

  Result<> check_file(const std::string& picture) const;

  ArtFolders art_;
  /// On a mod's pictures, which are read once for each change. Copies share them.
  std::shared_ptr<std::map<std::string, CheckedFile>> checked_files_ =
      std::make_shared<std::map<std::string, CheckedFile>>();
};

}  // namespace delvewick::view
