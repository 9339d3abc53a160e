#include "engine/importers/import.h"

#include "engine/importers/reach.h"
#include "engine/importers/repair.h"
#include "engine/importers/sketch.h"

namespace delvewick::importers {
namespace {

constexpr std::string_view known_formats =
    "the known formats are Grid Cartographer JSON, Watabou's One Page Dungeon JSON and donjon JSON";

Sketch read_any_format(JsonNode root, const ImportOptions& options, std::string& format) {
  const auto has = [&](std::string_view field) { return root.is_object() && root.find(field).has_value(); };
  if (has("regions")) {
    format = "Grid Cartographer";
    return read_grid_cartographer(root, options);
  }
  if (has("rects")) {
    format = "Watabou's One Page Dungeon";
    return read_watabou(root);
  }
  if (has("format") && root.text_or("format", "") == "delvewick-level") {
    root.fail("this is already a Delvewick level, and needs no importing");
  }
  if (has("cells") && (has("cell_bit") || has("settings"))) {
    format = "donjon";
    return read_donjon(root);
  }
  root.fail(fmt::format("unknown map format; {}", known_formats));
}

/// A party must not arrive walled in, nor in a stray closet that happens to come first.
void make_walkable(Level& level, std::vector<std::string>& report) {
  const std::vector<Cell> largest = largest_part(level.maze);
  for (auto up = way_up(level); up && largest.size() > 1; up = way_up(level)) {
    if (walk_from(level.maze, *up, {}, Secrets::as_walls).reached().size() > 1) return;
    level.features.remove<Entrance>(*up);
    level.features.remove<StairsUp>(*up);
    report.push_back(fmt::format("left out the way up at {}: no step leads from it", words_for(*up)));
  }
  if (way_up(level) || arrival(level) == largest.front()) return;
  add_way_up(level, largest.front());
  report.push_back(
      fmt::format("the map has no way up; put one in its largest part, at {}", words_for(largest.front())));
}

Import import_root(JsonNode root, const ImportOptions& options) {
  Import result;
  Sketch sketch = read_any_format(root, options, result.format);
  result.level = build_level(sketch, root);
  result.floors = sketch.floors;
  result.report = sketch.remarks;
  if (sketch.floors.empty() && (options.floor || options.floor_rule != FloorRule::automatic)) {
    result.report.emplace_back("this format has one floor and marks it, so the floor options do not apply");
  }
  for (const auto& [what, count] : sketch.lost) {
    result.report.push_back(fmt::format("not carried over: {} ({})", what, count));
  }
  make_walkable(result.level, result.report);
  result.problems = problems_of(result.level);
  return result;
}

}  // namespace

Result<Import> import_map(std::string text, const std::string& source, const ImportOptions& options) {
  // Not `read_json`: another tool's file is full of fields that we rightly never ask for.
  std::optional<JsonDocument> document;
  if (const auto parsed = catching([&] { document.emplace(std::move(text), source); }); !parsed) {
    return failure("{}; {}", parsed.error().message, known_formats);
  }
  return catching([&] { return import_root(document->root(), options); });
}

Result<Import> import_file(const std::filesystem::path& path, const ImportOptions& options) {
  return read_text_file(path).and_then(
      [&](std::string text) { return import_map(std::move(text), utf8_of(path), options); });
}

}  // namespace delvewick::importers
