#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/pack.h"

namespace delvewick {

/// A file of one pack, which need not exist.
struct PackFile {
  std::shared_ptr<const Pack> pack;
  std::string name;
  /// The shipped files are known to be valid.
  bool is_shipped = false;

  bool exists() const { return pack->has(name); }
  /// The real file, for messages.
  std::filesystem::path path() const { return pack->path_of(name); }
  Result<std::string> read() const { return pack->read(name); }
  /// As UTF-8, whichever Unicode encoding it was saved in.
  Result<std::string> read_text() const;
};

/// Packs laid over each other: a file in a later one takes the place of that name in the earlier ones.
/// It is a value, and cheap to copy.
class SearchPath {
 public:
  /// The game's own: the folders `assets` and `levels` under `resources` (see `resource_root`), as one tree.
  static SearchPath shipped(const std::filesystem::path& resources);

  /// With a `folder`, such as "art", nothing else in the pack is seen.
  void add(std::shared_ptr<const Pack> pack, std::string_view folder = {});
  /// A missing file whose name starts with `missing` is looked for again with that part changed to `instead`.
  void add_stand_in(std::string missing, std::string instead);

  /// If no pack has the file, returns its place in the first pack, so that an error can name it.
  PackFile find(const std::string& name) const;
  /// The file of that name in each pack that has one, the earliest first.
  std::vector<PackFile> find_all(const std::string& name) const;
  /// The files directly in `folder` that end in `extension` (".json"), by name. Of those whose names differ
  /// only in letter case, the last pack's is listed. Names that start with a dot are passed over.
  std::vector<PackFile> files_in(std::string_view folder, std::string_view extension) const;
  /// The files and folders directly in `folder`, by name.
  std::vector<std::string> names_in(std::string_view folder) const;

  /// The path of `folder` in each pack, whether or not it exists, for file watchers.
  std::vector<std::filesystem::path> places_of(const std::string& folder) const;

 private:
  struct Layer {
    std::shared_ptr<const Pack> pack;
    /// Every name that it serves starts with this.
    std::string prefix;
    bool is_shipped = false;
  };
  struct StandIn {
    std::string missing;
    std::string instead;
  };

  std::vector<Layer> layers_;
  std::vector<StandIn> stand_ins_;
};

/// A search path of that one pack.
SearchPath search_path_of(std::shared_ptr<const Pack> pack);

}  // namespace delvewick
