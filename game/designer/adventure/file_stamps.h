#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace delvewick::designer {

/// A file of an adventure's folder as it was last read or saved.
struct FileStamp {
  /// A hash of its bytes.
  std::uint64_t on_disk = 0;
  /// A hash of what the workbench would then have written, which lacks comments and the like. It is 0 if the
  /// file has to be rewritten with the first change to any other.
  std::uint64_t as_written = 0;

  bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<std::string, FileStamp>;

}  // namespace delvewick::designer
