#include "engine/core/pack.h"

#include <physfs.h>

#include <mutex>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/shared_pack.h"

namespace delvewick {
namespace {

const char* physfs_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

/// PhysicsFS has one tree for the whole process, and mounts a folder only once. So each folder gets a mount
/// point of its own, which the packs of that folder share.
class MountTable {
 public:
  MountTable() {
    if (PHYSFS_init(nullptr) == 0) throw Failure{fmt::format("PhysicsFS cannot start: {}", physfs_error())};
    PHYSFS_permitSymbolicLinks(1);
  }
  ~MountTable() { PHYSFS_deinit(); }
  MountTable(const MountTable&) = delete;
  MountTable& operator=(const MountTable&) = delete;

  /// Returns the folder's mount point.
  std::string join(const std::string& folder) {
    const std::scoped_lock lock{mutex_};
    Mount& mount = mounts_[folder];
    if (mount.users++ == 0) mount.point = fmt::format("{}/", ++points_made_);
    return mount.point;
  }

  /// False while the folder is missing.
  bool mount(const std::string& folder) {
    const std::scoped_lock lock{mutex_};
    Mount& mount = mounts_.at(folder);
    // Require a folder, because PhysicsFS would try to mount a file as an archive.
    if (std::error_code absent;
        !mount.is_mounted && std::filesystem::is_directory(path_from_utf8(folder), absent))
      mount.is_mounted = PHYSFS_mount(folder.c_str(), mount.point.c_str(), 1) != 0;
    return mount.is_mounted;
  }

  void leave(const std::string& folder) {
    const std::scoped_lock lock{mutex_};
    const auto found = mounts_.find(folder);
    if (--found->second.users > 0) return;
    if (found->second.is_mounted) PHYSFS_unmount(folder.c_str());
    mounts_.erase(found);
  }

 private:
  struct Mount {
    std::string point;
    int users = 0;
    bool is_mounted = false;
  };

  std::mutex mutex_;
  std::map<std::string, Mount> mounts_;
  std::uint64_t points_made_ = 0;
};

// Each pack holds the table, so that it outlives those with static storage.
std::shared_ptr<MountTable> mount_table() {
  static const auto table = std::make_shared<MountTable>();
  return table;
}

struct PhysfsCloser {
  void operator()(PHYSFS_File* file) const { PHYSFS_close(file); }
};

class FolderPack : public Pack {
 public:
  explicit FolderPack(const std::filesystem::path& folder)
      : Pack{folder}, folder_{utf8_of(absolute_path(folder))}, point_{table_->join(folder_)} {}
  ~FolderPack() override { table_->leave(folder_); }
  FolderPack(const FolderPack&) = delete;
  FolderPack& operator=(const FolderPack&) = delete;

  bool has(const std::string& name) const override {
    // An id in a user's file may be the name of a Windows device.
    if (is_device_name(name.substr(name.rfind('/') + 1)) || !table_->mount(folder_)) return false;
    const PHYSFS_FileType type = type_of(name);
    // PhysicsFS does not say what a link leads to, and reading a pipe might never end.
    std::error_code broken;
    return type == PHYSFS_FILETYPE_SYMLINK ? std::filesystem::is_regular_file(path_of(name), broken)
                                           : type == PHYSFS_FILETYPE_REGULAR;
  }

  std::vector<std::string> names_in(const std::string& folder) const override {
    if (!table_->mount(folder_)) return {};
    // PhysicsFS 3.0 lists a link to a folder only as the root of a mount.
    if (!folder.empty() && type_of(folder) == PHYSFS_FILETYPE_SYMLINK)
      return FolderPack{path_of(folder)}.names_in("");
    std::vector<std::string> names;
    const auto add = [](void* list, const char*, const char* name) {
      static_cast<std::vector<std::string>*>(list)->emplace_back(name);
      return PHYSFS_ENUM_OK;
    };
    PHYSFS_enumerate((point_ + folder).c_str(), add, &names);
    return names;
  }

  Result<std::string> read(const std::string& name) const override {
    const std::string path = utf8_of(path_of(name));
    if (!has(name)) return failure("{}: cannot be read: there is no such file", path);
    const std::unique_ptr<PHYSFS_File, PhysfsCloser> file{PHYSFS_openRead((point_ + name).c_str())};
    const PHYSFS_sint64 size = file ? PHYSFS_fileLength(file.get()) : -1;
    if (size < 0) return failure("{}: cannot be read: {}", path, physfs_error());
    if (static_cast<std::uint64_t>(size) > largest_file_megabytes << 20)
      return failure("{}: larger than the limit of {} MB a file", path, largest_file_megabytes);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    const PHYSFS_sint64 count = PHYSFS_readBytes(file.get(), bytes.data(), bytes.size());
    if (count < 0) return failure("{}: cannot be read: {}", path, physfs_error());
    // An editor may be writing it again.
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
  }

  bool leads_out(const std::string& name) const override { return !is_inside(path_of(name), path_of("")); }

 private:
  PHYSFS_FileType type_of(const std::string& name) const {
    PHYSFS_Stat status{};
    return PHYSFS_stat((point_ + name).c_str(), &status) == 0 ? PHYSFS_FILETYPE_OTHER : status.filetype;
  }

  std::shared_ptr<MountTable> table_ = mount_table();
  std::string folder_;
  std::string point_;
};

class MemoryPack : public Pack {
 public:
  MemoryPack(const std::filesystem::path& origin, SharedContents files)
      : Pack{origin}, files_{std::move(files)} {}

  bool has(const std::string& name) const override { return files_.contains(name); }

  std::vector<std::string> names_in(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files_) {
      if (name.starts_with(folder))
        names.push_back(name.substr(folder.size(), name.find('/', folder.size()) - folder.size()));
    }
    return names;
  }

  Result<std::string> read(const std::string& name) const override {
    if (!has(name)) return failure("{}: cannot be read: there is no such file", utf8_of(path_of(name)));
    return *files_.at(name);
  }

 private:
  SharedContents files_;
};

}  // namespace

std::filesystem::path Pack::path_of(const std::string& name) const {
  return place_ / path_from_utf8(name).make_preferred();
}

std::shared_ptr<const Pack> folder_pack(const std::filesystem::path& folder) {
  return std::make_shared<const FolderPack>(folder);
}

std::shared_ptr<const Pack> memory_pack(const std::filesystem::path& origin, FileContents files) {
  return shared_pack(origin, std::move(files), {});
}

std::shared_ptr<const Pack> shared_pack(const std::filesystem::path& origin, FileContents files,
                                        SharedContents shared) {
  for (auto& [name, text] : files) shared[name] = std::make_shared<const std::string>(std::move(text));
  return std::make_shared<const MemoryPack>(origin, std::move(shared));
}

}  // namespace delvewick
