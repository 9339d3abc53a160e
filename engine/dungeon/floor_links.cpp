#include "engine/dungeon/floor_links.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"

namespace delvewick {

std::optional<FloorLink>* link_slot(FeatureKind& kind) {
  if (auto* stairs = std::get_if<StairsUp>(&kind)) return &stairs->link;
  if (auto* stairs = std::get_if<StairsDown>(&kind)) return &stairs->link;
  if (auto* teleporter = std::get_if<Teleporter>(&kind)) return &teleporter->link;
  auto* trap = std::get_if<Trap>(&kind);
  return trap != nullptr && trap->type == TrapType::pit ? &trap->link : nullptr;
}

const FloorLink* link_of(const FeatureKind& kind) {
  const std::optional<FloorLink>* slot = link_slot(const_cast<FeatureKind&>(kind));
  return slot != nullptr && slot->has_value() ? &**slot : nullptr;
}

std::vector<const Feature*> linked_features(const Level& level) {
  std::vector<const Feature*> linked;
  for (const Feature& feature : level.features) {
    if (link_of(feature.kind) != nullptr) linked.push_back(&feature);
  }
  return linked;
}

bool has_links(const Level& level) {
  return std::ranges::any_of(level.features,
                             [](const Feature& feature) { return link_of(feature.kind) != nullptr; });
}

void rewrite_links(Level& level, const std::function<std::optional<FloorLink>(const Feature&)>& rewrite) {
  Features rewritten;
  for (Feature feature : level.features) {
    if (link_of(feature.kind) != nullptr) {
      const std::optional<FloorLink> link = rewrite(feature);
      if (!link && is<Teleporter>(feature.kind)) continue;
      *link_slot(feature.kind) = link;
      if (auto* pit = std::get_if<Trap>(&feature.kind)) pit->is_open = pit->is_open && link.has_value();
    }
    rewritten.add(feature.cell, std::move(feature.kind));
  }
  level.features = std::move(rewritten);
}

const Trap* linked_pit(const Level& level, Cell cell, const Progress& progress) {
  const auto* trap = level.features.find<Trap>(cell);
  const bool is_linked = trap != nullptr && trap->type == TrapType::pit && trap->link.has_value();
  return is_linked && is_armed(*trap, progress) ? trap : nullptr;
}

const Feature* carrier_at(const Level& level, Cell cell, const Progress& progress) {
  // A cell lists its teleporter before its trap.
  for (const Feature& feature : level.features.at(cell)) {
    const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    if (teleporter != nullptr && is_awake(*teleporter, progress)) return &feature;
    const Trap* pit = is<Trap>(feature.kind) ? linked_pit(level, cell, progress) : nullptr;
    if (pit != nullptr && pit->is_open) return &feature;
  }
  return nullptr;
}

const FloorLink* link_underfoot(const Level& level, Cell cell, const Progress& progress) {
  const Feature* carrier = carrier_at(level, cell, progress);
  return carrier != nullptr ? link_of(carrier->kind) : nullptr;
}

Cell landing_of(const FloorLink& link, const Level& target) {
  return link.cell && target.maze.is_floor(*link.cell) ? *link.cell : arrival(target);
}

std::string_view link_noun(const FeatureKind& kind) {
  if (is<StairsDown>(kind)) return "down stairs";
  if (is<StairsUp>(kind)) return "up stairs";
  return is<Trap>(kind) ? "pit" : "teleporter";
}

std::string link_name(const FloorLink& link) {
  return link.cell ? fmt::format("{},{} on depth {}", link.cell->x, link.cell->y, link.depth)
                   : fmt::format("depth {}", link.depth);
}

}  // namespace delvewick
