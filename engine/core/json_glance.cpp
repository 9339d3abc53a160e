#include "engine/core/json_glance.h"

#include <limits>
#include <optional>

#include "engine/core/json_syntax.h"
#include "engine/core/text.h"

namespace delvewick {

void glance_at_json(std::string_view text, std::string source, const std::function<void(JsonNode)>& look) {
  std::string outline = outline_of_json(text);
  if (!trimmed(outline).starts_with('{')) return;
  std::optional<JsonDocument> document;
  if (catching([&] { document.emplace(std::move(outline), std::move(source)); })) look(document->root());
}

std::string declared_format(std::string_view text) {
  return catching([&] {
           std::string format;
           glance_at_json(text, "", [&](JsonNode root) { format = root.name_or("format", ""); });
           return format;
         })
      .value_or("");
}

int declared_version(std::string_view text, std::string_view format) {
  int version = 0;
  catching([&] {
    glance_at_json(text, "", [&](JsonNode root) {
      version = root.expect_format(format, std::numeric_limits<int>::max());
    });
  });
  return version;
}

}  // namespace delvewick
