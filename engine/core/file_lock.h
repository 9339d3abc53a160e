#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace delvewick {

/// Keeps other processes from taking the same lock. The system releases it if this process is killed.
class FileLock {
 public:
  /// Returns nullopt if another process holds the lock. Succeeds where no lock file can be made, as in a
  /// read-only folder, because nobody else can hold one there either.
  static std::optional<FileLock> try_take(const std::filesystem::path& file);
  /// Like `try_take`, but waits up to two seconds for the lock.
  static std::optional<FileLock> take(const std::filesystem::path& file);

 private:
  struct Handle;
  std::shared_ptr<Handle> handle_;
};

}  // namespace delvewick
