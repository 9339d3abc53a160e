#include "game/designer/adventure/link_edits.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/dungeon/puzzle_rules.h"
#include "engine/proof/diagnosis.h"
#include "game/designer/adventure/adventure_edits.h"

namespace delvewick::designer {
namespace {

/// Where the thing that was on the cell has gone. Nothing if it has stayed or is no more.
std::optional<Cell> moved_to(const Level& before, const Level& after, Cell cell) {
  const Feature* old = linkable_at(before, cell);
  const auto has = [](const Level& level, const Feature& feature) {
    return std::ranges::count(level.features.at(feature.cell), feature) > 0;
  };
  if (old == nullptr || has(after, *old)) return std::nullopt;
  const auto moved = std::ranges::find_if(after.features, [&](const Feature& feature) {
    return feature.kind == old->kind && !has(before, feature);
  });
  return moved == after.features.end() ? std::nullopt : std::optional{moved->cell};
}

}  // namespace

const Feature* linkable_at(const Level& level, Cell cell) {
  for (const Feature& feature : level.features.at(cell)) {
    const auto* trap = std::get_if<Trap>(&feature.kind);
    if (is<StairsUp, StairsDown, Teleporter>(feature.kind) ||
        (trap != nullptr && trap->type == TrapType::pit))
      return &feature;
  }
  return nullptr;
}

std::optional<FloorLink> chosen_end_of(const Feature& feature, int depth) {
  if (const FloorLink* link = link_of(feature.kind)) return *link;
  const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
  return teleporter != nullptr ? std::optional{FloorLink{depth, teleporter->to}} : std::nullopt;
}

Result<> check_landing(const Level& level, Cell cell) {
  if (!level.maze.is_floor(cell)) return failure("A party cannot land in rock. Click a floor cell.");
  if (puzzle_at(level, cell) != nullptr) return failure("A party cannot land inside a puzzle room.");
  if (const auto* pit = level.features.find<Trap>(cell); pit != nullptr && pit->is_open)
    return failure("A party cannot land on an open pit.");
  return {};
}

void aim_link(Level& level, Cell cell, const std::optional<FloorLink>& link) {
  FeatureKind kind = linkable_at(level, cell)->kind;
  *link_slot(kind) = link;
  if (auto* pit = std::get_if<Trap>(&kind)) pit->is_open = pit->is_open && link.has_value();
  if (auto* teleporter = std::get_if<Teleporter>(&kind); teleporter != nullptr && link) {
    // A level that is read from its file has no `to` beside a link, and must equal this one.
    teleporter->to = {};
    if (link->depth == level.depth && link->cell) {
      teleporter->to = *link->cell;
      teleporter->link.reset();
    }
  }
  level.features.add(cell, std::move(kind));
}

bool has_way_back(const Level& target, Cell landing, const Feature& source, int depth) {
  const Feature* there = linkable_at(target, landing);
  return there != nullptr && chosen_end_of(*there, target.depth) == FloorLink{depth, source.cell};
}

Result<> add_way_back(Level& target, Cell landing, const Feature& source, int depth) {
  FeatureKind kind = is<StairsUp>(source.kind) ? FeatureKind{StairsDown{}} : StairsUp{};
  if (const auto* teleporter = std::get_if<Teleporter>(&source.kind)) kind = Teleporter{teleporter->color};
  const Feature* there = linkable_at(target, landing);
  if (target.features.find<Entrance>(landing) != nullptr)
    return failure("The entrance is there. It can lead only out.");
  if (there != nullptr && there->kind.index() != kind.index())
    return failure("The way back needs a cell of its own: move the {} at {} first.", link_noun(there->kind),
                   place_name(landing));
  if (there == nullptr) target.features.add(landing, std::move(kind));
  aim_link(target, landing, FloorLink{depth, source.cell});
  return {};
}

std::string source_name(const Feature& source, int depth) {
  return fmt::format("the {} at {} on floor {}", link_noun(source.kind), place_name(source.cell), depth);
}

std::vector<Landing> landings_on(const Level& level, const Adventure* adventure) {
  std::vector<Landing> landings;
  const auto add_from = [&](const Level& from) {
    for (const Feature* feature : linked_features(from)) {
      const FloorLink& link = *link_of(feature->kind);
      if (link.depth == level.depth && link.cell) landings.push_back({*link.cell, from.depth, *feature});
    }
  };
  add_from(level);
  if (adventure == nullptr) return landings;
  for (const AdventureFloor& floor : adventure->floors) {
    if (floor.design != nullptr && floor.design->level.depth != level.depth) add_from(floor.design->level);
  }
  return landings;
}

std::vector<LevelChange> spoilt_landings(const Level& before, const Level& after,
                                         const Adventure* adventure) {
  std::vector<LevelChange> changes;
  for (const Landing& landing : landings_on(after, adventure)) {
    if (check_landing(after, landing.cell) || !check_landing(before, landing.cell)) continue;
    changes.push_back({ChangeKind::removed,
                       fmt::format("the landing at {}, of {}", place_name(landing.cell),
                                   source_name(landing.source, landing.from_depth)),
                       landing.cell});
  }
  return changes;
}

Adventure with_landings_followed(Adventure adventure, const Adventure& committed, std::size_t floor) {
  if (adventure.floors.size() != committed.floors.size() || committed.floors[floor].design == nullptr)
    return adventure;
  const Level& before = committed.floors[floor].design->level;
  const auto after = adventure.floors[floor].design;
  for (const Landing& landing : landings_on(before, &committed)) {
    const auto from = static_cast<std::size_t>(landing.from_depth - 1);
    const auto design = adventure.floors[from].design;
    const Feature* source = design != nullptr ? linkable_at(design->level, landing.source.cell) : nullptr;
    // An earlier draft of the same drag may have moved it, so it is set even if it stays.
    const FloorLink link{before.depth, moved_to(before, after->level, landing.cell).value_or(landing.cell)};
    if (from == floor || source == nullptr || chosen_end_of(*source, landing.from_depth) == link) continue;
    Level level = design->level;
    aim_link(level, landing.source.cell, link);
    adventure = with_level(std::move(adventure), from, std::move(level));
  }
  return adventure;
}

}  // namespace delvewick::designer
