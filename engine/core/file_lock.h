#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace delvewick {

/// Keeps other processes from taking the same lock. The system releases it if this process is killed.
class FileLock {
 public:
  /// Nothing if it is held elsewhere. Where no lock can be made, as in a read-only folder, nobody else can
  /// have one either, and this succeeds.
  static std::optional<FileLock> try_take(const std::filesystem::path& file);
  /// The same, waiting up to two seconds for its holder.
  static std::optional<FileLock> take(const std::filesystem::path& file);

 private:
  struct Handle;
  std::shared_ptr<Handle> handle_;
};

}  // namespace delvewick
