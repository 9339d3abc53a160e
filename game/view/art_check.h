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

  /// A checker for another search path, which shares this one's cache.
  ArtCheck over(SearchPath files) const;

  Result<> operator()(const std::string& picture) const;

  /// A warning for each picture of a mod or campaign that cannot be read, whether or not it is used.
  Warnings unreadable_pictures() const;

 private:
  struct CheckedFile {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    /// For a file that is not on disk, and so has no time or size there.
    std::weak_ptr<const Pack> pack;
    Result<> readable;
  };
  using CheckedFiles = std::map<std::filesystem::path, CheckedFile>;

  Result<> check_picture(const std::string& picture) const;
  Result<> check_file(const PackFile& file) const;

  SearchPath files_;
  /// Cached results, so that a picture is read only when it changes. Copies share the cache.
  std::shared_ptr<CheckedFiles> checked_files_ = std::make_shared<CheckedFiles>();
};

}  // namespace delvewick::view
