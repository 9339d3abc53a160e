#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "engine/core/result.h"
#include "engine/platform/text_runs.h"
#include "engine/platform/texture.h"

namespace delvewick::platform {

enum class Weight : std::uint8_t { regular, bold };

/// Renders lines of text in the game's typeface, and caches those in use.
class Fonts {
 public:
  /// Letters that the typeface lacks come from any font in `fallback_folder`, or else from the system's.
  static Result<Fonts> open(SDL_Renderer* renderer, const std::filesystem::path& folder,
                            const std::filesystem::path& fallback_folder = {});
  Fonts(Fonts&&) noexcept;
  Fonts& operator=(Fonts&&) noexcept;
  ~Fonts();

  /// Sets the current language's direction, which decides the order of a line that mixes directions.
  void set_direction(TextDirection language);
  TextDirection direction_of(std::string_view line) const;

  int width_of(const std::string& text, int pixel_size, Weight weight);
  /// Renders the line in white, so that it can be tinted.
  Image image_of_line(const std::string& text, int pixel_size, Weight weight);
  /// Like `image_of_line`, as a cached texture that is valid until the next `evict_unused`.
  const Texture& line_texture(const std::string& text, int pixel_size, Weight weight);

  /// Frees cached lines. Call between frames.
  void evict_unused();

 private:
  struct Cache;
  explicit Fonts(std::unique_ptr<Cache> cache);

  std::unique_ptr<Cache> cache_;
};

}  // namespace delvewick::platform
