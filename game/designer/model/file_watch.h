#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace delvewick::designer {

/// Detects file changes by polling, which works the same on every system. A few hundred files take a few
/// milliseconds.
class FileWatch {
 public:
  FileWatch() = default;
  /// Each place is a file, or a folder with all that is below it. It need not exist yet.
  FileWatch(std::vector<std::filesystem::path> paths, std::filesystem::path extension)
      : FileWatch{std::move(paths), std::vector{std::move(extension)}} {}
  FileWatch(std::vector<std::filesystem::path> paths, std::vector<std::filesystem::path> extensions);

  /// The files that have been written, made or removed since the last call.
  std::vector<std::filesystem::path> changes();

 private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };
  using Stamps = std::map<std::filesystem::path::string_type, Stamp>;

  Stamps look() const;

  std::vector<std::filesystem::path> paths_;
  std::vector<std::filesystem::path> extensions_;
  Stamps seen_;
};

}  // namespace delvewick::designer
