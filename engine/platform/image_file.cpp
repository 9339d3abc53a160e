#include "engine/platform/image_file.h"

#include <SDL_image.h>

#include <algorithm>
#include <cstring>

#include "engine/core/files.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {
namespace {

constexpr int pixel_bytes = sizeof(Pixel);

// SDL keeps an error message for each thread, and frees it only for the threads that it made itself.
struct ThreadErrorCleanup {
  ~ThreadErrorCleanup() { SDL_TLSCleanup(); }
};

// A stream that appends to `bytes`; SDL's own memory streams cannot grow.
Handle<SDL_RWops, SDL_FreeRW> stream_into(std::string& bytes) {
  Handle<SDL_RWops, SDL_FreeRW> stream{SDL_AllocRW()};
  if (!stream) return stream;
  stream->hidden.unknown.data1 = &bytes;
  stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)
        ->append(static_cast<const char*>(data), size * count);
    return count;
  };
  return stream;
}

Result<Image> decode_image(const Result<std::string>& bytes, const std::filesystem::path& path) {
  thread_local const ThreadErrorCleanup sweeper;
  if (!bytes) return tl::unexpected{bytes.error()};
  if (bytes->empty()) return failure("{}: the file is empty", utf8_of(path));
  SDL_RWops* stream = SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size()));
  const SurfaceHandle surface{IMG_Load_RW(stream, /*freesrc=*/1)};
  if (!surface) return failure("{}: not a readable picture: {}", utf8_of(path), IMG_GetError());
  return image_of(*surface);
}

}  // namespace

Result<Image> image_of(SDL_Surface& surface) {
  const SurfaceHandle converted{SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0)};
  if (!converted) return failure("{}", SDL_GetError());
  Image image{converted->w, converted->h};
  const auto* rows = static_cast<const char*>(converted->pixels);
  for (int y = 0; y < image.height; ++y) {
    std::memcpy(&image.at(0, y), rows + y * converted->pitch, image.width * sizeof(Pixel));
  }
  return image;
}

Result<Image> load_image(const std::filesystem::path& path) { return decode_image(read_file(path), path); }

Result<Image> load_image(const PackFile& file) {
  if (!file.exists()) return failure("there is no picture {} in the game, a mod or the campaign", file.name);
  return decode_image(file.read(), file.path());
}

Result<std::string> encode_png(const Image& image) {
  const bool opaque = std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel >> 24 == 0xff; });
  const SurfaceHandle surface{SDL_CreateRGBSurfaceWithFormat(
      0, image.width, image.height, 0, opaque ? SDL_PIXELFORMAT_RGB24 : SDL_PIXELFORMAT_RGBA32)};
  std::string bytes;
  const auto stream = stream_into(bytes);
  if (!surface || !stream ||
      SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(),
                        image.width * pixel_bytes, surface->format->format, surface->pixels,
                        surface->pitch) != 0 ||
      IMG_SavePNG_RW(surface.get(), stream.get(), /*freedst=*/0) != 0) {
    return failure("cannot make a PNG: {}", SDL_GetError());
  }
  return bytes;
}

Result<> save_png(const std::filesystem::path& path, const Image& image) {
  return encode_png(image).and_then([&](const std::string& bytes) { return write_file(path, bytes); });
}

}  // namespace delvewick::platform
