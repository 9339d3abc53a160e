#include "engine/platform/fallback_fonts.h"

#include <harfbuzz/hb.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {
namespace {

namespace fs = std::filesystem;

// With these first, the common scripts are found without opening every font that the system has.
constexpr auto preferred_faces = std::to_array<std::string_view>(
    {"notosansarabic-regular.ttf", "notosansdevanagari-regular.ttf", "notosansthai-regular.ttf",
     "dejavusans.ttf", "notosanscjk-regular.ttc", "nanumgothic.ttf", "droidsansfallbackfull.ttf",
     "wqy-microhei.ttc", "ipag.ttf",
     // Fonts that come with Windows.
     "segoeui.ttf", "yugothm.ttc", "msgothic.ttc", "msyh.ttc", "malgun.ttf", "leelawui.ttf", "nirmala.ttf",
     "nirmala.ttc", "seguisym.ttf"});

std::string font_file_name(const fs::path& file) { return plain_name(utf8_of(file.filename())); }

void add_fonts_below(const fs::path& folder, std::vector<fs::path>& fonts) {
  std::error_code unreadable;
  fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, unreadable};
  for (; !unreadable && entry != end(entry); entry.increment(unreadable)) {
    const std::string name = font_file_name(entry->path());
    const auto is_kind = [&](const char* extension) { return name.ends_with(extension); };
    if (std::ranges::any_of(std::array{".ttf", ".otf", ".ttc", ".otc"}, is_kind))
      fonts.push_back(entry->path());
  }
}

auto rank_of_font(const fs::path& file) {
  const std::string name = font_file_name(file);
  const auto mentions = [&](const char* word) { return name.find(word) != std::string::npos; };
  const bool is_styled = std::ranges::any_of(
      std::array{"bold", "italic", "oblique", "thin", "light", "black", "condensed", "mono"}, mentions);
  // These fonts have a glyph for every letter, but cannot shape text.
  const bool is_last_resort = mentions("unifont") || mentions("lastresort");
  return std::tuple{std::ranges::find(preferred_faces, name) - preferred_faces.begin(), is_last_resort,
                    is_styled, !mentions("sans"), utf8_of(file)};
}

void add_ranked_fonts(const std::vector<fs::path>& folders, std::vector<std::string>& faces) {
  std::vector<fs::path> files;
  for (const fs::path& folder : folders) add_fonts_below(folder, files);
  std::vector<decltype(rank_of_font({}))> ranks(files.size());
  std::ranges::transform(files, ranks.begin(), rank_of_font);
  std::ranges::sort(ranks);
  for (const auto& rank : ranks) faces.push_back(std::get<std::string>(rank));
}

// Where each table of a font file's first face is, and its length.
using FontTables = std::map<hb_tag_t, std::pair<Uint32, Uint32>>;

FontTables tables_of_font(SDL_RWops* file) {
  if (SDL_ReadBE32(file) == HB_TAG('t', 't', 'c', 'f')) {
    SDL_RWseek(file, 12, RW_SEEK_SET);
    SDL_RWseek(file, Sint64{SDL_ReadBE32(file)} + 4, RW_SEEK_SET);
  }
  const int count = SDL_ReadBE16(file);
  SDL_RWseek(file, 6, RW_SEEK_CUR);
  FontTables tables;
  const Sint64 size = SDL_RWsize(file);
  for (int index = 0; index < count; ++index) {
    const hb_tag_t tag = SDL_ReadBE32(file);
    SDL_RWseek(file, 4, RW_SEEK_CUR);
    const Uint32 start = SDL_ReadBE32(file);
    const Uint32 length = SDL_ReadBE32(file);
    if (Sint64{start} + length <= size) tables[tag] = {start, length};
  }
  return tables;
}

// A system's fonts can come to a gigabyte, so only two small tables are read. HarfBuzz would map the file,
// but on Windows it cannot open a path that is not ASCII.
std::shared_ptr<hb_set_t> letters_in_font(const std::string& path) {
  std::shared_ptr<hb_set_t> letters{hb_set_create(), hb_set_destroy};
  const Handle<SDL_RWops, SDL_RWclose> file{SDL_RWFromFile(path.c_str(), "rb")};
  if (!file) return letters;
  FontTables tables = tables_of_font(file.get());
  // A font without outlines, such as a colour emoji font, cannot be scaled to our sizes.
  const auto has_table = [&](const char* name) { return tables.contains(hb_tag_from_string(name, -1)); };
  if (std::ranges::none_of(std::array{"glyf", "CFF ", "CFF2"}, has_table)) return letters;

  const Handle<hb_face_t, hb_face_destroy> builder{hb_face_builder_create()};
  for (const hb_tag_t tag : {HB_TAG('c', 'm', 'a', 'p'), HB_TAG('m', 'a', 'x', 'p')}) {
    std::string bytes(tables[tag].second, '\0');
    SDL_RWseek(file.get(), tables[tag].first, RW_SEEK_SET);
    SDL_RWread(file.get(), bytes.data(), 1, bytes.size());
    const Handle<hb_blob_t, hb_blob_destroy> table{
        hb_blob_create(bytes.data(), tables[tag].second, HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr)};
    hb_face_builder_add_table(builder.get(), tag, table.get());
  }
  const Handle<hb_blob_t, hb_blob_destroy> font{hb_face_reference_blob(builder.get())};
  const Handle<hb_face_t, hb_face_destroy> face{hb_face_create(font.get(), 0)};
  hb_face_collect_unicodes(face.get(), letters.get());
  return letters;
}

}  // namespace

std::vector<fs::path> system_font_folders() {
  std::vector<fs::path> folders;
  const auto add = [&](const char* variable, const char* below) {
    if (const char* root = SDL_getenv(variable)) folders.push_back(path_from_utf8(root) / below);
  };
#ifdef _WIN32
  add("WINDIR", "Fonts");
  add("LOCALAPPDATA", "Microsoft/Windows/Fonts");
#else
  folders = {"/usr/share/fonts", "/usr/local/share/fonts"};
  add("XDG_DATA_HOME", "fonts");
  add("HOME", ".local/share/fonts");
  add("HOME", ".fonts");
#endif
  return folders;
}

std::vector<std::string> find_fallback_fonts(const fs::path& own_folder,
                                             const std::vector<fs::path>& system_folders) {
  std::vector<std::string> faces;
  add_ranked_fonts({own_folder}, faces);
  add_ranked_fonts(system_folders, faces);
  return faces;
}

std::optional<std::string> FallbackFonts::file_with(const std::u32string& letters) {
  for (std::size_t index = 0; index < files_.size(); ++index) {
    if (index == letters_.size()) letters_.push_back(letters_in_font(files_[index]));
    const auto is_there = [&](char32_t letter) { return hb_set_has(letters_[index].get(), letter) != 0; };
    if (std::ranges::all_of(letters, is_there)) return files_[index];
  }
  return std::nullopt;
}

}  // namespace delvewick::platform
