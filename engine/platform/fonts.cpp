#include "engine/platform/fonts.h"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/utf8.h"
#include "engine/platform/fallback_fonts.h"
#include "engine/platform/image_file.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {
namespace {

constexpr std::array face_files{"LinBiolinum_R.otf", "LinBiolinum_RB.otf"};

constexpr int trial_size = 16;
constexpr std::size_t most_lines_kept = 3000;
constexpr std::size_t most_faces_kept = 160;

using FontFace = Handle<TTF_Font, TTF_CloseFont>;

// A text run, or the part of one that is drawn with a single font.
struct FontRun : TextRun {
  TTF_Font* face = nullptr;
  int width = 0;
};

FontFace open_face(const std::string& file, int size) {
  FontFace face{TTF_OpenFont(file.c_str(), size)};
  if (face) TTF_SetFontHinting(face.get(), TTF_HINTING_LIGHT);
  return face;
}

std::u32string letters_to_draw(std::string_view text) {
  std::u32string letters = code_points(text);
  std::erase_if(letters, [](char32_t letter) { return !needs_glyph(letter); });
  return letters;
}

bool has_letters(TTF_Font* face, const std::u32string& letters) {
  return face != nullptr && std::ranges::all_of(letters, [&](char32_t letter) {
           return TTF_GlyphIsProvided32(face, letter) != 0;
         });
}

TTF_Font* ready_face(const FontRun& run) {
  const bool leftward = run.direction == TextDirection::right_to_left;
  TTF_SetFontDirection(run.face, leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(run.face, run.script.c_str());
  return run.face;
}

// Renders the runs side by side, on the baseline of the font `own` and centred like a line of it.
Image image_of_runs(const std::vector<FontRun>& runs, int width, TTF_Font* own) {
  const bool borrows = std::ranges::any_of(runs, [&](const FontRun& run) { return run.face != own; });
  const int margin = borrows ? TTF_FontHeight(own) / 2 : 0;
  Image line{width, TTF_FontHeight(own) + 2 * margin};
  std::ranges::fill(line.pixels, pack({255, 255, 255, 0}));
  int left = 0;
  for (const FontRun& run : runs) {
    const SurfaceHandle surface{
        TTF_RenderUTF8_Blended(ready_face(run), run.text.c_str(), {255, 255, 255, 255})};
    const Image part = surface ? image_of(*surface).value_or(Image{}) : Image{};
    const int top = margin + TTF_FontAscent(own) - TTF_FontAscent(run.face);
    for (int y = std::max(0, -top); y < std::min(part.height, line.height - top); ++y) {
      for (int x = 0; x < std::min(part.width, width - left); ++x) line.at(left + x, top + y) = part.at(x, y);
    }
    left += run.width;
  }
  return line;
}

}  // namespace

struct Fonts::Cache {
  struct TtfLibrary {
    bool started = TTF_Init() == 0;
    ~TtfLibrary() {
      if (started) TTF_Quit();
    }
  };
  struct CachedLine {
    std::vector<FontRun> runs;
    int width = 0;
    Texture texture;
  };

  TtfLibrary library;
  SDL_Renderer* renderer = nullptr;
  std::filesystem::path folder;
  std::filesystem::path fallback_folder;
  /// Loaded only when a letter is first missing.
  std::optional<FallbackFonts> fallbacks;
  TextDirection language = TextDirection::left_to_right;
  std::map<std::pair<std::string, int>, FontFace> faces;
  std::map<std::tuple<int, Weight, std::string>, CachedLine> lines;

  std::string file_of(Weight weight) const {
    return utf8_of(folder / face_files[static_cast<std::size_t>(weight)]);
  }

  TTF_Font* face(const std::string& file, int size) {
    const auto [place, added] = faces.try_emplace({file, size});
    if (added) place->second = open_face(file, size);
    return place->second.get();
  }

