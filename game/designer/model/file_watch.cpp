#include "game/designer/model/file_watch.h"

#include <algorithm>
#include <utility>

namespace delvewick::designer {

FileWatch::FileWatch(std::vector<std::filesystem::path> paths, std::vector<std::filesystem::path> extensions)
    : paths_{std::move(paths)}, extensions_{std::move(extensions)}, seen_{look()} {}

std::vector<std::filesystem::path> FileWatch::changes() {
  const Stamps before = std::exchange(seen_, look());
  std::vector<std::filesystem::path> changed;
  for (const auto& [file, stamp] : seen_) {
    const auto old = before.find(file);
    if (old == before.end() || old->second != stamp) changed.emplace_back(file);
  }
  for (const auto& [file, stamp] : before) {
    if (!seen_.contains(file)) changed.emplace_back(file);
  }
  return changed;
}

// Editors create and delete files while saving, so any error here just counts as a missing file.
FileWatch::Stamps FileWatch::look() const {
  Stamps stamps;
  const auto note = [&](const std::filesystem::path& file) {
    std::error_code missing;
    const Stamp stamp{std::filesystem::last_write_time(file, missing),
                      std::filesystem::file_size(file, missing)};
    if (!missing) stamps.emplace(file.native(), stamp);
  };
  for (const std::filesystem::path& place : paths_) {
    note(place);
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry{place, error}, end; !error && entry != end;
         entry.increment(error)) {
      if (std::ranges::count(extensions_, entry->path().extension()) > 0) note(entry->path());
    }
  }
  return stamps;
}

}  // namespace delvewick::designer
