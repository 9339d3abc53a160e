#pragma once

#include <cstdio>
#include <filesystem>

// What the standard library cannot do. Calls that differ between Windows and Linux live here.
namespace delvewick::system {

enum class Access { read, write };

/// fopen in binary mode, for any Unicode path. Null, with errno set, on failure.
std::FILE* open_file(const std::filesystem::path& path, Access access);

/// Waits until a flushed file is on the disk. False, with errno set, on failure.
bool sync_file(std::FILE* file);

/// Makes a rename inside `folder` survive a power cut, where the system needs telling.
void sync_folder(const std::filesystem::path& folder);

std::filesystem::path program_path();

int process_id();

}  // namespace delvewick::system
