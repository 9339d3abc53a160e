#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/result.h"

namespace delvewick {

/// A tree of files that is only read. Names have forward slashes, as in "art/props/key.png", and cannot lead
/// out of it. Threads may share one.
class Pack {
 public:
  explicit Pack(std::filesystem::path place) : place_{std::move(place)} {}
  virtual ~Pack() = default;
  Pack(const Pack&) = delete;
  Pack& operator=(const Pack&) = delete;

  /// Whether it is an ordinary file.
  virtual bool has(const std::string& name) const = 0;
  /// The files and folders directly in `folder`, which ends in a slash or is empty.
  virtual std::vector<std::string> names_in(const std::string& folder) const = 0;
  virtual Result<std::string> read(const std::string& name) const = 0;
  /// Whether a link takes that name to a file outside the pack.
  virtual bool leads_out(const std::string& /*name*/) const { return false; }

  /// The file's path on disk, as its author would know it.
  std::filesystem::path path_of(const std::string& name) const;

 private:
  std::filesystem::path place_;
};

/// A pack that reads the folder afresh on each call. It is empty while the folder is missing.
std::shared_ptr<const Pack> folder_pack(const std::filesystem::path& folder);

/// Maps file names to their contents.
using FileContents = std::map<std::string, std::string>;

/// A pack of files that are already in memory. `origin` names them in messages.
std::shared_ptr<const Pack> memory_pack(const std::filesystem::path& origin, FileContents files);

}  // namespace delvewick
