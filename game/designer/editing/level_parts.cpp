#include "game/designer/editing/level_parts.h"

#include "engine/maps/puzzle_maps.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {

std::vector<LevelPart> parts_of(const Level& level) {
  std::vector<LevelPart> parts;
  // `describe` makes the part for each thing. Its path, and its sort unless that is set, come from the list.
  const auto add_list = [&](const std::string& owner, std::string_view list, const auto& things,
                            const auto& describe) {
    int index = 0;
    for (const auto& thing : things) {
      LevelPart part = describe(thing);
      part.path = fmt::format("{}/{}/{}", owner, list, index++);
      if (part.sort.empty()) part.sort = list;
      parts.push_back(std::move(part));
    }
  };
  add_list("", "features", level.features, [](const Feature& feature) {
    const auto* inscription = std::get_if<Inscription>(&feature.kind);
    // Treat an entrance as up stairs, because changing the depth converts one into the other.
    return LevelPart{.sort = feature_name(is<Entrance>(feature.kind) ? StairsUp{} : feature.kind),
                     .cell = feature.cell,
                     .side = inscription ? std::optional{inscription->side} : std::nullopt,
                     .words = feature_words(feature.kind)};
  });
  add_list("", "triggers", level.triggers, [](const Trigger& trigger) {
    return LevelPart{.cell = trigger.cell, .side = trigger.side, .words = trigger_words(trigger)};
  });
  for (int index = 0; const Trigger& trigger : level.triggers) {
    add_list(fmt::format("/triggers/{}", index++), "do", trigger.actions, [&](const TriggerAction& action) {
      return LevelPart{
          .cell = trigger.cell, .side = trigger.side, .words = action_words(action), .is_inner = true};
    });
  }
  add_list("", "monsters", level.monsters, [](const MonsterGroup& group) {
    return LevelPart{.cell = group.cell, .words = group_words(group)};
  });
  for (std::size_t index = 0; index < level.monsters.size(); ++index) {
    const MonsterGroup& group = level.monsters[index];
    const std::string owner = fmt::format("/monsters/{}", index);
    add_list(owner, "members", group.members, [&](const GroupMembers& rank) {
      return LevelPart{.cell = group.cell, .words = rank_words(rank), .is_inner = true};
    });
    add_list(owner, "loot", group.loot, [&](const FloorItem& item) {
      return LevelPart{.cell = group.cell, .words = item_words(item), .is_inner = true};
    });
  }
  add_list("", "items", level.items,
           [](const FloorItem& item) { return LevelPart{.cell = item.cell, .words = item_words(item)}; });
  add_list("", "edges", level.maze.built_edges(), [&](EdgeId id) {
    return LevelPart{.cell = id.cell, .side = id.side, .words = edge_words(level.maze.edge(id))};
  });
  add_list("", "props", level.props, [](const Prop& prop) {
    return LevelPart{.cell = prop.cell, .side = prop.side, .words = spaced(prop.type) + " prop"};
  });
  add_list("", "lights", level.lights, [](const Light& light) {
    return LevelPart{
        .cell = light.cell,
        .side = light.side,
        .words = fmt::format("light (#{:06x}, radius {}{}{})", pack(light.color) & 0xffffff, light.radius,
                             light.height ? fmt::format(", height {}", *light.height) : "",
                             light.power ? fmt::format(", power {}", *light.power) : "")};
  });
  add_list("", "conditionals", level.conditionals, [](const Conditional& conditional) {
    return LevelPart{.cell = conditional.cell(), .words = conditional_words(conditional)};
  });
  add_list("", "puzzles", level.puzzles, [](const Puzzle& puzzle) {
    return LevelPart{.cell = {puzzle.area.x, puzzle.area.y},
                     .words = fmt::format("puzzle ({})", puzzle_caption(puzzle))};
  });
  add_list("", "rooms", level.rooms, [](const Area& room) {
    return LevelPart{.cell = {room.x, room.y}, .words = fmt::format("{}x{} room", room.width, room.height)};
  });
  return parts;
}

}  // namespace delvewick::designer
