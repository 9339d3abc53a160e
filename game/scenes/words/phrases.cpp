#include "game/scenes/words/phrases.h"

#include <algorithm>

#include "engine/core/json_reader.h"
#include "engine/core/text.h"

namespace delvewick::scenes {

Result<Phrases> Phrases::load(const std::filesystem::path& path, Warnings& warnings) {
  return read_json_file(path, warnings, [](JsonNode root) {
    root.expect_format("delvewick-text", 1);
    Phrases phrases;
    for (const auto& [section, entries] : root["phrases"].entries()) {
      for (const auto& [name, text] : entries.entries()) {
        phrases.texts_[plain_name(section) + '.' + plain_name(name)] = text.as_text();
      }
    }
    return phrases;
  });
}

std::string Phrases::operator()(std::string_view key, Blanks blanks) const {
  const auto found = texts_.find(key);
  if (found == texts_.end()) return std::string{key};
  std::string filled;
  std::string_view rest = found->second;
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    if (close == std::string_view::npos) break;
    const auto* blank = std::ranges::find(blanks, rest.substr(open + 1, close - open - 1), &Blank::name);
    filled += rest.substr(0, blank == blanks.end() ? close + 1 : open);
    if (blank != blanks.end()) filled += blank->value;
    rest.remove_prefix(close + 1);
  }
  return filled.append(rest);
}

}  // namespace delvewick::scenes
