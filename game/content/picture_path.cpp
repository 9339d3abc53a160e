#include "game/content/picture_path.h"

#include <algorithm>

#include "engine/core/paths.h"

namespace delvewick::game {

std::string read_picture_path(JsonNode node) {
  std::string path = node.as_name();
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (!is_plain_name(path.substr(start, end - start)))
      node.fail(R"(expected a path under art/, such as "props/idol")");
    start = end + 1;
  }
  return path;
}

}  // namespace delvewick::game
