#include "engine/importers/import.h"

#include "engine/core/text.h"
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

Import import_parsed(MapFormat format, ParsedMap parsed, const std::string& source,
                     const ImportOptions& options) {
  Import result{.format = std::string{name_of(format)}, .floors = parsed.floors};
  const std::string& theme = parsed.has_lava ? options.themes.lava : options.themes.plain;
  if (parsed.has_lava) parsed.remarks.push_back("the map has lava, so its theme is " + theme);
  result.level = build_level(std::move(parsed), source, result.report);
  result.level.theme = theme;
  result.problems = problems_of(result.level);
  // A lock that can be bypassed passes the proof, but its missing key is still worth reporting.
  if (result.problems.empty()) {
    for (std::string& line : describe_missing_openers(result.level)) result.report.push_back(std::move(line));
  }
  return result;
}

Result<Import> import_json(std::string text, const std::string& source, const ImportOptions& options) {
  const bool resembles_a_map = names_a_map_field(text);
  // This avoids `read_json`, because the importers report unread fields themselves.
  std::optional<JsonDocument> document;
  if (const auto parsed = catching([&] { document.emplace(std::move(text), source); }); !parsed) {
    return resembles_a_map ? tl::unexpected{parsed.error()} : failure("{}: {}", source, unknown_format);
  }
  return catching([&] {
    const MapFormat format = format_of(document->root());
    return import_parsed(format, parse_map(format, document->root(), options), source, options);
  });
}

}  // namespace

bool is_gridmonger_map(std::string_view bytes) {
  constexpr std::size_t form_at = 8;
  return bytes.starts_with("RIFF") && bytes.size() > form_at && bytes.substr(form_at).starts_with("GRMM");
}

Result<Import> import_map(std::string bytes, const std::string& source, const ImportOptions& options) {
  if (is_gridmonger_map(bytes)) {
    Result<ParsedMap> parsed = catching([&] { return read_gridmonger(bytes, options); });
    if (!parsed) return failure("{}: {}", source, parsed.error().message);
    return catching(
        [&] { return import_parsed(MapFormat::gridmonger, *std::move(parsed), source, options); });
  }
  Result<std::string> text = decode_text(std::move(bytes));
  if (!text) return failure("{}: {}", source, text.error().message);
  return import_json(*std::move(text), source, options);
}

Result<Import> import_file(const std::filesystem::path& path, const ImportOptions& options) {
  return read_file(path).and_then(
      [&](std::string bytes) { return import_map(std::move(bytes), utf8_of(path), options); });
}

}  // namespace delvewick::importers
