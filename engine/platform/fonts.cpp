#include "engine/platform/fonts.h"

#include <SDL_ttf.h>

#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/utf8.h"
#include "engine/platform/image_file.h"
#include "engine/platform/sdl_handle.h"
#include "engine/platform/spare_faces.h"

namespace delvewick::platform {
namespace {

constexpr std::array face_files{"LinBiolinum_R.otf", "LinBiolinum_RB.otf"};

constexpr int trial_size = 16;
constexpr std::size_t most_lines_kept = 3000;
constexpr std::size_t most_faces_kept = 160;

using Face = Handle<TTF_Font, TTF_CloseFont>;

// A stretch of a line that one face sets in one direction.
struct Run {
  TTF_Font* face = nullptr;
  /// The name of a script that is written from right to left, or empty.
  std::string_view leftward_script;
  std::string text;
  int width = 0;
};

bool has_letter(TTF_Font* face, char32_t letter) {
  return face != nullptr && TTF_GlyphIsProvided32(face, letter) != 0;
}

std::string_view leftward_script_of(char32_t letter) {
  if (letter >= 0x590 && letter < 0x600) return "Hebr";
  return letter >= 0x600 && letter < 0x700 ? "Arab" : "";
}

TTF_Font* ready_face(const Run& run) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
  const bool leftward = !run.leftward_script.empty();
  TTF_SetFontDirection(run.face, leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(run.face, std::string{leftward ? run.leftward_script : "Zzzz"}.c_str());
#endif
  return run.face;
}

// The runs side by side, on the baseline of `own` and centred as a line of it would be.
Image image_of_runs(const std::vector<Run>& runs, int width, TTF_Font* own) {
  const int margin = runs.size() == 1 && runs.front().face == own ? 0 : TTF_FontHeight(own) / 4;
  Image line{width, TTF_FontHeight(own) + 2 * margin};
  std::ranges::fill(line.pixels, pack({255, 255, 255, 0}));
  int left = 0;
  for (const Run& run : runs) {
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
  struct Library {
    bool started = TTF_Init() == 0;
    ~Library() {
      if (started) TTF_Quit();
    }
  };
  struct Line {
    std::vector<Run> runs;
    int width = 0;
    Texture texture;
  };

  Library library;
  SDL_Renderer* renderer = nullptr;
  std::filesystem::path folder;
  std::filesystem::path spares_folder;
  /// Sought only once a letter is missing.
  std::optional<std::vector<std::string>> spares;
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

  // Our typeface covers Latin, Greek and Cyrillic. Any other letter is borrowed from one that has it.
  TTF_Font* face_for(char32_t letter, TTF_Font* own, int size) {
    if (letter <= U'~' || has_letter(own, letter)) return own;
    if (!spares) spares = find_spare_faces(spares_folder);
    for (const std::string& file : *spares) {
      if (!has_letter(face(file, trial_size), letter)) continue;
      if (TTF_Font* borrowed = face(file, size)) return borrowed;
    }
    return own;
  }

  std::vector<Run> runs_of(const std::string& text, TTF_Font* own, int size) {
    std::vector<Run> runs;
    const std::vector<std::string_view> bytes = characters(text);
    const std::u32string letters = code_points(text);
    for (std::size_t index = 0; index < letters.size(); ++index) {
      // A space between two leftward words belongs to their run, or the words would change places.
      const bool links = letters[index] == U' ' && index + 1 < letters.size() && !runs.empty() &&
                         !runs.back().leftward_script.empty() &&
                         runs.back().leftward_script == leftward_script_of(letters[index + 1]);
      const Run next{face_for(letters[index], own, size), leftward_script_of(letters[index])};
      if (runs.empty() || (!links && (runs.back().face != next.face ||
                                      runs.back().leftward_script != next.leftward_script))) {
        runs.push_back(next);
      }
      runs.back().text += bytes[index];
    }
    return runs;
  }

  Line& line(const std::string& text, int size, Weight weight) {
    const auto [place, added] = lines.try_emplace({size, weight, text});
    Line& found = place->second;
    TTF_Font* own = added ? face(file_of(weight), size) : nullptr;
    if (own == nullptr) return found;
    found.runs = runs_of(text, own, size);
    for (Run& run : found.runs) {
      TTF_SizeUTF8(ready_face(run), run.text.c_str(), &run.width, nullptr);
      found.width += run.width;
    }
    return found;
  }
};

Result<Fonts> Fonts::open(SDL_Renderer* renderer, const std::filesystem::path& folder,
                          const std::filesystem::path& spares_folder) {
  auto cache = std::make_unique<Cache>();
  cache->renderer = renderer;
  cache->folder = folder;
  cache->spares_folder = spares_folder;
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
    TTF_Font* own = cache_->face(cache_->file_of(weight), pixel_size);
    line.texture = Texture{cache_->renderer, image_of_runs(line.runs, line.width, own)};
  }
  return line.texture;
}

void Fonts::tidy() {
  if (cache_->lines.size() > most_lines_kept || cache_->faces.size() > most_faces_kept) cache_->lines.clear();
  if (cache_->faces.size() > most_faces_kept) cache_->faces.clear();
}

}  // namespace delvewick::platform
