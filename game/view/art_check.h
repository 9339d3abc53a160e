#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "engine/core/search_path.h"

namespace delvewick::view {

/// Says whether a picture can be drawn. It is named by its path under `art` with no extension, such as
/// "monsters/bat_idle"; "themes/caves" stands for all of a theme's textures. For one thread at a time.
class ArtCheck {
 public:
  explicit ArtCheck(SearchPath files = {}) : files_{std::move(files)} {}

  /// The same check of other packs, which need not read again what this one has.
  ArtCheck over(SearchPath files) const;

  Result<> operator()(const std::string& picture) const;

  /// What is wrong with each picture of a mod or campaign that cannot be read, whatever it stands in for.
  Warnings unreadable_pictures() const;

 private:
  struct CheckedFile {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    Result<> readable;
  };
  using CheckedFiles = std::map<std::filesystem::path, CheckedFile>;

  Result<> check_picture(const std::string& picture) const;
  Result<> check_file(const PackFile& file) const;

  SearchPath files_;
  /// Each is read once for each change. Copies share them.
  std::shared_ptr<CheckedFiles> checked_files_ = std::make_shared<CheckedFiles>();
};

}  // namespace delvewick::view
