#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>

// What the standard library cannot do. Calls that differ between Windows and Linux live here.
namespace delvewick::system {

enum class Access { read, write };

/// fopen in binary mode, for any Unicode path. Null, with errno set, on failure.
std::FILE* open_file(const std::filesystem::path& path, Access access);

/// Waits until a flushed file is on the disk. False, with errno set, on failure.
bool sync_file(std::FILE* file);

/// Makes a rename inside `folder` survive a power cut, on systems that need a separate sync for that.
void sync_folder(const std::filesystem::path& folder);

/// Replaces `to`. Gives `device_or_resource_busy` if another program has either file open.
std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether this user may write to an existing file.
bool may_write(const std::filesystem::path& path);

/// Absolute and normal, with links followed on Linux. The file need not exist.
std::filesystem::path full_path(const std::filesystem::path& path);

struct Lock {
  std::intptr_t handle = -1;
  bool held_elsewhere = false;
};
/// Creates the file if need be, and does not wait.
Lock lock_file(const std::filesystem::path& path);
void unlock_file(Lock lock);

std::filesystem::path program_path();

int process_id();

}  // namespace delvewick::system
