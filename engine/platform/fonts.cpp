#include "engine/platform/fonts.h"

#include <SDL_ttf.h>

#include <array>
#include <map>
#include <tuple>

#include "engine/core/files.h"
#include "engine/core/utf8.h"
#include "engine/platform/image_file.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {
namespace {

constexpr std::array face_files{"LinBiolinum_R.otf", "LinBiolinum_RB.otf"};

// Our typeface covers Latin, Greek and Cyrillic. A name in another script borrows one of the system's.
constexpr std::array system_faces{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
    "C:/Windows/Fonts/msgothic.ttc",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
};

constexpr std::size_t most_lines_kept = 3000;
constexpr std::size_t most_faces_kept = 96;

using Face = Handle<TTF_Font, TTF_CloseFont>;

bool can_spell(TTF_Font* face, const std::string& text) {
  return face != nullptr && std::ranges::all_of(code_points(text), [face](char32_t letter) {
           return letter <= U' ' || TTF_GlyphIsProvided32(face, letter) != 0;
         });
}

}  // namespace

struct Fonts::Cache {
  struct Library {
    bool started = TTF_Init() == 0;
    ~Library() {
      if (started) TTF_Quit();
    }
  };
  struct Line {
    TTF_Font* face = nullptr;
    int width = 0;
    Texture texture;
  };

  Library library;
  SDL_Renderer* renderer = nullptr;
  std::filesystem::path folder;
  std::map<std::pair<std::string, int>, Face> faces;
  std::map<std::tuple<int, Weight, std::string>, Line> lines;

  std::string file_of(Weight weight) const {
    return utf8_of(folder / face_files[static_cast<std::size_t>(weight)]);
  }

  TTF_Font* face(const std::string& file, int size) {
    const auto [place, added] = faces.try_emplace({file, size});
    if (added) place->second.reset(TTF_OpenFont(file.c_str(), size));
    if (added && place->second != nullptr) TTF_SetFontHinting(place->second.get(), TTF_HINTING_LIGHT);
    return place->second.get();
  }

  TTF_Font* face_for(const std::string& text, int size, Weight weight) {
    TTF_Font* own = face(file_of(weight), size);
    if (can_spell(own, text)) return own;
    for (const char* file : system_faces) {
      if (TTF_Font* borrowed = face(file, size); can_spell(borrowed, text)) return borrowed;
    }
    return own;
  }

  Line& line(const std::string& text, int size, Weight weight) {
    const auto [place, added] = lines.try_emplace({size, weight, text});
    Line& found = place->second;
    if (added) found.face = face_for(text, size, weight);
    if (added && found.face != nullptr) TTF_SizeUTF8(found.face, text.c_str(), &found.width, nullptr);
    return found;
  }
};

Result<Fonts> Fonts::open(SDL_Renderer* renderer, const std::filesystem::path& folder) {
  constexpr int trial_size = 16;
  auto cache = std::make_unique<Cache>();
  cache->renderer = renderer;
  cache->folder = folder;
  for (const Weight weight : {Weight::regular, Weight::bold}) {
    if (cache->face(cache->file_of(weight), trial_size) == nullptr) {
      return failure("{}: not a readable font: {}", cache->file_of(weight), TTF_GetError());
    }
  }
  return Fonts{std::move(cache)};
}

Fonts::Fonts(std::unique_ptr<Cache> cache) : cache_{std::move(cache)} {}
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts& Fonts::operator=(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

int Fonts::width_of(const std::string& text, int pixel_size, Weight weight) {
  return cache_->line(text, pixel_size, weight).width;
}

const Texture& Fonts::lettering(const std::string& text, int pixel_size, Weight weight) {
  Cache::Line& line = cache_->line(text, pixel_size, weight);
  if (line.texture.handle() == nullptr && line.width > 0) {
    const SurfaceHandle surface{TTF_RenderUTF8_Blended(line.face, text.c_str(), {255, 255, 255, 255})};
    if (surface) line.texture = Texture{cache_->renderer, image_of(*surface).value_or(Image{1, 1})};
  }
  return line.texture;
}

void Fonts::tidy() {
  if (cache_->lines.size() > most_lines_kept || cache_->faces.size() > most_faces_kept) cache_->lines.clear();
  if (cache_->faces.size() > most_faces_kept) cache_->faces.clear();
}

}  // namespace delvewick::platform
