#pragma once

#include <filesystem>
#include <string_view>

namespace delvewick {

/// The checkout that this test program was built from.
std::filesystem::path source_root();

/// An empty folder that is removed, with its contents, when this object goes.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Creates a file here, with any folders in `name`, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view contents) const;

 private:
  std::filesystem::path path_;
};

}  // namespace delvewick
