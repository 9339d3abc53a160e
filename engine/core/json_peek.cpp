#include "engine/core/json_peek.h"

#include <limits>

#include "engine/core/json_parser.h"

namespace delvewick {

void peek_at_json(std::string_view text, std::string source, const std::function<void(JsonNode)>& look) {
  Result<JsonOutline> outline = outline_of_json(text);
  if (outline && outline->is_whole) look(JsonDocument{std::move(outline->text), std::move(source)}.root());
}

std::string declared_format(std::string_view text) {
  return catching([&] {
           return JsonDocument{or_throw(outline_of_json(text)).text, ""}.root().name_or("format", "");
         })
      .value_or("");
}

int declared_version(std::string_view text, std::string_view format) {
  return catching([&] {
           JsonDocument outline{or_throw(outline_of_json(text)).text, ""};
           return outline.root().expect_format(format, std::numeric_limits<int>::max());
         })
      .value_or(0);
}

}  // namespace delvewick
