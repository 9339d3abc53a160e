#include "engine/core/file_names.h"

#include <algorithm>
#include <array>

#include "engine/core/files.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

bool is_unsafe_in_names(char letter) {
  return std::string_view{R"(/\:*?"<>|)"}.find(letter) != std::string_view::npos ||
         static_cast<unsigned char>(letter) < ' ';
}

bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

bool starts_word(std::string_view text, std::size_t at) {
  return at == 0 || std::string_view{" \n'\"(="}.find(text[at - 1]) != std::string_view::npos;
}

// Whether a path such as "/home", "\\server", "C:\Users" or "../sibling" starts a word at `at`.
bool starts_path(std::string_view text, std::size_t at) {
  if (!starts_word(text, at)) return false;
  const std::string_view rest = text.substr(at);
  if (rest.size() < 3) return false;
  if (is_separator(rest[0])) return rest[1] != ' ';
  return (rest[1] == ':' || rest.starts_with("..")) && is_separator(rest[2]);
}

}  // namespace

bool is_device_name(std::string_view file_name) {
  constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
  constexpr std::array<std::string_view, 3> raised_digits{"¹", "²", "³"};
  const std::string stem = plain_name(file_name.substr(0, file_name.find_first_of(".:")));
  if (!stem.starts_with("com") && !stem.starts_with("lpt")) return std::ranges::count(devices, stem) > 0;
  const std::string port = stem.substr(3);
  return (port.size() == 1 && port[0] >= '0' && port[0] <= '9') ||
         std::ranges::count(raised_digits, port) > 0;
}

bool is_safe_file_name(std::string_view file_name) {
  return !file_name.empty() && !file_name.starts_with('.') && !file_name.ends_with('.') &&
         !file_name.ends_with(' ') && std::ranges::none_of(file_name, is_unsafe_in_names) &&
         !is_device_name(file_name);
}

std::string safe_file_stem(std::string_view text) {
  std::string stem{trimmed(text)};
  std::ranges::replace_if(stem, [](char letter) { return letter == '.' || is_unsafe_in_names(letter); }, '_');
  return stem.empty() || is_device_name(stem) ? stem + '_' : stem;
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
  return system::full_path(path.empty() ? "." : path);
}

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder) {
  std::filesystem::path home = absolute_path(folder);
  if (!home.has_filename()) home = home.parent_path();
  return std::ranges::mismatch(home, absolute_path(path)).in1 == home.end();
}

std::string without_personal_paths(std::string text, const std::filesystem::path& own_folder) {
  for (const std::string& prefix : {utf8_of(absolute_path(own_folder) / ""), utf8_of(own_folder / "")}) {
    if (prefix.size() < 2) continue;
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at + 1)) {
      if (starts_word(text, at)) text.erase(at, prefix.size());
    }
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!starts_path(text, at)) continue;
    // A folder's name may hold spaces, so a path runs to the colon that messages put after it.
    const std::size_t end = std::min(text.find(": ", at), text.find('\n', at));
    const std::size_t last = text.find_last_of("/\\", end);
    text.replace(at, last - at, "...");
  }
  return text;
}

}  // namespace delvewick
