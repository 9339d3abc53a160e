#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/core/file_lock.h"
#include "game/designer/model/recovery_parts.h"
#include "game/designer/model/work.h"

namespace delvewick::designer {

/// Unsaved work that a window left behind when it was killed. While this lives, no other window offers it.
struct AbandonedWork {
  std::filesystem::path file;
  FileLock lock;
  Result<Work> work;
};

/// The newest first. The files of windows that are still open are not among them.
std::vector<AbandonedWork> find_abandoned_work(const std::filesystem::path& folder);

Result<> delete_abandoned_work(const AbandonedWork& abandoned);

/// One window's copy on disk of its unsaved work. Each window has a numbered file, which it holds by a lock.
class RecoveryFile {
 public:
  explicit RecoveryFile(std::filesystem::path folder) : folder_{std::move(folder)} {}
  ~RecoveryFile();
  RecoveryFile(const RecoveryFile&) = delete;
  RecoveryFile& operator=(const RecoveryFile&) = delete;

  /// Writes the work if any of it is unsaved, and otherwise removes the file.
  Result<> keep(const Work& work);
  Result<> remove();

 private:
  void claim_file();
  void prepare_parts(const Work& work);

  std::filesystem::path folder_;
  std::filesystem::path file_;
  std::optional<FileLock> lock_;
  RecoveryParts parts_;
};

}  // namespace delvewick::designer
