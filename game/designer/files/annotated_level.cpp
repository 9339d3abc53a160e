#include "game/designer/files/annotated_level.h"

#include "engine/level_file/cell_json.h"
#include "engine/level_file/level_file.h"
#include "game/designer/editing/level_diff.h"

namespace delvewick::designer {
namespace {

using NewPaths = std::map<std::string, std::optional<std::string>>;

/// Matches each entry of a list in the file to its counterpart in `written`.
template <class Key, class ReadKey>
void follow_entries(JsonNode root, std::string_view list, const std::vector<Key>& written,
                    const ReadKey& read_key, NewPaths& paths) {
  std::map<Key, std::string> places;
  for (const Key& key : written) places.emplace(key, fmt::format("/{}/{}", list, places.size()));
  int index = 0;
  for (const JsonNode entry : root.items_of(list)) {
    const auto place = places.find(read_key(entry));
    paths[fmt::format("/{}/{}", list, index++)] =
        place == places.end() ? std::nullopt : std::optional{place->second};
  }
}

// A file lists its edges and features in any order, and a level keeps them in reading order.
NewPaths written_paths(JsonNode root, const Level& level) {
  const Maze& maze = level.maze;
  NewPaths paths;
  follow_entries(
      root, "edges", maze.built_edges(),
      [&](JsonNode entry) { return maze.canonical({read_cell(entry, maze), entry["side"].as<Direction>()}); },
      paths);
  std::vector<std::pair<Cell, std::size_t>> features;
  for (const Feature& feature : level.features) features.emplace_back(feature.cell, feature.kind.index());
  follow_entries(
      root, "features", features,
      [&](JsonNode entry) {
        return std::pair{read_cell(entry, maze), entry["kind"].as_choice(feature_names)};
      },
      paths);
  // Triggers are sorted by place, and those of one place keep their order.
  std::map<std::pair<Cell, std::optional<Direction>>, int> earlier;
  for (int index = 0;
       const JsonNode entry : level.triggers.empty() ? std::vector<JsonNode>{} : root.items_of("triggers")) {
    const Cell cell = read_cell(entry, maze);
    const auto side = entry.find_as<Direction>("side");
    const auto place = level.triggers.at(cell, side).data() - &*level.triggers.begin();
    paths[fmt::format("/triggers/{}", index++)] =
        fmt::format("/triggers/{}", place + earlier[{cell, side}]++);
  }
  return paths;
}

}  // namespace

Result<AnnotatedLevel> parse_annotated_level(const std::string& text, const std::string& source,
                                             Warnings& warnings) {
  return catching([&] {
    AnnotatedLevel read{or_throw(parse_level(text, source, warnings))};
    const UnknownFields unknown = or_throw(unknown_fields(text, read_level));
    if (unknown.empty()) return read;
    JsonDocument document{text, source};
    read.unknown = with_new_paths(unknown, written_paths(document.root(), read.level));
    return read;
  });
}

Result<std::string> level_text(const AnnotatedLevel& annotated) {
  return pretty_text_with(level_json(annotated.level), annotated.unknown, read_level);
}

}  // namespace delvewick::designer
