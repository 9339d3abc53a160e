#include "engine/importers/import.h"

#include "engine/importers/formats.h"
#include "engine/importers/level_builder.h"
#include "engine/importers/repairs/reach_tracker.h"
#include "engine/importers/repairs/repair.h"

namespace delvewick::importers {
namespace {

ParsedMap parse_map(MapFormat format, JsonNode root, const ImportOptions& options) {
  if (format == MapFormat::grid_cartographer) return read_grid_cartographer(root, options);
  ParsedMap parsed = format == MapFormat::watabou ? read_watabou(root) : read_donjon(root);
  if (options.floor || options.floor_rule != FloorRule::automatic)
    parsed.remarks.emplace_back("this format has one floor and marks it, so the floor options do not apply");
  return parsed;
}

Import import_root(JsonNode root, const ImportOptions& options) {
  const MapFormat format = format_of(root);
  ParsedMap parsed = parse_map(format, root, options);
  Import result{.format = std::string{name_of(format)}, .floors = parsed.floors};
  const std::string& theme = parsed.has_lava ? options.themes.lava : options.themes.plain;
  if (parsed.has_lava) parsed.remarks.push_back("the map has lava, so its theme is " + theme);
  result.level = build_level(std::move(parsed), root, result.report);
  result.level.theme = theme;
  result.problems = problems_of(result.level);
  // A lock that can be bypassed passes the proof, but its missing key is still worth reporting.
  if (result.problems.empty()) {
    for (std::string& line : describe_missing_openers(result.level)) result.report.push_back(std::move(line));
  }
  return result;
}

}  // namespace

Result<Import> import_map(std::string text, const std::string& source, const ImportOptions& options) {
  const bool resembles_a_map = names_a_map_field(text);
  // This avoids `read_json`, because the importers report unread fields themselves.
  std::optional<JsonDocument> document;
  if (const auto parsed = catching([&] { document.emplace(std::move(text), source); }); !parsed) {
    return resembles_a_map ? tl::unexpected{parsed.error()} : failure("{}: {}", source, unknown_format);
  }
  return catching([&] { return import_root(document->root(), options); });
}

Result<Import> import_file(const std::filesystem::path& path, const ImportOptions& options) {
  return read_text_file(path).and_then(
      [&](std::string text) { return import_map(std::move(text), utf8_of(path), options); });
}

}  // namespace delvewick::importers
