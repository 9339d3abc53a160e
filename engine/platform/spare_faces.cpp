#include "engine/platform/spare_faces.h"

#include <SDL.h>

#include <array>
#include <map>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick::platform {
namespace {

namespace fs = std::filesystem;

// Going by name spares us opening every font that the system has.
constexpr std::array wide_ranging_faces{
    "dejavusans.ttf", "notosanscjk-regular.ttc", "droidsansfallbackfull.ttf", "droidsansfallback.ttf",
    "wqy-microhei.ttc", "ipag.ttf", "nanumgothic.ttf", "notosansthai-regular.ttf",
    "notosansdevanagari-regular.ttf", "freeserif.ttf", "unifont.otf",
    // Those of Windows.
    "segoeui.ttf", "yugothm.ttc", "msgothic.ttc", "msyh.ttc", "malgun.ttf", "leelawui.ttf", "nirmala.ttf",
    "seguisym.ttf"};

std::vector<fs::path> system_font_folders() {
  if (const char* windows = SDL_getenv("WINDIR")) return {path_from_utf8(windows) / "Fonts"};
  return {"/usr/share/fonts", "/usr/local/share/fonts"};
}

}  // namespace

std::vector<std::string> find_spare_faces(const fs::path& own_folder) {
  std::vector<std::string> faces;
  for (const char* extension : {".ttf", ".otf", ".ttc"}) {
    for (const fs::path& file : files_in(own_folder, extension)) faces.push_back(utf8_of(file));
  }
  std::map<std::string, fs::path> installed;
  for (const fs::path& folder : system_font_folders()) {
    std::error_code unreadable;
    fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, unreadable};
    for (; !unreadable && entry != end(entry); entry.increment(unreadable)) {
      installed.emplace(plain_name(utf8_of(entry->path().filename())), entry->path());
    }
  }
  for (const char* name : wide_ranging_faces) {
    if (installed.contains(name)) faces.push_back(utf8_of(installed.at(name)));
  }
  return faces;
}

}  // namespace delvewick::platform
