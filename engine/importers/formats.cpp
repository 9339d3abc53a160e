#include "engine/importers/formats.h"

#include <algorithm>

#include "engine/core/text.h"

namespace delvewick::importers {
namespace {

// These include each format's first fields, so that even a badly truncated file is recognised.
constexpr auto signature_fields = names("export", "regions", "tdata", "rects", "story", "cell_bit", "cells");

bool has_any(JsonNode object, std::span<const std::string_view> fields) {
  return object.is_object() &&
         std::ranges::any_of(fields, [&](std::string_view field) { return object.find(field).has_value(); });
}

std::optional<JsonNode> first_item(JsonNode root, std::string_view field) {
  const auto list = root.find(field);
  if (!list || !list->is_list()) return std::nullopt;
  const std::vector<JsonNode> items = list->items();
  return items.empty() ? std::nullopt : std::optional{items.front()};
}

bool is_grid_cartographer(JsonNode root) {
  const auto region = first_item(root, "regions");
  return (region && has_any(*region, names("floors", "grid_shape"))) ||
         (root.find("regions") && root.find("export"));
}

bool is_watabou(JsonNode root) {
  if (!root.find("rects")) return false;
  const auto rect = first_item(root, "rects");
  return has_any(root, names("doors", "story")) || (rect && has_any(*rect, names("w", "h")));
}

bool is_donjon(JsonNode root) {
  if (!root.find("cells")) return false;
  const auto row = first_item(root, "cells");
  return root.find("cell_bit") || (row && row->is_list() && has_any(root, names("settings", "egress")));
}

}  // namespace

bool names_a_map_field(std::string_view text) {
  constexpr std::size_t longest_spelling = 32;
  for (std::size_t colon = text.find(':'); colon != std::string_view::npos;
       colon = text.find(':', colon + 1)) {
    const std::size_t length = std::min(colon, longest_spelling);
    std::string before = plain_name(text.substr(colon - length, length));
    std::erase(before, ' ');
    if (!before.ends_with('"') && !before.ends_with('\'')) continue;
    const char quote = before.back();
    before.pop_back();
    const std::string name = before.substr(before.rfind(quote) + 1);
    if (std::ranges::find(signature_fields, name) != signature_fields.end()) return true;
  }
  return false;
}

MapFormat format_of(JsonNode root) {
  if (!root.is_object()) root.fail(unknown_format);
  if (const auto format = root.find("format");
      format && format->is_text() && plain_name(format->as_text()) == "delvewick-level") {
    root.fail("this is already a Delvewick level, and needs no importing");
  }
  if (is_grid_cartographer(root)) return MapFormat::grid_cartographer;
  if (is_watabou(root)) return MapFormat::watabou;
  if (is_donjon(root)) return MapFormat::donjon;
  root.fail(unknown_format);
}

}  // namespace delvewick::importers
