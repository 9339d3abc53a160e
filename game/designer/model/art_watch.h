#pragma once

#include <set>
#include <string>

#include "engine/core/search_path.h"
#include "game/designer/model/file_watch.h"

namespace delvewick::designer {

/// Says when the view should reload its pictures: once some have changed and all of those are valid.
class ArtWatch {
 public:
  explicit ArtWatch(const SearchPath& packs) : packs_{packs}, files_{packs.places_of("art"), ".png"} {}

  bool calls_for_reload();
  /// The error that prevents a reload, or empty.
  const std::string& error() const { return error_; }

 private:
  SearchPath packs_;
  FileWatch files_;
  std::set<std::filesystem::path> waiting_;
  std::string error_;
};

}  // namespace delvewick::designer
