#include "game/designer/adventure/ids.h"

#include <fmt/format.h>

#include "engine/core/file_names.h"
#include "engine/core/text.h"

namespace delvewick::designer {

std::string id_from_name(std::string_view name, const std::function<bool(const std::string&)>& is_taken,
                         std::string_view fallback) {
  constexpr std::size_t longest_stem = 32;
  std::string stem;
  for (const char letter : plain_name(name)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      stem += letter;
    } else if (letter != '\'' && !stem.empty() && !stem.ends_with('_')) {
      stem += '_';
    }
    if (stem.size() == longest_stem) break;
  }
  if (stem.ends_with('_')) stem.pop_back();
  if (stem.empty()) stem = fallback;
  std::string id = stem;
  for (int number = 2; is_device_name(id) || is_taken(id); ++number) id = fmt::format("{}_{}", stem, number);
  return id;
}

}  // namespace delvewick::designer
