#include "game/audit/personal_paths.h"

#include <algorithm>

#include "engine/core/json_tree.h"
#include "engine/core/text.h"

namespace delvewick::game {
namespace {

constexpr std::string_view either_slash = "/\\";

bool is_name_letter(char letter) {
  const int lower = letter | 0x20;
  return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') ||
         static_cast<unsigned char>(letter) > 127;
}

// A root, a folder that starts with three letters, and something in that folder.
bool starts_with_rooted_path(std::string_view text) {
  if (text.starts_with("file://")) return true;
  if (text.size() > 2 && text[1] == ':' && is_name_letter(text[0])) text.remove_prefix(2);
  const std::size_t folder = text.find_first_not_of(either_slash);
  if (folder == 0 || folder > 2 || text.size() < folder + 3 ||
      !std::ranges::all_of(text.substr(folder, 3), is_name_letter))
    return false;
  const std::size_t slash = text.substr(0, text.find('\n')).find_first_of(either_slash, folder);
  return slash != std::string_view::npos && slash + 1 < text.size() && is_name_letter(text[slash + 1]);
}

}  // namespace

std::string without_rooted_paths(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_word =
        at == 0 || std::string_view{" \t\n'\"(=<["}.find(text[at - 1]) != std::string_view::npos;
    if (!starts_word || !starts_with_rooted_path(std::string_view{text}.substr(at))) continue;
    // A folder's name may hold spaces, so the path runs to the last slash of its line.
    const std::size_t line_end = std::min(text.find('\n', at), text.size());
    const std::size_t last = text.find_last_of(either_slash, line_end - 1) + 1;
    // A last part with no extension may be somebody's own folder.
    const bool is_file = text.find('.', last) + 1 < line_end && text.find('.', last) != std::string::npos;
    text.replace(at, (is_file ? last : line_end) - at, is_file ? "" : "...");
  }
  return text;
}

std::string json_without_rooted_paths(std::string_view json) {
  std::string clean;
  for (std::size_t start = json.find('"'); start != std::string_view::npos; start = json.find('"')) {
    std::size_t end = start + 1;
    while (end < json.size() && json[end] != '"') end += json[end] == '\\' ? 2 : 1;
    std::string literal{json.substr(start, end + 1 - start)};
    if (literal.find_first_of(either_slash) != std::string::npos) {
      const std::string text = JsonTree::parse(literal).value_or(JsonTree{}).text_or();
      if (const std::string cut = without_rooted_paths(text); cut != text)
        literal = trimmed(JsonValue{cut}.compact_text());
    }
    clean.append(json.substr(0, start)).append(literal);
    json.remove_prefix(std::min(end + 1, json.size()));
  }
  return clean.append(json);
}

}  // namespace delvewick::game
