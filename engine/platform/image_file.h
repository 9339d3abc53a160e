#pragma once

#include <filesystem>
#include <string>

#include "engine/core/image.h"
#include "engine/core/result.h"
#include "engine/core/search_path.h"

struct SDL_Surface;

// None of this needs a display.
namespace delvewick::platform {

Result<Image> load_image(const std::filesystem::path& path);
Result<Image> load_image(const PackFile& file);

/// The bytes of a PNG file. An image that is wholly opaque is stored without its alpha.
Result<std::string> encode_png(const Image& image);

Result<> save_png(const std::filesystem::path& path, const Image& image);

Result<Image> image_of(SDL_Surface& surface);

}  // namespace delvewick::platform
