#include "engine/platform/picture_cache.h"

#include <algorithm>

#include "engine/platform/image_file.h"

namespace delvewick::platform {
namespace {

constexpr int smallest_copy = 16;
constexpr std::size_t most_pixels_kept = 12'000'000;

}  // namespace

Picture::Picture(SDL_Renderer* renderer, Image image) {
  sizes_.emplace_back(renderer, image);
  while (image.width >= 2 * smallest_copy) {
    image = halved(image);
    sizes_.emplace_back(renderer, image);
  }
}

const Texture& Picture::for_width(float pixels) const {
  std::size_t chosen = 0;
  while (chosen + 1 < sizes_.size() && static_cast<float>(sizes_[chosen + 1].width()) >= pixels) ++chosen;
  return sizes_[chosen];
}

PictureCache::PictureCache(SDL_Renderer* renderer, SearchPath files,
                           std::function<void(const std::string&)> warn)
    : renderer_{renderer}, files_{std::move(files)}, warn_{std::move(warn)} {}

const Picture& PictureCache::operator[](std::string_view name) {
  auto found = entries_.find(name);
  if (found == entries_.end()) found = entries_.emplace(name, CachedPicture{load(name)}).first;
  found->second.last_used = frame_;
  return found->second.picture;
}

Picture PictureCache::load(std::string_view name) const {
  // Names can come from saves and mods, so refuse any that could leave the folder.
  if (name.find("..") != std::string_view::npos || name.find_first_of(":\\") != std::string_view::npos ||
      name.starts_with('/')) {
    warn_(fmt::format("the picture '{}' lies outside the art folder", name));
    return {};
  }
  auto image = load_image(files_.find(fmt::format("art/{}.png", name)));
  if (image) return {renderer_, *std::move(image)};
  warn_(image.error().message);
  return {};
}

void PictureCache::set_files(SearchPath files) {
  files_ = std::move(files);
  entries_.clear();
}

void PictureCache::evict_unused() {
  std::size_t pixels = 0;
  for (const auto& [name, entry] : entries_) {
    pixels += static_cast<std::size_t>(entry.picture.width()) * entry.picture.height();
  }
  if (pixels > most_pixels_kept) {
    std::erase_if(entries_, [this](const auto& named) {
      return named.second.last_used != frame_ && !named.second.picture.empty();
    });
  }
  ++frame_;
}

}  // namespace delvewick::platform
