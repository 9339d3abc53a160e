#include "engine/core/folders.h"

#include <algorithm>

namespace delvewick {

std::vector<std::filesystem::directory_entry> entries_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::directory_entry> entries;
  std::error_code error;
  // A range-based loop would throw if the folder failed midway.
  for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(*entry);
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace delvewick
