#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/json_reader.h"

// Backups, so that a damaged file does not lose data.
namespace delvewick {

/// NAME.bak
std::filesystem::path backup_path(const std::filesystem::path& path);

/// Returns nullopt only if the file certainly does not exist. A read that fails twice is an error.
Result<std::optional<std::string>> read_if_present(const std::filesystem::path& path);

/// `write_file` for a file that the game keeps up to date, such as the autosave. One that was copied in from
/// a disc or an archive may be marked read-only, which must not stop the game from saving.
Result<> write_own_file(const std::filesystem::path& path, std::string_view bytes);

/// Keeps `bytes`, which `path` is about to lose, as NAME.HASH.damaged.
Result<> keep_damaged_copy(const std::filesystem::path& path, std::string_view bytes);

/// A small JSON file that the game reads and rewrites, such as the settings. Its backup is a copy of the last
/// write, and is used if the file cannot be parsed.
class BackedUpFile {
 public:
  /// Reads what it can from the root, and adds the causes of what it had to skip to `damage`.
  using Reader = std::function<void(JsonNode root, Warnings& damage)>;

  BackedUpFile(std::filesystem::path path, std::string_view format, int version)
      : path_{std::move(path)}, format_{format}, version_{version} {}

  /// Returns whether `reader` was called, and adds a line to `damage` for each fault. An unreadable file or
  /// one from a newer version is an error: it may be intact, so it must not be replaced.
  Result<bool> read(Warnings& damage, const Reader& reader);

  /// Keeps a copy first if `read` found damage.
  Result<> write(std::string_view text) const;

 private:
  Result<> parse(const std::filesystem::path& path, const std::string& bytes, Warnings& damage,
                 const Reader& reader) const;

  std::filesystem::path path_;
  std::string_view format_;
  int version_;
  std::optional<std::string> damaged_bytes_;
};

}  // namespace delvewick
