#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/designer/adventure/adventure.h"
#include "game/designer/adventure/file_stamps.h"

// Saving an adventure to a folder: first what it would do, so that the designer can be asked, and then doing
// it.
namespace delvewick::designer {

struct AdventureSave {
  struct File {
    std::string name;
    std::shared_ptr<const std::string> bytes;
    bool is_level = false;
    /// The old file has something that would otherwise be lost.
    bool keeps_old = false;
  };

  std::filesystem::path folder;
  /// In the order in which they are written. The campaign file is last, so that it never names a file that is
  /// not there.
  std::vector<File> files;
  /// Those that the adventure had and has not now. They are renamed, and never deleted.
  std::vector<std::string> retired;
  /// Those among `files` that something else has written.
  std::vector<std::string> contested;
  /// Something else has changed a file that this save leaves alone.
  bool leaves_news = false;
  /// The folder afterwards.
  FileStamps stamps;
};

/// `known` has the files that the adventure was read from or saved to in that folder, and is null for any
/// other folder. Refuses a read-only file, and a link that leads out of the folder.
Result<AdventureSave> plan_save(const Adventure& adventure, const std::filesystem::path& folder,
                                const FileStamps* known);

/// Each file is replaced whole or not at all. Returns the names of the copies that it kept.
Result<std::vector<std::string>> carry_out(const AdventureSave& save);

}  // namespace delvewick::designer