  // Our typeface covers Latin, Greek, Cyrillic and Hebrew. Other characters come from fallback fonts: one
  // font for the whole run if possible, so that the letters join and match.
  std::vector<FontRun> split_by_font(const TextRun& run, TTF_Font* own, int size) {
    std::u32string missing = letters_to_draw(run.text);
    std::erase_if(missing, [&](char32_t letter) { return TTF_GlyphIsProvided32(own, letter) != 0; });
    if (missing.empty()) return {{run, own}};
    if (!fallbacks) fallbacks.emplace(find_fallback_fonts(fallback_folder, system_font_folders()));
    const auto lender_of = [&](const std::u32string& letters) {
      const std::optional<std::string> file = fallbacks->file_with(letters);
      return file ? face(*file, size) : nullptr;
    };
    TTF_Font* lender = lender_of(missing);

    std::vector<FontRun> parts;
    for (const std::string_view grapheme : graphemes(run.text)) {
      const std::u32string letters = letters_to_draw(grapheme);
      // Render adjacent words together so that they share a baseline: SDL_ttf shifts a piece down if its
      // marks rise above the font.
      const bool links_words =
          grapheme == " " && !parts.empty() && parts.back().face == lender && has_letters(lender, letters);
      TTF_Font* chosen = has_letters(own, letters) && !links_words ? own : lender;
      if (!has_letters(chosen, letters)) chosen = lender_of(letters);
      if (chosen == nullptr) chosen = lender_of(letters.substr(0, 1));
      if (chosen == nullptr) chosen = own;
      if (parts.empty() || parts.back().face != chosen)
        parts.push_back({{"", run.script, run.direction}, chosen});
      parts.back().text += grapheme;
    }
    if (run.direction == TextDirection::right_to_left) std::ranges::reverse(parts);
    return parts;
  }

  CachedLine& line(const std::string& text, int size, Weight weight) {
    const auto [place, added] = lines.try_emplace({size, weight, text});
    CachedLine& found = place->second;
    TTF_Font* own = added ? face(file_of(weight), size) : nullptr;
    if (own == nullptr) return found;
    for (const TextRun& run : runs_of_line(text, language)) {
      std::ranges::move(split_by_font(run, own, size), std::back_inserter(found.runs));
    }
    for (FontRun& run : found.runs) {
      TTF_SizeUTF8(ready_face(run), run.text.c_str(), &run.width, nullptr);
      found.width += run.width;
    }
    return found;
  }
};

Result<Fonts> Fonts::open(SDL_Renderer* renderer, const std::filesystem::path& folder,
                          const std::filesystem::path& fallback_folder) {
  auto cache = std::make_unique<Cache>();
  cache->renderer = renderer;
  cache->folder = folder;
  cache->fallback_folder = fallback_folder;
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

void Fonts::set_direction(TextDirection language) {
  if (std::exchange(cache_->language, language) != language) cache_->lines.clear();
}

TextDirection Fonts::direction_of(std::string_view line) const {
  return direction_of_line(line, cache_->language);
}

Image Fonts::image_of_line(const std::string& text, int pixel_size, Weight weight) {
  const Cache::CachedLine& line = cache_->line(text, pixel_size, weight);
  if (line.width == 0) return {};
  return image_of_runs(line.runs, line.width, cache_->face(cache_->file_of(weight), pixel_size));
}

int Fonts::width_of(const std::string& text, int pixel_size, Weight weight) {
  return cache_->line(text, pixel_size, weight).width;
}

const Texture& Fonts::line_texture(const std::string& text, int pixel_size, Weight weight) {
  Cache::CachedLine& line = cache_->line(text, pixel_size, weight);
  if (line.texture.handle() == nullptr && line.width > 0) {
    line.texture = Texture{cache_->renderer, image_of_line(text, pixel_size, weight)};
  }
  return line.texture;
}

void Fonts::evict_unused() {
  if (cache_->lines.size() > most_lines_kept || cache_->faces.size() > most_faces_kept) cache_->lines.clear();
  if (cache_->faces.size() > most_faces_kept) cache_->faces.clear();
}

}  // namespace delvewick::platform
