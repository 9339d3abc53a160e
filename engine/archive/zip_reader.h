#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/result.h"

// These throw a Failure that gives the cause, and leave naming the archive to the caller.
namespace delvewick::archive {

/// The bytes of a zip archive, wherever they are.
struct ZipInput {
  std::uint64_t size = 0;
  /// Copies `count` bytes, which lie within `size`. Returns false if they cannot be read.
  std::function<bool(std::uint64_t offset, char* bytes, std::size_t count)> read;
};

/// Threads may share it.
ZipInput zip_in_memory(std::shared_ptr<const std::string> bytes);
/// It holds the file open, and reads only what is asked for.
ZipInput zip_on_disk(const std::filesystem::path& file);

struct ZipEntry {
  /// As it was written, but in UTF-8.
  std::string name;
  /// Of its data.
  std::uint64_t offset = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t size = 0;
  std::uint32_t crc = 0;
  bool is_deflated = false;
};

/// Refuses links, passwords, entries that overlap, and counts and sizes past the limits. It unpacks nothing.
std::vector<ZipEntry> read_zip_directory(const ZipInput& input);

/// Refuses data that is not of the stated size and checksum.
std::string unpack(const ZipInput& input, const ZipEntry& entry);

}  // namespace delvewick::archive
