#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "engine/core/result.h"
#include "tools/sound/clip.h"

namespace delvewick::sound {

/// The bytes of an Ogg Vorbis file, with `source_hash` in a comment. `quality` is from 0 to 1.
Result<std::string> encode_ogg(const Clip& clip, std::uint64_t source_hash, double quality);

Result<Clip> load_ogg(const std::filesystem::path& path);

/// False if the file is missing, or was baked from another source.
bool is_baked_from(const std::filesystem::path& path, std::uint64_t source_hash);

}  // namespace delvewick::sound
