#pragma once

#include "tools/art/bake/sources.h"

// Each source has a stamp, which lists its pictures and the fingerprint of what each was drawn from.
// A file apiece, rather than one manifest, lets people bake different sources without merge conflicts.
namespace delvewick::art {

struct BakeFolders {
  std::filesystem::path assets;

  std::filesystem::path sources() const { return assets / "source"; }
  std::filesystem::path stamps() const { return sources() / "stamps"; }
  std::filesystem::path pictures() const { return assets / "art"; }
};

struct BakeOptions {
  int threads = 1;
  bool force = false;
  std::function<void(const std::string&)> report = [](const std::string&) {};
};

/// Draws what is stale or missing, and returns how many pictures it wrote.
Result<int> bake(const BakeFolders& folders, const std::vector<std::filesystem::path>& sources,
                 const BakeOptions& options);

/// A line for each source that is broken or stale, and each picture or stamp that no source accounts for.
std::vector<std::string> find_bake_faults(const BakeFolders& folders);

}  // namespace delvewick::art
