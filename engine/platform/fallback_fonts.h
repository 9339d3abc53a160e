#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct hb_set_t;

namespace delvewick::platform {

/// Where this system keeps fonts, those that the user installed included.
std::vector<std::filesystem::path> system_font_folders();

/// Font files to borrow letters from, best first: those in `own_folder`, then the installed faces that are
/// known to suit the game, then all the others, upright and regular ones first.
std::vector<std::string> find_fallback_fonts(const std::filesystem::path& own_folder,
                                             const std::vector<std::filesystem::path>& system_folders);

/// Knows which characters each font file has. A file is read once, and only if the earlier ones lack a
/// character.
class FallbackFonts {
 public:
  explicit FallbackFonts(std::vector<std::string> files) : files_{std::move(files)} {}

  /// The first font file that has all of these characters.
  std::optional<std::string> file_with(const std::u32string& letters);

 private:
  std::vector<std::string> files_;
  std::vector<std::shared_ptr<hb_set_t>> letters_;
};

}  // namespace delvewick::platform
