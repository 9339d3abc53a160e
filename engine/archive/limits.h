#pragma once

#include <cstddef>
#include <cstdint>

// What an archive from a stranger may hold. Each of its files is also held to `largest_file_megabytes`.
namespace delvewick::archive {

inline constexpr std::size_t largest_archive_megabytes = 64;
inline constexpr std::size_t largest_unpacked_megabytes = 100;
/// Folders and the clutter that systems add count too.
inline constexpr std::size_t most_entries = 5000;
inline constexpr std::size_t longest_entry_name = 400;

inline constexpr std::uint32_t longest_picture_side = 4096;
inline constexpr std::uint64_t most_megapixels = 200;

struct SoundLimit {
  std::uint64_t seconds_each;
  std::uint64_t seconds_in_all;
};
/// Music is decoded as it plays. Other sounds are kept decoded, at 353 kB a second.
inline constexpr SoundLimit music_limit{600, 3600};
inline constexpr SoundLimit sound_limit{120, 600};

}  // namespace delvewick::archive
